"""Secrets stay on the server, and a seat is a secret token."""

import json
from contextlib import closing

from msgspec import msgpack
from msgspec.json import schema
from msgspec.structs import replace

from parlour.engine.chance import Chance
from parlour.engine.material import Material
from parlour.games.pictureka.board.board import Board
from parlour.games.pictureka.view.types import View
from parlour.rooms.sync.views import RoomView
from testkit.materials import ReadyMaterials
from testkit.party import Party
from testkit.site import Site

BOARD_SEED = 7_654_321_987


class TelltaleMaterials(ReadyMaterials):
    """Gives the board a seed that could not turn up in a message by accident."""

    async def take(self, game, recipe, room):
        board = msgpack.decode((await super().take(game, recipe, room)).secret, type=Board)
        return Material.of(msgpack.encode(replace(board, seed=BOARD_SEED)), {})


class StackedDecks(Chance):
    """The same luck, except that each deck is upside down below its top card."""

    def shuffled(self, items):
        deck = super().shuffled(items)
        return deck if len(deck) == 9 else (deck[0], *reversed(deck[1:]))


def parts(value):
    yield value
    if isinstance(value, dict | list):
        for part in (*value, *value.values()) if isinstance(value, dict) else value:
            yield from parts(part)


def words(value):
    return {part for part in parts(value) if isinstance(part, str)}


def test_nothing_sent_in_a_whole_game_holds_a_secret(party, site):
    site.materials.take = TelltaleMaterials().take
    ada, bo = party.start(bots=2, cards_to_win=2)
    watcher, dealt = party.connect(), party.play.match.state
    cards, turned_up = dealt.board.cards, set()
    while not party.play.finished:
        party.step()
        if card := watcher.phase.get("card"):
            turned_up.add(card["subject"])
    devices = (ada, bo, watcher, party.connect())
    assert all(device.phase["type"] == "over" for device in devices)

    texts = [text for device in devices for text in device.heard]
    hashes = [person.token_hash for person in site.room(party.code).record.people]
    for secret in (ada.token, bo.token, *hashes, BOARD_SEED, party.play.header.bot_seed):
        assert str(secret) not in "".join(texts)

    sent = [part for text in texts for part in parts(json.loads(text))]
    things = [thing for tile in dealt.board.tiles for face in tile for thing in face.things]
    names = {thing.picture for thing in things} | {card.subject for card in cards}
    on_show = turned_up | {card.text for card in cards if card.subject in turned_up}
    wire_words = words(schema(RoomView)) | words(schema(View))  # a picture may be a "clock" too
    assert turned_up
    assert turned_up <= words(sent) & names <= on_show | wire_words
    numbers = [p for p in sent if isinstance(p, list) and all(isinstance(n, int) for n in p)]
    assert max(map(len, numbers)) < min(map(len, dealt.decks.values()))


def test_nothing_sent_depends_on_the_cards_still_in_the_decks(tmp_path):
    def first_turn(name, chance):
        with Site(tmp_path / name, chance=chance) as site, closing(Party(site)) as party:
            ada, _ = party.start(blue_only=True)
            party.play_until("verdict")
            messages = map(json.loads, ada.heard)
            heard = [message for message in messages if message["type"] in ("view", "patch")]
            return party.play.match.state.decks, heard

    decks, heard = first_turn("one", Chance(1))
    other_decks, other_heard = first_turn("other", StackedDecks(1))
    assert decks != other_decks
    assert heard == other_heard


def test_a_blue_card_is_sent_at_the_reveal_and_where_it_is_only_to_its_finder(party):
    ada, bo = party.start(blue_only=True)
    party.play_until("countdown")
    bo.look()
    assert '"subject"' not in "".join(bo.heard)
    party.step()
    assert bo.phase["card"]["subject"] == party.play.match.state.card.subject
    ada.does("tap", **party.target)
    bo.look()
    assert '"radius"' in "".join(ada.heard)
    assert '"radius"' not in "".join(bo.heard)


def test_tokens_are_stored_hashed(party, site):
    ada = party.join("Ada Lovelace")
    site.stop()
    on_disk = b"".join(file.read_bytes() for file in site.folder.iterdir())
    assert b"Ada Lovelace" in on_disk
    assert ada.token.encode() not in on_disk


def test_a_token_opens_only_its_own_room(party):
    ada = party.join("Ada")
    other = party.http.post("/api/rooms", json={"game": "pictureka", "name": "Ada"}).json()
    assert party.dial(ada.token, other["code"]).hello()["error"] == "bad_token"

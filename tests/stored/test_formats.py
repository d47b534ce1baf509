"""What was stored in SQLite's formats 2 and 3 and PostgreSQL's format 1 opens whole and plays on.
If this fails, mend the code: the databases are never remade.
"""

from functools import reduce
from hashlib import sha256
from io import BytesIO

import pytest
from PIL import Image

from parlour.engine.chance import Chance
from parlour.engine.material import Material
from testkit.command import run
from testkit.device import patched
from testkit.play.step_driver import StepDriver

# Each room's game, the names at its table, whether it is over, and its clock.
GAMES = {
    "mid-search": ("pictureka", ["Ada", "Bo", "Milo"], False, 30_212),
    "won": ("pictureka", ["Ada", "Bo", "Zoë"], True, 40_500),
    "mid-auction": ("picture-perfect", ["Ada", "Bo", "Zoë"], False, 8_000),
    "photographed": ("picture-perfect", ["Ada", "Bo"], True, 24_000),
    "own-pictures": ("pictureka", ["Ada", "Bo"], True, 34_100),
    "on-pack": ("pictureka", ["Ada", "Bo"], False, 31_600),
}
DESERTED_AT = {("postgres-1", "on-pack"): 41_600}  # it ran on until it found that nobody was there
RUNNING = [room for room, (_, _, finished, _) in GAMES.items() if not finished]
FINISHED = [room for room in GAMES if room not in RUNNING]
PACKS = {
    "own-pictures": ("uploaded", ["Grandma Zoë", "Rex", "Tibbles"]),
    "on-pack": ("farm", ["Bess", "Clover", "Dobbin"]),
}

with_lobbies = pytest.mark.parametrize("old", ["format-3", "postgres-1"], indirect=True)
_boards = {}


def game_of(player):
    return player.look()["play"]["view"]


def cards_in(game):
    return [side["cards"] for side in game["sides"]]


def written(mat):
    return " ".join(f"{pose['figure']}:{pose['space']}" for pose in mat["poses"])


def digest(reply):
    return sha256(reply.raise_for_status().content).hexdigest()[:32]


def own_seats(view):
    return [seat["name"] for seat in view["seats"] if seat["mine"]]


def test_each_token_finds_its_seat_and_a_stopped_clock(old):
    for room, (game, names, finished, clock) in GAMES.items():
        for seat, player in enumerate(old.visit(room).players):
            view = player.look()
            play = view["play"]
            assert (play["game"], play["finished"], view["host"]) == (game, finished, seat == 0)
            assert [each["name"] for each in play["seats"]] == names
            assert own_seats(play) == [names[seat]]
            stopped_at = DESERTED_AT.get((old.name, room), clock)
            assert play["clock"] == {"type": "stopped", "at": stopped_at}
            assert play["material"] == old.rooms[room]["material"]


def test_searches_are_where_they_were(old):
    def search_in(room):
        game = game_of(old.visit(room).players[0])
        phase, attempt = game["phase"], game["phase"]["attempt"]
        rings = [(find["ring"]["x"], find["ring"]["y"]) for find in attempt["finds"]]
        mission = (phase["card"]["text"], phase["until"], attempt["side"], attempt["target"])
        return cards_in(game), mission, rings

    assert search_in("mid-search") == (
        [["red", "blue"], [], []],
        ("Things with windows", 60_212, 0, 5),
        [(0.608, 0.862)],
    )
    assert search_in("on-pack") == (
        [["red", "blue"], ["blue"]],
        ("Birds", 61_600, 1, 5),
        [(1.38, 1.258)],
    )


def test_won_games_keep_their_winners_and_cards(old):
    game = game_of(old.visit("won").players[1])
    assert cards_in(game) == [["red"], ["green", "green"], ["blue"]]
    assert (game["phase"]["winners"], game["phase"]["most_found"]["amount"]) == ([1], 5)
    game = game_of(old.visit("own-pictures").players[1])
    assert (cards_in(game), game["phase"]["winners"]) == ([["blue"] * 4, []], [0])
    assert game["phase"]["quickest_find"]["card"]["text"] == "Rex"


def test_an_auction_keeps_its_lot_its_bid_and_every_mat(old):
    games = [game_of(player) for player in old.visit("mid-auction").players]
    phase = games[0]["phase"]
    assert (games[0]["round"], phase["lot"]["stacks"]) == (3, [["ernest", "otto"]])
    assert (phase["leader"]["seat"], phase["leader"]["amount"]) == (1, 3)
    assert [written(game["desk"]["mat"]) for game in games] == [
        "palm:E4 jasper:C3 felix:D3 biscuit:A4",
        "violet:E3 teddy:C3",
        "ruby:E3 felix:E2",
    ]


def test_finished_photos_keep_their_scores_and_their_addresses(old):
    party = old.visit("photographed")
    phase = game_of(party.players[0])["phase"]
    assert phase["winners"] == [0]
    assert [(photo["total"], written(photo["mat"])) for photo in phase["photos"]] == [
        (4, "jasper:E2 violet:E3"),
        (0, "amber:A1 marigold:A3"),
    ]
    assert [photo["picture"] for photo in phase["photos"]] == party.facts["photos"]
    reply = party.get(f"games/1/{party.facts['photos'][0]}")
    assert Image.open(BytesIO(reply.raise_for_status().content)).format == "JPEG"


def test_finished_games_are_replayed_to_their_ends(old):
    endings = {}
    for room in FINISHED:
        replay = old.visit(room).get("games/1").raise_for_status().json()
        last = reduce(patched, replay["steps"], replay["first"])["play"]
        endings[room] = (len(replay["steps"]), last["finished"], last["view"]["phase"]["winners"])
    assert endings == {
        "won": (45, True, [1]),
        "photographed": (17, True, [0]),
        "own-pictures": (18, True, [0]),
    }


def test_faces_and_cut_outs_are_served_byte_for_byte(old):
    """Those that hold a picture which has been deleted are not promised."""
    for room in ("won", "photographed", "own-pictures", "on-pack"):
        party = old.visit(room)
        facts = party.facts
        spoilt = {face for file in facts.get("deleted", ()) for face in facts["faces_with"][file]}
        kept = {name: each for name, each in facts["files"].items() if name not in spoilt}
        folder = f"/api/materials/{facts['material']}"
        assert len(kept) >= 16
        assert {name: digest(party.get(f"{folder}/{name}")) for name in kept} == kept


def test_pictures_keep_their_names_and_their_images(old):
    for room, (pack, names) in PACKS.items():
        party = old.visit(room)
        listed = party.get("pictures", pack=pack).raise_for_status().json()["pictures"]
        assert [picture["name"] for picture in listed] == names
        files = [picture["file"] for picture in listed]
        images = {file: digest(party.get("pictures/image", pack=pack, file=file)) for file in files}
        assert images == party.facts["pictures"]

    party = old.visit("own-pictures")
    shelf, options = party.get("packs").json(), party.players[0].look()["options"]
    assert [(pack["name"], pack["pictures"]) for pack in shelf["packs"]] == [("farm", 3)]
    assert shelf["uploaded"] == 3
    assert (options["pack"], options["targets"]) == ("uploaded", ["pack:Rex.jpg"])
    assert party.get("pictures/image", pack="uploaded", file="Uncle Max.jpg").status_code == 404


def test_the_last_action_still_counts_once(old):
    for room in RUNNING:
        last = old.rooms[room]["last"]
        (player,) = old.visit(room, last["player"]).players
        before = (old.rows("SELECT count(*) FROM lines"), game_of(player))
        player.send(last["act"])
        assert player.answer(last["act"]["id"]) == "done"
        assert (old.rows("SELECT count(*) FROM lines"), game_of(player)) == before


@pytest.mark.parametrize("room", RUNNING)
def test_a_running_game_plays_to_its_end_and_is_stored_again(old, room):
    party = old.visit(room)
    party.players[0].does("resume")
    StepDriver(party, Chance(1)).play_out()
    ending = game_of(party.players[0])
    assert ending["phase"]["winners"]
    assert game_of(party.restart()[0]) == ending


def share_boards(workers):
    """A board takes seconds to make, and each format asks for the very same one."""
    do = workers.do

    async def once(work):
        if (key := repr(work)) in _boards:
            return _boards[key]
        if isinstance(made := await do(work), Material):
            _boards[key] = made
        return made

    workers.do = once


@pytest.mark.parametrize("room", PACKS)
def test_a_new_game_is_dealt_with_the_old_pictures(old, room):
    """Both packs are dealt in the room whose game is over."""
    pack, names = PACKS[room]
    party = old.visit("own-pictures")
    ada = party.players[0]
    share_boards(old.site.workers)
    ada.does("to_lobby")
    if pack != "uploaded":
        ada.does("set_options", options={"pack": pack, "targets": []})
    ada.does("start")
    assert (
        sorted(card.text for card in party.play.match.state.board.cards if card.favoured) == names
    )
    party.play_until("racing")
    assert ada.phase["card"]["text"] in (["Rex"] if pack == "uploaded" else names)
    face = party.get(f"/api/materials/{ada.look()['play']['material']}/tile-1a.webp")
    assert Image.open(BytesIO(face.raise_for_status().content)).format == "WEBP"
    assert party.get("games/1").status_code == 200


@with_lobbies
def test_each_token_finds_its_place_in_a_lobby(old):
    def places_in(room):
        views = [player.look() for player in old.visit(room).players]
        assert all(view["member"] and view["play"] is None for view in views)
        return [(own_seats(view), view["host"]) for view in views]

    assert [seats for seats, _ in places_in("inherited")] == [["Ada"], ["Bo"]]
    assert places_in("opener-left") == [(["Bo"], True), (["Zoë"], False)]
    assert places_in("class") == [([], True), (["Ada"], False), (["Bo"], False)]
    assert places_in("locked") == [(["Ada"], True), (["Bo"], False)]
    assert old.visit("class", "Teacher").players[0].look()["options"]["host_leads"]


@with_lobbies
def test_a_locked_room_keeps_its_lock_and_the_claim_made_before_it(old):
    party = old.visit("locked")
    claim, view = party.facts["claim"], party.players[0].look()
    assert view["locked"]
    assert [seat["chair"] for seat in view["seats"] if seat["claimed"]] == [claim["chair"]]
    claimant = party.connect(claim["token"])
    party.players[0].does("hand_over", chair=claim["chair"], allow=True)
    assert own_seats(claimant.look()) == ["Bo"]


@pytest.mark.parametrize("command", ["rooms", "shelves", "pack"])
def test_only_a_server_upgrades_a_database(old, command, capsys):
    is_url = isinstance(old.place, str)
    version = "SELECT version FROM parlour_format" if is_url else "PRAGMA user_version"
    line, before = (command, "list", "--database" if is_url else "--data"), old.rows(version)
    assert "is from an older Parlour" in run(capsys, *line, old.place).complaint
    assert old.rows(version) == before
    old.site.stop()
    assert run(capsys, *line, old.place).status == 0


def test_an_upgrade_is_logged_once(old, caplog):
    with caplog.at_level("INFO", "parlour.store"):
        old.site.restart()
    assert sum("was upgraded from format" in line for line in caplog.messages) == 1

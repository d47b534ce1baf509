"""Rooms from before there were owners get one, and are private where a new room would be."""

import re
from io import BytesIO

import pytest
from PIL import Image

from testkit.access import comes
from testkit.command import run
from testkit.hosting import eventually, greeting, outcome
from testkit.stores import flags_for

latest = pytest.mark.parametrize("old", ["format-3", "postgres-1"], indirect=True)


def is_bare(reply):
    face = Image.open(BytesIO(reply.raise_for_status().content)).convert("L")
    darkest, lightest = face.getextrema()
    return lightest - darkest < 8


def bare_faces(party):
    board = f"/api/materials/{party.facts['material']}"
    return {name for name in party.facts["files"] if is_bare(party.get(f"{board}/{name}"))}


@latest
def test_the_opener_is_the_owner_if_still_a_member_and_otherwise_the_host(old):
    for room, owners in {
        "inherited": [True, False],
        "opener-left": [True, False],
        "class": [True, False, False],
    }.items():
        views = [player.look() for player in old.visit(room).players]
        assert [view["owner"] for view in views] == [view["host"] for view in views] == owners
    inherited = old.visit("inherited")
    assert outcome(inherited.get("pictures", "Bo", pack="uploaded")) == "not_host"
    assert outcome(inherited.get("pictures", "Ada", pack="uploaded")) == 200


def test_boards_with_pictures_need_a_token_before_anyone_has_opened_their_room(old):
    for room, expected in [("own-pictures", 403), ("on-pack", 403), ("won", 200)]:
        stranger = old.visit("photographed")
        face = f"/api/materials/{old.rooms[room]['material']}/tile-1a.webp"
        assert stranger.http.get(face).status_code == expected
        assert stranger.get(face).status_code == expected


@latest
def test_which_are_private_and_their_key_holds_through_a_restart(old):
    shut = {"own-pictures": "members_only", "class": "members_only", "locked": "room_locked"}
    for room, expected in {**shut, "opener-left": "view"}.items():
        assert greeting(old.visit(room).dial()) == expected
    party = old.visit("class")
    key = party.key(party.players[0])
    party.restart()
    assert party.join("Cy", key=key).view["member"]


@latest
def test_an_abandoned_room_with_pictures_waits_for_an_owners_link(old, capsys):
    party = old.visit("abandoned")
    assert party.join("Eve").view["waiting"]
    link = run(capsys, "rooms", "link", party.code, *flags_for(old.site)).out.strip()
    ada = comes(party, "devices", key=link.partition("#device=")[2])
    assert outcome(party.ask("GET", "/pictures/image?pack=uploaded&file=Rex.jpg", ada)) == 200


def test_a_picture_that_the_old_release_deleted_leaves_its_boards_at_the_first_start(old):
    def holding_it():
        return [row for row in old.rows("SELECT secret FROM materials") if b"Uncle Max" in row[0]]

    assert holding_it()
    party = old.visit("own-pictures")
    assert bare_faces(party) == set(party.facts["faces_with"]["Uncle Max.jpg"])
    assert not holding_it()
    replay = party.get("games/1").raise_for_status().text
    assert ("Uncle Max" in replay, "Rex" in replay) == (False, True)


def test_a_game_under_way_loses_what_the_old_release_deleted_and_asks_for_nothing_on_bare_paper(
    old,
):
    old.rows("DELETE FROM pictures WHERE file = 'Bess.jpg' RETURNING file")
    party = old.visit("on-pack")
    assert bare_faces(party) == set(party.facts["faces_with"]["Bess.jpg"])
    eventually(lambda: party.play.match.state.withdrawn)
    state = party.play.match.state
    faces = (face for tile in state.board.tiles for face in tile if face.bare is True)
    unseen = {thing.picture for face in faces for thing in face.things}
    left = [state.board.cards[card] for deck in state.decks.values() for card in deck]
    assert (bool(unseen), bool(left), party.play.finished) == (True, True, False)
    assert all(unseen.isdisjoint(card.matches) for card in left)


def test_an_old_board_whose_pictures_all_exist_stays_as_it_was(old):
    board = f"SELECT secret FROM materials WHERE hash = '{old.rooms['on-pack']['material']}'"
    before = old.rows(board)
    party = old.visit("on-pack")
    party.players[0].does("end", seat=-1)
    party.restart()
    assert (old.rows(board), bare_faces(party)) == (before, set())


def test_deleting_a_picture_takes_just_the_faces_that_hold_it_and_is_warned_of(old):
    party = old.visit("own-pictures")
    ada, holding = party.players[0], party.facts["faces_with"]
    listed = party.get("pictures", pack="uploaded").json()["pictures"]
    assert [each["on_old_boards"] for each in listed] == [True] * 3
    party.ask("DELETE", "/pictures?file=Rex.jpg", ada).raise_for_status()
    assert bare_faces(party) == {*holding["Rex.jpg"], *holding["Uncle Max.jpg"]}
    assert "Rex" not in party.get("games/1").raise_for_status().text

    party.ask("DELETE", "/pictures", ada).raise_for_status()
    assert bare_faces(party) == {face for faces in holding.values() for face in faces}
    assert "Zoë" not in party.get("games/1").raise_for_status().text


def test_removing_a_pack_warns_and_takes_it_from_an_old_game_under_way(old, capsys):
    party = old.visit("on-pack")
    assert "bare paper" in run(capsys, "pack", "remove", "farm", *flags_for(old.site)).err
    assert bare_faces(party) == {f for faces in party.facts["faces_with"].values() for f in faces}


def test_a_replay_rings_no_answer_or_find_on_bare_paper(old):
    def ringed():
        return re.findall(r'"(?:answers|missed)"[:,]\[\{', party.get("games/1").text)

    def marked():
        return set(re.findall(r'"ring"[:,]\{[^}]*"radius":([\d.]+)', party.get("games/1").text))

    party = old.visit("own-pictures")
    assert ringed()
    assert marked() - {"0.0"}
    party.ask("DELETE", "/pictures", party.players[0]).raise_for_status()
    assert not ringed()
    assert marked() == {"0.0"}

"""Games that were stored in format 1 open and play on. If this fails, mend the code: the database
is never remade.
"""

import json
import shutil
import sqlite3
import time
from contextlib import ExitStack, closing
from io import BytesIO
from itertools import count
from pathlib import Path

import pytest
from PIL import Image

from parlour.engine.chance import Chance
from parlour.store.sqlite.store import FILE_NAME
from testkit.party import Party
from testkit.play.step_driver import StepDriver
from testkit.site import Site

DATABASE = Path(__file__).with_name("format-1.sqlite3")
ROOMS = json.loads(DATABASE.with_suffix(".json").read_text(encoding="utf-8"))
RUNNING = ("mid-search", "mid-auction", "mid-theft")
FIRST_FREE_ID = 1000


@pytest.fixture
def visit(tmp_path):
    """Opens a copy with today's server, and brings a room's people back with their tokens."""
    shutil.copyfile(DATABASE, tmp_path / FILE_NAME)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db, db:
        assert db.execute("PRAGMA user_version").fetchone() == (1,)
        db.execute("UPDATE rooms SET changed = ?", (time.time(),))  # or they would have expired

    with Site(tmp_path) as site, ExitStack() as parties:

        def visit(name):
            party = parties.enter_context(closing(Party(site)))
            party.code = ROOMS[name]["code"]
            party.players = [party.connect(token) for token in ROOMS[name]["tokens"]]
            return party

        yield visit


def game_of(player):
    return player.look()["play"]["view"]


def written(mat):
    return " ".join(f"{pose['figure']}:{pose['space']}" for pose in mat["poses"])


def mats(party):
    return [written(game_of(player)["desk"]["mat"]) for player in party.players]


@pytest.mark.parametrize(
    ("room", "game", "names", "finished", "clock"),
    [
        ("mid-search", "pictureka", ["Ada", "Bo", "Milo"], False, 56_342),
        ("won", "pictureka", ["Ada", "Bo", "Zoë"], True, 40_800),
        ("mid-auction", "picture-perfect", ["Ada", "Bo", "Zoë"], False, 8_000),
        ("mid-theft", "picture-perfect", ["Ada", "Bo"], False, 24_000),
        ("photographed", "picture-perfect", ["Ada", "Bo"], True, 24_000),
    ],
)
def test_each_token_finds_its_seat_and_a_stopped_clock(visit, room, game, names, finished, clock):
    for seat, player in enumerate(visit(room).players):
        view = player.look()
        play = view["play"]
        assert (play["game"], play["finished"], view["host"]) == (game, finished, seat == 0)
        assert [each["name"] for each in play["seats"]] == names
        assert [each["name"] for each in play["seats"] if each["mine"]] == [names[seat]]
        assert play["clock"] == {"type": "stopped", "at": clock}


def test_a_search_is_where_it_was(visit):
    game = game_of(visit("mid-search").players[0])
    phase, attempt = game["phase"], game["phase"]["attempt"]
    assert [side["cards"] for side in game["sides"]] == [[], ["green", "blue"], ["red", "green"]]
    assert game["bots"] == [2]
    assert (phase["card"]["text"], phase["until"]) == ("Things in space", 86_342)
    assert (attempt["side"], attempt["target"]) == (1, 3)
    assert [(find["ring"]["x"], find["ring"]["y"]) for find in attempt["finds"]] == [(1.102, 1.902)]


def test_a_won_game_keeps_its_winner_and_cards(visit):
    game = game_of(visit("won").players[1])
    assert [side["cards"] for side in game["sides"]] == [["green", "red", "green"], [], ["red"]]
    assert (game["phase"]["winners"], game["phase"]["most_found"]["amount"]) == ([0], 10)


def test_an_auction_keeps_its_lot_its_bid_and_every_mat(visit):
    party = visit("mid-auction")
    game = game_of(party.players[0])
    assert (game["round"], game["phase"]["lot"]["stacks"]) == (3, [["biscuit", "iris"]])
    assert (game["phase"]["leader"]["seat"], game["phase"]["leader"]["amount"]) == (2, 1)
    assert game["holdings"]["hands"][0] == ["felix", "marigold"]
    assert [len(owned) for owned in game["holdings"]["decorations"]] == [6, 11, 13]
    assert mats(party) == [
        "felix:D4 biscuit:A3 jasper:E3 ruby:E1 palm:E2",
        "iris:B3 palm:A2 felix:E3 ruby:C4 violet:B4",
        "felix:A3 marigold:E4 poppy:D4 teddy:C3",
    ]
    assert game["desk"]["camera"] == {"x": -0.753275286, "y": 2.21379354}


def test_a_theft_keeps_its_sand_and_the_photo_already_taken(visit):
    party = visit("mid-theft")
    game = game_of(party.players[1])
    assert (game["phase"]["finished"], game["until"], game["awaited"]) == ([0], 114_000, [1])
    assert mats(party) == [
        "palm:E4 felix:A4 ernest:D3 violet:A2 colonel:A3 jasper:E3 poppy:B3 iris:E1",
        "iris:A3 palm:D3 otto:E1 colonel:C3 violet:E2 jasper:D4 poppy:E4 biscuit:A2",
    ]


def test_finished_photos_keep_their_scores_and_their_addresses(visit):
    party = visit("photographed")
    phase = game_of(party.players[0])["phase"]
    assert phase["winners"] == [1]
    assert [(photo["total"], written(photo["mat"])) for photo in phase["photos"]] == [
        (-1, "teddy:E1 ruby:A3 violet:E3"),
        (10, "violet:E4 ruby:D4 ernest:A2 jasper:E1 teddy:C3"),
    ]
    reply = party.http.get("/api/rooms/GGGM/games/1/63b19857a23c4b2732db4cf6efe6f675.jpg")
    assert Image.open(BytesIO(reply.raise_for_status().content)).format == "JPEG"


@pytest.mark.parametrize("room", RUNNING)
def test_the_last_action_still_counts_once(visit, room):
    party, last = visit(room), ROOMS[room]["last"]
    player, before = party.players[last["player"]], party.stored()
    player.send(last["act"])
    assert player.answer(last["act"]["id"]) == "done"
    assert party.stored() == before


@pytest.mark.parametrize("room", RUNNING)
def test_a_running_game_plays_to_its_end_and_is_stored_again(visit, room, monkeypatch):
    # The stored actions had ids like the harness's own, and no id may be used twice.
    monkeypatch.setattr("testkit.device._ids", count(FIRST_FREE_ID))
    party = visit(room)
    party.players[0].does("resume")
    StepDriver(party, Chance(1)).play_out()
    ending = game_of(party.players[0])
    assert ending["phase"]["winners"]
    assert game_of(party.restart()[0]) == ending

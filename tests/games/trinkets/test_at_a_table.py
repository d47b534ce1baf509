"""A game that the frame has never heard of gets rooms, clocks, storage, bots and replays."""

import pytest

from parlour.games.registry import GAMES
from tests.games.trinkets.game import PONDERING, TRINKETS


@pytest.fixture(autouse=True)
def on_the_shelf(monkeypatch):
    monkeypatch.setitem(GAMES, TRINKETS.id, TRINKETS)


@pytest.fixture
def start(party):
    def start(bots=0, **options):
        ada, bo = party.join("Ada", game="trinkets"), party.join("Bo")
        ada.does("set_options", options=options)
        ada.does("start", bots=bots)
        return ada, bo

    return start


def seen_by(player):
    return player.look()["play"]["view"]


def test_the_highest_coin_takes_the_trinket(start):
    ada, bo = start()
    worth = seen_by(ada)["trinket"]
    ada.does("lay", coin=2)
    bo.does("lay", coin=4)
    assert seen_by(ada)["scores"] == [0, worth]


def test_matched_coins_take_nothing_and_are_spent(start):
    ada, bo = start()
    ada.does("lay", coin=5)
    bo.does("lay", coin=5)
    assert seen_by(ada)["scores"] == [0, 0]
    assert ada.tries("lay", coin=5) == "no_such_coin"


def test_a_rival_is_told_only_that_a_coin_is_down(start):
    ada, bo = start()
    before = seen_by(bo)
    ada.does("lay", coin=3)
    assert seen_by(bo) == {**before, "waited_for": [1]}


def test_whoever_is_late_lays_their_lowest(start, site):
    ada, _ = start(seconds=7)
    ada.does("lay", coin=3)
    site.advance(6_999)
    assert seen_by(ada)["last_sale"] is None
    site.advance(1)
    assert seen_by(ada)["last_sale"]["coins"] == [3, 1]


def test_a_coin_that_is_down_survives_a_restart(start, party):
    ada, _ = start()
    ada.does("lay", coin=3)
    ada, bo = party.restart()
    ada.does("resume")
    bo.does("skip")
    assert seen_by(bo)["last_sale"]["coins"] == [3, 1]


def test_a_game_with_a_bot_ends_and_its_replay_shows_the_coins_face_down(start, site, party):
    ada, bo = start(bots=1)
    for coin in (5, 4, 3, 2, 1):
        ada.does("lay", coin=coin)
        bo.does("skip")
        site.advance(PONDERING)
    play = ada.look()["play"]
    assert play["finished"]
    replay = party.http.get(f"/api/rooms/{party.code}/games/{play['number']}").json()
    assert [["secrets", 0], 5] in replay["steps"][0]

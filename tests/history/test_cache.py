"""What a history costs, and what it survives."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from parlour.rooms.history import cache
from parlour.rooms.history.summary import summaries_of
from parlour.rooms.registry import IDLE, TIDY_EVERY
from testkit.access import goes_away
from testkit.games.past_games import give_past, played_out
from testkit.materials import material
from testkit.site import PATIENCE
from testkit.sitting import Sitting
from testkit.stores import execute
from tests.history.steps import ONE_RACE, history, one_store, tally, wins

GAMES = 12


@pytest.fixture
def table(party):
    players = party.join("Ada"), party.join("Bo")
    board = material("pictureka", "light", 1, False)
    give_past(party, [played_out("pictureka", board, 2, seed=1, **ONE_RACE)] * GAMES)
    return players


@pytest.fixture
def summed(monkeypatch):
    """How many games each job had."""
    jobs = []
    monkeypatch.setattr(cache, "summaries_of", lambda g: jobs.append(len(g)) or summaries_of(g))
    return jobs


@one_store
def test_each_game_is_summed_up_once_in_short_jobs(party, site, table, summed):
    ada, bo = table
    with ThreadPoolExecutor() as phones:
        assert {past["total"] for past in phones.map(history, [party] * 5)} == {GAMES}
    assert summed == [8, 4]
    wins(party, bo)
    bo.does("rename", chair=bo.chair("Bo"), name="Robert")
    assert history(party)["total"] == GAMES + 1
    goes_away(party, ada, bo)
    site.advance(IDLE + TIDY_EVERY)
    assert history(party)["total"] == GAMES + 1
    assert summed == [8, 4, 1]


@one_store
def test_a_history_that_is_larger_than_the_cache_is_whole(party, table, summed, monkeypatch):
    before = history(party)
    monkeypatch.setattr(cache, "MOST_SIDES_KEPT", 10)
    ada, _ = party.restart()
    assert history(party) == before
    summed.clear()
    ada.does("add_bot")
    assert history(party) == before
    assert sum(summed) == GAMES - 2


@one_store
def test_a_game_is_dealt_while_the_history_is_being_made(party, site, table, monkeypatch):
    begun, finish = threading.Event(), threading.Event()

    async def do_aside(work):
        begun.set()
        await asyncio.to_thread(finish.wait, PATIENCE)
        return work()

    monkeypatch.setattr(site.workers, "do_aside", do_aside)
    with ThreadPoolExecutor() as phone:
        asked = phone.submit(history, party)
        assert begun.wait(PATIENCE)
        table[0].does("start")
        finish.set()
    assert asked.result()["total"] == GAMES


@one_store
def test_an_old_photo_does_not_take_the_worker_that_is_kept_for_deals(party, site, monkeypatch):
    ada, _ = Sitting(party).until("revealing")
    ada.does("end", seat=-1)
    ada.does("to_lobby")
    monkeypatch.setattr(site.workers, "draw", None)
    assert party.ask("GET", f"/games/1/{history(party)['records'][0]['photo']}").status_code == 200


def test_damaged_games_do_not_hide_the_rest(party, site, table, caplog):
    execute(site, "DELETE FROM lines WHERE game = 2 AND position = 1")
    execute(site, "UPDATE lines SET events = (SELECT record FROM rooms) WHERE game = 3")
    execute(site, "UPDATE games SET header = (SELECT record FROM rooms) WHERE number = 4")
    past = history(party)
    assert (past["total"], past["unreadable"]) == (GAMES - 3, 3)
    assert [game["number"] for game in past["games"]] == [*range(GAMES, 4, -1), 1]
    assert [played for *_, played in tally(party)] == [GAMES - 3] * 2
    assert caplog.text.count("cannot sum up game") == 3

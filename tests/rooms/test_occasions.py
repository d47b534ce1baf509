"""First games, solo games and the daily ones, and the game's own slow work."""

import asyncio
import time
from contextlib import closing
from datetime import date

import pytest

from parlour.engine.chance import Chance
from parlour.games.picture_perfect.model.actions import Snap
from parlour.games.picture_perfect.photo.camera import START
from parlour.games.picture_perfect.pieces.mat import Mat, Pose
from parlour.games.picture_perfect.solver import par
from parlour.jobs.materials import MaterialPool
from parlour.jobs.pool import Job
from testkit.party import Party
from testkit.site import PATIENCE
from tests.engine.bell import BELL

GAMES = ("pictureka", "picture-perfect")


@pytest.fixture(autouse=True)
def quick_search(site, monkeypatch):
    site.workers.seeks_best = True
    monkeypatch.setattr(
        par, "best_photo", lambda *brief: Snap(Mat((Pose("ruby", "A1"),), ()), START)
    )


def names(seats):
    return [seat["name"] for seat in seats]


def eventually(condition):
    give_up = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < give_up


@pytest.mark.parametrize("game", GAMES)
def test_someone_alone_learns_with_an_easy_bot_that_does_not_stay(party, game):
    ada = party.join("Ada", game=game)
    ada.does("start", occasion="first")
    room = ada.look()
    assert [seat["bot"] for seat in room["play"]["seats"]] == [None, "easy"]
    assert (room["play"]["occasion"], names(room["seats"])) == ("first", ["Ada"])


def test_a_table_learns_together_and_keeps_its_bots_and_options_for_afterwards(party):
    ada, _ = party.join("Ada"), party.join("Bo")
    ada.does("add_bot")
    ada.does("set_options", options={"teams": True})
    ada.does("start", occasion="first")
    room = ada.look()
    assert names(room["play"]["seats"]) == ["Ada", "Bo"]
    assert room["play"]["view"]["options"]["teams"] is False
    assert (len(room["seats"]), room["options"]["teams"]) == (3, True)


@pytest.mark.parametrize("occasion", ["solo", "daily"])
def test_a_game_for_one_is_refused_to_two(party, occasion):
    ada, _ = party.join("Ada"), party.join("Bo")
    assert ada.tries("start", occasion=occasion) == "not_alone"
    assert ada.look()["play"] is None


@pytest.mark.parametrize("game", GAMES)
def test_the_daily_game_is_the_same_in_every_room_and_after_a_restart_but_not_tomorrow(site, game):
    def deal(occasion="daily", **device):
        with closing(Party(site)) as party:
            player = party.join("Ada", game=game, **device)
            player.does("start", occasion=occasion)
            state = party.play.match.state
            dealt = state.envelopes if game == "picture-perfect" else (state.board, state.programme)
            return player.look()["play"]["day"], dealt

    day, first = deal()
    site.restart()
    assert deal(phone=True) == ("2027-03-14", first) == (day, first)
    assert deal("solo", phone=True)[1] != first
    site.today = date(2027, 3, 15)
    assert deal()[1] != first


def test_a_handicap_is_left_out_of_a_game_for_one_and_kept_for_the_next(party):
    ada = party.join("Ada", phone=True)
    ada.does("set_handicap", chair=ada.chair("Ada"), handicap={"early_hints": True})
    ada.does("start", occasion="solo")
    assert not party.play.match.state.players[0].handicap.early_hints
    assert ada.look()["seats"][0]["handicap"] == {"early_hints": True}


def test_a_run_comes_back_after_a_restart_with_the_sand_that_it_had(party):
    ada = party.join("Ada", phone=True)
    ada.does("start", occasion="solo")
    party.play_until("searching")
    party.site.advance(9000)
    ada.does("give_up")
    (ada,) = party.restart()
    assert ada.look()["play"]["view"]["run"]["left"] == 231_000


def test_a_par_is_worked_out_once_and_stored(party, monkeypatch):
    ada = party.join("Ada", game="picture-perfect")
    ada.does("start", occasion="solo")
    eventually(lambda: ada.look()["play"]["view"]["par"] is not None)
    found = ada.look()["play"]["view"]["par"]
    monkeypatch.setattr(par, "best_photo", None)
    (ada,) = party.restart()
    assert ada.look()["play"]["view"]["par"] == found


def test_a_search_that_fails_is_logged_and_the_game_goes_on(party, monkeypatch, caplog):
    monkeypatch.setattr(par, "best_photo", None)
    ada = party.join("Ada", game="picture-perfect")
    ada.does("start", occasion="solo")
    eventually(lambda: "failed at a background job" in caplog.text)
    ada.does("snap", mat={"poses": [], "stacks": []}, camera={"x": 0, "y": 2})
    assert (ada.phase["type"], ada.phase["best"]) == ("over", None)
    assert caplog.text.count("failed at a background job") == 1
    caplog.clear()


def test_the_days_material_is_made_once_and_again_only_if_that_failed():
    class WorkerPool:
        made = 0

        def submit(self, work, urgent):
            self.made += 1
            result = asyncio.get_running_loop().create_future()
            result.set_result(work()) if self.made > 1 else result.set_exception(MemoryError())
            return Job(work, urgent, result)

    async def copies():
        materials = MaterialPool(workers, Chance(0), store=None)
        with pytest.raises(MemoryError):
            await materials.copy(BELL, "brass", 1)
        return [(await materials.copy(BELL, "brass", seed)).secret for seed in (1, 1, 2)]

    workers = WorkerPool()
    assert asyncio.run(copies()) == [b"brass 1 True", b"brass 1 True", b"brass 2 True"]
    assert workers.made == 3

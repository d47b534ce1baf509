"""A board with a room's own pictures is begun in the lobby, and dealt only while it is right."""

import asyncio

import pytest

from parlour.engine.chance import Chance
from parlour.jobs.materials import MaterialPool
from parlour.jobs.pool import Job
from parlour.rooms.play.own_material import QUIET
from testkit.access import uploads

IDA = "secret-ida.jpg"


class WorkersWhoWaitToBeHurried:
    def __init__(self):
        self.jobs = []

    def submit(self, work, *, urgent):
        self.jobs.append(Job(work, urgent, asyncio.get_running_loop().create_future()))
        return self.jobs[-1]

    def hurry(self, job):
        job.result.set_result(job.work())


@pytest.fixture
def jobs(party):
    """Those begun ahead, once Ada has chosen her pictures."""
    site, workers = party.site, WorkersWhoWaitToBeHurried()
    pool = MaterialPool(workers, Chance(1), site.registry.services.store)
    for name in ("expect_own", "take_own", "forget_own"):
        setattr(site.materials, name, getattr(pool, name))
    ada, _ = party.join("Ada"), party.join("Bo")
    uploads(party, ada)
    ada.does("set_options", options={"pack": "uploaded", "density": "little"})
    site.advance(QUIET)
    return workers.jobs


def subjects(party):
    return {card.subject for card in party.play.match.state.board.cards}


def test_it_is_made_once_whoever_comes_and_a_rematch_gets_the_next(party, jobs):
    ada = party.players[0]
    party.join("Cy", key=party.key(ada))
    party.site.advance(QUIET)
    ada.does("start")
    (job,) = jobs
    assert party.play.material == job.result.result().hash
    assert f"pack:{IDA}" in subjects(party)
    party.site.advance(QUIET)
    assert len(jobs) == 1
    ada.does("end", seat=-1)
    party.site.advance(QUIET)
    assert len(jobs) == 2


def test_options_that_change_only_the_rules_keep_it(party, jobs):
    ada = party.players[0]
    ada.does("set_options", options={"cards_to_win": 3, "sand": 60, "hints": False})
    party.site.advance(QUIET)
    ada.does("start")
    (job,) = jobs
    assert party.play.material == job.result.result().hash
    assert party.play.match.state.options.cards_to_win == 3


@pytest.mark.parametrize("change", [{"targets": ["owl"]}, {"blue_only": True}, {"theme": "sea"}])
def test_options_that_change_the_board_begin_it_again(party, jobs, change):
    party.players[0].does("set_options", options=change)
    party.site.advance(QUIET)
    assert [job.result.cancelled() for job in jobs] == [True, False]


def test_a_picture_that_was_deleted_a_moment_ago_is_not_dealt(party, jobs):
    ada = party.players[0]
    party.ask("DELETE", f"/pictures?file={IDA}", ada).raise_for_status()
    ada.does("start")
    assert [job.result.cancelled() for job in jobs] == [True]
    assert f"pack:{IDA}" not in subjects(party)


def test_a_change_begins_it_again_and_it_goes_with_the_room(party, jobs):
    ada = party.players[0]
    ada.does("set_options", options={"colour_missions": False})
    party.site.advance(QUIET)
    party.ask("DELETE", f"/pictures?file={IDA}", ada).raise_for_status()
    party.site.advance(QUIET)
    assert [job.result.cancelled() for job in jobs] == [True, True, False]
    party.ask("DELETE", by=ada).raise_for_status()
    assert jobs[-1].result.cancelled()

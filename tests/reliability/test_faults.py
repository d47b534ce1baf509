"""The short form of `python -m benchmarks.faults`, and proof that its audit can fail."""

import asyncio

import pytest

from parlour.engine.chance import Chance
from testkit.faults.audit import audit
from testkit.faults.crashes import crash_repeatedly
from testkit.faults.stored_moves import games_of
from testkit.play.step_driver import StepDriver


def test_no_action_is_lost_or_doubled_when_the_server_is_killed_and_clients_drop(tmp_path):
    run = crash_repeatedly(tmp_path, rooms=6, kills=4, speed=100, thinking=0.02, seed=1)
    faults, counts = asyncio.run(run)
    assert faults == []
    assert counts["drops"]
    assert counts["sent again"]


@pytest.fixture
def faults_given(party, site):
    """Plays a short game, and audits it against a changed record of what was answered."""
    ada, bo = party.start(cards_to_win=1)
    table = StepDriver(party, Chance(1))
    table.play_out()
    done = [({"action": {"type": "start"}}, "done"), *((move, "done") for _, move in table.done)]

    def faults(change, views=None, games=None):
        games = games_of(site.folder, party.code) if games is None else games
        found = audit("pictureka", change(done), views or [ada.look(), bo.look()], games)
        return {kind for kind, _ in found}

    assert faults(list) == set()
    return faults


def test_the_audit_sees_each_kind_of_fault(faults_given, party):
    assert faults_given(lambda done: [*done, done[-1]]) == {"lost"}
    assert faults_given(lambda done: done[1:]) == {"applied unacknowledged"}
    (game,) = games_of(party.site.folder, party.code)
    game.moves.append(game.moves[0])
    assert faults_given(list, games=[game]) == {"applied twice"}
    game.state, _ = game.moves.pop()
    assert faults_given(list, games=[game]) == {"unfinished"}
    assert faults_given(list, views=[None]) == {"out of step"}

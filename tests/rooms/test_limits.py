"""How much one room may hold."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from parlour.rooms import limits
from parlour.rooms.limits import Allowance, Complaints, Limits, Rate
from tests.harness.clock import HandClock
from tests.harness.hosting import greeting, outcome
from tests.harness.limits import LIFTED
from tests.harness.site import PATIENCE
from tests.harness.sitting import Sitting
from tests.server.test_pictures import fetch, revealed


def test_an_allowance_is_regained_evenly_and_never_beyond_its_burst():
    clock = HandClock()
    allowance = Allowance(Rate(3, 1), clock)
    for wait, expected in [(0, 3), (333, 0), (1, 1), (60_000, 3)]:
        asyncio.run(clock.advance(wait))
        assert sum(allowance.spend() for _ in range(9)) == expected


def test_an_allowance_remembers_only_so_many_spenders(monkeypatch):
    monkeypatch.setattr(limits, "MOST_REMEMBERED", 2)
    allowance = Allowance(Rate(1, 60), HandClock())
    assert [allowance.spend(spender) for spender in "abcca"] == [True, True, True, False, True]


def test_many_culprits_cannot_flood_the_log(caplog):
    complaints = Complaints(HandClock())
    for culprit in range(500):
        complaints.note(str(culprit), "Too much.")
    assert len(caplog.records) == 60


def test_spectators_and_tabs_are_limited_and_keep_no_player_out(hosted):
    party = hosted(limits=Limits(spectators=2, sockets_per_token=2))
    ada = party.join("Ada")
    assert [greeting(party.dial()) for _ in range(3)] == ["view", "view", "too_busy"]
    assert [greeting(party.dial(ada.token)) for _ in range(2)] == ["view", "too_busy"]
    bo = party.join("Bo")
    bo.does("leave")
    assert bo.next("error")["error"] == "too_busy"
    assert ada.until(lambda view: len(view["seats"]) == 1 and view["spectators"] == 2)


@pytest.mark.parametrize("game", ["pictureka", "picture-perfect"])
def test_a_room_that_has_stored_all_it_may_can_still_end_its_game(hosted, game):
    party = hosted(limits=replace(LIFTED, actions=6))
    ada, bo = party.start() if game == "pictureka" else Sitting(party).players
    for _ in range(3):
        ada.does("lock", locked=False)
    ada, bo = party.restart() if game == "pictureka" else (ada, bo)
    before = party.stored()
    assert ada.tries("resume" if game == "pictureka" else "ready") == "room_spent"
    assert outcome(party.knock("Cy")) == "room_spent"
    assert party.stored() == before
    ada.does("end", seat=-1)
    assert bo.look()["play"]["finished"]
    assert ada.tries("start") == "room_spent"
    bo.does("leave")


def test_a_game_that_runs_on_by_itself_is_paused_at_the_limit(hosted):
    party = hosted(limits=replace(LIFTED, actions=4))
    ada = party.join("Ada")
    ada.does("add_bot")
    ada.does("set_starter", chair=ada.chair("Milo"))
    ada.does("start", bots=3)
    party.site.advance(600_000)
    assert (len(party.stored()["lines"]), ada.clock["type"]) == (4, "stopped")


def test_a_room_has_so_many_games(hosted):
    ada, _ = hosted(limits=replace(LIFTED, games=1)).start()
    ada.does("end", seat=-1)
    assert ada.tries("start") == "room_spent"


def test_photos_are_limited_but_not_those_already_drawn(hosted, monkeypatch):
    async def do(work):
        return b"photo"

    party = hosted(limits=replace(LIFTED, drawings=Rate(1, 60)))
    monkeypatch.setattr(party.site.workshop, "draw", do)
    first, second = revealed(party)
    asked = ("guess.jpg", first, second, first)
    assert [outcome(fetch(party, name)) for name in asked] == ["not_found", 200, "too_busy", 200]
    party.players[0].does("end", seat=-1)
    party.players[0].does("start")
    assert [outcome(fetch(party, "guess.jpg")) for _ in range(2)] == ["not_found", "too_busy"]


def test_only_so_many_photos_wait_to_be_drawn(hosted, monkeypatch):
    begun, finish = threading.Event(), threading.Event()

    async def do(work):
        begun.set()
        await asyncio.to_thread(finish.wait, PATIENCE)
        return b"photo"

    party = hosted(limits=replace(LIFTED, drawings_at_once=1))
    monkeypatch.setattr(party.site.workshop, "draw", do)
    first, second = revealed(party)
    with ThreadPoolExecutor() as others:
        waiting = others.submit(fetch, party, first)
        assert begun.wait(PATIENCE)
        refused = fetch(party, second)
        finish.set()
    assert [outcome(reply) for reply in (refused, waiting.result())] == ["too_busy", 200]
    assert outcome(fetch(party, second)) == 200

"""How much one room may hold."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from parlour.rooms import room
from parlour.rooms.commit import receipts
from parlour.rooms.services import limits
from parlour.rooms.services.limits import Allowance, Complaints, Limits, Rate
from testkit.clock import HandClock
from testkit.hosting import greeting, outcome
from testkit.limits import LIFTED
from testkit.site import PATIENCE
from testkit.sitting import Sitting
from tests.server.photo_steps import fetch, revealed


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


def test_a_guest_who_has_made_all_their_moves_stops_nobody_else(hosted):
    party = hosted(limits=replace(LIFTED, moves=4))
    ada, bo, cy = Sitting(party, people=("Ada", "Bo", "Cy")).players

    def fidget(player, times):
        return [player.tries("aim", camera={"x": n / 10, "y": 2}) for n in range(times)]

    assert fidget(bo, 5) == ["done"] * 4 + ["room_spent"]
    assert fidget(cy, 4) + fidget(ada, 6) == ["done"] * 10
    ada.does("end", seat=-1)
    ada.does("start")
    assert fidget(bo, 1) == ["done"]


@pytest.mark.parametrize("game", ["pictureka", "picture-perfect"])
def test_a_game_with_a_full_log_can_be_ended_and_the_room_goes_on(hosted, game):
    party = hosted(limits=replace(LIFTED, entries_in_a_game=1))
    ada, bo = party.start() if game == "pictureka" else Sitting(party).players
    before = party.stored()
    assert ada.tries("roll" if game == "pictureka" else "ready") == "room_spent"
    assert party.stored() == before
    party.join("Cy")
    ada.does("lock", locked=True)
    ada.does("remove_seat", chair=ada.chair("Cy"))
    ada.does("end", seat=-1)
    assert bo.look()["play"]["finished"]
    ada.does("start")


def test_a_request_that_changes_nothing_stores_nothing(party):
    ada, bo = party.join("Ada"), party.join("Bo")
    bo.does("set_starter", chair=bo.chair("Bo"))
    before = party.stored()
    bo.does("set_starter", chair=bo.chair("Bo"))
    ada.does("lock", locked=False)
    assert party.stored() == before


def test_a_guests_flood_of_requests_keeps_only_their_latest_receipts(party, monkeypatch):
    monkeypatch.setattr(receipts, "PRUNE_EVERY", 10)
    for module in (receipts, room):
        monkeypatch.setattr(module, "KEPT_OF_EACH", 3)
    ada, bo = party.join("Ada"), party.join("Bo")
    ada.does("add_bot", id="before the flood")
    for number in range(50):
        bo.does("set_starter", id=number, chair=None if number % 2 else bo.chair("Bo"))
    assert len(party.stored()["receipts"]) <= 4 + 10
    ada, bo = party.restart()
    ada.does("add_bot", id="before the flood")
    bo.does("set_starter", id=48, chair=bo.chair("Bo"))
    assert (ada.names, ada.view["starter"]) == (["Ada", "Bo", "Milo"], None)


def test_a_game_that_runs_on_by_itself_is_paused_at_the_limit(hosted):
    party = hosted(limits=replace(LIFTED, entries_in_a_game=4))
    ada = party.join("Ada")
    ada.does("add_bot")
    ada.does("set_starter", chair=ada.chair("Milo"))
    ada.does("start", bots=3)
    party.site.advance(600_000)
    assert (len(party.stored()["lines"]), ada.clock["type"]) == (4, "stopped")


def test_photos_are_limited_but_not_those_already_drawn(hosted, monkeypatch):
    async def do(work):
        return b"photo"

    party = hosted(limits=replace(LIFTED, drawings=Rate(1, 60)))
    monkeypatch.setattr(party.site.workers, "draw", do)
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
    monkeypatch.setattr(party.site.workers, "draw", do)
    first, second = revealed(party)
    with ThreadPoolExecutor() as others:
        waiting = others.submit(fetch, party, first)
        assert begun.wait(PATIENCE)
        refused = fetch(party, second)
        finish.set()
    assert [outcome(reply) for reply in (refused, waiting.result())] == ["too_busy", 200]
    assert outcome(fetch(party, second)) == 200

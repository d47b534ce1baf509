"""Acknowledged means stored."""

import asyncio
import threading

import pytest

from parlour.games.pictureka.model import pace
from parlour.rooms.play.absence import DESERTED


def refuse_writes(party, table="rooms", when="UPDATE"):
    """Every change to a room updates its row, so by default this fails them all."""
    with party.database() as db:
        db.execute(
            f"CREATE TRIGGER full BEFORE {when} ON {table} BEGIN SELECT RAISE(ABORT, 'full'); END"
        )


def allow_writes(party):
    with party.database() as db:
        db.execute("DROP TRIGGER full")


def test_nobody_is_told_until_the_change_is_stored(party, site, monkeypatch):
    ada, bo = party.start()
    store = site.registry.services.store
    commit, reached, go_on = store.commit, threading.Event(), asyncio.Event()

    async def slow_commit(change):
        reached.set()
        await go_on.wait()
        await commit(change)

    async def release():
        go_on.set()

    monkeypatch.setattr(store, "commit", slow_commit)
    roll = ada.post("roll")
    try:
        assert reached.wait(60)
        assert ada.phase == bo.phase == party.connect().phase == {"type": "rolling"}
    finally:
        site.run(release())
    assert ada.answer(roll) == "done"
    assert b'"rolls"' in party.stored()["lines"][-1][-1]


def test_a_restart_restores_the_lobby(party):
    ada, bo = party.join("Ada"), party.join("Bo", phone=True)
    ada.does("add_bot", level="hard")
    ada.does("set_options", options={"cards_to_win": 3})
    before = [ada.look(), bo.look()]
    assert [player.look() for player in party.restart()] == before


def test_a_game_whose_clock_was_not_stored_comes_back_paused_at_its_last_move(party, site):
    ada, _ = party.start(bots=2)
    party.play_until("verdict")
    last_move, before = party.play.match.at, ada.look()["play"]
    next_step = party.play.match.next_step
    site.advance(1000)
    refuse_writes(party)
    ada, _ = party.restart()
    allow_writes(party)
    assert ada.look()["play"] == {**before, "clock": {"type": "stopped", "at": last_move}}
    assert party.play.match.next_step == next_step
    ada.does("resume")
    party.step()
    assert ada.phase["type"] == "rolling"


def test_a_restart_restores_the_latest_game_of_a_series(party):
    ada, _ = party.start()
    ada.does("end", seat=-1)
    ada.does("start", bots=1)
    before = ada.look()["play"]
    after = party.restart()[0].look()["play"]
    assert after["number"] == 2
    assert (after["material"], after["view"]) == (before["material"], before["view"])


def test_what_cannot_be_stored_is_refused_aloud_and_changes_nothing(party, caplog):
    ada, bo = party.start()
    before = party.stored(), ada.look(), bo.look()
    refuse_writes(party)
    assert ada.tries("roll") == ada.tries("pause") == "not_stored"
    reply = party.knock("Cy")
    assert (reply.status_code, reply.json()["error"]) == (503, "not_stored")
    assert (party.stored(), ada.look(), bo.look()) == before
    assert "refused a write" in caplog.text
    allow_writes(party)
    ada.does("roll")


def test_a_start_that_cannot_be_stored_leaves_the_lobby_as_it_was(party):
    ada = party.join("Ada")
    before = party.stored(), ada.look()
    refuse_writes(party, "receipts", "INSERT")  # the last row to be written
    assert ada.tries("start", bots=1) == "not_stored"
    assert (party.stored(), ada.look()) == before


def test_a_deadline_that_cannot_be_stored_pauses_the_game(party, site):
    ada, _ = party.start()
    ada.does("roll")
    refuse_writes(party)
    site.advance(pace.DRAWING + 60_000)
    assert ada.phase["type"] == "drawing"
    assert ada.clock == {"type": "stopped", "at": pace.DRAWING}
    allow_writes(party)
    ada.does("resume")
    site.advance(0)
    assert ada.phase["type"] != "drawing"


def test_a_deserted_game_pauses_even_if_that_cannot_be_stored(party, site):
    party.start()
    watcher = party.connect()
    for player in party.players:
        player.close()
    watcher.until(lambda view: not any(seat["here"] for seat in view["seats"]))
    refuse_writes(party)
    site.advance(DESERTED)
    assert watcher.clock["type"] == "stopped"


def test_a_board_that_cannot_be_made_is_refused_and_logged(party, site, monkeypatch, caplog):
    async def fail(game, recipe, room):
        raise MemoryError

    ada = party.join("Ada")
    before = ada.look()
    monkeypatch.setattr(site.materials, "take", fail)
    assert ada.tries("start", bots=1) == "server_fault"
    assert ada.look() == before
    assert "MemoryError" in caplog.text
    caplog.clear()


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE rooms SET record = x'7b'",
        "UPDATE lines SET events = x'5b315d'",
        "UPDATE materials SET secret = x'00'",
        "DELETE FROM games",
        "DELETE FROM lines WHERE position = 0",
        "DROP TABLE lines",
    ],
)
def test_a_damaged_room_says_what_to_do(party, site, damage):
    ada, _ = party.start()
    ada.does("roll")
    site.stop()
    with party.database() as db:
        db.execute(damage)
    site.start()
    reply = party.http.get(f"/api/rooms/{party.code}")
    assert (reply.status_code, reply.json()["error"]) == (500, "damaged_room")
    assert "open a new room" in reply.json()["message"]
    assert party.dial(ada.token).hello() == {"type": "error", **reply.json()}

"""Idle rooms, old rooms, closing time, sleep and a full disk."""

import asyncio
import gc
import logging
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from parlour.games.pictureka.model import pace
from parlour.rooms.play.absence import DESERTED
from parlour.rooms.registry import EXPIRE_EVERY, IDLE, TIDY_EVERY
from testkit.hosting import eventually, growing_old, outcome
from testkit.party import Party
from testkit.site import PATIENCE
from testkit.sitting import Sitting

LONG = IDLE + TIDY_EVERY


def go_home(party):
    room = party.site.room(party.code)
    for player in party.players:
        player.close()
    eventually(lambda: not room.presence.sessions)
    party.site.advance(DESERTED)


def age(party, days):
    with party.database() as db:
        db.execute(growing_old(days, party.code))


def counts(party):
    with party.database() as db:
        tables = ("rooms", "games", "lines", "receipts", "materials", "files")
        return {
            table: db.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in tables
        }


def test_an_idle_room_leaves_memory_and_comes_back_as_it_was(party, site):
    ada, _ = party.start()
    ada.does("roll", id="roll")
    ada.does("pause")
    before, room = ada.look()["play"], weakref.ref(site.room(party.code))
    site.advance(LONG)
    assert len(site.registry._rooms) == 1
    go_home(party)
    site.advance(IDLE - TIDY_EVERY)
    assert len(site.registry._rooms) == 1
    site.advance(2 * TIDY_EVERY)
    assert len(site.registry._rooms) == 0
    eventually(lambda: (gc.collect(), room())[1] is None)
    ada = party.connect(ada.token)
    assert (ada.view["play"]["view"], ada.clock) == (before["view"], before["clock"])
    assert ada.tries("roll", id="roll") == "done"


def test_a_room_stays_while_a_request_holds_it(party, site, monkeypatch):
    party.knock("Ada")
    room, reached, go_on = site.room(party.code), threading.Event(), threading.Event()
    admit = room.update

    async def slow_admit(*asked):
        reached.set()
        await asyncio.to_thread(go_on.wait, PATIENCE)
        return await admit(*asked)

    monkeypatch.setattr(room, "update", slow_admit)
    with ThreadPoolExecutor() as others:
        bo = others.submit(party.knock, "Bo")
        assert reached.wait(PATIENCE)
        site.advance(LONG)
        watcher = party.connect()
        go_on.set()
    assert outcome(bo.result()) == 201
    assert watcher.names == ["Ada", "Bo"]


def test_an_old_room_expires_with_all_that_only_it_used(party, site, caplog):
    caplog.set_level(logging.INFO)
    party.join("Ada").does("start", occasion="solo")
    go_home(party)
    age(party, 99)
    site.advance(EXPIRE_EVERY)
    assert counts(party)["materials"] == 1
    age(party, 2)
    site.advance(EXPIRE_EVERY)
    assert set(counts(party).values()) == {0}
    assert outcome(party.http.get(f"/api/rooms/{party.code}")) == "no_such_room"
    assert f"Room {party.code} expired" in caplog.text


def test_a_shared_kit_stays_until_its_last_room_goes_and_is_then_stored_anew(hosted):
    site = (party := hosted(keep_days=90)).site

    def play(party):
        kit = Sitting(party).players[0].look()["play"]["material"]
        go_home(party)
        return f"/api/materials/{kit}/ruby.webp"

    with closing(Party(site)) as second, closing(Party(site)) as third:
        ruby = play(party)
        assert play(second) == ruby
        for each, expected in [(party, 200), (second, "not_found")]:
            age(each, 101)
            site.advance(EXPIRE_EVERY)
            assert outcome(party.http.get(ruby)) == expected
        assert outcome(party.http.get(play(third))) == 200


def test_a_room_with_someone_in_it_does_not_expire_under_them(party, site):
    ada = party.join("Ada")
    age(party, 101)
    site.advance(EXPIRE_EVERY)
    assert counts(party)["rooms"] == 1
    ada.does("add_bot")


@pytest.mark.parametrize(("keep_days", "left"), [(1, 0), (0, 1)])
def test_the_time_is_settable_and_old_rooms_go_at_the_start(hosted, keep_days, left):
    party = hosted(keep_days=keep_days)
    party.knock("Ada")
    age(party, 2)
    party.restart()
    assert counts(party)["rooms"] == left


def test_a_closing_server_tells_everyone_and_stores_the_clock(party, site):
    ada, bo = party.start()
    watcher = party.connect()
    ada.does("roll")
    site.advance(700)
    site.stop()
    for device in (ada, bo, watcher):
        assert device.next("error")["error"] == "closing"
        with pytest.raises(ConnectionClosed):
            device.receive()
    site.start()
    assert party.connect(ada.token).clock == {"type": "stopped", "at": 700}


def test_a_closing_server_lets_nobody_in(party, site):
    party.knock("Ada")
    latecomer = party.dial()
    site.run(site.registry.close())
    assert latecomer.hello()["error"] == outcome(party.knock("Bo")) == "closing"
    with closing(Party(site)) as others:
        assert outcome(others.knock("Cy")) == "closing"


@pytest.mark.parametrize("first", ["an alarm", "an action", "the beat"])
@pytest.mark.parametrize("jump", [(3600, 3600), (0, 3600), (3600, 0)])
def test_after_sleep_a_game_is_paused_with_the_time_of_its_last_move(
    party, site, monkeypatch, jump, first
):
    monkeypatch.setattr(
        "parlour.rooms.services.sleep.BEAT_SECONDS", 0.01 if first == "the beat" else 3600
    )
    site.restart()
    ada, _ = party.start()
    site.advance(200)
    ada.does("roll")
    site.advance(300)
    site.machine_times = jump
    if first == "an alarm":
        site.advance(3_600_000)
    elif first == "an action":
        assert ada.tries("pass") == "paused"
    ada.until(lambda view: view["play"]["clock"] == {"type": "stopped", "at": 200})
    ada.does("resume")
    site.advance(pace.DRAWING - 1)
    assert ada.phase["type"] == "drawing"


@pytest.mark.parametrize("jump", [(2, 2), (0, -3600)])
def test_a_hiccup_or_a_date_set_back_pauses_nothing(party, site, jump):
    ada, _ = party.start()
    site.machine_times = jump
    ada.does("roll")
    assert ada.clock["type"] == "running"


def test_a_full_disk_is_refused_aloud_until_there_is_space(party, site, caplog):
    ada, database = party.join("Ada"), site.registry.services.store._writes
    database.execute("PRAGMA max_page_count = 1")
    assert ada.tries("start", bots=1) == "not_stored"
    assert "disk may be full" in ada.heard[-1]
    assert "disk is full" in caplog.text
    database.execute("PRAGMA max_page_count = 100000")
    ada.does("start", bots=1)

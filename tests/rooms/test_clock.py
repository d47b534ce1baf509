"""The server owns time."""

import asyncio

from parlour.games.pictureka.model import pace
from parlour.rooms.play.absence import DESERTED
from parlour.rooms.services.clock import SteadyClock

HOUR = 3_600_000


def walk_out(party):
    """Returns a spectator, once the room knows that every player has gone."""
    watcher = party.connect(big_screen=True)
    for player in party.players:
        player.close()
    watcher.until(lambda view: not any(s["here"] and not s["bot"] for s in view["seats"]))
    return watcher


def test_a_deadline_passes_on_the_millisecond_with_no_word_from_a_browser(party, site):
    site.advance(5000)
    ada, _ = party.start()
    site.advance(200)
    ada.does("roll")
    assert ada.clock == {"type": "running", "zero": 5000}
    site.advance(pace.DRAWING - 1)
    assert ada.phase["type"] == "drawing"
    site.advance(1)
    assert ada.phase["type"] != "drawing"


def test_the_first_view_tells_the_servers_time(party, site):
    party.knock("Ada")
    site.advance(1234)
    assert party.dial().hello()["now"] == 1234


def test_a_pause_keeps_the_time_that_was_left(party, site):
    ada, bo = party.start()
    ada.does("roll")
    site.advance(500)
    bo.does("pause")
    site.advance(HOUR)
    assert ada.clock == {"type": "stopped", "at": 500}
    ada.does("resume")
    site.advance(pace.DRAWING - 501)
    assert ada.phase["type"] == "drawing"
    site.advance(1)
    assert ada.phase["type"] != "drawing"


def test_pausing_or_resuming_twice_does_no_more_than_once(party, site):
    ada, bo = party.start()
    for action in ("pause", "pause", "resume", "resume"):
        site.advance(100)
        bo.does(action)
    assert ada.clock == {"type": "running", "zero": 200}


def test_a_restart_keeps_the_time_of_a_pause(party, site):
    ada, _ = party.start()
    site.advance(700)
    ada.does("pause")
    assert party.restart()[0].clock == {"type": "stopped", "at": 700}


def test_a_paused_game_takes_no_moves_but_the_host_may_end_it(party):
    ada, bo = party.start()
    bo.does("pause")
    assert ada.tries("roll") == "paused"
    ada.does("end", seat=-1)
    assert bo.phase["type"] == "over"
    assert bo.tries("resume") == bo.tries("pause") == "no_game"


def test_a_deserted_game_pauses_itself_even_with_a_spectator(party, site):
    party.start(bots=1)
    watcher = walk_out(party)
    site.advance(DESERTED - 1)
    assert watcher.clock["type"] == "running"
    site.advance(HOUR)
    assert watcher.clock == {"type": "stopped", "at": DESERTED}
    assert party.restart()[0].clock == {"type": "stopped", "at": DESERTED}


def test_a_reload_does_not_pause_the_game(party, site):
    ada, _ = party.start()
    walk_out(party)
    site.advance(DESERTED - 1)
    ada = party.connect(ada.token)
    site.advance(HOUR)
    assert ada.clock["type"] == "running"


def test_a_move_is_late_at_the_deadline_even_if_the_alarm_has_not_rung(party, site, monkeypatch):
    ada, bo = party.race()
    target = party.target
    ada.does("tap", **target)
    due = party.play.next_due
    monkeypatch.setattr(site.clock, "now", lambda: due)
    assert bo.tries("tap", **target) == "too_late"


def test_the_real_clock_rings_alarms_in_order_and_not_the_cancelled():
    async def rung():
        clock, heard = SteadyClock(), asyncio.Queue()
        start = clock.now()
        clock.call_at(start + 20, lambda: heard.put_nowait("cancelled")).cancel()
        clock.call_at(start - 1000, lambda: heard.put_nowait("overdue"))
        clock.call_at(start + 30, lambda: heard.put_nowait("later"))
        return [await heard.get(), await heard.get()]

    assert asyncio.run(rung()) == ["overdue", "later"]

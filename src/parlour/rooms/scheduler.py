"""What happens in a room of its own accord: deadlines, bots' moves, and a pause when it empties."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, Protocol

from parlour.engine.match import Entry
from parlour.engine.refusal import Refusal
from parlour.engine.types import HOST, Millis, Seat, Thought
from parlour.rooms.commit.queue import Queue
from parlour.rooms.commit.writer import Writer
from parlour.rooms.play.absence import DESERTED, Absence
from parlour.rooms.play.bot_jobs import BotJobs
from parlour.rooms.play.deputy import Deputy
from parlour.rooms.play.play import Pause, Play
from parlour.rooms.play.seating import seating_due
from parlour.rooms.play.withdrawal import withdrawal_due
from parlour.rooms.record import Record
from parlour.rooms.services.clock import Timer
from parlour.rooms.services.services import Services
from parlour.rooms.sync.presence import Presence
from parlour.store.cluster import Unavailable
from parlour.store.store import StoreError

log = logging.getLogger(__name__)


class ScheduledRoom(Protocol):
    """What the scheduler needs of `Room`, which owns it."""

    code: str
    closed: bool
    queue: Queue
    writer: Writer
    presence: Presence
    deputy: Deputy

    @property
    def play(self) -> Play | None: ...

    @property
    def record(self) -> Record: ...

    def in_turn(self, job: Callable[..., Awaitable[None]], *arguments: Any) -> Awaitable[None]: ...

    async def commit(self, *, play: Play | None = None, entry: Entry | None = None) -> None: ...

    def adopt(self, play: Play) -> None: ...

    def changed(self, now: Millis = 0) -> None: ...


class Scheduler:
    """It is handed its room each time, since keeping it would make a reference cycle."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._jobs = BotJobs(services.workers)
        self._deserted = Absence(DESERTED)
        self._entry_queued = False
        self._timer = Timer(services.clock)

    def plan(self, room: ScheduledRoom) -> None:
        """Sets the timer, and starts the slow jobs, that the room now needs."""
        play, now = room.play, self._services.clock.now()
        wanted = play.slow_work if play and not room.closed else {}
        self._jobs.keep_to(wanted, partial(room.in_turn, self._job_done, room))
        self._deserted.note(bool(not room.presence.players and play and play.running), now)
        dues = (self._deserted.due, room.deputy.due, play.next_due if play else None)
        times = [due for due in dues if due is not None]
        when = min(times) if times and not room.closed else None
        self._timer.set(when, lambda at: room.queue.add(partial(self._wake, room, at)))
        if not self._entry_queued and self._entry_due(room, now):
            self._entry_queued = True
            room.in_turn(self._store_entry, room)

    async def catch_up(self, room: ScheduledRoom, now: Millis) -> None:
        """Lets every deadline and bot move that is due by `now` happen, in order."""
        try:
            while (play := room.play) and play.next_due is not None and play.next_due <= now:
                assert play.match.next_step
                if play.match.length >= self._services.limits.entries_in_a_game:
                    await room.commit(play=play.paused(play.next_due, Pause.TOO_LONG))
                    return
                entry = play.match.take(play.match.next_step, self._services.chance)
                await room.commit(play=play, entry=entry)
        except Exception as error:
            self._halt(room, error, now)

    async def stop_clock(self, room: ScheduledRoom, why: Pause, now: Millis) -> None:
        """It stops even if that cannot be stored."""
        if (play := room.play) and play.running:
            if play.time_at(now) > play.match.at:
                with suppress(Refusal):
                    await room.commit(play=play.paused(now, why))
            room.adopt(play.paused(now, why))

    def _entry_due(self, room: ScheduledRoom, now: Millis) -> tuple[Play, Entry] | None:
        """One that no move or deadline brings about: a picture has gone, or who is here differs."""
        play = room.play
        if room.closed or not play or play.match.length >= self._services.limits.entries_in_a_game:
            return None
        withdrawal = withdrawal_due(play, now, self._services.chance)
        return withdrawal or seating_due(play, room.record, room.presence.players, now)

    async def _store_entry(self, room: ScheduledRoom, now: Millis) -> None:
        """What cannot be stored is due again at the room's next change."""
        await self.catch_up(room, now)
        self._entry_queued = False
        if due := self._entry_due(room, now):
            with suppress(Refusal):
                await room.commit(play=due[0], entry=due[1])

    async def _wake(self, room: ScheduledRoom, now: Millis) -> None:
        await self.catch_up(room, now)
        if (due := room.deputy.due) is not None and due <= now:
            room.changed(now)
        if self._deserted.is_over(now):
            await self.stop_clock(room, Pause.DESERTED, now)

    async def _job_done(
        self,
        room: ScheduledRoom,
        seat: Seat,
        thought: Thought[Any],
        outcome: "asyncio.Future[Any]",
        now: Millis,
    ) -> None:
        if seat == HOST:
            await self._store_background_job(room, thought, outcome, now)
        elif error := outcome.exception():
            self._halt(room, error, now)
        elif play := room.play:
            room.adopt(play.concluding(seat, thought, outcome.result(), now))

    async def _store_background_job(
        self, room: ScheduledRoom, job: Thought[Any], outcome: "asyncio.Future[Any]", now: Millis
    ) -> None:
        """The game goes on without one that fails."""
        await self.catch_up(room, now)
        if error := outcome.exception():
            log.error("Room %s failed at a background job", room.code, exc_info=error)
        elif (play := room.play) and play.match.background_job == job:
            entry = Entry(play.time_at(now), (outcome.result(),))
            with suppress(Refusal):
                await room.commit(play=play, entry=entry)

    def _halt(self, room: ScheduledRoom, error: BaseException, now: Millis) -> None:
        """Stopping the clock loses nothing, and the table sees that something is wrong."""
        cause = error.__cause__
        if not (room.writer.outdated or isinstance(cause, StoreError)):
            log.error("Room %s is paused by a fault", room.code, exc_info=error)
        if room.play:
            why = Pause.STORE_UNAVAILABLE if isinstance(cause, Unavailable) else Pause.FAULT
            room.adopt(room.play.paused(now, why))

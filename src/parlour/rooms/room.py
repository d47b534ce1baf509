"""One room. Every change takes the same way: queue, decide, store, and only then show."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, TypeVar

from msgspec import json
from msgspec.structs import replace

from parlour.engine.match import Entry
from parlour.engine.refusal import Refusal
from parlour.engine.types import HOST, Millis, Seat, Thought
from parlour.rooms.commit.queue import Queue
from parlour.rooms.commit.receipts import KEPT_OF_EACH, Receipts
from parlour.rooms.commit.writer import Writer
from parlour.rooms.erasure import erase_deleted
from parlour.rooms.lobby.chosen_pack import chosen_pack
from parlour.rooms.lobby.roles import Role, role_of
from parlour.rooms.play.absence import DESERTED, Absence
from parlour.rooms.play.bot_jobs import BotJobs
from parlour.rooms.play.deputy import Deputy
from parlour.rooms.play.play import Play
from parlour.rooms.record import Record
from parlour.rooms.services.clock import Timer
from parlour.rooms.services.limits import closing
from parlour.rooms.services.services import Services
from parlour.rooms.sync.broadcast import Broadcast
from parlour.rooms.sync.presence import Presence, Visitor
from parlour.rooms.sync.views import Activity
from parlour.store.cluster import Unavailable
from parlour.store.packs import PackId
from parlour.store.store import Change, NewGame, Receipt, StoreError

T = TypeVar("T")

log = logging.getLogger(__name__)
notes = logging.getLogger("parlour.notes")


class Room:
    def __init__(
        self,
        services: Services,
        record: Record,
        play: Play | None = None,
        receipts: Iterable[Receipt] = (),
        revision: int = 0,
    ) -> None:
        self.record = record
        self.writer = Writer(services.store, revision, self.let_go)
        self.play = play and play.covering_for_the_departed(record, services.clock.now())
        self.queue = Queue(services.sleep.look)
        self.last_used = services.clock.now()
        self._services = services
        self.receipts = Receipts(receipts)
        self.presence = Presence()
        self._bot_jobs = BotJobs(services.workers, partial(self.in_turn, self._conclude))
        self.dealing = False
        self._broadcast = Broadcast(self.presence)
        self._deserted, self.deputy = Absence(DESERTED), Deputy()
        self._uploads = 0
        self._missing_pack: PackId | None = None
        self.moves = Counter[int]()  # by person, in this game
        self._timer = Timer(services.clock, lambda at: self.queue.add(partial(self._wake, at)))
        self.closed = False
        self.interrupted = False  # whether its game is paused only until the store is back

    @property
    def under_way(self) -> bool:
        return self.play is not None and not self.play.finished

    @property
    def at_rest(self) -> bool:
        """Whether nothing would happen here until somebody came."""
        running = self.play is not None and self.play.running
        return self.queue.is_empty and not self.presence.visitors and not running

    @property
    def is_uploading(self) -> bool:
        return self._uploads > 0 or self.presence.expects_pictures

    def role_of(self, person: int | None) -> Role:
        return self.deputy.raised(role_of(self.record, person), person)

    def in_turn(self, job: Callable[..., Awaitable[T]], *arguments: Any) -> Awaitable[T]:
        """A job is told the time of its arrival, however long it then waits in the queue."""
        return self.queue.add(partial(job, *arguments, self._services.clock.now()))

    def enter(self, visitor: Visitor) -> None:
        self.presence.enter(visitor, self.record)
        if self.play and self.play.match.stand_ins and visitor.role >= Role.PLAYER:
            self.in_turn(self._welcome_back, visitor)
        if visitor.role is Role.OWNER and not self.under_way:
            self.queue.add(self.check_pack)
        self.changed()

    def exit(self, visitor: Visitor) -> None:
        self.presence.exit(visitor)
        self.changed()

    async def update(self, change: Callable[[Record], Record]) -> None:
        """For what a request over HTTP does to the record. `change` may raise a Refusal."""

        async def in_turn() -> None:
            if (record := change(self.record)) != self.record:
                await self.commit(record=record)

        await self.queue.add(in_turn)

    @contextmanager
    def taking_upload(self) -> Iterator[None]:
        self._uploads += 1
        self.changed()
        try:
            yield
        finally:
            self._uploads -= 1
            self._missing_pack = None
            self.queue.add(self.check_pack)
            self.changed()

    async def check_pack(self) -> None:
        """So that the lobby says if the chosen one has gone. Call it in the queue."""
        with suppress(StoreError):
            pack = chosen_pack(self.record)
            missing = pack if pack and not await self._services.store.packs.index(pack) else None
            if missing != self._missing_pack:
                self._missing_pack = missing
                self.changed()

    async def erase_deleted_pictures(self) -> None:
        """From the games that are over, the one on the table included. Call it in the queue."""
        store, code = self._services.store, self.record.code
        erased = await erase_deleted(store, self._services.workers.do, code)
        if (play := self.play) and play.number in erased:
            stored = await store.game(code, play.number)
            self.play = await asyncio.to_thread(Play.restored, play.number, stored)
            self.changed()
        if erased:
            await store.cleanup.sweep()

    async def _welcome_back(self, visitor: Visitor, now: Millis) -> None:
        if play := self.play:
            away = play.match.stand_ins.keys() - play.walked_off
            if seats := away.intersection(play.viewer(visitor.person)):
                self.play = play.attended(seats, now)
                self.changed()
                with suppress(Refusal):  # the next change stores it
                    await self.commit()

    def slept(self) -> None:
        async def wind_back() -> None:
            if self.play and self.play.running:
                self.play = self.play.wound_back(self.record.paused_at)
                self.changed()

        self.queue.add(wind_back)

    def interrupt(self, since: Millis) -> None:
        async def stop() -> None:
            if self.play and self.play.running:
                self.play, self.interrupted = self.play.paused(since), True
                self.changed()

        self.queue.add(stop)

    def carry_on(self) -> Awaitable[None]:
        async def run() -> None:
            if self.play and self.interrupted:
                self.play, self.interrupted = self.play.resumed(self._services.clock.now()), False
                self.changed()

        return self.queue.add(run)

    def retire(self) -> None:
        """From now on, nothing happens of its own accord."""
        self.closed = True
        self._set_alarm()

    def let_go(self, why: Refusal) -> None:
        """This copy is out of date, or the room has gone."""
        self.retire()
        self.presence.dismiss_all(why)

    async def close(self) -> None:
        self.retire()
        await self.in_turn(self._stop_clock)
        await self.queue.emptied()
        self.presence.dismiss_all(closing())

    async def pause(self, play: Play, now: Millis, receipt: Receipt | None = None) -> None:
        record = replace(self.record, paused_at=play.time_at(now))
        await self.commit(record=record, play=play.paused(now), receipt=receipt)

    async def catch_up(self, now: Millis) -> None:
        """Lets every deadline and bot move that is due by `now` happen, in order."""
        try:
            while (play := self.play) and play.next_due is not None and play.next_due <= now:
                assert play.match.next_step
                if play.match.length >= self._services.limits.entries_in_a_game:
                    await self.pause(play, play.next_due)
                    return
                entry = play.match.take(play.match.next_step, self._services.chance)
                await self.commit(play=play, entry=entry)
        except Exception as error:
            self._halt(error, now)

    async def _conclude(
        self, seat: Seat, thought: Thought[Any], outcome: "asyncio.Future[Any]", now: Millis
    ) -> None:
        if seat == HOST:
            await self._store_background_job(thought, outcome, now)
        elif error := outcome.exception():
            self._halt(error, now)
        elif self.play:
            self.play = self.play.concluding(seat, thought, outcome.result(), now)
            self._set_alarm()

    async def _store_background_job(
        self, background_job: Thought[Any], outcome: "asyncio.Future[Any]", now: Millis
    ) -> None:
        """The game goes on without one that fails."""
        await self.catch_up(now)
        if error := outcome.exception():
            log.error("Room %s failed at a chore", self.record.code, exc_info=error)
        elif (play := self.play) and play.match.background_job == background_job:
            with suppress(Refusal):
                await self.commit(play=play, entry=Entry(play.time_at(now), (outcome.result(),)))

    def _halt(self, error: BaseException, now: Millis) -> None:
        """Stopping the clock loses nothing, and the table sees that something is wrong."""
        if not (self.writer.outdated or isinstance(error.__cause__, StoreError)):
            log.error("Room %s is paused by a fault", self.record.code, exc_info=error)
        self.interrupted |= isinstance(error.__cause__, Unavailable)
        self.play = self.play and self.play.paused(now)
        self.changed()

    async def _wake(self, now: Millis) -> None:
        await self.catch_up(now)
        if self.deputy.due is not None and self.deputy.due <= now:
            self.changed(now)
        if self._deserted.is_over(now):
            await self._stop_clock(now)

    async def _stop_clock(self, now: Millis) -> None:
        """It stops even if that cannot be stored."""
        if (play := self.play) and play.running:
            if play.time_at(now) > play.match.at:
                with suppress(Refusal):
                    await self.pause(play, now)
            self.play = play.paused(now)
            self.changed()

    async def commit(
        self,
        *,
        record: Record | None = None,
        game: NewGame | None = None,
        play: Play | None = None,
        entry: Entry | None = None,
        receipt: Receipt | None = None,
    ) -> None:
        line = None
        if play and entry:
            line, play = play.line_for(entry), play.after(entry)
        if (latest := play or self.play) and latest.covered != (record or self.record).stand_ins:
            record = replace(record or self.record, stand_ins=latest.covered)
        # The pause that a closing server makes is not the table's wish.
        wished = self.play if self.closed and not receipt else play or self.play
        change = Change(
            self.record.code,
            self.writer.revision,
            json.encode(record) if record else None,
            game,
            line,
            receipt,
            playing=wished is not None and wished.running,
            members_only=(record or self.record).members_only,
        )
        await self.writer.commit(change)
        self.record = record or self.record
        self.play = (play or self.play) if self.record.in_game else None
        if receipt:
            self.receipts.stored(receipt)
        if record:
            now = self._services.clock.now()
            self.play = self.play and self.play.covering_for_the_departed(record, now)
            self.presence.identify_all(record, self._services.limits)
            rules = record.rules
            self._services.materials.expect(rules, rules.recipe(record.all_options, record.players))
        if play and entry:
            for note in filter(None, map(play.match.game.note, entry.events)):
                notes.info(note)
        self.changed()
        with suppress(StoreError):  # each is tried again later
            if play and entry and play.finished and self.record.private:
                await self.erase_deleted_pictures()
            if self.receipts.overgrown:
                people = {person.id for person in self.record.people}
                self.receipts.prune(people)
                await self._services.store.cleanup.prune_receipts(change.room, people, KEPT_OF_EACH)

    def changed(self, now: Millis = 0) -> None:
        """An alarm may ring a moment early, and then says what the time is."""
        now = max(now, self._services.clock.now())
        self.deputy.review(self.record, self.play, self.presence.players, now)
        activity = Activity(self.dealing, self.is_uploading, self.deputy.person, self._missing_pack)
        self._broadcast.show(self.record, self.play, activity)
        self._set_alarm()

    def _set_alarm(self) -> None:
        now, play = self._services.clock.now(), self.play
        self._bot_jobs.keep_to(play.slow_work if play and not self.closed else {})
        self._deserted.note(bool(not self.presence.players and play and play.running), now)
        dues = (self._deserted.due, self.deputy.due, play.next_due if play else None)
        times = [due for due in dues if due is not None]
        self._timer.set(min(times) if times and not self.closed else None)

"""One room. A change waits in its queue, is stored by `commit`, and is only then shown.

What a device asks is decided in actions.py, and what happens by itself in scheduler.py.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, TypeVar

from msgspec import json

from parlour.engine.match import Entry
from parlour.engine.pack import UPLOADED
from parlour.engine.refusal import Refusal
from parlour.engine.types import Millis
from parlour.rooms.commit.queue import Queue
from parlour.rooms.commit.receipts import KEPT_OF_EACH, Receipts
from parlour.rooms.commit.writer import Writer
from parlour.rooms.erasure import erase
from parlour.rooms.lobby.chosen_pack import chosen_pack, missing_pack, without_deleted_picks
from parlour.rooms.lobby.roles import Role, role_of
from parlour.rooms.play.deputy import Deputy
from parlour.rooms.play.own_material import OwnMaterial, is_own
from parlour.rooms.play.play import Pause, Play
from parlour.rooms.play.progress import Progress, encoded
from parlour.rooms.play.redaction import lines_redacted_by
from parlour.rooms.play.solo_notes import end_of
from parlour.rooms.record import Record
from parlour.rooms.reports.lessons import tally_due, with_names_of
from parlour.rooms.scheduler import Scheduler
from parlour.rooms.services.limits import closing
from parlour.rooms.services.services import Services
from parlour.rooms.sync.broadcast import Broadcast
from parlour.rooms.sync.cheers import Cheers
from parlour.rooms.sync.presence import Presence, Session
from parlour.rooms.sync.views import Activity
from parlour.store.headers import NewHeader
from parlour.store.shelf.sets import is_set_id
from parlour.store.shelf.solo_games import SoloStart
from parlour.store.store import Change, Line, NewGame, Receipt, StoreError

T = TypeVar("T")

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
        self.code = record.code
        self._services = services
        self._record = record
        self._play = play and play.with_stand_ins_for_leavers(record, services.clock.now())
        self.queue = Queue(services.sleep.look)
        self.writer = Writer(services.store, revision)
        self.receipts = Receipts(receipts)
        self.presence = Presence()
        self.cheers = Cheers(self.presence, services.limits, services.clock)
        self.deputy = Deputy()
        self.last_used = services.clock.now()
        self.moves = Counter[int]()  # by person, in this game
        self.dealing = self.closed = False
        self._broadcast = Broadcast(self.presence)
        self._stored_progress: Progress | None = None
        self._uploads = 0
        self._missing_pack: str | None = None
        self.scheduler = Scheduler(services)
        self._own_material = OwnMaterial(services)

    @property
    def record(self) -> Record:
        return self._record

    @property
    def play(self) -> Play | None:
        return self._play

    @property
    def under_way(self) -> bool:
        return self.play is not None and not self.play.finished

    @property
    def waits_for_store(self) -> bool:
        return self.play is not None and self.play.pause is Pause.STORE_UNAVAILABLE

    @property
    def at_rest(self) -> bool:
        """Whether nothing would happen here until somebody came."""
        running = self.play is not None and self.play.running
        return self.queue.is_empty and not self.presence.sessions and not running

    @property
    def is_uploading(self) -> bool:
        return self._uploads > 0 or self.presence.expects_pictures

    def role_of(self, person: int | None) -> Role:
        return self.deputy.raised(role_of(self.record, person), person)

    def in_turn(self, job: Callable[..., Awaitable[T]], *arguments: Any) -> Awaitable[T]:
        """A job is told the time of its arrival, however long it then waits in the queue."""
        return self.queue.add(partial(job, *arguments, self._services.clock.now()))

    async def commit(
        self,
        *,
        record: Record | None = None,
        game: NewGame | None = None,
        play: Play | None = None,
        entry: Entry | None = None,
        receipt: Receipt | None = None,
        leaves_shelf: bool = False,
        solo: SoloStart | None = None,
    ) -> None:
        """Stores a change and then shows it, or raises a Refusal. Call it in the queue."""
        line, play = None, play or self.play
        redacted: tuple[Line, ...] = ()
        if play and entry:
            redacted = await lines_redacted_by(entry, play, self._services.store, self.code)
            line, play = play.line_for(entry), play.after(entry)
        if play and (noted := play.noted_in(record or self.record)) is not self.record:
            record = noted
        latest = record or self.record
        if play and record:
            play = with_names_of(play, record)
        progress = Progress.of(play) if play and latest.in_game else None
        header = None
        if play and self.play and not game and play.header != self.play.header:
            header = NewHeader(play.number, json.encode(play.header))
        change = Change(
            self.code,
            self.writer.revision,
            encoded(latest, progress) if record or progress != self._stored_progress else None,
            game,
            line,
            receipt,
            playing=progress is not None and progress.playing,
            members_only=latest.members_only,
            leaves_shelf=leaves_shelf,
            solo=solo or (end_of(play) if play and entry else None),
            header=header,
            tally=tally_due(play, entry, latest) if play and entry else None,
            redacted=redacted,
        )
        await self.writer.commit(change, self.let_go)
        self._stored_progress = progress
        if receipt:
            self.receipts.stored(receipt)
        self.adopt(play, record)
        if play and entry:
            for note in filter(None, map(play.match.game.history.note, entry.events)):
                notes.info(note)
        with suppress(StoreError):  # each is tried again later
            # A picture may have been deleted during the deal, or replaced during the game.
            if (game and game.pack) or (play and entry and play.finished and self.record.private):
                await self.erase_deleted_pictures()
            if redacted:
                await self._services.store.cleanup.sweep()
            if self.receipts.overgrown:
                people = {person.id for person in self.record.people}
                self.receipts.prune(people)
                await self._services.store.cleanup.prune_receipts(self.code, people, KEPT_OF_EACH)

    def adopt(self, play: Play | None, record: Record | None = None) -> None:
        """The one place where a room changes. Call it in the queue.

        Only what a restart would lose anyway may come here without `commit`: a pause, or a bot's
        conclusion.
        """
        self._record = record or self._record
        self._play = play if self._record.in_game else None
        if record:
            services, rules = self._services, record.rules
            self._play = self._play and self._play.with_stand_ins_for_leavers(
                record, services.clock.now()
            )
            self.presence.identify_all(record, services.limits)
            if not is_own(rules, options := record.all_options):
                services.materials.expect(rules, rules.material.recipe(options, record.players))
        if record or not self.under_way:
            self._own_material.review(self)
        self.changed()

    def changed(self, now: Millis = 0) -> None:
        """A timer may fire a moment early, and then says what the time is."""
        now = max(now, self._services.clock.now())
        self.deputy.review(self.record, self.play, self.presence.players, now)
        tunnel = self._services.far_rooms.state_for(self.code)
        activity = Activity(
            self.dealing, self.is_uploading, self.deputy.person, self._missing_pack, tunnel
        )
        self._broadcast.show(self.record, self.play, activity)
        self.scheduler.plan(self)

    async def update(self, change: Callable[[Record], Record]) -> None:
        """Queues and commits a change to the record. `change` may raise a Refusal."""

        async def in_turn() -> None:
            if (record := change(self.record)) != self.record:
                await self.commit(record=record)

        await self.queue.add(in_turn)

    def adjust_clock(self, change: Callable[[Play], Play]) -> Awaitable[None]:
        """Queues a pause, or its end, that is not stored."""

        async def in_turn() -> None:
            if self.play and not self.play.finished:
                self.adopt(change(self.play))

        return self.queue.add(in_turn)

    def enter(self, session: Session) -> None:
        self.presence.enter(session, self.record)
        if self.play and self.play.match.stand_ins and session.role >= Role.PLAYER:
            self.in_turn(self._hand_back_seats, session)
        if session.role is Role.OWNER and not self.under_way:
            self.queue.add(self.follow_pack)
        self.changed()

    def exit(self, session: Session) -> None:
        self.presence.exit(session)
        self.changed()

    async def _hand_back_seats(self, session: Session, now: Millis) -> None:
        if play := self.play:
            away = play.match.stand_ins.keys() - play.walked_off
            if seats := away.intersection(play.viewer(session.person)):
                with suppress(Refusal):  # they can still say that they are back
                    await self.commit(play=play.attended(seats, now))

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
        self._own_material.review(self)
        with suppress(StoreError):
            missing = await missing_pack(self._services.store, self.record)
            if missing != self._missing_pack:
                self._missing_pack = missing
                self.changed()

    async def follow_pack(self, name: str | None = None) -> None:
        """A set may be edited from anywhere, so picks may have gone too. Call it in the queue."""
        name = name or chosen_pack(self.record)
        if name and (name == UPLOADED or is_set_id(name)) and self.record.has_words:
            with suppress(StoreError, Refusal):  # the disk may be full, and it is tried again
                record = await without_deleted_picks(self._services.store, self.record, name)
                if record != self.record:
                    await self.commit(record=record)
        await self.check_pack()

    async def erase_deleted_pictures(self) -> None:
        """From all of its games. Call it in the queue."""
        store, run = self._services.store, self._services.workers.do
        due = await store.materials.erasures(self.code)
        for erasure in reversed(due):  # the one on the table first
            if await erase(store, run, erasure):
                await self.reread(erasure.game)
        if due:
            await store.cleanup.sweep()

    async def reread(self, number: int) -> None:
        """If that game is on the table, after it has changed in the store. Call it in the queue."""
        if (play := self.play) and play.number == number:
            stored = await self._services.store.game(self.code, number)
            self.adopt(await asyncio.to_thread(play.reread, stored))

    def retire(self) -> None:
        """From now on, nothing happens of its own accord."""
        self.closed = True
        self.scheduler.plan(self)
        self._own_material.review(self)

    def let_go(self, why: Refusal) -> None:
        """This copy is out of date, or the room has gone."""
        self.retire()
        self.presence.dismiss_all(why)

    async def close(self) -> None:
        self.retire()
        await self.in_turn(self.scheduler.stop_clock, self, Pause.CLOSING)
        await self.queue.emptied()
        self.presence.dismiss_all(closing())

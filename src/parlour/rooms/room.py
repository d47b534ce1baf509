"""One room. Every change takes the same way: queue, decide, store, and only then show."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, TypeVar

from msgspec import Struct, json
from msgspec.structs import replace

from parlour.engine.match import Entry
from parlour.engine.refusal import Refusal
from parlour.engine.table import HOST, Millis, Occasion, Seat, Thought, Viewer
from parlour.rooms import lobby, requests
from parlour.rooms.answers import KEPT_OF_EACH, Answers, brief
from parlour.rooms.clock import Reminder
from parlour.rooms.dealing import deal
from parlour.rooms.deputy import Deputy
from parlour.rooms.erasure import erase_deleted
from parlour.rooms.limits import closing, moved, not_stored, room_spent, still_uploading
from parlour.rooms.people import person_with
from parlour.rooms.play import Play, parsed
from parlour.rooms.presence import Presence, Visitor
from parlour.rooms.queue import Queue
from parlour.rooms.record import Record
from parlour.rooms.roles import Right, Role, may, only_watching, require, role_of
from parlour.rooms.scribe import Scribe
from parlour.rooms.services import Services
from parlour.rooms.showing import Showing
from parlour.rooms.thinking import Thinking
from parlour.rooms.view import Activity
from parlour.rooms.vigil import DESERTED, Vigil
from parlour.store.shared import Away
from parlour.store.store import Change, NewGame, Receipt, StoreError

T = TypeVar("T")

log = logging.getLogger(__name__)
notes = logging.getLogger("parlour.notes")


class Order(Struct, frozen=True):
    """An action as it came from a device."""

    id: str
    action: dict[str, Any]
    seat: Seat | None = None
    reaction: Millis | None = None
    round_trip: Millis = 0
    barred: Refusal | None = None
    """Its answer, unless it is a repeat and has had one."""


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
        self.scribe = Scribe(services.store, revision, self.let_go)
        self.play = play and play.covering_for_the_departed(record, services.clock.now())
        self.queue = Queue(services.sleep.look)
        self.last_used = services.clock.now()
        self._services = services
        self._answers = Answers(receipts)
        self.presence = Presence()
        self._thinking = Thinking(services.workshop, partial(self._in_turn, self._conclude))
        self._dealing = False
        self._showing = Showing(self.presence)
        self._deserted, self._deputy = Vigil(DESERTED), Deputy()
        self._uploads = 0
        self._moves = Counter[int]()  # by person, in this game
        self._reminder = Reminder(
            services.clock, lambda at: self.queue.add(partial(self._wake, at))
        )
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
    def _is_uploading(self) -> bool:
        return self._uploads > 0 or self.presence.expects_pictures

    def role_of(self, person: int | None) -> Role:
        return self._deputy.raised(role_of(self.record, person), person)

    def _in_turn(self, job: Callable[..., Awaitable[T]], *arguments: Any) -> Awaitable[T]:
        """A job is told the time of its arrival, however long it then waits in the queue."""
        return self.queue.add(partial(job, *arguments, self._services.clock.now()))

    def enter(self, visitor: Visitor) -> None:
        self.presence.enter(visitor, self.record)
        if self.play and self.play.match.stand_ins and visitor.role >= Role.PLAYER:
            self._in_turn(self._welcome_back, visitor)
        self._changed()

    def exit(self, visitor: Visitor) -> None:
        self.presence.exit(visitor)
        self._changed()

    async def update(self, changed: Callable[[Record], Record]) -> None:
        """For what a request over HTTP does to the record. `changed` may raise a Refusal."""

        async def in_turn() -> None:
            if (record := changed(self.record)) != self.record:
                await self._commit(record=record)

        await self.queue.add(in_turn)

    @contextmanager
    def taking_upload(self) -> Iterator[None]:
        self._uploads += 1
        self._changed()
        try:
            yield
        finally:
            self._uploads -= 1
            self._changed()

    async def erase_deleted_pictures(self) -> None:
        """From the games that are over, the one on the table included. Call it in the queue."""
        store, code = self._services.store, self.record.code
        erased = await erase_deleted(store, self._services.workshop.do, code)
        if (play := self.play) and play.number in erased:
            stored = await store.game(code, play.number)
            self.play = await asyncio.to_thread(Play.restored, play.number, stored)
            self._changed()
        if erased:
            await store.cleanup.sweep()

    async def _welcome_back(self, visitor: Visitor, now: Millis) -> None:
        if play := self.play:
            seats = [s for s in play.viewer(visitor.person) if s in play.match.stand_ins]
            self.play = play.attended(seats, now)
            self._changed()

    def act(self, visitor: Visitor, order: Order, tell: Callable[[Refusal | None], None]) -> None:
        """`tell` is called straight after the patches, so that both leave in one packet."""

        async def answer(now: Millis) -> None:
            refusal = await self._answer(visitor, order, now)
            tell(moved() if refusal and self.scribe.outdated else refusal)  # judged on old news

        self._in_turn(answer)

    def preview(self, visitor: Visitor, seat: Seat | None, query: dict[str, Any]) -> Any:
        """It changes nothing, so it need not queue."""
        require(visitor.role, Right.PLAY, self.record)
        if (play := self.play) is None:
            raise Refusal("no_game", "The game has not started.")
        try:
            return play.preview(self._viewer(visitor, play), seat, query)
        except Refusal:
            raise
        except Exception as error:
            raise self._fault("answer a preview") from error

    def slept(self) -> None:
        async def wind_back() -> None:
            if self.play and self.play.running:
                self.play = self.play.wound_back(self.record.paused_at)
                self._changed()

        self.queue.add(wind_back)

    def interrupt(self, since: Millis) -> None:
        async def stop() -> None:
            if self.play and self.play.running:
                self.play, self.interrupted = self.play.paused(since), True
                self._changed()

        self.queue.add(stop)

    def carry_on(self) -> Awaitable[None]:
        async def run() -> None:
            if self.play and self.interrupted:
                self.play, self.interrupted = self.play.resumed(self._services.clock.now()), False
                self._changed()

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
        await self._in_turn(self._stop_clock)
        await self.queue.emptied()
        self.presence.dismiss_all(closing())

    async def _answer(self, visitor: Visitor, order: Order, now: Millis) -> Refusal | None:
        receipt = None if visitor.came_as is None else Receipt(visitor.came_as, order.id)
        if receipt and receipt in self._answers:
            return self._answers[receipt]
        if order.barred:
            return order.barred
        if receipt is None or visitor.person is None:
            return only_watching()
        await self._catch_up(now)
        refusal = None
        try:
            if self.interrupted:
                raise not_stored()
            if order.action.get("type") in requests.REQUEST_TAGS:
                await self._request(visitor, parsed(order.action, requests.Request), receipt, now)
            else:
                await self._move(visitor, order, receipt, now)
        except Refusal as error:
            refusal = brief(error)
        except Away:
            refusal = not_stored()
        except Exception:
            refusal = self._fault("carry out an action")
        if receipt not in self._answers:
            self._answers.unstored(receipt, refusal)
        return refusal

    def _fault(self, task: str) -> Refusal:
        log.exception("Room %s failed to %s", self.record.code, task)
        return Refusal("server_fault", "The server could not do that; its log says why.")

    def _role(self, visitor: Visitor) -> Role:
        return self._deputy.raised(visitor.role, visitor.person)

    def _viewer(self, visitor: Visitor, play: Play) -> Viewer:
        return play.viewer(visitor.person, may(self._role(visitor), Right.RUN_TABLE, self.record))

    async def _move(self, visitor: Visitor, order: Order, receipt: Receipt, now: Millis) -> None:
        require(visitor.role, Right.PLAY, self.record)
        play, limits = self.play, self._services.limits
        action = parsed(order.action, (play.match.game if play else self.record.rules).action_type)
        if play is None:
            raise Refusal("no_game", "The game has not started.")
        viewer = self._viewer(visitor, play)
        move = play.move(viewer, order.seat, action, now, order.reaction, order.round_trip)
        entry = play.match.decide(move, self._services.chance)
        if entry.events:
            spent = visitor.role < Role.OWNER and self._moves[receipt.person] >= limits.moves
            spent |= play.match.length >= limits.entries_in_a_game
            if spent and not play.after(entry).finished:
                raise room_spent()
            await self._commit(play=play.attended([move.seat], now), entry=entry, receipt=receipt)
            self._moves[receipt.person] += 1

    async def _request(
        self, visitor: Visitor, request: requests.Request, receipt: Receipt, now: Millis
    ) -> None:
        before, services = self.record, self._services
        lobby.check(request, before, receipt.person, self._role(visitor), self.under_way)
        if isinstance(request, requests.InPlay):
            await self._request_in_play(visitor, request, receipt, now)
            return
        if isinstance(request, requests.ExpectPictures):
            visitor.sends_pictures = request.coming
            self.presence.recount()
            self._changed()
            return
        if isinstance(request, requests.Start | requests.ChooseGame) and self._is_uploading:
            raise still_uploading()
        holds_pictures = isinstance(request, requests.SetPrivate) and (
            self._is_uploading or await services.store.packs.any_in(before.code)
        )
        context = lobby.Context(
            person_with(before, receipt.person),
            visitor.token_hash or "",
            self.presence.people,
            holds_pictures,
        )
        record = lobby.arrange(before, request, context)
        if isinstance(request, requests.Start):
            services.quota.check_game(visitor.spender)
            await self._start(visitor, record, request.occasion, receipt)
        elif record != before:
            await self._commit(record=record, receipt=receipt)

    async def _request_in_play(
        self, visitor: Visitor, request: requests.InPlay, receipt: Receipt, now: Millis
    ) -> None:
        if (play := self.play) is None or play.finished:
            raise Refusal("no_game", "No game is being played.")
        role, record = self._role(visitor), self.record
        if isinstance(request, requests.Pause | requests.Resume) and play.led_by_host:
            require(role, Right.RUN_TABLE, record)
        match request:
            case requests.Pause():
                await self._pause(play, now, receipt)
                return
            case requests.Resume():
                play = play.resumed(now)
            case requests.CallStandIn(chair):
                owners = any(each.id == chair for each in record.chairs_of(record.owner))
                insists = may(role, Right.CHANGE_OWNERS_SEAT if owners else Right.RUN_TABLE, record)
                play = play.calling_stand_in(chair, self.presence.players, insists, now)
            case requests.StillHere():
                play = play.attended(play.viewer(receipt.person), now)
        await self._commit(play=play, receipt=receipt)

    async def _pause(self, play: Play, now: Millis, receipt: Receipt | None = None) -> None:
        record = replace(self.record, paused_at=play.time_at(now))
        await self._commit(record=record, play=play.paused(now), receipt=receipt)

    async def _start(
        self, visitor: Visitor, record: Record, occasion: Occasion | None, receipt: Receipt
    ) -> None:
        self._dealing = True
        self._changed()
        try:
            game, play, entry = await deal(self._services, record, occasion)
            play = play.resumed(self._services.clock.now())
            await self._commit(record=record, game=game, play=play, entry=entry, receipt=receipt)
            self._services.quota.charge_game(visitor.spender, game, self._moves.total())
            self._services.files.trim_soon()
            self._moves.clear()
        finally:
            self._dealing = False
            self._changed()

    async def _catch_up(self, now: Millis) -> None:
        """Lets every deadline and bot move that is due by `now` happen, in order."""
        try:
            while (play := self.play) and play.next_due is not None and play.next_due <= now:
                assert play.match.next_step
                if play.match.length >= self._services.limits.entries_in_a_game:
                    await self._pause(play, play.next_due)
                    return
                entry = play.match.take(play.match.next_step, self._services.chance)
                await self._commit(play=play, entry=entry)
        except Exception as error:
            self._halt(error, now)

    async def _conclude(
        self, seat: Seat, thought: Thought[Any], outcome: "asyncio.Future[Any]", now: Millis
    ) -> None:
        if seat == HOST:
            await self._file_chore(thought, outcome, now)
        elif error := outcome.exception():
            self._halt(error, now)
        elif self.play:
            self.play = self.play.concluding(seat, thought, outcome.result(), now)
            self._set_alarm()

    async def _file_chore(
        self, chore: Thought[Any], outcome: "asyncio.Future[Any]", now: Millis
    ) -> None:
        """The game goes on without one that fails."""
        await self._catch_up(now)
        if error := outcome.exception():
            log.error("Room %s failed at a chore", self.record.code, exc_info=error)
        elif (play := self.play) and play.match.chore == chore:
            with suppress(Refusal):
                await self._commit(play=play, entry=Entry(play.time_at(now), (outcome.result(),)))

    def _halt(self, error: BaseException, now: Millis) -> None:
        """Stopping the clock loses nothing, and the table sees that something is wrong."""
        if not (self.scribe.outdated or isinstance(error.__cause__, StoreError)):
            log.error("Room %s is paused by a fault", self.record.code, exc_info=error)
        self.interrupted |= isinstance(error.__cause__, Away)
        self.play = self.play and self.play.paused(now)
        self._changed()

    async def _wake(self, now: Millis) -> None:
        await self._catch_up(now)
        if self._deputy.due is not None and self._deputy.due <= now:
            self._changed(now)
        if self._deserted.is_over(now):
            await self._stop_clock(now)

    async def _stop_clock(self, now: Millis) -> None:
        """It stops even if that cannot be stored."""
        if (play := self.play) and play.running:
            if play.time_at(now) > play.match.at:
                with suppress(Refusal):
                    await self._pause(play, now)
            self.play = play.paused(now)
            self._changed()

    async def _commit(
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
        # The pause that a closing server makes is not the table's wish.
        wished = self.play if self.closed and not receipt else play or self.play
        change = Change(
            self.record.code,
            self.scribe.revision,
            json.encode(record) if record else None,
            game,
            line,
            receipt,
            playing=wished is not None and wished.running,
            members_only=(record or self.record).members_only,
        )
        await self.scribe.commit(change)
        self.record = record or self.record
        self.play = (play or self.play) if self.record.in_game else None
        if receipt:
            self._answers.stored(receipt)
        if record:
            now = self._services.clock.now()
            self.play = self.play and self.play.covering_for_the_departed(record, now)
            self.presence.identify_all(record, self._services.limits)
            rules = record.rules
            self._services.stock.expect(rules, rules.recipe(record.all_options, record.players))
        if play and entry:
            for note in filter(None, map(play.match.game.note, entry.events)):
                notes.info(note)
        self._changed()
        with suppress(StoreError):  # each is tried again later
            if play and entry and play.finished and self.record.private:
                await self.erase_deleted_pictures()
            if self._answers.overgrown:
                people = {person.id for person in self.record.people}
                self._answers.prune(people)
                await self._services.store.cleanup.prune_receipts(change.room, people, KEPT_OF_EACH)

    def _changed(self, now: Millis = 0) -> None:
        """An alarm may ring a moment early, and then says what the time is."""
        now = max(now, self._services.clock.now())
        self._deputy.review(self.record, self.play, self.presence.players, now)
        activity = Activity(self._dealing, self._is_uploading, self._deputy.person)
        self._showing.show(self.record, self.play, activity)
        self._set_alarm()

    def _set_alarm(self) -> None:
        now, play = self._services.clock.now(), self.play
        self._thinking.keep_to(play.slow_work if play and not self.closed else {})
        self._deserted.note(bool(not self.presence.players and play and play.running), now)
        dues = (self._deserted.due, self._deputy.due, play.next_due if play else None)
        times = [due for due in dues if due is not None]
        self._reminder.set(min(times) if times and not self.closed else None)

"""One room. Every change takes the same way: queue, decide, store, and only then show."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from msgspec import Struct, json
from msgspec.structs import replace

from parlour.engine.match import Entry
from parlour.engine.refusal import Refusal
from parlour.engine.table import HOST, Millis, Occasion, Seat, Thought
from parlour.rooms import door, lobby
from parlour.rooms.answers import Answers, brief
from parlour.rooms.clock import Reminder
from parlour.rooms.dealing import deal
from parlour.rooms.limits import closing, moved, not_stored, room_spent
from parlour.rooms.play import Play, parsed
from parlour.rooms.presence import Presence, Visitor
from parlour.rooms.queue import Queue
from parlour.rooms.record import Record
from parlour.rooms.scribe import Scribe
from parlour.rooms.services import Services
from parlour.rooms.showing import Showing
from parlour.rooms.thinking import Thinking
from parlour.rooms.vigil import DESERTED, HOSTLESS, Vigil, heir_to_host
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


def _only_watching() -> Refusal:
    return Refusal("watching", "You are only watching: take a seat to play.")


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
        self.scribe = Scribe(services.store, revision, self._let_go)
        self.play = play and play.covering_for_the_departed(record, services.clock.now())
        self.queue = Queue(services.sleep.look)
        self.last_used = services.clock.now()
        self._services = services
        self._answers = Answers(receipts)
        self.presence = Presence()
        self._thinking = Thinking(services.workshop, partial(self._in_turn, self._conclude))
        self._dealing = False
        self._showing = Showing(self.presence)
        self._deserted, self._hostless = Vigil(DESERTED), Vigil(HOSTLESS)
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
    def _spent(self) -> bool:
        logged = self.play.match.length if self.play else 0
        return max(self._answers.count_stored, logged) >= self._services.limits.actions

    def _in_turn(self, job: Callable[..., Awaitable[T]], *arguments: Any) -> Awaitable[T]:
        """A job is told the time of its arrival, however long it then waits in the queue."""
        return self.queue.add(partial(job, *arguments, self._services.clock.now()))

    def enter(self, visitor: Visitor) -> None:
        self.presence.enter(visitor, self.record)
        if self.play and self.play.match.stand_ins and visitor.person:
            self._in_turn(self._welcome_back, visitor)
        self._changed()

    def exit(self, visitor: Visitor) -> None:
        self.presence.exit(visitor)
        self._changed()

    async def admit(self, name: str, phone: bool) -> str:
        """Seats a newcomer, for the next game if one is under way, and returns their token."""
        return await self._let_in(lambda token: door.admit(self.record, token, name, phone))

    async def admit_claimant(self, chair: int, phone: bool) -> str:
        return await self._let_in(lambda token: door.claim(self.record, token, chair, phone))

    async def _let_in(self, record_with: Callable[[str], Record]) -> str:
        if self._spent:
            raise room_spent()
        token = door.new_token()
        await self.queue.add(lambda: self._commit(record=record_with(token)))
        return token

    async def _welcome_back(self, visitor: Visitor, now: Millis) -> None:
        if play := self.play:
            seats = [s for s in play.viewer(visitor.person, None) if s in play.match.stand_ins]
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
        if visitor.person is None:
            raise _only_watching()
        if (play := self.play) is None:
            raise Refusal("no_game", "The game has not started.")
        try:
            return play.preview(play.viewer(visitor.person, self.record.host), seat, query)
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

    def _let_go(self, why: Refusal) -> None:
        """This copy is out of date. Its visitors dial again, and find the room afresh."""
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
            return _only_watching()
        person = self.record.person(visitor.person)
        if person and person.claims is not None and order.action.get("type") != "leave":
            return Refusal("watching", "Wait for the host to hand you the seat.")
        await self._catch_up(now)
        refusal = None
        try:
            if self.interrupted:
                raise not_stored()
            if order.action.get("type") in lobby.REQUEST_TAGS:
                await self._request(parsed(order.action, lobby.Request), receipt, now)
            else:
                await self._move(order, receipt, now)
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

    async def _move(self, order: Order, receipt: Receipt, now: Millis) -> None:
        play = self.play
        action = parsed(order.action, (play.match.game if play else self.record.rules).action_type)
        if play is None:
            raise Refusal("no_game", "The game has not started.")
        viewer = play.viewer(receipt.person, self.record.host)
        move = play.move(viewer, order.seat, action, now, order.reaction, order.round_trip)
        entry = play.match.decide(move, self._services.chance)
        if entry.events:
            if self._spent and not play.after(entry).finished:
                raise room_spent()
            await self._commit(play=play.attended([move.seat], now), entry=entry, receipt=receipt)

    async def _request(self, request: lobby.Request, receipt: Receipt, now: Millis) -> None:
        if self._spent and not isinstance(request, lobby.Leave):
            raise room_spent()
        if isinstance(request, lobby.Pause | lobby.Resume | lobby.CallStandIn | lobby.StillHere):
            await self._request_in_play(request, receipt, now)
            return
        record = lobby.arrange(self.record, receipt.person, request, self.under_way)
        if isinstance(request, lobby.Start):
            await self._start(record, request.occasion, receipt)
        else:
            await self._commit(record=record, receipt=receipt)

    async def _request_in_play(self, request: lobby.Request, receipt: Receipt, now: Millis) -> None:
        if (play := self.play) is None or play.finished:
            raise Refusal("no_game", "No game is being played.")
        by_host = receipt.person == self.record.host
        match request:
            case lobby.Pause() | lobby.Resume() if play.led_by_host and not by_host:
                raise Refusal("not_host", "Only the host can do that.")
            case lobby.Pause():
                await self._pause(play, now, receipt)
                return
            case lobby.Resume():
                play = play.resumed(now)
            case lobby.CallStandIn(chair):
                play = play.calling_stand_in(chair, self.presence.people, by_host, now)
            case lobby.StillHere():
                play = play.attended(play.viewer(receipt.person, None), now)
        await self._commit(play=play, receipt=receipt)

    async def _pause(self, play: Play, now: Millis, receipt: Receipt | None = None) -> None:
        record = replace(self.record, paused_at=play.time_at(now))
        await self._commit(record=record, play=play.paused(now), receipt=receipt)

    async def _start(self, record: Record, occasion: Occasion | None, receipt: Receipt) -> None:
        if record.games > self._services.limits.games:
            raise room_spent()
        self._dealing = True
        self._changed()
        try:
            game, play, entry = await deal(self._services, record, occasion)
            play = play.resumed(self._services.clock.now())
            await self._commit(record=record, game=game, play=play, entry=entry, receipt=receipt)
        finally:
            self._dealing = False
            self._changed()

    async def _catch_up(self, now: Millis) -> None:
        """Lets every deadline and bot move that is due by `now` happen, in order."""
        try:
            while (play := self.play) and play.next_due is not None and play.next_due <= now:
                assert play.match.next_step
                if self._spent:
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
        if self._hostless.is_over(now):
            self._hostless.due = None  # if the store refuses, it is tried again after another wait
            heir = heir_to_host(self.record, self.play, self.presence.people)
            with suppress(Refusal):
                await self._commit(record=replace(self.record, host=heir))
            self._set_alarm()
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
        encoded = json.encode(record) if record else None
        # The pause that a closing server makes is not the table's wish.
        wished = self.play if self.closed and not receipt else play or self.play
        playing = wished is not None and wished.running
        await self.scribe.commit(
            Change(self.record.code, self.scribe.revision, encoded, game, line, receipt, playing)
        )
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

    def _changed(self) -> None:
        self._showing.show(self.record, self.play, self._dealing)
        self._set_alarm()

    def _set_alarm(self) -> None:
        now, play, here = self._services.clock.now(), self.play, self.presence.people
        self._thinking.keep_to(play.slow_work if play and not self.closed else {})
        self._deserted.note(bool(not here and play and play.running), now)
        self._hostless.note(heir_to_host(self.record, play, here) is not None, now)
        dues = (self._deserted.due, self._hostless.due, play.next_due if play else None)
        times = [due for due in dues if due is not None]
        self._reminder.set(min(times) if times and not self.closed else None)

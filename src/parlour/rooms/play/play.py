"""The game on a room's table: its match, its clock and who sits in it."""

import dataclasses
from collections.abc import Collection, Iterable, Iterator, Mapping
from enum import Enum, auto
from functools import cache, reduce
from typing import Any

from msgspec import Struct, ValidationError, json
from msgspec.structs import replace

from parlour.engine.match import Entry, Match
from parlour.engine.material import Material
from parlour.engine.refusal import Refusal
from parlour.engine.types import HOST, Finished, Millis, Move, Plan, Seat, Thought, Viewer, Waiting
from parlour.games.registry import GAMES
from parlour.rooms.play.races import credited_lag
from parlour.rooms.play.waits import Wait
from parlour.rooms.record import Covered, Header, Record
from parlour.rooms.services.clock import GameClock, Running, Stopped
from parlour.store.store import Line, StoredGame


class Pause(Enum):
    """Why a game's clock is stopped."""

    ASKED = auto()
    DESERTED = auto()
    RESTORED = auto()
    """It has just been dealt, or read from the store."""
    SLEEP = auto()
    FAULT = auto()
    TOO_LONG = auto()
    CLOSING = auto()
    """The server is. It is not the table's wish, so another node carries on at once."""
    STORE_UNAVAILABLE = auto()
    """It ends by itself when the store is back."""


class Play(Struct, frozen=True):
    number: int
    header: Header
    material: str
    match: Match
    clock: GameClock
    pause: Pause | None = Pause.RESTORED
    waits: Mapping[Seat, Wait] = {}
    """For each person whose move it is."""
    walked_off: frozenset[Seat] = frozenset()
    """Those who were connected when a stand-in was called, so that connecting proves nothing."""

    @classmethod
    def blank(cls, number: int, header: Header, material: Material) -> "Play":
        game, levels = GAMES[header.game], [chair.bot for chair in header.chairs]
        match = Match.blank(game, game.unpack(material), levels, header.bot_seed)
        return cls(number, header, material.hash, match, Stopped(0))

    @classmethod
    def restored(cls, number: int, stored: StoredGame, paused_at: Millis = 0) -> "Play":
        """A stored game comes back paused, at its last entry or its last pause."""
        play = cls.blank(number, json.decode(stored.header, type=Header), stored.material)
        match = reduce(Match.after, entries_of(play.header.game, stored), play.match)
        return play._at(match).wound_back(paused_at, Pause.RESTORED)

    def reread(self, stored: StoredGame) -> "Play":
        """With something taken out of it in the store. Its clock and stand-ins are as they were."""
        match = Play.restored(self.number, stored).match
        return replace(self, match=dataclasses.replace(match, stand_ins=self.match.stand_ins))

    @property
    def finished(self) -> bool:
        return isinstance(self.match.status, Finished)

    @property
    def running(self) -> bool:
        return isinstance(self.clock, Running) and not self.finished

    @property
    def carries_on(self) -> bool:
        """Whether a node that took the room over should keep it running."""
        return self.running or self.pause is Pause.CLOSING

    @property
    def led_by_host(self) -> bool:
        classes = self.match.game.classes
        return classes is not None and classes.led_by_host(self.match.state)

    @property
    def slow_work(self) -> dict[Seat, Thought[Any]]:
        """The bots' thoughts, and under the host's seat the game's background job."""
        thoughts = self.match.thoughts if self.running else {}
        return (
            {**thoughts, HOST: self.match.background_job} if self.match.background_job else thoughts
        )

    def after(self, entry: Entry) -> "Play":
        return self._at(self.match.after(entry))

    def _at(self, match: Match) -> "Play":
        awaited = match.status.seats if isinstance(match.status, Waiting) else ()
        began, bots = Wait(match.at), match.bots
        waits = {seat: self.waits.get(seat, began) for seat in awaited if seat not in bots}
        return replace(self, match=match, waits=waits)

    def concluding(self, seat: Seat, thought: Thought[Any], action: Any, now: Millis) -> "Play":
        plan = Plan(self.time_at(now), action)
        return replace(self, match=self.match.concluding(seat, thought, plan))

    def calling_stand_in(self, chair: int, here: set[int], by_host: bool, now: Millis) -> "Play":
        seat = next((s for s, each in enumerate(self.header.chairs) if each.id == chair), None)
        if seat is None or seat not in self.waits:
            raise Refusal("not_awaited")
        is_here = self.header.chairs[seat].person in here
        start = self.waits[seat].stand_in_from(self.time_at(now), is_here, by_host)
        walked_off = self.walked_off | {seat} if is_here else self.walked_off - {seat}
        play = self._standing_in({seat: start, **self.match.stand_ins})
        return replace(play, walked_off=walked_off)

    def noted_in(self, record: Record) -> Record:
        """With what the game's log does not hold. It is the same object if nothing differs."""
        stand_ins = self.match.stand_ins.items()
        covered = tuple(Covered(seat, at, seat in self.walked_off) for seat, at in stand_ins)
        paused_at = self.clock.at if isinstance(self.clock, Stopped) else record.paused_at
        if (covered, paused_at) == (record.stand_ins, record.paused_at):
            return record
        return replace(record, stand_ins=covered, paused_at=paused_at)

    def with_stand_ins(self, covered: Collection[Covered]) -> "Play":
        play = self._standing_in({each.seat: each.starts for each in covered})
        return replace(play, walked_off=frozenset(c.seat for c in covered if c.walked_off))

    def attended(self, seats: Iterable[Seat], now: Millis) -> "Play":
        """These players have shown that they are there, so any stand-in steps aside."""
        at, stand_ins, waits = self.time_at(now), dict(self.match.stand_ins), dict(self.waits)
        for seat in seats:
            called = stand_ins.pop(seat, None) is not None
            if seat in waits:
                waits[seat] = Wait(at, called or waits[seat].thinking)
        return replace(self._standing_in(stand_ins), waits=waits)

    def with_stand_ins_for_leavers(self, record: Record, now: Millis) -> "Play":
        chairs = enumerate(self.header.chairs)
        departed = (s for s, chair in chairs if not chair.bot and not record.knows(chair.person))
        return self._standing_in(
            dict.fromkeys(departed, self.time_at(now)) | {**self.match.stand_ins}
        )

    def _standing_in(self, stand_ins: Mapping[Seat, Millis]) -> "Play":
        if stand_ins == self.match.stand_ins:
            return self
        return replace(self, match=dataclasses.replace(self.match, stand_ins=stand_ins))

    def line_for(self, entry: Entry) -> Line:
        return Line(self.number, self.match.length, entry.at, json.encode(entry.events))

    def time_at(self, now: Millis) -> Millis:
        return max(self.clock.reading(now), self.match.at)

    def paused(self, now: Millis, why: Pause) -> "Play":
        """One that is paused already keeps its reason."""
        return self if self.pause else replace(self, clock=Stopped(self.time_at(now)), pause=why)

    def wound_back(self, paused_at: Millis, why: Pause) -> "Play":
        """Stopped at its last entry, or at its last pause if that was later."""
        stopped = Stopped(max(self.match.at, paused_at))
        return replace(self, clock=stopped, pause=why)

    def resumed(self, now: Millis) -> "Play":
        return replace(self, clock=Running(now - self.time_at(now)), pause=None)

    @property
    def next_due(self) -> Millis | None:
        """When, on the server's clock, a bot or a deadline next needs attention."""
        if isinstance(self.clock, Running) and (step := self.match.next_step):
            return self.clock.zero + step.at
        return None

    def viewer(self, person: int | None, hosts: bool = False) -> Viewer:
        if person is None:
            return ()
        held = tuple(s for s, chair in enumerate(self.header.chairs) if chair.person == person)
        return (*held, HOST) if hosts else held

    def move(
        self,
        viewer: Viewer,
        seat: Seat | None,
        action: Any,
        now: Millis,
        reaction: Millis | None,
        round_trip: Millis,
    ) -> Move[Any]:
        seat = self._acting(viewer, seat)
        at, status, lag = self.time_at(now), self.match.status, 0
        if isinstance(status, Waiting) and status.race_began is not None:
            lag = credited_lag(at - status.race_began, reaction, round_trip)
        return Move(seat, action, at, lag)

    def preview(self, viewer: Viewer, seat: Seat | None, query: dict[str, Any]) -> Any:
        if not (preview := self.match.game.photos.preview):
            raise Refusal("malformed.preview")
        seat = self._acting(viewer, seat)
        return preview.answer(self.match.state, seat, parsed(query, preview.query_type, "query"))

    def _acting(self, viewer: Viewer, seat: Seat | None) -> Seat:
        if not viewer:
            raise Refusal("watching.next_game")
        if seat is not None and seat not in viewer:
            raise Refusal("not_your_seat")
        seat = viewer[0] if seat is None else seat
        if isinstance(self.clock, Stopped) and seat != HOST and not self.finished:
            raise Refusal("paused")
        return seat


def parsed(fields: dict[str, Any], kind: Any, what: str = "action") -> Any:
    try:
        return _decoder(kind).decode(json.encode(fields))
    except ValidationError as error:
        raise Refusal("malformed.fields", what=what, cause=str(error)) from error


def entries_of(game: str, stored: StoredGame) -> Iterator[Entry]:
    if not stored.lines or stored.lines[-1].position != len(stored.lines) - 1:
        raise ValueError("the game's log has a gap")
    decoder = _decoder(tuple.__class_getitem__((GAMES[game].event_type, ...)))
    return (Entry(line.at, decoder.decode(line.events)) for line in stored.lines)


@cache
def _decoder(kind: Any) -> "json.Decoder[Any]":
    """`msgspec.convert` would study a union of types afresh for every action."""
    return json.Decoder(kind)

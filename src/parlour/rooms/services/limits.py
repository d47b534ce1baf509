"""How much anyone may ask of a server. docs/reference/limits.md states these."""

import logging
from collections import OrderedDict
from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from parlour.engine.refusal import Refusal
from parlour.rooms.services.clock import Clock

log = logging.getLogger(__name__)

MINUTE, HOUR, DAY = 60, 3600, 86_400  # seconds
MOST_REMEMBERED = 20_000  # spenders of one allowance
SHARES = 10  # owners at one address who are each sure of that part of its allowances


@dataclass(frozen=True)
class Rate:
    """So many at once, which are regained evenly over so many seconds."""

    burst: int
    seconds: int


@dataclass(frozen=True)
class Limits:
    messages: Rate = Rate(200, 5)
    """On one socket, or from one pupil at homework. The rest are refused."""
    refused_messages: Rate = Rate(100, MINUTE)
    """A socket that goes on beyond these is dropped."""
    unsent_bytes: int = 1024 * 1024

    cheers: Rate = Rate(5, 10)
    """From one person, or from a room's visitors at one address."""
    cheers_in_a_room: Rate = Rate(20, 5)
    spectators: int = 100
    sockets_per_token: int = 10
    moves: int = 20_000
    """Of one guest in one game. The fastest tapping would take four hours to get there."""
    entries_in_a_game: int = 1_000_000
    """More than a full table's moves. It stops a game that nobody is playing."""
    drawings: Rate = Rate(60, 10 * MINUTE)
    """Photos and replays that have to be made for one person, or for all of a room's visitors."""
    cached_bytes: int = 16_000_000
    """Of the faces of boards that are not in use."""
    drawings_at_once: int = 64
    set_pictures: int = 300
    upload_bytes: int = 500_000_000
    uploads_at_once: int = 8
    listed_tables: int = 1000
    """In one request."""
    shelf_tables: int = 2000
    shelf_sets: int = 5000
    shelf_homework: int = 5000
    homework_pupils: int = 1000

    rooms: Rate = Rate(120, DAY)
    """This and the rest are for one address, which a whole classroom may share."""
    shelves: Rate = Rate(120, DAY)
    wrong_codes: Rate = Rate(200, HOUR)
    wrong_passwords: Rate = Rate(30, HOUR)
    entries: Rate = Rate(300, 30)
    """Seats asked for and sockets opened, in one room. Each token has as many of its own."""
    sockets_per_address: int = 500
    uploaded_files: Rate = Rate(3000, DAY)
    """Each picture in a zip counts as well."""
    exports: Rate = Rate(600, DAY)
    word_matching: Rate = Rate(180_000, 10 * MINUTE)
    """Milliseconds of a worker's CPU, for reading word lists and searching the catalogue."""
    printed_sets: Rate = Rate(10, HOUR)
    stored_bytes: Rate = Rate(500_000_000, DAY)
    """Boards, moves and copies of sets."""


class Allowance:
    """A token bucket for each spender.

    The `limits` package reads the wall clock, which jumps, and scans its keys in a thread that
    starts every 10 ms while it is in use.
    """

    def __init__(self, rate: Rate, clock: Clock) -> None:
        self._burst = rate.burst
        self._cost = rate.seconds * 1000
        self._clock = clock
        # When each bucket is full again. Times are multiplied by the burst, to stay whole.
        self._full_at: OrderedDict[Hashable, int] = OrderedDict()

    def spend(self, spender: Hashable = None) -> bool:
        """Whether there was one left to spend."""
        if has := self.has(spender):
            self.charge(spender)
        return has

    def has(self, spender: Hashable, amount: int = 1) -> bool:
        now = self._clock.now() * self._burst
        owed = max(self._full_at.get(spender, now) - now, 0)
        return owed + self._cost * amount <= self._cost * self._burst

    def charge(self, spender: Hashable, amount: int = 1) -> None:
        now = self._clock.now() * self._burst
        self._full_at[spender] = max(self._full_at.get(spender, now), now) + self._cost * amount
        self._full_at.move_to_end(spender)
        self._forget(now)

    def refund(self, spender: Hashable = None) -> None:
        if spender in self._full_at:
            self._full_at[spender] -= self._cost

    def _forget(self, now: int) -> None:
        buckets = self._full_at
        while buckets and (len(buckets) > MOST_REMEMBERED or next(iter(buckets.values())) <= now):
            buckets.popitem(last=False)


class Spender(NamedTuple):
    address: str
    owner: str | None = None
    """Set if the caller is one of the first to have owned a room at that address."""


class SharedAllowance:
    """An address's, of which each of its first owners is sure of a share.

    A pupil can open any number of rooms and browsers, but cannot have been there before the
    teacher whose room they joined.
    """

    def __init__(self, rate: Rate, clock: Clock) -> None:
        self._shared = Allowance(rate, clock)
        self._own = Allowance(Rate(rate.burst // SHARES, rate.seconds), clock)

    def spend(self, spender: Spender) -> bool:
        if has := self.has(spender):
            self.charge(spender)
        return has

    def has(self, spender: Spender, amount: int = 1) -> bool:
        return self._shared.has(spender.address, amount) or self._has_own(spender, amount)

    def _has_own(self, spender: Spender, amount: int = 1) -> bool:
        return spender.owner is not None and self._own.has(spender, amount)

    def charge(self, spender: Spender, amount: int = 1) -> None:
        own = self._has_own(spender)
        if own:
            self._own.charge(spender, amount)
        if not own or self._shared.has(spender.address, amount):
            self._shared.charge(spender.address, amount)

    def refund(self, spender: Spender) -> None:
        self._shared.refund(spender.address)
        self._own.refund(spender)


class Complaints:
    """Logs the limits that are hit, but not so often that the log is what floods."""

    def __init__(self, clock: Clock) -> None:
        self._alike = Allowance(Rate(1, MINUTE), clock)
        self._all = Allowance(Rate(60, MINUTE), clock)

    def note(self, culprit: str, what: str) -> None:
        if self._alike.spend((culprit, what)) and self._all.spend():
            log.warning("Refused %s: %s", culprit, what)


def room_spent() -> Refusal:
    return Refusal("room_spent")


def still_uploading() -> Refusal:
    return Refusal("uploading")


def closing() -> Refusal:
    return Refusal("closing")


def moved() -> Refusal:
    """Like `closing`, it never answers an action: that is sent again on the next socket."""
    return Refusal("closing.moved")


def in_doubt() -> Refusal:
    """It is not `not_stored`, which would say that nothing happened."""
    return Refusal("closing.in_doubt")


def not_stored() -> Refusal:
    return Refusal("not_stored")

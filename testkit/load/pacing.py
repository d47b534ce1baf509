"""Many tables at once, each moving to a pace or as fast as it is answered."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from time import perf_counter

from testkit.load.table import LoadTable

OPENING_AT_ONCE = 16
OPENING_SECONDS = 90
POLL_SECONDS = 0.02
QUICKEST = 0.25  # of the pace: how soon a table moves again when it has moves to make up
MOST_OWED = 15  # moves that a table makes up after its game has offered none

FLAT_OUT = 0.0
"""The pace of a table that moves as soon as its last move has reached everyone."""


class Pacer:
    """Keeps one table moving. It has one move on its way at most, as the next depends on it."""

    def __init__(self, table: LoadTable) -> None:
        self.table = table
        self.moves: list[tuple[float, float]] = []
        """When each accepted move was due, and when the last player had it."""
        self.due = 0.0
        """Of the move that is on its way, or else of the next."""
        self._pace: float | None = None
        self._beat = 0.0  # where `due` would be if the game never paused
        self._timer: asyncio.TimerHandle | None = None
        self.in_flight = False
        table.settled = self._settled

    def keep(self, pace: float | None) -> None:
        """Seconds from one move to the next, or None to stop."""
        self._pace = pace
        if self._timer:
            self._timer.cancel()
        if pace is not None:
            self._beat = perf_counter() + self.table.chance.uniform(0, pace)
            if not self.in_flight:
                self._move_at(self._beat)

    def forgive(self) -> None:
        """Drops a backlog that is the server's doing, but not the moves owed from a pause."""
        if (behind := perf_counter() - self.due) > 0:
            self.due, self._beat = self.due + behind, self._beat + behind

    def _move_at(self, due: float) -> None:
        self.due = due
        if (wait := due - perf_counter()) > 0:
            self._timer = asyncio.get_running_loop().call_later(wait, self._move)
        else:
            self._move()

    def _move(self) -> None:
        now = perf_counter()
        self.due = min(self.due, now)  # a timer may ring early
        self.in_flight = self.table.move()
        if not self.in_flight:
            self._beat = max(self._beat, now - MOST_OWED * self._pace)
            self._move_at(now + (QUICKEST * self._pace or POLL_SECONDS))

    def _settled(self, accepted: bool) -> None:
        now, self.in_flight = perf_counter(), False
        if accepted:
            self.moves.append((self.due, now))
        if self._pace == FLAT_OUT:
            self._move_at(now)
        elif self._pace and self.table.hurrying:
            self._beat = now + self.table.chance.uniform(0, self._pace)
            self._move_at(now)
        elif self._pace:
            self._beat += self._pace
            self._move_at(max(self._beat, self.due + QUICKEST * self._pace))


class Load:
    def __init__(self, tables: Iterable[LoadTable]) -> None:
        self.pacers = [Pacer(table) for table in tables]

    @property
    def moves_each(self) -> float:
        return sum(len(pacer.moves) for pacer in self.pacers) / len(self.pacers)

    @property
    def hurrying(self) -> bool:
        return any(pacer.table.hurrying for pacer in self.pacers)

    def keep(self, pace: float | None) -> None:
        for pacer in self.pacers:
            pacer.keep(pace)

    def forgive(self) -> None:
        for pacer in self.pacers:
            pacer.forgive()

    async def rest(self) -> None:
        self.keep(None)
        await until(lambda: not any(pacer.in_flight for pacer in self.pacers), seconds=5)


async def until(condition: Callable[[], bool], seconds: float) -> bool:
    """Whether it came true in time."""
    deadline = perf_counter() + seconds
    while not (met := condition()) and perf_counter() < deadline:  # noqa: ASYNC110
        await asyncio.sleep(POLL_SECONDS)
    return met


async def a_few_at_once(jobs: Iterable[Awaitable[None]]) -> None:
    waiting = iter(jobs)

    async def work() -> None:
        for job in waiting:
            await job

    async with asyncio.timeout(OPENING_SECONDS), asyncio.TaskGroup() as group:
        for _ in range(OPENING_AT_ONCE):
            group.create_task(work())


@asynccontextmanager
async def seated(tables: Sequence[LoadTable], port: int) -> AsyncIterator[Load]:
    """These tables, with their games started and nobody moving yet."""
    load = Load(tables)
    try:
        await a_few_at_once(table.open(port) for table in tables)
        yield load
    finally:
        load.keep(None)
        for table in tables:
            table.close()

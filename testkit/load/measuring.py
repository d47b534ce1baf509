"""A timed interval of play, and what it cost."""

import asyncio
import gc
import shlex
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from math import inf, nan
from time import perf_counter, process_time

from testkit.load.pacing import Load, Pacer, until
from testkit.load.table import LoadTable
from testkit.process.server import Server, Usage

DRAIN_SECONDS = 5  # for moves that were due in an interval to arrive after it


@dataclass(frozen=True)
class TableTotals:
    """What one table did."""

    table: LoadTable
    moves: int
    received: int
    latencies: list[float]
    problems: Counter[str]


@dataclass(frozen=True)
class Interval:
    seconds: float
    cpu: Usage
    generator_cpu: float
    memory: Usage
    """At its end."""
    totals: list[TableTotals]

    def of(self, kind: type[LoadTable]) -> "Interval":
        """Only these tables' moves. CPU and memory cannot be divided, and stay whole."""
        return replace(self, totals=[t for t in self.totals if isinstance(t.table, kind)])

    @property
    def moves(self) -> int:
        return sum(each.moves for each in self.totals)

    @property
    def rate(self) -> float:
        return self.moves / self.seconds

    @property
    def cpu_ms_per_move(self) -> float:
        return self.per_move(1000 * self.cpu.server)

    @property
    def bytes_per_move(self) -> float:
        return self.per_move(sum(each.received for each in self.totals))

    @property
    def problems(self) -> Counter[str]:
        return sum((each.problems for each in self.totals), Counter())

    def per_move(self, amount: float) -> float:
        return amount / self.moves if self.moves else nan

    def latency_ms(self, share: float) -> float:
        ranked = sorted(latency for each in self.totals for latency in each.latencies)
        return 1000 * ranked[int(share * len(ranked))] if ranked else nan


async def timed(server: Server, load: Load, during: Callable[[], Awaitable[object]]) -> Interval:
    """Measures tables that are already moving, and leaves them so."""
    tables = [pacer.table for pacer in load.pacers]
    before = [(table.received, table.problems.copy()) for table in tables]
    gc.disable()  # the generator's own pauses would be put down to the server
    try:
        cpu, own, began = server.cpu(), process_time(), perf_counter()
        await during()
        ended, own = perf_counter(), process_time() - own
        received = [table.received for table in tables]
        used, memory = server.cpu(), server.memory()
        await until(lambda: all(pacer.due > ended for pacer in load.pacers), DRAIN_SECONDS)
    finally:
        gc.enable()
    totals = [
        _totals(pacer, began, ended, after - already, pacer.table.problems - earlier)
        for pacer, (already, earlier), after in zip(load.pacers, before, received, strict=True)
    ]
    spent = Usage(used.server - cpu.server, used.workers - cpu.workers)
    return Interval(ended - began, spent, own, memory, totals)


def _totals(
    pacer: Pacer, began: float, ended: float, received: int, problems: Counter[str]
) -> TableTotals:
    moves = sum(began <= seen < ended for _, seen in pacer.moves)
    latencies = [seen - due for due, seen in pacer.moves if due < ended and seen >= began]
    if pacer.due <= ended:
        problems["stuck or behind"] += 1
        latencies.append(inf)
    return TableTotals(pacer.table, moves, received, latencies, problems)


async def timed_for(
    server: Server, load: Load, seconds: float, name: str, watch: str | None
) -> Interval:
    """`watch` is a command, such as a profiler, to run beside it."""
    watcher = None
    if watch:
        fields = {"pid": server.pid, "seconds": max(round(seconds), 1), "name": name}
        words = [word.format(**fields) for word in shlex.split(watch)]
        watcher = await asyncio.create_subprocess_exec(*words)
    interval = await timed(server, load, lambda: asyncio.sleep(seconds))
    if watcher:
        await watcher.wait()
    return interval

"""A timed stretch of play, and what it cost."""

import asyncio
import gc
import shlex
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from math import inf, nan
from time import perf_counter, process_time

from benchmarks.load.servers import Server, Usage
from testkit.load.pacing import Crowd, Pacer, until
from testkit.load.table import Table

DRAIN_SECONDS = 5  # for moves that were due in a stretch to arrive after it


@dataclass(frozen=True)
class Tally:
    """What one table did."""

    table: Table
    moves: int
    received: int
    latencies: list[float]
    problems: Counter[str]


@dataclass(frozen=True)
class Stretch:
    seconds: float
    cpu: Usage
    generator_cpu: float
    memory: Usage
    """At its end."""
    tallies: list[Tally]

    def of(self, kind: type[Table]) -> "Stretch":
        """Only these tables' moves. CPU and memory cannot be divided, and stay whole."""
        return replace(self, tallies=[t for t in self.tallies if isinstance(t.table, kind)])

    @property
    def moves(self) -> int:
        return sum(tally.moves for tally in self.tallies)

    @property
    def rate(self) -> float:
        return self.moves / self.seconds

    @property
    def cpu_ms_per_move(self) -> float:
        return self.per_move(1000 * self.cpu.server)

    @property
    def bytes_per_move(self) -> float:
        return self.per_move(sum(tally.received for tally in self.tallies))

    @property
    def problems(self) -> Counter[str]:
        return sum((tally.problems for tally in self.tallies), Counter())

    def per_move(self, amount: float) -> float:
        return amount / self.moves if self.moves else nan

    def latency_ms(self, share: float) -> float:
        ranked = sorted(latency for tally in self.tallies for latency in tally.latencies)
        return 1000 * ranked[int(share * len(ranked))] if ranked else nan


async def timed(server: Server, crowd: Crowd, during: Callable[[], Awaitable[object]]) -> Stretch:
    """Measures a crowd that is already moving, and leaves it so."""
    tables = [pacer.table for pacer in crowd.pacers]
    before = [(table.received, table.problems.copy()) for table in tables]
    gc.disable()  # the generator's own pauses would be put down to the server
    try:
        cpu, own, began = server.cpu(), process_time(), perf_counter()
        await during()
        ended, own = perf_counter(), process_time() - own
        received = [table.received for table in tables]
        used, memory = server.cpu(), server.memory()
        await until(lambda: all(pacer.due > ended for pacer in crowd.pacers), DRAIN_SECONDS)
    finally:
        gc.enable()
    tallies = [
        _tally(pacer, began, ended, after - already, pacer.table.problems - known)
        for pacer, (already, known), after in zip(crowd.pacers, before, received, strict=True)
    ]
    spent = Usage(used.server - cpu.server, used.workers - cpu.workers)
    return Stretch(ended - began, spent, own, memory, tallies)


def _tally(
    pacer: Pacer, began: float, ended: float, received: int, problems: Counter[str]
) -> Tally:
    moves = sum(began <= seen < ended for _, seen in pacer.moves)
    latencies = [seen - due for due, seen in pacer.moves if due < ended and seen >= began]
    if pacer.due <= ended:
        problems["stuck or behind"] += 1
        latencies.append(inf)
    return Tally(pacer.table, moves, received, latencies, problems)


async def timed_for(
    server: Server, crowd: Crowd, seconds: float, name: str, watch: str | None
) -> Stretch:
    """`watch` is a command, such as a profiler, to run beside it."""
    watcher = None
    if watch:
        fields = {"pid": server.pid, "seconds": max(round(seconds), 1), "name": name}
        words = [word.format(**fields) for word in shlex.split(watch)]
        watcher = await asyncio.create_subprocess_exec(*words)
    stretch = await timed(server, crowd, lambda: asyncio.sleep(seconds))
    if watcher:
        await watcher.wait()
    return stretch

"""One toy game on Parlour, boardgame.io and Colyseus."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from pathlib import Path

from benchmarks.load import report
from benchmarks.load.crowd import FLAT_OUT, seated, until
from benchmarks.load.quilt import PLAYERS, QUILT
from benchmarks.load.servers import Server, parlour, peer
from benchmarks.load.settings import Settings
from benchmarks.load.stretch import Stretch, timed_for
from benchmarks.load.tables.quilt import QuiltOnBoardgameIo, QuiltOnColyseus, QuiltOnParlour
from benchmarks.load.tables.table import Table
from parlour.engine.chance import Chance

ROOMS, PACED_SECONDS, SATURATED_SECONDS = 250, 20, 10
WARMING_ROOMS, WARMING_MOVES, WARMING_SECONDS = 20, 150, 15  # moves each, and the longest wait
LEAD_IN_SECONDS = 2

MATERIALS = {QUILT.id: [QUILT.prepare("plain", 0, False)]}


@dataclass(frozen=True)
class Contender:
    name: str
    start: Callable[[Path], AbstractAsyncContextManager[Server]]
    table: Callable[[Chance], Table]


CONTENDERS = {
    "parlour": Contender("Parlour", lambda folder: parlour(folder, MATERIALS), QuiltOnParlour),
    "boardgame.io": Contender("boardgame.io", lambda _: peer("boardgame.js"), QuiltOnBoardgameIo),
    "colyseus": Contender("Colyseus", lambda _: peer("colyseus.js"), QuiltOnColyseus),
}


@dataclass(frozen=True)
class Result:
    paced: Stretch
    saturated: Stretch
    kb_per_connection: float


async def run(settings: Settings) -> None:
    rooms, results = settings.rooms or ROOMS, {}
    for key in settings.servers:
        with settings.folder() as folder:
            async with CONTENDERS[key].start(folder) as server:
                results[key] = await _measure(key, server, rooms, settings)
    _print_figures(results, rooms)
    if results.keys() == CONTENDERS.keys() and all(r.saturated.moves for r in results.values()):
        _print_ratios(*(results[key] for key in CONTENDERS))


async def _measure(key: str, server: Server, rooms: int, settings: Settings) -> Result:
    def tables(count: int) -> list[Table]:
        return [CONTENDERS[key].table(Chance(number)) for number in range(count)]

    watch = settings.watch if key == "parlour" else None
    # The first rooms warm the compiler and the heap. They stay open, or others would reuse them.
    async with seated(tables(WARMING_ROOMS), server.port) as first:
        first.keep(FLAT_OUT)
        await until(lambda: first.moves_each >= WARMING_MOVES, WARMING_SECONDS)
        await first.rest()
        idle = await server.memory_without_garbage()
        async with seated(tables(rooms), server.port) as crowd:

            async def at(pace: float, seconds: float, name: str) -> Stretch:
                crowd.keep(pace)
                await asyncio.sleep(LEAD_IN_SECONDS)
                stretch = await timed_for(server, crowd, settings.seconds or seconds, name, watch)
                await crowd.rest()
                return stretch

            paced = await at(1, PACED_SECONDS, "toy-paced")
            grown = await server.memory_without_garbage() - idle
            saturated = await at(FLAT_OUT, SATURATED_SECONDS, "toy-saturated")
    return Result(paced, saturated, grown / 1000 / (rooms * PLAYERS))


def _print_figures(results: Mapping[str, Result], rooms: int) -> None:
    lines: dict[str, Callable[[Result], str]] = {
        "Paced: moves a second": lambda r: f"{r.paced.rate:,.0f}",
        "Paced: server CPU per move": lambda r: f"{r.paced.cpu_ms_per_move:.2f} ms",
        f"Paced: {report.LATENCIES}": lambda r: report.latencies(r.paced),
        report.BYTES: lambda r: f"{r.paced.bytes_per_move:,.0f}",
        "Memory per connection": lambda r: f"{r.kb_per_connection:.0f} kB",
        "Saturated: moves a second": lambda r: f"{r.saturated.rate:,.0f}",
        "Saturated: server CPU per move": lambda r: f"{r.saturated.cpu_ms_per_move:.2f} ms",
        f"Saturated: {report.LATENCIES}": lambda r: report.latencies(r.saturated),
        f"Saturated: {report.CORES.lower()}": lambda r: report.cores(r.saturated),
        report.PROBLEMS: lambda r: report.problems(r.paced, r.saturated),
    }
    report.print_table(
        f"The toy game in {rooms} rooms, paced at a move a second each and then saturated:",
        ["", *(CONTENDERS[key].name for key in results)],
        [[name, *map(cell, results.values())] for name, cell in lines.items()],
    )


def _print_ratios(ours: Result, boardgame: Result, colyseus: Result) -> None:
    cpu = ours.paced.cpu_ms_per_move / boardgame.paced.cpu_ms_per_move
    lead, share = (ours.saturated.rate / other.saturated.rate for other in (boardgame, colyseus))
    sent = ours.paced.bytes_per_move
    held = ours.kb_per_connection / min(boardgame.kb_per_connection, colyseus.kb_per_connection)
    report.print_targets(
        ("CPU per move, to boardgame.io's", f"{cpu:.2f}×", "at most 0.5×", cpu <= 0.5),
        ("Saturated moves, to boardgame.io's", f"{lead:.2f}×", "at least 4×", lead >= 4),
        ("Saturated moves, to Colyseus's", f"{share:.2f}×", "at least 0.7×", share >= 0.7),
        (report.BYTES, f"{sent:,.0f}", "at most 600", sent <= 600),
        ("Memory per connection, to the leaner peer's", f"{held:.2f}×", "below 1×", 0 < held < 1),
    )

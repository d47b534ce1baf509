"""How long rooms wait for a board when they all press Start at once."""

import asyncio
from math import inf
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks.load import report
from benchmarks.load.servers import parlour
from benchmarks.load.settings import Settings
from parlour.engine.chance import Chance
from testkit.client.http import BadAnswer
from testkit.load.pacing import a_few_at_once
from testkit.load.pictureka_table import PicturekaLoadTable
from testkit.process.server import Server

ROOMS, STORED_BOARDS = 100, 3
TARGET_SECONDS, PATIENCE_SECONDS = 2, 20
LOOK_SECONDS, MOST_LOOKS = 0.5, 80  # at whether the workers have finished


async def run(settings: Settings) -> None:
    rooms = settings.rooms or ROOMS
    with settings.folder() as folder:
        (new,) = await _rushes(folder, [rooms])
    with settings.folder() as folder:
        await _rushes(folder, [1] * STORED_BOARDS)
        (used,) = await _rushes(folder, [rooms])
    report.print_table(
        f"{rooms} Pictureka! rooms press Start at once. Until all four players have the deal:",
        ["The server has", "Median", "Slowest", "Boards dealt", f"Within {TARGET_SECONDS} s"],
        [
            ["One board ready", *_cells(new)],
            [f"One ready and {STORED_BOARDS} stored", *_cells(used)],
        ],
    )


Deal = tuple[float, str | None]
"""The wait in seconds, and the board's hash."""


def _cells(deals: list[Deal]) -> list[str]:
    def shown(wait: float) -> str:
        return f"{wait:.2f} s" if wait < inf else f"refused, or over {PATIENCE_SECONDS} s"

    waits, boards = [wait for wait, _ in deals], {board for _, board in deals if board}
    met = report.verdict(max(waits) <= TARGET_SECONDS)
    return [shown(median(waits)), shown(max(waits)), str(len(boards)), met]


async def _rushes(folder: Path, sizes: list[int]) -> list[list[Deal]]:
    async with parlour(folder, None) as server:
        return [await _rush(server, rooms) for rooms in sizes]


async def _rush(server: Server, rooms: int) -> list[Deal]:
    tables = [PicturekaLoadTable(Chance(), 1, {}) for _ in range(rooms)]
    try:
        await a_few_at_once(table.gather(server.port) for table in tables)
        await _workers_idle(server)
        began = perf_counter()
        return await asyncio.gather(*(_deal(table, began) for table in tables))
    finally:
        for table in tables:
            table.close()


async def _deal(table: PicturekaLoadTable, began: float) -> Deal:
    try:
        await asyncio.wait_for(table.start(), PATIENCE_SECONDS)
    except (TimeoutError, BadAnswer):
        return inf, None
    return perf_counter() - began, table.play["material"]


async def _workers_idle(server: Server) -> None:
    """Waits until the workers have made all that they make ahead."""
    for _ in range(MOST_LOOKS):
        before = server.cpu().workers
        await asyncio.sleep(LOOK_SECONDS)
        if 0 < before == server.cpu().workers:
            return

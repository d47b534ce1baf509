"""Times the history of a table with many games, on SQLite and with real workers.

    python -m benchmarks.history [--games 50 500] [--seats 4]

The games are whole ones between bots: one in four is Picture Perfect, where the seats allow it.
A stall is how late a 1 ms timer on the server's event loop fired.
"""

import argparse
import asyncio
import time
from contextlib import closing
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from parlour.engine.types import Level
from parlour.games.registry import GAMES
from parlour.jobs.pool import WorkerPool
from testkit.games.past_games import give_past, played_out
from testkit.materials import material
from testkit.party import Party
from testkit.site import Site

TICK = 0.001  # seconds


def logs_for(seats: int, games: int) -> list[Any]:
    board, teams = material("pictureka", "standard", 1, True), 0 if seats <= 12 else 4
    logs = [played_out("pictureka", board, seats, seed, teams=teams) for seed in range(3)]
    if seats in GAMES["picture-perfect"].seats:
        kit = material("picture-perfect", "kit", 1, True)
        logs.append(played_out("picture-perfect", kit, seats, 1, Level.RANDOM))
    return list(islice(cycle(logs), games))


async def longest_stall(until: "asyncio.Future[Any]") -> float:
    longest = 0.0
    while not until.done():
        began = time.perf_counter()
        await asyncio.sleep(TICK)
        longest = max(longest, time.perf_counter() - began - TICK)
    return longest


async def timed(party: Party, page: int = 1) -> str:
    began = time.perf_counter()
    ask = partial(party.ask, "GET", f"/history?page={page}")
    asking = asyncio.ensure_future(asyncio.to_thread(ask))
    stall = await longest_stall(asking)
    assert asking.result().json()["unreadable"] == 0
    return f"{1000 * (time.perf_counter() - began):9.0f} {1000 * stall:5.0f}"


async def warm(workers: WorkerPool) -> None:
    """A running server's workers have made boards, and so have loaded the games."""
    await workers.do(partial(GAMES["pictureka"].material.prepare, "light", 1, False))


def measure(games: int, seats: int) -> None:
    logs = logs_for(seats, games)
    with TemporaryDirectory() as folder, closing(WorkerPool()) as workers:
        site = Site(Path(folder))
        site.workers = workers
        with site, closing(Party(site)) as party:
            host, *_ = [party.join(f"Player {seat}") for seat in range(seats)]
            give_past(party, logs)
            site.run(warm(workers))
            first, again = site.run(timed(party)), site.run(timed(party, 2))
            host.does("rename", chair=host.chair("Player 0"), name="Ada")
            renamed = site.run(timed(party))
            lines = sum(len(entries) for *_, entries in logs)
            print(f"{games:5} {seats:5} {lines:8} {first} {again} {renamed}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure a table's history.")
    parser.add_argument("--games", type=int, nargs="+", default=[50, 500])
    parser.add_argument("--seats", type=int, default=4)
    arguments = parser.parse_args()
    print("games seats  entries  first ms stall   page ms stall rename ms stall")
    for games in arguments.games:
        measure(games, arguments.seats)


if __name__ == "__main__":
    main()

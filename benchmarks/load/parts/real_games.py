"""Pictureka! and Picture Perfect: a busy evening of both, and each as fast as it will go."""

import asyncio
from itertools import chain

from benchmarks.load import report
from benchmarks.load.servers import HURRIED, parlour
from benchmarks.load.settings import Settings
from testkit.load.known_materials import BOARDS, Tables, stocked_shelf
from testkit.load.measuring import Stretch, timed_for
from testkit.load.pacing import FLAT_OUT, Crowd, seated, until
from testkit.load.picture_perfect_table import PicturePerfectTable
from testkit.load.pictureka_table import PicturekaTable

EVENING_ROOMS, EVENING_SECONDS = 1000, 30
SATURATED_ROOMS, SATURATED_SECONDS = 250, 10
HURRYING_SECONDS = 60  # the longest wait for tables to get to their places in the game
LEAD_IN_SECONDS = 3
SLOWEST_MS, MOST_MB = 50, 500


async def _lead_in(crowd: Crowd, pace: float) -> None:
    crowd.keep(pace)
    if not await until(lambda: not crowd.hurrying, HURRYING_SECONDS):
        print("\nSome rooms had not reached their place in the game, so photos are too few below.")
    if pace:
        crowd.forgive()  # hurrying is more than the load that is to be measured
    await asyncio.sleep(LEAD_IN_SECONDS)


async def run_paced(settings: Settings) -> None:
    shelf, each = stocked_shelf(), (settings.rooms or EVENING_ROOMS) // 2
    pairs = zip(shelf.pictureka(each), shelf.picture_perfect_in_progress(each), strict=True)
    with settings.folder() as folder:
        async with (
            parlour(folder, shelf.materials) as server,
            seated(list(chain(*pairs)), server.port) as crowd,
        ):
            await _lead_in(crowd, 1)
            seconds, earlier = settings.seconds or EVENING_SECONDS, _photos(crowd)
            both = await timed_for(server, crowd, seconds, "evening", settings.watch)
            _print_evening(both, _photos(crowd) - earlier)


def _photos(crowd: Crowd) -> int:
    tables = (pacer.table for pacer in crowd.pacers)
    return sum(len(table.photos) for table in tables if isinstance(table, PicturePerfectTable))


def _print_evening(both: Stretch, photos: int) -> None:
    columns = (both, both.of(PicturekaTable), both.of(PicturePerfectTable))
    report.print_table(
        f"{len(both.tallies):,} rooms at a move a second each for {both.seconds:.0f} s, half of "
        f"each game, with {BOARDS} boards between them and {photos} photos drawn:",
        ["", "Both", "Pictureka!", "Picture Perfect"],
        [
            ["Moves a second", *(f"{each.rate:,.0f}" for each in columns)],
            [report.LATENCIES, *map(report.latencies, columns)],
            [report.BYTES, *(f"{each.bytes_per_move:,.0f}" for each in columns)],
            [report.PROBLEMS, *map(report.problems, columns)],
            ["CPU per move: server / workers", _cpu(both), "", ""],
            [report.CORES, report.cores(both), "", ""],
            ["Resident memory: server / workers", _memory(both), "", ""],
        ],
    )
    slowest, held = both.latency_ms(0.99), (both.memory.server + both.memory.workers) / 1e6
    report.print_targets(
        ("p99", f"{slowest:,.1f} ms", f"at most {SLOWEST_MS} ms", slowest <= SLOWEST_MS),
        ("Memory, with the workers", f"{held:,.0f} MB", f"at most {MOST_MB} MB", held <= MOST_MB),
    )


def _cpu(stretch: Stretch) -> str:
    return f"{stretch.cpu_ms_per_move:.2f} / {stretch.per_move(1000 * stretch.cpu.workers):.2f} ms"


def _memory(stretch: Stretch) -> str:
    return f"{stretch.memory.server / 1e6:,.0f} / {stretch.memory.workers / 1e6:,.0f} MB"


async def run_saturated(settings: Settings) -> None:
    shelf, rooms = stocked_shelf(), settings.rooms or SATURATED_ROOMS
    columns = [
        await _saturated(shelf.pictureka, rooms, "pictureka-saturated", settings),
        await _saturated(
            shelf.picture_perfect_in_progress, rooms, "picture-perfect-saturated", settings
        ),
    ]
    report.print_table(
        f"Each game alone in {rooms} rooms, saturated, on a clock {HURRIED} times as fast:",
        ["", "Pictureka!", "Picture Perfect"],
        [
            ["Moves a second", *(f"{each.rate:,.0f}" for each in columns)],
            ["CPU per move: server / workers", *map(_cpu, columns)],
            [report.LATENCIES, *map(report.latencies, columns)],
            [report.CORES, *map(report.cores, columns)],
            [report.PROBLEMS, *map(report.problems, columns)],
        ],
    )


async def _saturated(tables: Tables, rooms: int, name: str, settings: Settings) -> Stretch:
    with settings.folder() as folder:
        async with (
            parlour(folder, stocked_shelf().materials, HURRIED) as server,
            seated(tables(rooms, HURRIED), server.port) as crowd,
        ):
            await _lead_in(crowd, FLAT_OUT)
            seconds = settings.seconds or SATURATED_SECONDS
            return await timed_for(server, crowd, seconds, name, settings.watch)

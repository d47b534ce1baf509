"""Pictureka! and Picture Perfect: a busy evening of both, and each as fast as it will go."""

import asyncio
from itertools import chain

from benchmarks.load import report
from benchmarks.load.servers import FAST, parlour
from benchmarks.load.settings import Settings
from testkit.load.known_materials import BOARDS, Tables, known_materials
from testkit.load.measuring import Interval, timed_for
from testkit.load.pacing import FLAT_OUT, Load, seated, until
from testkit.load.picture_perfect_table import PicturePerfectLoadTable
from testkit.load.pictureka_table import PicturekaLoadTable

EVENING_ROOMS, EVENING_SECONDS = 1000, 30
SATURATED_ROOMS, SATURATED_SECONDS = 250, 10
HURRYING_SECONDS = 60  # the longest wait for tables to get to their places in the game
LEAD_IN_SECONDS = 3
SLOWEST_MS, MOST_MB = 50, 500


async def _lead_in(load: Load, pace: float) -> None:
    load.keep(pace)
    if not await until(lambda: not load.hurrying, HURRYING_SECONDS):
        print("\nSome rooms had not reached their place in the game, so photos are too few below.")
    if pace:
        load.forgive()  # hurrying is more than the load that is to be measured
    await asyncio.sleep(LEAD_IN_SECONDS)


async def run_paced(settings: Settings) -> None:
    known, each = known_materials(), (settings.rooms or EVENING_ROOMS) // 2
    pairs = zip(known.pictureka(each), known.picture_perfect_in_progress(each), strict=True)
    with settings.folder() as folder:
        async with (
            parlour(folder, known.materials) as server,
            seated(list(chain(*pairs)), server.port) as load,
        ):
            await _lead_in(load, 1)
            seconds, earlier = settings.seconds or EVENING_SECONDS, _photos(load)
            both = await timed_for(server, load, seconds, "evening", settings.watch)
            _print_evening(both, _photos(load) - earlier)


def _photos(load: Load) -> int:
    tables = (pacer.table for pacer in load.pacers)
    return sum(len(table.photos) for table in tables if isinstance(table, PicturePerfectLoadTable))


def _print_evening(both: Interval, photos: int) -> None:
    columns = (both, both.of(PicturekaLoadTable), both.of(PicturePerfectLoadTable))
    report.print_table(
        f"{len(both.totals):,} rooms at a move a second each for {both.seconds:.0f} s, half of "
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


def _cpu(interval: Interval) -> str:
    return (
        f"{interval.cpu_ms_per_move:.2f} / {interval.per_move(1000 * interval.cpu.workers):.2f} ms"
    )


def _memory(interval: Interval) -> str:
    return f"{interval.memory.server / 1e6:,.0f} / {interval.memory.workers / 1e6:,.0f} MB"


async def run_saturated(settings: Settings) -> None:
    known, rooms = known_materials(), settings.rooms or SATURATED_ROOMS
    columns = [
        await _saturated(known.pictureka, rooms, "pictureka-saturated", settings),
        await _saturated(
            known.picture_perfect_in_progress, rooms, "picture-perfect-saturated", settings
        ),
    ]
    report.print_table(
        f"Each game alone in {rooms} rooms, saturated, on a clock {FAST} times as fast:",
        ["", "Pictureka!", "Picture Perfect"],
        [
            ["Moves a second", *(f"{each.rate:,.0f}" for each in columns)],
            ["CPU per move: server / workers", *map(_cpu, columns)],
            [report.LATENCIES, *map(report.latencies, columns)],
            [report.CORES, *map(report.cores, columns)],
            [report.PROBLEMS, *map(report.problems, columns)],
        ],
    )


async def _saturated(tables: Tables, rooms: int, name: str, settings: Settings) -> Interval:
    with settings.folder() as folder:
        async with (
            parlour(folder, known_materials().materials, FAST) as server,
            seated(tables(rooms, FAST), server.port) as load,
        ):
            await _lead_in(load, FLAT_OUT)
            seconds = settings.seconds or SATURATED_SECONDS
            return await timed_for(server, load, seconds, name, settings.watch)

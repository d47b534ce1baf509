"""Whether a move costs more late in a game, or beside more stored rooms."""

import sqlite3
from contextlib import closing
from pathlib import Path

from benchmarks.load import report
from benchmarks.load.servers import FAST, parlour
from benchmarks.load.settings import Settings
from parlour.engine.chance import Chance
from parlour.rooms.lobby.codes import new_code
from parlour.store.sqlite.store import FILE_NAME
from testkit.load.known_materials import Tables, known_materials
from testkit.load.measuring import Interval, timed
from testkit.load.pacing import FLAT_OUT, Load, seated, until
from testkit.process.server import Server

ROOMS, STORED_ROOMS, TIMES = 60, 1000, 10
EARLY, SPAN = 60, 80  # moves: how far into the game the first interval is centred, and its length
STORED_MOVES = 50
PATIENCE_SECONDS = 30
ROOM_COLUMNS = {"rooms": "code", "games": "room", "lines": "room", "receipts": "room"}


async def run(settings: Settings) -> None:
    known, rooms = known_materials(), settings.rooms or ROOMS
    later = f"about move {EARLY}, then {TIMES * EARLY}"
    stored = f"{STORED_ROOMS:,} stored rooms, then {TIMES * STORED_ROOMS:,}"
    pairs = {
        f"Pictureka!: {later}": await _by_length(known.pictureka, rooms, settings),
        f"Picture Perfect: {later}": await _by_length(known.picture_perfect, rooms, settings),
        f"Picture Perfect: {stored}": await _by_stored(known.picture_perfect, rooms, settings),
    }
    report.print_table(
        f"Server CPU per move, in {rooms} rooms that move as fast as they are answered:",
        ["", "At first", "At ten times", "Ratio", report.PROBLEMS],
        [
            [
                name,
                f"{first.cpu_ms_per_move:.2f} ms",
                f"{then.cpu_ms_per_move:.2f} ms",
                f"{report.ratio(then.cpu_ms_per_move, first.cpu_ms_per_move):.2f}×",
                report.problems(first, then),
            ]
            for name, (first, then) in pairs.items()
        ],
    )


async def _reach(load: Load, moves: int) -> None:
    await until(lambda: load.moves_each >= moves, PATIENCE_SECONDS)


async def _around(move: int, server: Server, load: Load, span: int = SPAN) -> Interval:
    load.keep(FLAT_OUT)
    await _reach(load, move - span // 2)
    interval = await timed(server, load, lambda: _reach(load, move + span // 2))
    if load.moves_each < move + span // 2:
        interval.totals[0].problems[f"interval cut short at move {load.moves_each:.0f}"] += 1
    return interval


async def _by_length(tables: Tables, rooms: int, settings: Settings) -> list[Interval]:
    with settings.folder() as folder:
        async with (
            parlour(folder, known_materials().materials, FAST) as server,
            seated(tables(rooms, FAST), server.port) as load,
        ):
            return [await _around(move, server, load) for move in (EARLY, TIMES * EARLY)]


async def _by_stored(tables: Tables, rooms: int, settings: Settings) -> list[Interval]:
    async def play(folder: Path, count: int, move: int, span: int) -> Interval:
        async with (
            parlour(folder, known_materials().materials) as server,
            seated(tables(count, 1), server.port) as load,
        ):
            return await _around(move, server, load, span)

    intervals = []
    for stored in (STORED_ROOMS, TIMES * STORED_ROOMS):
        with settings.folder() as folder:
            await play(folder, 1, STORED_MOVES, 0)
            multiply_room(folder / FILE_NAME, stored)
            intervals.append(await play(folder, rooms, 2 * EARLY, 2 * SPAN))
    return intervals


def multiply_room(database: Path, count: int) -> None:
    """Copies the one stored room and its log, since playing so many would take minutes."""
    chance = Chance(0)
    with closing(sqlite3.connect(database)) as db, db:
        ((original,),) = db.execute("SELECT code FROM rooms")
        codes = {original}
        while len(codes) < count:
            codes.add(new_code(chance))
        for table, key in ROOM_COLUMNS.items():
            columns = [name for _, name, *_ in db.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(":copy" if name == key else name for name in columns)
            db.executemany(
                f"INSERT INTO {table} SELECT {values} FROM {table} WHERE {key} = :original",
                [{"copy": code, "original": original} for code in sorted(codes - {original})],
            )

"""Whether a move costs more late in a game, or beside more stored rooms."""

import sqlite3
from contextlib import closing
from pathlib import Path

from benchmarks.load import report
from benchmarks.load.servers import HURRIED, Server, parlour
from benchmarks.load.settings import Settings
from parlour.engine.chance import Chance
from parlour.rooms.lobby.codes import new_code
from parlour.store.sqlite.store import FILE_NAME
from testkit.load.known_materials import Tables, stocked_shelf
from testkit.load.measuring import Stretch, timed
from testkit.load.pacing import FLAT_OUT, Crowd, seated, until

ROOMS, STORED_ROOMS, TIMES = 60, 1000, 10
EARLY, SPAN = 60, 80  # moves: how far into the game the first stretch is centred, and its length
STORED_MOVES = 50
PATIENCE_SECONDS = 30
ROOM_COLUMNS = {"rooms": "code", "games": "room", "lines": "room", "receipts": "room"}


async def run(settings: Settings) -> None:
    shelf, rooms = stocked_shelf(), settings.rooms or ROOMS
    later = f"about move {EARLY}, then {TIMES * EARLY}"
    stored = f"{STORED_ROOMS:,} stored rooms, then {TIMES * STORED_ROOMS:,}"
    pairs = {
        f"Pictureka!: {later}": await _by_length(shelf.pictureka, rooms, settings),
        f"Picture Perfect: {later}": await _by_length(shelf.picture_perfect, rooms, settings),
        f"Picture Perfect: {stored}": await _by_stored(shelf.picture_perfect, rooms, settings),
    }
    report.print_table(
        f"Server CPU per move, in {rooms} rooms that move as fast as they are answered:",
        ["", "At first", "At ten times", "Ratio", report.PROBLEMS],
        [
            [
                name,
                f"{first.cpu_ms_per_move:.2f} ms",
                f"{then.cpu_ms_per_move:.2f} ms",
                f"{then.cpu_ms_per_move / first.cpu_ms_per_move:.2f}×",
                report.problems(first, then),
            ]
            for name, (first, then) in pairs.items()
        ],
    )


async def _reach(crowd: Crowd, moves: int) -> None:
    await until(lambda: crowd.moves_each >= moves, PATIENCE_SECONDS)


async def _around(move: int, server: Server, crowd: Crowd, span: int = SPAN) -> Stretch:
    crowd.keep(FLAT_OUT)
    await _reach(crowd, move - span // 2)
    stretch = await timed(server, crowd, lambda: _reach(crowd, move + span // 2))
    if crowd.moves_each < move + span // 2:
        stretch.tallies[0].problems[f"stretch cut short at move {crowd.moves_each:.0f}"] += 1
    return stretch


async def _by_length(tables: Tables, rooms: int, settings: Settings) -> list[Stretch]:
    with settings.folder() as folder:
        async with (
            parlour(folder, stocked_shelf().materials, HURRIED) as server,
            seated(tables(rooms, HURRIED), server.port) as crowd,
        ):
            return [await _around(move, server, crowd) for move in (EARLY, TIMES * EARLY)]


async def _by_stored(tables: Tables, rooms: int, settings: Settings) -> list[Stretch]:
    async def play(folder: Path, count: int, move: int, span: int) -> Stretch:
        async with (
            parlour(folder, stocked_shelf().materials) as server,
            seated(tables(count, 1), server.port) as crowd,
        ):
            return await _around(move, server, crowd, span)

    stretches = []
    for stored in (STORED_ROOMS, TIMES * STORED_ROOMS):
        with settings.folder() as folder:
            await play(folder, 1, STORED_MOVES, 0)
            multiply_room(folder / FILE_NAME, stored)
            stretches.append(await play(folder, rooms, 2 * EARLY, 2 * SPAN))
    return stretches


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

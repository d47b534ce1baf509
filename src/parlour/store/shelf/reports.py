"""Which rooms hold results, and what a list says of each. The results stay in the game's log."""

import time
from collections.abc import Callable

from msgspec import Struct

from parlour.store.sql import Sql, Transaction

WHOLE_ROOM = 0
"""The number of a report that is of no one game, as a homework's is."""


class Tally(Struct, frozen=True):
    finished: bool = False
    pupils: int = 0
    words: int = 0
    asked: int = 0
    """For each word, how many pupils were there."""
    knew: int = 0
    """How many of those were right at the first tap."""


class NewTally(Struct, frozen=True):
    number: int
    tally: Tally


class ReportRow(Struct, frozen=True):
    room: str
    number: int
    made: float
    """Unix time."""
    name: str
    """Its set's, or the one that it had then if the set is no longer on this shelf."""
    set: str | None
    """None if it can no longer be played."""
    tally: Tally


_ROWS = """
    SELECT code, number, made, coalesce(sets.name, reports.name), sets.id,
        finished, pupils, words, asked, knew
    FROM rooms JOIN reports ON reports.room = code LEFT JOIN sets
        ON sets.id = pack AND (shared OR sets.shelf = rooms.shelf OR sets.room = code)
    WHERE rooms.shelf = ? AND NOT deleted
"""


def add_report(db: Transaction, room: str, number: int, pack: str | None) -> None:
    db.execute(
        "INSERT INTO reports (room, number, made, pack, name) "
        "VALUES (?, ?, ?, ?, coalesce((SELECT name FROM sets WHERE id = ?), ''))",
        (room, number, time.time(), pack, pack),
    )


def replace_tally(db: Transaction, room: str, new: NewTally) -> None:
    tally = new.tally
    db.execute(
        "UPDATE reports SET finished = ?, pupils = ?, words = ?, asked = ?, knew = ? "
        "WHERE room = ? AND number = ?",
        (tally.finished, tally.pupils, tally.words, tally.asked, tally.knew, room, new.number),
    )


class ReportStore:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def on_shelf(self, shelf: str) -> list[ReportRow]:
        """The latest comes first."""
        return await self._rows("ORDER BY made DESC, number DESC", shelf)

    async def one(self, shelf: str, room: str, number: int) -> ReportRow | None:
        rows = await self._rows("AND code = ? AND number = ?", shelf, room, number)
        return rows[0] if rows else None

    async def _rows(self, ending: str, *values: object) -> list[ReportRow]:
        return [
            ReportRow(room, number, made, name, set, Tally(bool(finished), *counts))
            for room, number, made, name, set, finished, *counts in await self._sql.rows(
                f"{_ROWS} {ending}", *values
            )
        ]

    async def count_in(self, room: str) -> int:
        ((count,),) = await self._sql.rows("SELECT count(*) FROM reports WHERE room = ?", room)
        return int(count)

    async def delete(
        self, shelf: str, room: str, number: int, cleared: Callable[[bytes], bytes | None]
    ) -> bool:
        """With its game. `cleared` gives the room's record without that game, if it is in it."""

        def write(db: Transaction) -> bool:
            hold = "UPDATE rooms SET shelf = shelf WHERE code = ? AND shelf = ? AND NOT deleted"
            if not db.execute(hold, (room, shelf)).rowcount:
                return False
            game = "WHERE room = ? AND number = ?"
            if not db.execute(f"DELETE FROM reports {game}", (room, number)).rowcount:
                return False
            db.execute(f"DELETE FROM games {game}", (room, number))
            ((stored,),) = db.execute("SELECT record FROM rooms WHERE code = ?", (room,)).fetchall()
            if record := cleared(stored):
                # The revision makes whichever node runs the room load it afresh.
                rewrite = "UPDATE rooms SET record = ?, revision = revision + 1 WHERE code = ?"
                db.execute(rewrite, (record, room))
            return True

        return await self._sql.transact_even_if_full(write)

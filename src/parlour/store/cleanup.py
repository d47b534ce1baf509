"""Deleting rooms, and telling which are old. It goes in small steps, to suit a full disk."""

import time
from collections.abc import Collection

from msgspec import Struct

from parlour.store.shelf import homework
from parlour.store.shelf.sets import STAGED_SECONDS
from parlour.store.sql import AGE, Sql, Transaction, delete_in_steps

LONGEST_TRUSTED_GAP = 10 * 86_400  # seconds; a longer one may be a date that is wrong, or was
IN_USE_SECONDS = 86_400  # after a node has loaded a room, no other node expires it

_OF_DELETED = "WHERE room IN (SELECT code FROM rooms WHERE deleted) LIMIT"
_DELETED_SETS = (
    "SELECT id FROM sets WHERE shelf IS NULL AND room IS NULL AND NOT (shared OR staged)"
)
_SWEEP = (
    "DELETE FROM lines WHERE (room, game, position) IN "
    f"(SELECT room, game, position FROM lines {_OF_DELETED} 2000)",
    "DELETE FROM receipts WHERE (room, person, action) IN "
    f"(SELECT room, person, action FROM receipts {_OF_DELETED} 5000)",
    "DELETE FROM sets WHERE room IN (SELECT code FROM rooms WHERE deleted) "  # if it is empty
    "AND NOT EXISTS (SELECT 1 FROM pictures WHERE pack = sets.id) "
    "AND NOT EXISTS (SELECT 1 FROM words WHERE pack = sets.id)",
    "DELETE FROM rooms WHERE deleted",
    "DELETE FROM pictures WHERE (pack, file) IN "
    f"(SELECT pack, file FROM pictures WHERE pack IN ({_DELETED_SETS}) LIMIT 10)",
    f"DELETE FROM sets WHERE id IN ({_DELETED_SETS} LIMIT 10)",
    "DELETE FROM materials WHERE hash IN (SELECT hash FROM materials "
    "WHERE NOT EXISTS (SELECT 1 FROM games WHERE material = hash) LIMIT 1)",
    "DELETE FROM parts WHERE digest IN (SELECT digest FROM parts "
    "WHERE NOT EXISTS (SELECT 1 FROM material_parts WHERE digest = parts.digest) LIMIT 20)",
    *homework.SWEEP,
)


class RoomSummary(Struct, frozen=True):
    code: str
    record: bytes
    revision: int
    changed: float
    """Unix time."""
    pictures: int
    reports: int


class Cleanup:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def advance_age(self) -> None:
        """Adds the time since it was last called, going by the date unless that has leapt."""

        def write(db: Transaction) -> None:
            ((seen,),), now = db.execute("SELECT seen FROM calendar").fetchall(), time.time()
            gap = now - seen if abs(now - seen) <= LONGEST_TRUSTED_GAP else 0
            db.execute("UPDATE calendar SET age = age + ?, seen = ?", (gap, now))

        await self._sql.transact_even_if_full(write)

    async def rooms(self) -> list[RoomSummary]:
        """The one that changed last comes first."""
        return await self._summaries("ORDER BY changed DESC")

    async def unchanged_for(self, seconds: float) -> list[RoomSummary]:
        """Both by the date and by the store's age."""
        now = time.time()
        old = f"AND changed < ? AND changed_at_age < {AGE} - ? AND taken_over < ?"
        return await self._summaries(old, now - seconds, seconds, now - IN_USE_SECONDS)

    async def _summaries(self, ending: str, *values: object) -> list[RoomSummary]:
        query = (
            "SELECT code, record, revision, changed, "
            "(SELECT count(*) FROM sets JOIN pictures ON pack = id WHERE room = code), "
            "(SELECT count(*) FROM reports WHERE room = code) "
            f"FROM rooms WHERE NOT deleted {ending}"
        )
        return [RoomSummary(*row) for row in await self._sql.rows(query, *values)]

    async def delete_room(self, code: str, revision: int | None = None) -> bool:
        """Nobody can reach it from now on, and `sweep` takes what it leaves.

        Returns whether it was there, and at that revision if one is given.
        """
        mark = (
            "UPDATE rooms SET deleted = true, revision = revision + 1 "
            "WHERE code = ? AND NOT deleted AND revision = coalesce(?, revision)"
        )
        return await self._sql.transact_even_if_full(
            lambda db: bool(db.execute(mark, (code, revision)).rowcount)
        )

    async def sweep(self) -> None:
        """Deletes what belongs to nothing any more, and gives its space back."""
        give_up = "UPDATE sets SET staged = false WHERE shelf IS NULL AND staged AND changed < ?"
        await delete_in_steps(self._sql, give_up, time.time() - STAGED_SECONDS)
        for statement in _SWEEP:
            await delete_in_steps(self._sql, statement)
        await self._sql.compact()

    async def prune_receipts(self, code: str, people: Collection[int], kept: int) -> None:
        """Leaves each of these people their latest, and anyone else none."""
        await delete_in_steps(
            self._sql,
            f"""
            DELETE FROM receipts WHERE room = ? AND (person, action) IN (
                SELECT person, action FROM (
                    SELECT person, action,
                        row_number() OVER (PARTITION BY person ORDER BY revision DESC) AS place
                    FROM receipts WHERE room = ?
                ) AS ranked WHERE place > ? OR person NOT IN (0{", ?" * len(people)}) LIMIT 5000
            )
            """,
            *(code, code, kept, *people),
        )

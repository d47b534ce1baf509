"""Shelves, their keys, and which rooms are on them. Only the keys' hashes are stored."""

import secrets
import time
from collections.abc import Callable, Mapping

from msgspec import Struct

from parlour.store.shelf.computer import OwnersKey, add_owners_key
from parlour.store.shelf.homework import replace_links
from parlour.store.sql import Sql, Transaction


class ShelfSummary(Struct, frozen=True):
    id: str
    made: float
    """Unix time."""
    tables: int
    sets: int


_ADD_KEY = "INSERT INTO shelf_keys (hash, shelf) VALUES (?, ?)"
_SUMMARY = """
    SELECT id, made,
        (SELECT count(*) FROM rooms WHERE shelf = shelves.id AND NOT deleted),
        (SELECT count(*) FROM sets WHERE shelf = shelves.id)
    FROM shelves
"""


def take_off_shelf(db: Transaction, code: str) -> None:
    """The room's own set stays on the shelf."""
    db.execute("UPDATE rooms SET shelf = NULL WHERE code = ?", (code,))
    db.execute("UPDATE sets SET room = NULL WHERE room = ? AND shelf IS NOT NULL", (code,))


def _hold(db: Transaction, shelf: str, key_hash: str) -> bool:
    """Whether this is still its key. Another node cannot replace it until the transaction ends."""
    hold = "UPDATE shelf_keys SET hash = hash WHERE hash = ? AND shelf = ?"
    return bool(db.execute(hold, (key_hash, shelf)).rowcount)


class Shelves:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def create(self, key_hash: str) -> None:
        id = secrets.token_hex(6)

        def write(db: Transaction) -> None:
            db.execute("INSERT INTO shelves (id, made) VALUES (?, ?)", (id, time.time()))
            db.execute(_ADD_KEY, (key_hash, id))

        await self._sql.transact(write)

    async def opened_by(self, key_hash: str) -> str | None:
        rows = await self._sql.rows("SELECT shelf FROM shelf_keys WHERE hash = ?", key_hash)
        return rows[0][0] if rows else None

    async def owns(self, key_hash: str, code: str) -> bool:
        query = "SELECT 1 FROM shelf_keys JOIN rooms USING (shelf) WHERE hash = ? AND code = ?"
        return bool(await self._sql.rows(query, key_hash, code))

    async def has_room(self, code: str) -> bool:
        """Whether any of them has."""
        query = "SELECT 1 FROM rooms WHERE code = ? AND shelf IS NOT NULL"
        return bool(await self._sql.rows(query, code))

    async def pictures_of_room(self, code: str) -> tuple[str, str, int] | None:
        """If a shelf holds its uploads: that shelf, the set's name and the number of pictures."""
        query = (
            "SELECT shelf, sets.name, count(*) FROM sets JOIN pictures ON pack = id "
            "WHERE room = ? AND shelf IS NOT NULL GROUP BY shelf, sets.name"
        )
        rows = await self._sql.rows(query, code)
        return rows[0] if rows else None

    async def summaries(self) -> list[ShelfSummary]:
        rows = await self._sql.rows(f"{_SUMMARY} ORDER BY made DESC")
        return [ShelfSummary(*row) for row in rows]

    async def summary(self, shelf: str) -> ShelfSummary | None:
        rows = await self._sql.rows(f"{_SUMMARY} WHERE id = ?", shelf)
        return ShelfSummary(*rows[0]) if rows else None

    async def add_key(self, shelf: str, key_hash: str) -> None:
        await self._sql.transact_even_if_full(
            lambda db: db.execute(_ADD_KEY, (key_hash, shelf)).rowcount
        )

    async def replace_keys(
        self, shelf: str, old_hash: str, new: OwnersKey, signed_out: Callable[[bytes], bytes]
    ) -> bool:
        """Ends its keys, gifts and other links, and rewrites each room's record, all at once.

        The new key is the computer's owner's only if the old one was.
        Returns False, and changes nothing, if somebody else has replaced them first.
        """

        def write(db: Transaction) -> bool:
            if not _hold(db, shelf, old_hash):
                return False
            marked = "SELECT 1 FROM shelf_keys WHERE hash = ? AND computer"
            was_owners = db.execute(marked, (old_hash,)).fetchone()
            db.execute("DELETE FROM shelf_keys WHERE shelf = ?", (shelf,))
            if was_owners:
                add_owners_key(db, shelf, new)
            else:
                db.execute(_ADD_KEY, (new.hash, shelf))
            db.execute("UPDATE sets SET gift = NULL WHERE shelf = ?", (shelf,))
            db.execute("DELETE FROM seat_shelves WHERE shelf = ?", (shelf,))
            replace_links(db, shelf)
            # So that no copy in memory, on any node, can write its old record back.
            db.execute("UPDATE rooms SET revision = revision + 1 WHERE shelf = ?", (shelf,))
            rows = db.execute("SELECT record, code FROM rooms WHERE shelf = ?", (shelf,)).fetchall()
            rewritten = [(signed_out(record), code) for record, code in rows]
            db.executemany("UPDATE rooms SET record = ? WHERE code = ?", rewritten)
            return True

        return await self._sql.transact_even_if_full(write)

    async def add_rooms(
        self, shelf: str, key_hash: str, records: Mapping[str, bytes | None]
    ) -> list[str]:
        """Those that are on no shelf, with their own sets. Returns their codes.

        A room whose record is given, and is no longer that, may have another owner, and is left.
        """
        add = (
            "UPDATE rooms SET shelf = ? "
            "WHERE code = ? AND shelf IS NULL AND record = coalesce(?, record)"
        )

        def write(db: Transaction) -> list[str]:
            if not _hold(db, shelf, key_hash):
                return []
            added = [c for c, r in records.items() if db.execute(add, (shelf, c, r)).rowcount]
            db.executemany("UPDATE sets SET shelf = ? WHERE room = ?", [(shelf, c) for c in added])
            return added

        return await self._sql.transact(write)

    async def move_all(self, source: str, key_hash: str, target: str) -> bool:
        """The source shelf and its keys end. Returns whether this was still one of them."""

        def write(db: Transaction) -> bool:
            if not _hold(db, source, key_hash):
                return False
            for table in ("rooms", "sets", "solo_games", "seat_shelves", "homework"):
                db.execute(f"UPDATE {table} SET shelf = ? WHERE shelf = ?", (target, source))
            db.execute(
                "UPDATE shelves SET computer = true "
                "WHERE id = ? AND (SELECT computer FROM shelves WHERE id = ?)",
                (target, source),
            )
            db.execute("DELETE FROM shelves WHERE id = ?", (source,))
            return True

        return await self._sql.transact(write)

    async def delete(self, shelf: str) -> None:
        """With its rooms, sets and homework. A sweep takes what they leave."""

        def write(db: Transaction) -> None:
            mark = "UPDATE rooms SET deleted = true, revision = revision + 1 WHERE shelf = ?"
            db.execute(mark, (shelf,))
            db.execute("UPDATE sets SET room = NULL WHERE shelf = ?", (shelf,))
            db.execute("DELETE FROM shelves WHERE id = ?", (shelf,))

        await self._sql.transact_even_if_full(write)

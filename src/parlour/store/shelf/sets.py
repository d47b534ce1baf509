"""Sets: whose each is, and what it is called. What they hold is in packs.py.

A set belongs to the server, to a shelf, or to a room that is on no shelf. One that belongs to
nothing has been deleted, and waits to be swept away.
"""

import re
import secrets
import time
from collections.abc import Collection
from typing import Any

from msgspec import Struct

from parlour.engine.pack import UPLOADED
from parlour.store.sql import AGE, Sql, Transaction

OWNED = "(shared OR sets.shelf IS NOT NULL OR sets.room IS NOT NULL)"
STAGED_SECONDS = 86_400  # until what an interrupted import has left is swept away

_SUMMARY = """
    SELECT id, name, language, changed, room, gift IS NOT NULL,
        (SELECT count(*) FROM pictures WHERE pack = sets.id),
        (SELECT count(*) FROM words WHERE pack = sets.id),
        (SELECT count(*) FROM words WHERE pack = sets.id AND sure),
        (SELECT min(file) FROM pictures WHERE pack = sets.id)
    FROM sets
"""


class SetSummary(Struct, frozen=True):
    id: str
    name: str
    language: str
    changed: int
    """Unix time."""
    table: str | None
    """The code of the room that knows it as its own."""
    given: bool
    """Whether a link gives out copies of it."""
    pictures: int
    words: int
    ready: int
    """How many of the words have a confirmed picture, and so are played."""
    cover: str | None
    """The file of one of its pictures."""


def is_set_id(name: str | None) -> bool:
    """As against the name of a server's pack."""
    return re.fullmatch("[0-9a-f]{32}", name or "") is not None


def touch(db: Transaction, id: str) -> bool:
    """Whether the set is still there. It also holds the row against a deletion on another node."""
    now = time.time()
    update = f"UPDATE sets SET changed = ? WHERE id = ? AND (staged OR {OWNED})"
    if not db.execute(update, (now, id)).rowcount:
        return False
    db.execute(
        f"UPDATE rooms SET changed = ?, changed_at_age = {AGE} "
        "WHERE code = (SELECT room FROM sets WHERE id = ?)",
        (now, id),
    )
    return True


def _summary(row: Any) -> SetSummary:
    id, name, language, changed, room, given, *rest = row
    return SetSummary(id, name, language, int(changed), room, bool(given), *rest)


class Sets:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def known_as(self, code: str, name: str) -> str | None:
        """The id of the set that a room's options mean by this name, if the room may use it."""
        if name == UPLOADED:
            rows = await self._sql.rows("SELECT id FROM sets WHERE room = ?", code)
        else:
            on_shelf = "shelf = (SELECT shelf FROM rooms WHERE code = ?)"
            query = f"SELECT id FROM sets WHERE id = ? AND (shared OR {on_shelf})"
            rows = await self._sql.rows(query, name, code)
        return rows[0][0] if rows else None

    async def on_shelf(self, shelf: str) -> list[SetSummary]:
        """The latest first. A room's own is left out while it is empty."""
        rows = await self._sql.rows(f"{_SUMMARY} WHERE shelf = ? ORDER BY changed DESC, id", shelf)
        return [
            each for each in map(_summary, rows) if each.pictures or each.words or not each.table
        ]

    async def one(self, shelf: str, id: str) -> SetSummary | None:
        rows = await self._sql.rows(f"{_SUMMARY} WHERE id = ? AND shelf = ?", id, shelf)
        return _summary(rows[0]) if rows else None

    async def given_as(self, gift: str) -> SetSummary | None:
        rows = await self._sql.rows(f"{_SUMMARY} WHERE gift = ? AND shelf IS NOT NULL", gift)
        return _summary(rows[0]) if rows else None

    async def size(self, id: str) -> int:
        """Of its pictures, in bytes."""
        query = "SELECT coalesce(sum(length(image)), 0) FROM pictures WHERE pack = ?"
        return int((await self._sql.rows(query, id))[0][0])

    async def create(self, shelf: str | None, name: str, language: str) -> str:
        """With no shelf it is staged: it can be filled, and nobody sees it until `shelve`."""
        id = secrets.token_hex(16)
        await self._sql.transact(
            lambda db: (
                db.execute(
                    "INSERT INTO sets (id, name, changed, shelf, staged, language) "
                    "VALUES (?, ?, ?, ?, ?, ?)",
                    (id, name, time.time(), shelf, shelf is None, language),
                ).rowcount
            )
        )
        return id

    async def shelve(self, shelf: str, ids: Collection[str]) -> None:
        """Puts staged sets on a shelf, all at once."""
        update = "UPDATE sets SET shelf = ?, staged = false WHERE id = ? AND staged"
        rows = [(shelf, id) for id in ids]
        await self._sql.transact(lambda db: db.executemany(update, rows).rowcount)

    async def discard_staged(self, ids: Collection[str]) -> None:
        """Any that has reached a shelf stays there."""
        update, rows = "UPDATE sets SET staged = false WHERE id = ?", [(id,) for id in ids]
        await self._sql.transact_even_if_full(lambda db: db.executemany(update, rows).rowcount)

    async def create_for_room(self, code: str, name: str) -> None:
        """Unless it has one. It lands on the room's shelf."""

        def write(db: Transaction) -> None:
            # It changes nothing, but holds the room against a change of shelf on another node.
            db.execute("UPDATE rooms SET shelf = shelf WHERE code = ?", (code,))
            db.execute(
                "INSERT INTO sets (id, name, changed, shelf, room) "
                "SELECT ?, ?, ?, shelf, code FROM rooms WHERE code = ? ON CONFLICT DO NOTHING",
                (secrets.token_hex(16), name, time.time(), code),
            )

        await self._sql.transact(write)

    async def copy(self, source: str, shelf: str, name: str) -> str | None:
        """None if the source has gone."""
        id = secrets.token_hex(16)

        def write(db: Transaction) -> bool:
            hold = f"UPDATE sets SET name = name WHERE id = ? AND {OWNED}"
            if not db.execute(hold, (source,)).rowcount:
                return False
            db.execute(
                "INSERT INTO sets (id, name, changed, shelf, language, last_word) "
                "SELECT ?, ?, ?, ?, language, last_word FROM sets WHERE id = ?",
                (id, name, time.time(), shelf, source),
            )
            for table, columns in (
                ("pictures", "file, name, categories, digest, image"),
                ("words", "id, word, translation, picture, sure, matched"),
            ):
                copy = f"INSERT INTO {table} SELECT ?, {columns} FROM {table} WHERE pack = ?"
                db.execute(copy, (id, source))
            return True

        return id if await self._sql.transact(write) else None

    async def describe(self, id: str, name: str | None, language: str | None) -> None:
        """None leaves it as it is."""

        def write(db: Transaction) -> None:
            touch(db, id)
            update = "UPDATE sets SET name = coalesce(?, name), language = coalesce(?, language)"
            db.execute(f"{update} WHERE id = ?", (name, language, id))

        await self._sql.transact(write)

    async def give(self, id: str, gift: str) -> str:
        """The key of the link that gives out copies: the one that it has, or else this."""

        def write(db: Transaction) -> str:
            db.execute("UPDATE sets SET gift = coalesce(gift, ?) WHERE id = ?", (gift, id))
            rows = db.execute("SELECT gift FROM sets WHERE id = ?", (id,)).fetchall()
            return str(rows[0][0]) if rows else gift

        return await self._sql.transact(write)

    async def stop_giving(self, id: str) -> None:
        update = "UPDATE sets SET gift = NULL WHERE id = ?"
        await self._sql.transact_even_if_full(lambda db: db.execute(update, (id,)).rowcount)

    async def delete(self, id: str) -> None:
        """Nobody can reach it from now on, and a sweep takes what it leaves."""
        update = "UPDATE sets SET shelf = NULL, room = NULL, shared = false WHERE id = ?"
        await self._sql.transact_even_if_full(lambda db: db.execute(update, (id,)).rowcount)

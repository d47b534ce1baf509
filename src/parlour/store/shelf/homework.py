"""Homework: what was set, and its pictures. Who has done it is in pupils.py.

One that is on no shelf has been deleted, and waits to be swept away.
"""

import re
import secrets
import time
from collections.abc import Callable, Collection, Mapping
from itertools import groupby
from typing import Any

from msgspec import Struct

from parlour.engine.material import Material
from parlour.store.shelf.sets import OWNED
from parlour.store.sql import AGE, Sql, Transaction

COLUMNS = "homework.id, shelf, game, homework.name, link_key, pack, made, due, closed, secret"
_PICTURE_IS_GONE = f"""
    picture IS NOT NULL AND NOT EXISTS (
        SELECT 1 FROM pictures JOIN sets ON sets.id = pictures.pack
        WHERE pictures.pack = homework.pack AND file = picture AND {OWNED}
    )
"""
_FILES = "homework_files JOIN homework ON homework.id = homework_files.homework"
_DELETED = "homework IN (SELECT id FROM homework WHERE shelf IS NULL)"
SWEEP = (
    f"DELETE FROM pupils WHERE id IN (SELECT id FROM pupils WHERE {_DELETED} LIMIT 50)",
    "DELETE FROM homework_files WHERE (homework, name) IN "
    f"(SELECT homework, name FROM homework_files WHERE {_DELETED} LIMIT 50)",
    "DELETE FROM homework WHERE id IN (SELECT id FROM homework WHERE shelf IS NULL LIMIT 10)",
)
ERASED_AT_ONCE = 50


class StoredHomework(Struct, frozen=True):
    id: str
    shelf: str
    game: str
    name: str
    key: str
    """Of its link."""
    set: str
    """The one that it was made from, which may have gone."""
    made: int
    """Unix time, as is `due`."""
    due: int | None
    closed: bool
    secret: bytes


class HomeworkSummary(Struct, frozen=True):
    id: str
    set: str
    name: str
    made: int
    """Unix time, as is `due`."""
    due: int | None
    closed: bool
    pupils: int
    finished: int


def is_homework_id(id: str) -> bool:
    return re.fullmatch("[0-9a-f]{16}", id) is not None


def homework_from(row: Any) -> StoredHomework:
    id, shelf, game, name, key, pack, made, due, closed, secret = row
    return StoredHomework(id, shelf, game, name, key, pack, int(made), due, bool(closed), secret)


def new_link_key() -> str:
    return secrets.token_urlsafe(24)


def replace_links(db: Transaction, shelf: str) -> None:
    ids = db.execute("SELECT id FROM homework WHERE shelf = ?", (shelf,)).fetchall()
    keys = [(new_link_key(), id) for (id,) in ids]
    db.executemany("UPDATE homework SET link_key = ? WHERE id = ?", keys)


class HomeworkStore:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def create(
        self,
        pack: str,
        game: str,
        name: str,
        due: int | None,
        material: Material,
        pictures: Mapping[str, str],
    ) -> str | None:
        """None if the set has gone. `pictures` are the set's files, by the material's."""
        id, now = secrets.token_hex(8), time.time()
        files = [(id, each, pictures.get(each), image) for each, image in material.files.items()]

        def write(db: Transaction) -> bool:
            # It changes nothing, but holds the set against a move or a deletion on another node.
            hold = "UPDATE sets SET name = name WHERE id = ? AND shelf IS NOT NULL"
            if not db.execute(hold, (pack,)).rowcount:
                return False
            db.execute(
                "INSERT INTO homework VALUES "
                f"(?, (SELECT shelf FROM sets WHERE id = ?), ?, ?, ?, ?, ?, ?, false, ?, {AGE}, ?)",
                (id, pack, pack, game, name, new_link_key(), now, due, now, material.secret),
            )
            db.executemany("INSERT INTO homework_files VALUES (?, ?, ?, ?)", files)
            return True

        return id if await self._sql.transact(write) else None

    async def one(self, id: str) -> StoredHomework | None:
        query = f"SELECT {COLUMNS} FROM homework WHERE id = ? AND shelf IS NOT NULL"
        return next(map(homework_from, await self._sql.rows(query, id)), None)

    async def count_on(self, shelf: str) -> int:
        query = "SELECT count(*) FROM homework WHERE shelf = ?"
        return int((await self._sql.rows(query, shelf))[0][0])

    async def on_shelf(self, shelf: str) -> list[HomeworkSummary]:
        """Those that are open first, and then the latest."""
        count = "(SELECT count({}) FROM pupils WHERE pupils.homework = homework.id)".format
        rows = await self._sql.rows(
            f"SELECT id, pack, name, made, due, closed, {count('*')}, {count('finished')} "
            "FROM homework WHERE shelf = ? ORDER BY closed, made DESC",
            shelf,
        )
        return [
            HomeworkSummary(id, pack, name, int(made), due, bool(closed), *counts)
            for id, pack, name, made, due, closed, *counts in rows
        ]

    async def file(self, id: str, name: str) -> bytes | None:
        """A deleted picture is not given, even before it has been erased."""
        query = f"""
            SELECT content FROM {_FILES}
            WHERE id = ? AND homework_files.name = ? AND NOT ({_PICTURE_IS_GONE})
        """
        rows = await self._sql.rows(query, id, name)
        return rows[0][0] if rows else None

    async def change(self, id: str, columns: Mapping[str, object]) -> None:
        changes = "".join(f"{column} = ?, " for column in columns)
        update = f"UPDATE homework SET {changes} changed = ?, changed_at_age = {AGE} WHERE id = ?"
        values = (*columns.values(), time.time(), id)
        await self._sql.transact_even_if_full(lambda db: db.execute(update, values).rowcount)

    async def replace_link(self, id: str) -> None:
        await self.change(id, {"link_key": new_link_key()})

    async def delete(self, id: str) -> None:
        """Nobody can reach it from now on, and a sweep takes what it leaves."""
        await self.change(id, {"shelf": None})

    async def delete_unchanged_for(self, seconds: float) -> None:
        """By its owner and by every pupil, going both by the date and by the store's age."""
        old = f"changed < ? AND changed_at_age < {AGE} - ?"
        update = (
            f"UPDATE homework SET shelf = NULL WHERE {old} AND NOT EXISTS "
            f"(SELECT 1 FROM pupils WHERE pupils.homework = homework.id AND NOT ({old}))"
        )
        values = (time.time() - seconds, seconds) * 2
        await self._sql.transact_even_if_full(lambda db: db.execute(update, values).rowcount)

    async def erase_deleted(
        self, erase: Callable[[str, bytes, Collection[str]], bytes], pack: str | None = None
    ) -> None:
        """The pictures that have left their sets, or this one.

        `erase` is given a game, a secret and the set's files, and returns the new secret.
        """
        query = (
            f"SELECT id, picture FROM {_FILES} WHERE {_PICTURE_IS_GONE} AND shelf IS NOT NULL "
            f"{'AND pack = ?' if pack else ''} ORDER BY id LIMIT {ERASED_AT_ONCE}"
        )

        def write(db: Transaction) -> int:
            rows = db.execute(query, (pack,) if pack else ()).fetchall()
            for id, gone in groupby(rows, key=lambda row: row[0]):
                files = [file for _, file in gone]
                select = "SELECT game, secret FROM homework WHERE id = ?"
                game, secret = db.execute(select, (id,)).fetchone()
                secret = erase(game, secret, files)
                db.execute("UPDATE homework SET secret = ? WHERE id = ?", (secret, id))
                delete = "DELETE FROM homework_files WHERE homework = ? AND picture = ?"
                db.executemany(delete, [(id, file) for file in files])
            return len(rows)

        while await self._sql.transact_even_if_full(write) == ERASED_AT_ONCE:
            pass

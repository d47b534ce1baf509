"""Who has begun a homework, and how far they have got. Only their tokens' hashes are stored."""

import asyncio
import secrets
import time
from collections.abc import Callable, Collection, Sequence
from functools import partial

from msgspec import Struct

from parlour.store.shelf.homework import COLUMNS, StoredHomework, homework_from
from parlour.store.sql import AGE, Sql, Transaction

LARGEST_BATCH = 100
REMOVED_AT_ONCE = 50

_PUPIL = "pupils.id, pupils.name, revision, progress"
_SET_PROGRESS = (
    "UPDATE pupils SET progress = ?, finished = ?, changed = ?, "
    f"changed_at_age = {AGE}, revision = revision + 1 WHERE id = ?"
)


class Pupil(Struct, frozen=True):
    id: str
    name: str
    revision: int
    progress: bytes


class Work(Struct, frozen=True):
    progress: bytes
    finished: int | None


_Saving = tuple[Pupil, Work, "asyncio.Future[bool]"]


class Pupils:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql
        self._waiting: list[_Saving] = []
        self._saving: asyncio.Task[None] | None = None

    async def of(self, homework: str) -> list[Pupil]:
        """In the order in which they began."""
        query = f"SELECT {_PUPIL} FROM pupils WHERE homework = ? ORDER BY began, id"
        return [Pupil(*row) for row in await self._sql.rows(query, homework)]

    async def holder(self, homework: str, token_hash: str) -> tuple[StoredHomework, Pupil] | None:
        rows = await self._sql.rows(
            f"SELECT {_PUPIL}, {COLUMNS} FROM pupil_tokens JOIN pupils ON pupils.id = pupil "
            "JOIN homework ON homework.id = pupils.homework "
            "WHERE hash = ? AND homework.id = ? AND shelf IS NOT NULL",
            token_hash,
            homework,
        )
        return next(((homework_from(row[4:]), Pupil(*row[:4])) for row in rows), None)

    async def add(
        self, homework: StoredHomework, name: str, token_hash: str, progress: bytes, most: int
    ) -> bool:
        """False if it has the most already, or has since been closed or given a new link."""
        id, now = secrets.token_hex(8), time.time()

        def write(db: Transaction) -> bool:
            hold = (
                "UPDATE homework SET closed = closed "
                "WHERE id = ? AND link_key = ? AND NOT closed AND shelf IS NOT NULL"
            )
            count = "SELECT count(*) FROM pupils WHERE homework = ?"
            if not db.execute(hold, (homework.id, homework.key)).rowcount:
                return False
            if db.execute(count, (homework.id,)).fetchone()[0] >= most:
                return False
            db.execute(
                f"INSERT INTO pupils VALUES (?, ?, ?, ?, NULL, ?, {AGE}, 0, ?)",
                (id, homework.id, name, now, now, progress),
            )
            db.execute("INSERT INTO pupil_tokens VALUES (?, ?)", (token_hash, id))
            return True

        return await self._sql.transact(write)

    async def save(self, pupil: Pupil, work: Work) -> bool:
        """Unless they have changed since that revision. Many pupils share one wait for the disk."""
        self._waiting.append((pupil, work, saved := asyncio.get_running_loop().create_future()))
        if self._saving is None or self._saving.done():
            self._saving = asyncio.create_task(self._save_all())
        return bool(await asyncio.shield(saved))

    async def _save_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:LARGEST_BATCH], self._waiting[LARGEST_BATCH:]
            batch.sort(key=lambda each: each[0].id)  # so that two nodes cannot deadlock
            try:
                outcomes = await self._sql.transact(partial(_save, batch))
            except Exception as error:
                for *_, saved in batch:
                    saved.set_exception(error)
            else:
                for (*_, saved), outcome in zip(batch, outcomes, strict=True):
                    saved.set_result(outcome)

    async def merge(self, ids: Sequence[str], merged: Callable[[list[bytes]], Work]) -> bool:
        """Into the first, whose name stays. All their tokens open it. False if any has gone."""

        def write(db: Transaction) -> bool:
            hold = "UPDATE pupils SET revision = revision + 1 WHERE id = ?"
            if not all(db.execute(hold, (id,)).rowcount for id in sorted(ids)):
                return False
            select = "SELECT progress FROM pupils WHERE id = ?"
            work = merged([db.execute(select, (id,)).fetchone()[0] for id in ids])
            db.execute(_SET_PROGRESS, (work.progress, work.finished, time.time(), ids[0]))
            for id in ids[1:]:
                db.execute("UPDATE pupil_tokens SET pupil = ? WHERE pupil = ?", (ids[0], id))
                db.execute("DELETE FROM pupils WHERE id = ?", (id,))
            return True

        return await self._sql.transact(write)

    async def remove(self, ids: Collection[str]) -> None:
        rows = [(id,) for id in sorted(ids)]
        for start in range(0, len(rows), REMOVED_AT_ONCE):
            await self._delete("pupils WHERE id = ?", rows[start : start + REMOVED_AT_ONCE])

    async def end_tokens(self, hashes: Collection[str]) -> None:
        await self._delete("pupil_tokens WHERE hash = ?", [(each,) for each in hashes])

    async def _delete(self, which: str, rows: Sequence[tuple[str]]) -> None:
        delete = f"DELETE FROM {which}"
        await self._sql.transact_even_if_full(lambda db: db.executemany(delete, rows).rowcount)


def _save(batch: Sequence[_Saving], db: Transaction) -> list[bool]:
    update, now = f"{_SET_PROGRESS} AND revision = ?", time.time()
    rows = ((work.progress, work.finished, now, was.id, was.revision) for was, work, _ in batch)
    return [bool(db.execute(update, row).rowcount) for row in rows]

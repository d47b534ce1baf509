"""The store in PostgreSQL, which any number of servers may share."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import Any, TypeVar

import psycopg

from parlour.store.batches import Batches
from parlour.store.cluster import InDoubt, SharedStore
from parlour.store.postgres import writes
from parlour.store.postgres.formats import migrate
from parlour.store.postgres.pool import SILENCE_SECONDS, Connection, Pool, QuestionMarks, connect
from parlour.store.postgres.url import described, unusable
from parlour.store.sql import Transaction
from parlour.store.store import Change

T = TypeVar("T")

THREADS = 4  # besides the one for moves, which so never wait for a board or a picture
LARGEST_BATCH = 500
VACUUM_SECONDS = 60


class PostgresStore(SharedStore):
    def __init__(self, url: str, *, upgrade: bool = True) -> None:
        place = described(url)
        try:
            with closing(connect(url)) as db:
                migrate(db, place, upgrade)
        except psycopg.Error as error:
            raise unusable(place, error) from error
        self._pool = Pool(url)
        self._threads = ThreadPoolExecutor(THREADS, "store")
        self._writer = ThreadPoolExecutor(1, "store-writer")
        self._batches = Batches(self._writer, self._append, LARGEST_BATCH)
        self._doubted: Sequence[Change] = ()
        super().__init__()

    async def commit(self, change: Change) -> None:
        if not change.is_simple:
            await self._transact(lambda db: writes.write_whole(db, change))
        else:
            await self._batches.add(change)

    def _append(self, changes: Sequence[Change]) -> None:
        # A batch that fails is tried again change by change, which would not settle a doubt.
        if any(change is changes[0] for change in self._doubted):
            raise InDoubt
        try:
            self._pool.write(lambda db: writes.append(db, changes))
        except InDoubt:
            self._doubted = changes
            raise

    async def _transact(self, work: Callable[[Connection], T]) -> T:
        return await asyncio.wrap_future(self._threads.submit(self._pool.write, work))

    async def _read(self, work: Callable[[Connection], T]) -> T:
        return await asyncio.wrap_future(self._threads.submit(self._pool.read, work))

    async def rows(self, query: str, *values: object) -> list[Any]:
        if any(isinstance(value, str) and "\0" in value for value in values):
            return []  # no text here can hold one, and psycopg would not send it
        return await self._read(
            lambda db: list(QuestionMarks(db).execute(query, values).fetchall())
        )

    async def transact(self, work: Callable[[Transaction], T]) -> T:
        return await self._transact(lambda db: work(QuestionMarks(db)))

    async def transact_even_if_full(self, work: Callable[[Transaction], T]) -> T:
        def alone(db: Transaction) -> T:
            db.execute("SELECT pg_advisory_xact_lock(?)", [writes.MATERIALS])
            return work(db)

        return await self.transact(alone)

    async def compact(self) -> None:
        """Only the tables of pictures. The others are small, and left to autovacuum."""

        def vacuum(db: Connection) -> None:
            db.max_silence = VACUUM_SECONDS
            try:
                db.execute(
                    "VACUUM (SKIP_LOCKED) "
                    "pictures, parts, materials, files, cached_files, homework_files"
                )
            finally:
                db.max_silence = SILENCE_SECONDS

        await self._read(vacuum)

    async def take_over(self, code: str) -> float | None:
        return await self._transact(lambda db: writes.take_over(db, code))

    def space(self) -> None:
        """PostgreSQL does not say."""

    def close(self) -> None:
        self._writer.shutdown()
        self._threads.shutdown()
        self._pool.close()

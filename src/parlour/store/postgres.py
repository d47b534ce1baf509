"""The store in PostgreSQL, which any number of servers may share."""

import asyncio
import secrets
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import Any, TypeVar

import psycopg

from parlour.engine.material import Material
from parlour.store import postgres_writes as writes
from parlour.store.batches import Batches
from parlour.store.postgres_formats import migrate
from parlour.store.postgres_packs import PostgresPacks
from parlour.store.postgres_pool import Connection, Pool, connect
from parlour.store.postgres_url import described, unusable
from parlour.store.shared import InDoubt
from parlour.store.store import Change, Line, Receipt, Spare, StoredGame, StoredRoom

T = TypeVar("T")

THREADS = 4  # besides the one for moves, which so never wait for a board or a picture
LARGEST_BATCH = 500


class PostgresStore:
    def __init__(self, url: str) -> None:
        place = described(url)
        try:
            with closing(connect(url)) as db:
                migrate(db, place)
        except psycopg.Error as error:
            raise unusable(place, error) from error
        self._pool = Pool(url)
        self._threads = ThreadPoolExecutor(THREADS, "store")
        self._writer = ThreadPoolExecutor(1, "store-writer")
        self._batches = Batches(self._writer, self._append, LARGEST_BATCH)
        self._doubted: Sequence[Change] = ()
        self.packs = PostgresPacks(self._rows, self._transact)

    async def commit(self, change: Change) -> None:
        if game := change.game:
            await self._transact(lambda db: writes.start_game(db, change, game))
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

    async def _rows(self, query: str, *values: object) -> list[Any]:
        if any(isinstance(value, str) and "\0" in value for value in values):
            return []  # no text here can hold one, and psycopg would not send it

        def read(db: Connection) -> list[Any]:
            return db.execute(query, values, binary=True).fetchall()

        return await asyncio.wrap_future(self._threads.submit(self._pool.read, read))

    async def take_over(self, code: str) -> float | None:
        return await self._transact(lambda db: writes.take_over(db, code))

    async def room(self, code: str) -> StoredRoom | None:
        for record, revision in await self._rows(
            "SELECT record, revision FROM rooms WHERE code = %s", code
        ):
            done = await self._rows("SELECT person, action FROM receipts WHERE room = %s", code)
            return StoredRoom(record, tuple(Receipt(*row) for row in done), revision)
        return None

    async def revision(self, code: str) -> int:
        return (await self.revisions([code])).get(code, 0)

    async def revisions(self, codes: Collection[str]) -> dict[str, int]:
        query = "SELECT code, revision FROM rooms WHERE code = ANY (string_to_array(%s, ','))"
        return dict(await self._rows(query, ",".join(codes)))

    async def game(self, code: str, number: int) -> StoredGame:
        ((header, hash, secret),) = await self._rows(
            "SELECT header, hash, secret FROM games, materials "
            "WHERE (room, number, material) = (%s, %s, hash)",
            code,
            number,
        )
        query = "SELECT position, at, events FROM lines WHERE (room, game) = (%s, %s) ORDER BY 1"
        lines = tuple(Line(number, *row) for row in await self._rows(query, code, number))
        return StoredGame(header, Material(hash, secret, {}), lines)

    async def played(self, code: str) -> set[str]:
        query = "SELECT material FROM games WHERE room = %s"
        return {hash for (hash,) in await self._rows(query, code)}

    async def spare(self, recipe: str, played: Collection[str]) -> Spare | None:
        """The first from a random hash on, or else the first of all."""
        first = (
            "(SELECT hash, secret FROM materials "
            "WHERE recipe = %s AND hash != ALL (%s) AND hash >= %s ORDER BY hash LIMIT 1)"
        )
        wanted = (recipe, list(played))
        rows = await self._rows(
            f"{first} UNION ALL {first} LIMIT 1", *wanted, secrets.token_hex(8), *wanted, ""
        )
        return next((Spare(hash, secret, {}) for hash, secret in rows), None)

    async def file(self, material: str, name: str) -> bytes | None:
        query = "SELECT content FROM files WHERE (material, name) = (%s, %s)"
        return next((content for (content,) in await self._rows(query, material, name)), None)

    async def files(self, material: str) -> dict[str, bytes]:
        query = "SELECT name, content FROM files WHERE material = %s"
        return dict(await self._rows(query, material))

    async def unchanged_since(self, cutoff: float) -> list[str]:
        query = "SELECT code FROM rooms WHERE changed < %s"
        return [code for (code,) in await self._rows(query, cutoff)]

    async def expire(self, code: str, cutoff: float) -> bool:
        return await self._transact(lambda db: writes.expire(db, code, cutoff))

    def close(self) -> None:
        self._writer.shutdown()
        self._threads.shutdown()
        self._pool.close()

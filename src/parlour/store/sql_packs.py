"""Picture packs, in SQL that both databases understand."""

import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import Any, ClassVar, Protocol

from msgspec import json

from parlour.engine.pack import OwnPicture, Pack, digest_of
from parlour.store.packs import PackId, PackSize, StoredPicture

_categories = json.Decoder(tuple[str, ...]).decode


class Transaction(Protocol):
    def executemany(self, statement: str, rows: Iterable[Sequence[Any]], /) -> Any:
        """Returns a cursor."""


class SqlPacks:
    IN_PACK: ClassVar[str]
    """The condition for a room, which may be NULL, and a pack."""
    ADD: ClassVar[str]
    """Inserts a row, or replaces the one with its file."""

    def __init__(
        self,
        rows: Callable[..., Awaitable[list[Any]]],
        transact: Callable[[Callable[[Transaction], bool]], Awaitable[bool]],
    ) -> None:
        self._rows = rows
        self._transact = transact

    async def sizes(self) -> list[PackSize]:
        query = "SELECT pack, count(*) FROM pictures WHERE room IS NULL GROUP BY pack ORDER BY pack"
        return [PackSize(*row) for row in await self._rows(query)]

    async def whole(self, pack: PackId) -> Pack | None:
        pictures = tuple(OwnPicture(*row) for row in await self._with("image", pack))
        return Pack(pack.name, pictures) if pictures else None

    async def index(self, pack: PackId) -> list[StoredPicture]:
        return [StoredPicture(*row) for row in await self._with("digest", pack)]

    async def _with(self, column: str, pack: PackId) -> list[Any]:
        query = f"SELECT file, name, categories, {column} FROM pictures WHERE {self.IN_PACK}"
        rows = await self._rows(f"{query} ORDER BY file", pack.room, pack.name)
        return [(file, name, _categories(listed), last) for file, name, listed, last in rows]

    async def image(self, pack: PackId, file: str) -> bytes | None:
        query = f"SELECT image FROM pictures WHERE {self.IN_PACK} AND file = ?"
        rows = await self._rows(query, pack.room, pack.name, file)
        return rows[0][0] if rows else None

    async def add(
        self, pack: PackId, pictures: Iterable[OwnPicture], *, afresh: bool = False
    ) -> None:
        rows = (
            (p.file, p.name, json.encode(p.categories), digest_of(p.image), p.image)
            for p in pictures
        )

        def write(db: Transaction) -> bool:
            if afresh:
                self._delete(db, pack, None)
            db.executemany(self.ADD, ((pack.room, pack.name, *row) for row in rows))
            db.executemany(
                "UPDATE rooms SET changed = ? WHERE code = ?", [(time.time(), pack.room)]
            )
            return True

        await self._transact(write)

    async def relabel(self, pack: PackId, pictures: Sequence[StoredPicture]) -> None:
        query = f"UPDATE pictures SET name = ?, categories = ? WHERE {self.IN_PACK} AND file = ?"
        rows = [(p.name, json.encode(p.categories), pack.room, pack.name, p.file) for p in pictures]
        await self._transact(lambda db: bool(db.executemany(query, rows).rowcount))

    async def remove(self, pack: PackId, file: str | None = None) -> bool:
        if "\0" in (file or ""):
            return False  # no file has one, and PostgreSQL cannot be asked
        return await self._transact(lambda db: self._delete(db, pack, file))

    def _delete(self, db: Transaction, pack: PackId, file: str | None) -> bool:
        query = f"DELETE FROM pictures WHERE {self.IN_PACK} AND file = coalesce(?, file)"
        return bool(db.executemany(query, [(pack.room, pack.name, file)]).rowcount)

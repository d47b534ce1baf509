"""Picture packs."""

import time
from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import Struct, json

from parlour.engine.pack import PACK_PREFIX, OwnPicture, Pack, digest_of
from parlour.store.sql import AGE, Sql, Transaction, delete_in_steps

_DEALT_FROM = "room = coalesce(?, room) AND pack = ?"
_categories = json.Decoder(tuple[str, ...]).decode


class PackId(Struct, frozen=True):
    name: str
    room: str | None = None
    """The room that it belongs to and expires with. None is for every room."""


class PackSize(Struct, frozen=True):
    name: str
    pictures: int


class StoredPicture(Struct, frozen=True):
    """A picture without its image."""

    file: str
    name: str
    categories: tuple[str, ...]
    digest: str
    """Of its image."""


class PackStore:
    """A pack exists while it has a picture. An add is stored whole or not at all."""

    def __init__(self, sql: Sql) -> None:
        self._sql = sql
        self._rows = sql.rows
        self._in_pack = sql.IN_PACK

    async def sizes(self) -> list[PackSize]:
        """The packs that are for every room, by name."""
        query = "SELECT pack, count(*) FROM pictures WHERE room IS NULL GROUP BY pack ORDER BY pack"
        return [PackSize(*row) for row in await self._rows(query)]

    async def whole(self, pack: PackId) -> Pack | None:
        pictures = tuple(OwnPicture(*row) for row in await self._with("image", pack))
        return Pack(pack.name, pictures) if pictures else None

    async def index(self, pack: PackId) -> list[StoredPicture]:
        return [StoredPicture(*row) for row in await self._with("digest", pack)]

    async def _with(self, column: str, pack: PackId) -> list[Any]:
        query = f"SELECT file, name, categories, {column} FROM pictures WHERE {self._in_pack}"
        rows = await self._rows(f"{query} ORDER BY file", pack.room, pack.name)
        return [(file, name, _categories(listed), last) for file, name, listed, last in rows]

    async def image(self, pack: PackId, file: str) -> bytes | None:
        query = f"SELECT image FROM pictures WHERE {self._in_pack} AND file = ?"
        rows = await self._rows(query, pack.room, pack.name, file)
        return rows[0][0] if rows else None

    async def add(
        self, pack: PackId, pictures: Iterable[OwnPicture], *, afresh: bool = False
    ) -> None:
        """Each takes the place of any with its file. `afresh` drops all that were there."""
        rows = (
            (p.file, p.name, json.encode(p.categories), digest_of(p.image), p.image)
            for p in pictures
        )

        def write(db: Transaction) -> None:
            if afresh:
                db.execute(f"DELETE FROM pictures WHERE {self._in_pack}", (pack.room, pack.name))
            db.executemany(self._sql.ADD_PICTURE, ((pack.room, pack.name, *row) for row in rows))
            self._touch(db, pack)

        await self._sql.transact(write)

    def _touch(self, db: Transaction, pack: PackId) -> None:
        touch = f"UPDATE rooms SET changed = ?, changed_at_age = {AGE} WHERE code = ?"
        db.execute(touch, (time.time(), pack.room))

    async def relabel(self, pack: PackId, pictures: Sequence[StoredPicture]) -> None:
        """Stores their names and categories."""
        query = f"UPDATE pictures SET name = ?, categories = ? WHERE {self._in_pack} AND file = ?"
        rows = [(p.name, json.encode(p.categories), pack.room, pack.name, p.file) for p in pictures]

        def write(db: Transaction) -> None:
            db.executemany(query, rows)
            self._touch(db, pack)

        await self._sql.transact(write)

    async def remove(self, pack: PackId, file: str | None = None) -> bool:
        """One picture, or all. Returns whether there was any."""
        if "\0" in (file or ""):
            return False  # no file has one, and PostgreSQL cannot be asked
        place = (pack.room, pack.name)
        some = f"SELECT file FROM pictures WHERE {self._in_pack} AND file = coalesce(?, file)"
        delete = f"DELETE FROM pictures WHERE {self._in_pack} AND file IN ({some} LIMIT 10)"
        count = await delete_in_steps(self._sql, delete, *place, *place, file)
        if (count or file is None) and not await self.index(pack):
            # With the pack empty, whatever an older board holds of it has been deleted.
            mark = f"UPDATE material_parts SET digest = '' WHERE digest IS NULL AND {_DEALT_FROM}"
            await self._sql.transact_even_if_full(lambda db: db.execute(mark, place).rowcount)
        return count > 0

    async def on_old_boards(self, pack: PackId) -> set[str]:
        """The files that are on faces which cannot be painted again without them."""
        rows = await self._rows(
            f"SELECT DISTINCT name FROM material_parts AS part WHERE {_DEALT_FROM} "
            "AND NOT EXISTS (SELECT 1 FROM plans WHERE material = part.material)",
            pack.room,
            pack.name,
        )
        return {name.removeprefix(PACK_PREFIX) for (name,) in rows} - {""}

    async def any_in(self, room: str) -> bool:
        """Whether a room has pictures of its own, or a board with any pack's."""
        select = "SELECT 1 FROM {} WHERE room = ?".format
        query = f"{select('pictures')} UNION ALL {select('material_parts')} LIMIT 1"
        return bool(await self._rows(query, room, room))

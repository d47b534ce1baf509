"""Boards and the like: what is kept for good, and the cache of files that can be painted again."""

import secrets
import time
from collections.abc import Collection, Mapping
from itertools import accumulate, groupby

from msgspec import Struct

from parlour.engine.material import Material
from parlour.engine.pack import PACK_PREFIX, digest_of
from parlour.store.old_boards import list_old_pictures
from parlour.store.shelf.sets import OWNED
from parlour.store.sql import AGE, Sql, Transaction

REMEMBERED_GAMES = 500  # of a room, whose boards it does not borrow again
IN_USE_SECONDS = 7200  # since a room's last change, for its latest board to stay painted


class Spare(Material, frozen=True):
    """Material that is stored already, and so comes without its files."""


class Audience(Struct, frozen=True):
    """Who may fetch a material's files."""

    public: bool
    records: tuple[bytes, ...]
    """If it is not public, those of the rooms that use it."""


class Erasure(Struct, frozen=True):
    """Pictures that have been deleted from a pack, and are still in one game's material."""

    room: str
    game: int
    pictures: tuple[str, ...]


def keep_material(
    db: Transaction, material: Material, recipe: str | None, room: str, pack: str | None
) -> None:
    known = db.execute("SELECT 1 FROM materials WHERE hash = ?", (material.hash,)).fetchall()
    if known or isinstance(material, Spare):
        return
    keep = "INSERT INTO materials VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
    if not db.execute(keep, (material.hash, material.secret, recipe)).rowcount:
        return
    if not material.plan:
        _keep_files(db, material)
        return
    db.execute("INSERT INTO plans VALUES (?, ?)", (material.hash, material.plan))
    _cache_files(db, material.hash, material.files)
    for name, content in sorted(material.parts.items()):
        digest, source = digest_of(content), (room, pack) if name.startswith(PACK_PREFIX) else None
        if not db.execute("SELECT 1 FROM parts WHERE digest = ?", (digest,)).fetchall():
            db.execute("INSERT INTO parts VALUES (?, ?) ON CONFLICT DO NOTHING", (digest, content))
        row = (material.hash, name, digest, *(source or (None, None)))
        db.execute("INSERT INTO material_parts VALUES (?, ?, ?, ?, ?)", row)


def _keep_files(db: Transaction, material: Material) -> None:
    db.executemany(
        "INSERT INTO files VALUES (?, ?, ?) "
        "ON CONFLICT (material, name) DO UPDATE SET content = excluded.content",
        [(material.hash, *file) for file in material.files.items()],
    )


def _cache_files(db: Transaction, material: str, files: Mapping[str, bytes]) -> None:
    rows = [(material, name, time.time(), content) for name, content in files.items()]
    db.executemany("INSERT INTO cached_files VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING", rows)


_REVISION = "SELECT count(*) FROM material_parts WHERE material = ?"


class Materials:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def played(self, code: str) -> set[str]:
        """The hashes of the material of a room's latest games."""
        query = "SELECT material FROM games WHERE room = ? ORDER BY number DESC LIMIT ?"
        return {hash for (hash,) in await self._sql.rows(query, code, REMEMBERED_GAMES)}

    async def spare(self, recipe: str, played: Collection[str]) -> Spare | None:
        """Any material of this recipe but these, at random, whose files need no painting."""
        query = f"""
            SELECT hash, secret FROM materials
            WHERE recipe = ? AND hash >= ? AND hash NOT IN (''{", ?" * len(played)})
                AND (EXISTS (SELECT 1 FROM cached_files WHERE material = hash)
                    OR NOT EXISTS (SELECT 1 FROM plans WHERE material = hash))
            ORDER BY hash LIMIT 1
        """
        # Hashes are spread evenly, so the next after a random one needs no count of them all.
        for start in (secrets.token_hex(8), ""):
            for hash, secret in await self._sql.rows(query, recipe, start, *played):
                return Spare(hash, secret, {})
        return None

    async def audience(self, material: str) -> Audience:
        users = "FROM games JOIN rooms ON code = room WHERE material = ? AND NOT deleted"
        if await self._sql.rows(f"SELECT 1 {users} AND NOT members_only LIMIT 1", material):
            return Audience(True, ())
        rows = await self._sql.rows(f"SELECT record {users}", material)
        return Audience(False, tuple(record for (record,) in rows))

    async def revision(self, material: str) -> int:
        """It changes whenever a picture is erased from the material."""
        count: int = (await self._sql.rows(_REVISION, material))[0][0]
        return count

    async def revision_in(self, code: str, number: int) -> tuple[int, int]:
        """That of a game's material, and the length of its log."""
        ((revision, length),) = await self._sql.rows(
            "SELECT (SELECT count(*) FROM material_parts JOIN games USING (material) "
            "WHERE games.room = ? AND number = ?), max(position) FROM lines "
            "WHERE room = ? AND game = ?",
            *(code, number) * 2,
        )
        return revision, length

    async def file(self, material: str, name: str) -> bytes | None:
        select = "SELECT content FROM {} WHERE material = ? AND name = ?".format
        query = f"{select('cached_files')} UNION ALL {select('files')}"
        rows = await self._sql.rows(query, material, name, material, name)
        return rows[0][0] if rows else None

    async def files(self, material: str) -> dict[str, bytes]:
        """Those that are kept for good."""
        query = "SELECT name, content FROM files WHERE material = ?"
        return dict(await self._sql.rows(query, material))

    async def to_paint(self, material: str) -> tuple[bytes, Material] | None:
        """If its files have left the cache: the header of a game of it, and its plan and parts."""
        for header, plan in await self._sql.rows(
            "SELECT header, plan FROM games JOIN plans USING (material) WHERE material = ? "
            "AND NOT EXISTS (SELECT 1 FROM cached_files WHERE material = ?) LIMIT 1",
            material,
            material,
        ):
            query = "SELECT name, content FROM material_parts JOIN parts USING (digest)"
            parts = dict(await self._sql.rows(f"{query} WHERE material = ?", material))
            return header, Material(material, b"", {}, plan=plan, parts=parts)
        return None

    async def cache(self, material: str, files: Mapping[str, bytes], revision: int) -> None:
        """Unless a picture has been erased since that revision, or the material has gone."""

        def write(db: Transaction) -> None:
            # It changes nothing, but holds the row against an erasure on another node.
            hold = "UPDATE materials SET recipe = recipe WHERE hash = ?"
            exists = db.execute(hold, (material,)).rowcount
            if exists and db.execute(_REVISION, (material,)).fetchone()[0] == revision:
                _cache_files(db, material, files)

        await self._sql.transact(write)

    async def trim_cache(self, most_bytes: int) -> None:
        """Keeps the boards that are in use, and of the others those that were painted last."""
        idle = await self._sql.rows(
            f"""
            SELECT material, sum(length(content)) FROM cached_files GROUP BY material
            HAVING NOT EXISTS (
                SELECT 1 FROM games AS game JOIN rooms ON code = game.room
                WHERE game.material = cached_files.material AND changed_at_age > {AGE} - ?
                    AND number = (SELECT max(number) FROM games WHERE room = game.room)
            ) ORDER BY max(painted) DESC
            """,
            IN_USE_SECONDS,
        )
        for (material, _), total in zip(idle, accumulate(size for _, size in idle), strict=True):
            if total > most_bytes:
                await self._evict(material)

    async def _evict(self, material: str) -> None:
        evict = "DELETE FROM cached_files WHERE material = ?"
        await self._sql.transact_even_if_full(lambda db: db.execute(evict, (material,)).rowcount)

    async def erasures(self, code: str | None = None, pack: str | None = None) -> list[Erasure]:
        """Those that are due: all, or only one room's, or one set's."""
        await list_old_pictures(self._sql, code)
        rows = await self._sql.rows(
            f"""
            SELECT games.room, number, part.name
            FROM material_parts AS part JOIN games USING (material)
            WHERE part.pack IS NOT NULL AND part.digest IS NOT NULL AND NOT EXISTS (
                SELECT 1 FROM pictures JOIN sets ON id = pictures.pack
                WHERE pictures.pack = part.pack AND file = substr(part.name, ?)
                    AND pictures.digest = part.digest AND {OWNED}
            ) {"AND games.room = ?" if code else ""} {"AND part.pack = ?" if pack else ""}
            ORDER BY 1, 2
            """,
            len(PACK_PREFIX) + 1,
            *filter(None, [code, pack]),
        )
        games = groupby(rows, key=lambda row: row[:2])
        return [Erasure(room, game, tuple(row[2] for row in of)) for (room, game), of in games]

    async def to_erase(self, material: str) -> tuple[Material, int] | None:
        """With its secret and plan, and its revision."""
        revision = await self.revision(material)
        query = "SELECT secret, plan FROM materials LEFT JOIN plans ON material = hash"
        for secret, plan in await self._sql.rows(f"{query} WHERE hash = ?", material):
            return Material(material, secret, {}, plan=plan or b""), revision
        return None

    async def erase(self, erased: Material, pictures: Collection[str], revision: int) -> bool:
        """Stores a material without these pictures, unless it has changed since that revision."""
        hash = erased.hash

        def write(db: Transaction) -> bool:
            if db.execute(_REVISION, (hash,)).fetchone()[0] != revision:
                return False
            db.execute("UPDATE materials SET secret = ? WHERE hash = ?", (erased.secret, hash))
            db.execute("UPDATE plans SET plan = ? WHERE material = ?", (erased.plan, hash))
            db.execute("DELETE FROM cached_files WHERE material = ?", (hash,))
            forget = "DELETE FROM material_parts WHERE material = ? AND name = ?"
            db.executemany(forget, [(hash, picture) for picture in pictures])
            _keep_files(db, erased)
            return True

        return await self._sql.transact_even_if_full(write)

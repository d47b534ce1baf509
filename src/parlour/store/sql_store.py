"""The part of a store that is the same in both databases."""

from collections.abc import Collection

from parlour.engine.material import Material
from parlour.store.cleanup import Cleanup
from parlour.store.links import Links
from parlour.store.materials import Materials
from parlour.store.sql import Sql
from parlour.store.store import Line, Receipt, StoredGame, StoredRoom, StoreError

MOST_VALUES = 900  # in one statement, for an old SQLite


class SqlStore:
    def __init__(self, sql: Sql) -> None:
        self._rows = sql.rows
        self.materials = Materials(sql)
        self.links = Links(sql)
        self.cleanup = Cleanup(sql)

    async def room(self, code: str) -> StoredRoom | None:
        query = "SELECT record, revision FROM rooms WHERE code = ? AND NOT deleted"
        for record, revision in await self._rows(query, code):
            query = "SELECT person, action FROM receipts WHERE room = ? ORDER BY revision"
            receipts = tuple(Receipt(*row) for row in await self._rows(query, code))
            return StoredRoom(record, receipts, revision)
        return None

    async def revisions(self, codes: Collection[str]) -> dict[str, int]:
        listed, found = list(codes), dict[str, int]()
        for start in range(0, len(listed), MOST_VALUES):
            some = listed[start : start + MOST_VALUES]
            query = f"SELECT code, revision FROM rooms WHERE code IN ({', '.join('?' * len(some))})"
            found.update(await self._rows(query, *some))
        return found

    async def game(self, code: str, number: int) -> StoredGame:
        for header, hash, secret in await self._rows(
            "SELECT header, hash, secret FROM games JOIN materials ON hash = material "
            "WHERE room = ? AND number = ?",
            code,
            number,
        ):
            query = "SELECT position, at, events FROM lines WHERE room = ? AND game = ? ORDER BY 1"
            lines = tuple(Line(number, *row) for row in await self._rows(query, code, number))
            return StoredGame(header, Material(hash, secret, {}), lines)
        raise StoreError("That game is no longer in the server's database.")

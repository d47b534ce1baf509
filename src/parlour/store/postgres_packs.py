"""Picture packs in PostgreSQL's dialect."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import Any

from parlour.store.postgres_pool import Connection
from parlour.store.sql_packs import SqlPacks


class PostgresPacks(SqlPacks):
    IN_PACK = "coalesce(room, '') = coalesce(?, '') AND pack = ?"
    ADD = """
        INSERT INTO pictures VALUES (?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT (coalesce(room, ''), pack, file) DO UPDATE SET (name, categories, digest, image)
            = (excluded.name, excluded.categories, excluded.digest, excluded.image)
    """

    def __init__(
        self,
        rows: Callable[..., Awaitable[list[Any]]],
        transact: Callable[[Callable[[Connection], bool]], Awaitable[bool]],
    ) -> None:
        super().__init__(
            lambda query, *values: rows(_for_psycopg(query), *values),
            lambda work: transact(lambda db: work(_Transaction(db))),
        )


class _Transaction:
    def __init__(self, db: Connection) -> None:
        self._db = db

    def executemany(self, statement: str, rows: Iterable[Sequence[Any]]) -> Any:
        cursor = self._db.cursor()
        cursor.executemany(_for_psycopg(statement), rows)
        return cursor


def _for_psycopg(statement: str) -> str:
    return statement.replace("?", "%s")

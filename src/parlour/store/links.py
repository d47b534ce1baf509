"""Private links, each of which lets one more device in. Only their hashes are stored."""

from collections.abc import Collection

from msgspec import Struct

from parlour.store.sql import Sql, Transaction

COMMAND_LINE = ""
"""The issuer of a link that whoever runs the server has made."""


class Link(Struct, frozen=True):
    room: str
    issuer: str
    """The hash of the token that asked for it. The link is worth nothing once that has ended."""
    owner: bool


class Links:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def add(self, hash: str, link: Link, tokens: Collection[str] | None) -> None:
        """It replaces its issuer's last of the same kind.

        Given the hashes of the room's tokens, it also drops the links of those that have ended.
        """

        def write(db: Transaction) -> None:
            rows = db.execute("SELECT issuer FROM links WHERE room = ?", (link.room,)).fetchall()
            ended = {issuer for (issuer,) in rows} - {*tokens, COMMAND_LINE} if tokens else ()
            forget = "DELETE FROM links WHERE room = ? AND issuer = ?"
            db.executemany(forget, [(link.room, issuer) for issuer in ended])
            db.execute(
                "INSERT INTO links VALUES (?, ?, ?, ?) "
                "ON CONFLICT (room, issuer, owner) DO UPDATE SET hash = excluded.hash",
                (link.room, link.issuer, link.owner, hash),
            )

        await self._sql.transact_even_if_full(write)  # an owner may need one to get in and delete

    async def take(self, code: str, hash: str) -> Link | None:
        """Only one caller gets it."""
        meant, values = "FROM links WHERE room = ? AND hash = ?", (code, hash)
        for issuer, owner in await self._sql.rows(f"SELECT issuer, owner {meant}", *values):
            if await self._sql.transact_even_if_full(
                lambda db: db.execute(f"DELETE {meant}", values).rowcount
            ):
                return Link(code, issuer, bool(owner))
        return None

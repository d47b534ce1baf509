"""The shelf of the computer that runs `parlour app`, and the keys of the computer's owner.

The two marks are apart. The owner's browser may hold anybody's shelf, as after opening their link,
and that must give that shelf's other keys nothing.
"""

import secrets
import time

from msgspec import Struct

from parlour.store.sql import Sql, Transaction

_HOLDERS = ("rooms", "sets", "solo_games", "seat_shelves", "homework")
_HOLDS_ANYTHING = " UNION ALL ".join(f"SELECT 1 FROM {each} WHERE shelf = ?" for each in _HOLDERS)


class OwnersKey(Struct, frozen=True):
    hash: str
    link_hash: str
    """Of the plain key that this one's private link carries."""


def add_owners_key(db: Transaction, shelf: str, key: OwnersKey) -> None:
    add = "INSERT INTO shelf_keys (hash, shelf, computer) VALUES (?, ?, ?)"
    db.executemany(add, [(key.hash, shelf, True), (key.link_hash, shelf, False)])


def shelf_for_owner(db: Transaction, held: str | None) -> str:
    """The browser's own if leaving it would lose anything, and otherwise the computer's."""
    if held and not db.execute("SELECT 1 FROM shelves WHERE id = ?", (held,)).fetchone():
        held = None
    if own := db.execute("SELECT id FROM shelves WHERE computer").fetchone():
        if held and db.execute(_HOLDS_ANYTHING, (held,) * len(_HOLDERS)).fetchone():
            return held
        return str(own[0])
    if held:
        db.execute("UPDATE shelves SET computer = true WHERE id = ?", (held,))
        return held
    new = secrets.token_hex(6)
    db.execute("INSERT INTO shelves (id, made, computer) VALUES (?, ?, true)", (new, time.time()))
    return new


class ComputerStore:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def is_owners(self, key_hash: str) -> bool:
        query = "SELECT 1 FROM shelf_keys WHERE hash = ? AND computer"
        return bool(await self._sql.rows(query, key_hash))

    async def shelf(self) -> str | None:
        rows = await self._sql.rows("SELECT id FROM shelves WHERE computer")
        return rows[0][0] if rows else None

    async def add_key(self, held: str | None, key: OwnersKey) -> None:
        """`held` is the browser's shelf. On a full disk the owner must still get in, to delete."""
        await self._sql.transact_even_if_full(
            lambda db: add_owners_key(db, shelf_for_owner(db, held), key)
        )

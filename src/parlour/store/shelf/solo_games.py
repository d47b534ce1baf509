"""The solo and daily games that a shelf has had, and which seats are linked to which shelves."""

from collections.abc import Collection
from datetime import date

from msgspec import Struct

from parlour.store.sql import Sql, Transaction


class SoloStart(Struct, frozen=True):
    """It goes on the player's shelf, if they have one."""

    number: int
    game: str
    day: date | None
    late: bool
    chair: int
    tokens: tuple[str, ...]
    """The player's hashes. The first that is linked to a shelf decides which."""
    by_owner: bool
    """If so, and none is linked, it goes on the room's shelf."""


class SoloEnd(Struct, frozen=True):
    number: int
    merit: int
    result: bytes


class SoloRow(Struct, frozen=True):
    id: int
    """A later game has a higher one."""
    day: date | None
    late: bool
    merit: int | None
    result: bytes | None
    room: str | None
    """Its code, while the shelf's key opens it."""


class SeatLink(Struct, frozen=True):
    token_hash: str
    chair: int
    shelf: str


def note_solo(db: Transaction, room: str, note: SoloStart | SoloEnd) -> None:
    """In the transaction that stores the game's own entry, so that no crash can part them."""
    if isinstance(note, SoloEnd):
        end = "UPDATE solo_games SET merit = ?, result = ? WHERE room = ? AND number = ?"
        db.execute(end, (note.merit, note.result, room, note.number))
    elif shelf := _players_shelf(db, room, note):
        db.execute(
            "INSERT INTO solo_games (shelf, game, day, late, room, number) "
            "VALUES (?, ?, ?, ?, ?, ?)",
            (shelf, note.game, note.day and note.day.isoformat(), note.late, room, note.number),
        )


def _players_shelf(db: Transaction, room: str, start: SoloStart) -> str | None:
    query = "SELECT token, shelf FROM seat_shelves WHERE room = ? AND chair = ?"
    linked: dict[str, str] = dict(db.execute(query, (room, start.chair)).fetchall())
    shelves = [linked[token] for token in start.tokens if token in linked]
    if start.by_owner:
        shelves += [row[0] for row in db.execute("SELECT shelf FROM rooms WHERE code = ?", (room,))]
    return shelves[0] if shelves else None


_COLUMNS = (
    "id, day, late, merit, result, "
    "(SELECT code FROM rooms WHERE code = room AND rooms.shelf = solo.shelf AND NOT deleted)"
)
_COUNTS = """(day IS NULL OR NOT EXISTS (
    SELECT 1 FROM solo_games AS earlier WHERE earlier.shelf = solo.shelf
        AND earlier.game = solo.game AND earlier.day = solo.day AND earlier.id < solo.id
))"""


class SoloGames:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def _rows(self, condition: str, *values: object) -> list[SoloRow]:
        query = f"SELECT {_COLUMNS} FROM solo_games AS solo WHERE {condition}"
        return [
            SoloRow(id, day and date.fromisoformat(day), bool(late), *rest)
            for id, day, late, *rest in await self._sql.rows(query, *values)
        ]

    async def first_goes(self, shelf: str, game: str) -> list[SoloRow]:
        """At each day's daily."""
        dailies = f"shelf = ? AND game = ? AND day IS NOT NULL AND {_COUNTS} ORDER BY day"
        return await self._rows(dailies, shelf, game)

    async def first_goes_at(self, room: str, game: str, day: date) -> list[tuple[str, SoloRow]]:
        """Those of the shelves that are linked to this room, each with its shelf, in order."""
        query = (
            "SELECT shelf, id, late, merit, result FROM solo_games AS solo "
            "WHERE shelf IN (SELECT shelf FROM seat_shelves WHERE seat_shelves.room = ?) "
            f"AND game = ? AND day = ? AND {_COUNTS} ORDER BY id"
        )
        rows = await self._sql.rows(query, room, game, day.isoformat())
        return [
            (shelf, SoloRow(id, day, bool(late), merit, result, None))
            for shelf, id, late, merit, result in rows
        ]

    async def best(self, shelf: str, game: str) -> SoloRow | None:
        """Of solo games and first goes. Equalling a best does not take it."""
        best = f"shelf = ? AND game = ? AND merit > 0 AND {_COUNTS} ORDER BY merit DESC, id LIMIT 1"
        return next(iter(await self._rows(best, shelf, game)), None)

    async def count(self, shelf: str) -> int:
        rows = await self._sql.rows("SELECT count(*) FROM solo_games WHERE shelf = ?", shelf)
        return int(rows[0][0])

    async def find(self, shelf: str, room: str, number: int) -> tuple[int, str, bool] | None:
        """Its id, its game, and whether it counts."""
        query = (
            f"SELECT id, game, {_COUNTS} FROM solo_games AS solo "
            "WHERE shelf = ? AND room = ? AND number = ?"
        )
        for id, game, counts in await self._sql.rows(query, shelf, room, number):
            return id, game, bool(counts)
        return None

    async def links(self, room: str) -> list[SeatLink]:
        """Some may have ended with their seat or their token. Only the room's record can say."""
        query = "SELECT token, chair, shelf FROM seat_shelves WHERE room = ?"
        return [SeatLink(*row) for row in await self._sql.rows(query, room)]

    async def link(
        self, room: str, token_hash: str, chair: int, key_hash: str, ended: Collection[str]
    ) -> bool:
        """Drops the links of the `ended` tokens too. Returns whether that is still a key."""

        def write(db: Transaction) -> bool:
            # So that another node cannot replace the key, and miss this link, meanwhile.
            hold = "UPDATE shelf_keys SET hash = hash WHERE hash = ?"
            if not db.execute(hold, (key_hash,)).rowcount:
                return False
            drop = "DELETE FROM seat_shelves WHERE room = ? AND token = ?"
            db.executemany(drop, [(room, token) for token in ended])
            db.execute(
                "INSERT INTO seat_shelves SELECT ?, ?, ?, shelf FROM shelf_keys WHERE hash = ? "
                "ON CONFLICT (room, token) "
                "DO UPDATE SET chair = excluded.chair, shelf = excluded.shelf",
                (room, token_hash, chair, key_hash),
            )
            return True

        return await self._sql.transact(write)

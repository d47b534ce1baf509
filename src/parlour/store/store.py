"""What rooms need of a database. Records, headers and events are JSON that it does not read."""

from abc import abstractmethod
from collections.abc import Collection

from msgspec import Struct

from parlour.engine.material import Material
from parlour.engine.types import Millis
from parlour.store.cleanup import Cleanup
from parlour.store.headers import NewHeader
from parlour.store.links import Links
from parlour.store.materials import Materials
from parlour.store.shelf.computer import ComputerStore
from parlour.store.shelf.homework import HomeworkStore
from parlour.store.shelf.packs import PackStore
from parlour.store.shelf.pupils import Pupils
from parlour.store.shelf.reports import NewTally, ReportStore
from parlour.store.shelf.sets import Sets
from parlour.store.shelf.shelves import Shelves
from parlour.store.shelf.solo_games import SoloEnd, SoloGames, SoloStart
from parlour.store.sql import Sql, Transaction

MOST_VALUES = 900  # in one statement, for an old SQLite


class StoreError(Exception):
    """The store cannot be opened, read or written. The message says what to do."""


class FolderInUse(StoreError):
    pass


class DiskFull(StoreError):
    pass


class TooNew(StoreError):
    pass


class TooOld(StoreError):
    """Only a server upgrades a database, since an older one may still be running on it."""

    def __init__(self, place: object) -> None:
        super().__init__(
            f"{place} is from an older Parlour: back it up, stop that Parlour, "
            "and start this one, which upgrades it."
        )


class Damaged(StoreError):
    """Or it is another program's."""


class Overtaken(StoreError):
    """The room is not at the revision expected: another server has changed it."""


class Receipt(Struct, frozen=True):
    """Proof that one person's action has been carried out."""

    person: int
    action: str


class Line(Struct, frozen=True):
    """One entry of a game's log."""

    game: int
    position: int
    at: Millis
    events: bytes


class NewGame(Struct, frozen=True):
    number: int
    header: bytes
    material: Material
    recipe: str | None = None
    """What other rooms may ask for its material by. None keeps it to this room."""
    pack: str | None = None
    """The name of the pack whose pictures are in its material."""
    reported: bool = False
    """Whether it has a report."""


class Change(Struct, frozen=True):
    """All that one action does to one room. It is stored whole or not at all."""

    room: str
    revision: int
    """How many changes the room has had before this one. At 0 it opens, and needs a record."""
    record: bytes | None = None
    game: NewGame | None = None
    line: Line | None = None
    receipt: Receipt | None = None
    playing: bool = False
    """Whether a server that takes the room over after this should keep its game running."""
    members_only: bool = False
    """Whether the room's material needs a token."""
    leaves_shelf: bool = False
    """Whether the room has been handed to someone else."""
    solo: SoloStart | SoloEnd | None = None
    """What its player's shelf keeps of a solo or daily game."""
    header: NewHeader | None = None
    tally: NewTally | None = None
    redacted: tuple[Line, ...] = ()
    """Earlier lines of the log, with something taken out of them."""

    @property
    def is_simple(self) -> bool:
        """Whether it touches only the room's own row, its log and its receipts."""
        return not (
            self.game
            or self.leaves_shelf
            or self.solo
            or self.header
            or self.tally
            or self.redacted
        )


class StoredRoom(Struct, frozen=True):
    record: bytes
    receipts: tuple[Receipt, ...]
    """The oldest first."""
    revision: int
    """Read no later than the rest, so that what is out of date can never be built on."""


class StoredGame(Struct, frozen=True):
    header: bytes
    material: Material
    """Without its files."""
    lines: tuple[Line, ...]


class Space(Struct, frozen=True):
    """In bytes."""

    free: int
    total: int


class Store(Sql):
    """All that is the same in both databases. sqlite/ and postgres/ each supply the rest."""

    def __init__(self) -> None:
        self.packs = PackStore(self)
        self.sets = Sets(self)
        self.shelves = Shelves(self)
        self.computer = ComputerStore(self)
        self.solo_games = SoloGames(self)
        self.reports = ReportStore(self)
        self.homework = HomeworkStore(self)
        self.pupils = Pupils(self)
        self.materials = Materials(self)
        self.links = Links(self)
        self.cleanup = Cleanup(self)

    @abstractmethod
    async def commit(self, change: Change) -> None:
        """Returns once the change would survive a power cut. It may raise Overtaken."""

    @abstractmethod
    def space(self) -> Space | None:
        """On the store's disk, if that is this machine's."""

    @abstractmethod
    def close(self) -> None: ...

    async def room(self, code: str) -> StoredRoom | None:
        query = "SELECT record, revision FROM rooms WHERE code = ? AND NOT deleted"
        for record, revision in await self.rows(query, code):
            query = "SELECT person, action FROM receipts WHERE room = ? ORDER BY revision"
            receipts = tuple(Receipt(*row) for row in await self.rows(query, code))
            return StoredRoom(record, receipts, revision)
        return None

    async def revisions(self, codes: Collection[str]) -> dict[str, int]:
        """Of those of these rooms that exist, or are still being deleted."""
        listed, found = list(codes), dict[str, int]()
        for start in range(0, len(listed), MOST_VALUES):
            some = listed[start : start + MOST_VALUES]
            query = f"SELECT code, revision FROM rooms WHERE code IN ({', '.join('?' * len(some))})"
            found.update(await self.rows(query, *some))
        return found

    async def outdate(self, code: str, latest_game: int) -> None:
        """If that is still its latest game, whichever server runs the room loads it afresh."""
        bump = (
            "UPDATE rooms SET revision = revision + 1 "
            "WHERE code = ? AND (SELECT max(number) FROM games WHERE room = code) = ?"
        )
        await self.transact_even_if_full(lambda db: db.execute(bump, (code, latest_game)).rowcount)

    async def write_lines(self, code: str, lines: Collection[Line]) -> None:
        """Replaces or adds lines in the log of a finished game, all or none."""
        write = (
            "INSERT INTO lines VALUES (?, ?, ?, ?, ?) "
            "ON CONFLICT (room, game, position) DO UPDATE SET events = excluded.events"
        )
        rows = [(code, line.game, line.position, line.at, line.events) for line in lines]

        def write_all(db: Transaction) -> None:
            db.executemany(write, rows)

        await self.transact_even_if_full(write_all)

    async def headers(self, code: str, last: int) -> dict[int, bytes]:
        """Of a room's games up to this one, by number and in order."""
        query = "SELECT number, header FROM games WHERE room = ? AND number <= ? ORDER BY number"
        return dict(await self.rows(query, code, last))

    async def has_game(self, code: str, number: int) -> bool:
        """A lesson goes when its report is deleted."""
        query = "SELECT 1 FROM games WHERE room = ? AND number = ?"
        return bool(await self.rows(query, code, number))

    async def game(self, code: str, number: int) -> StoredGame:
        for header, hash, secret in await self.rows(
            "SELECT header, hash, secret FROM games JOIN materials ON hash = material "
            "WHERE room = ? AND number = ?",
            code,
            number,
        ):
            query = "SELECT position, at, events FROM lines WHERE room = ? AND game = ? ORDER BY 1"
            lines = tuple(Line(number, *row) for row in await self.rows(query, code, number))
            return StoredGame(header, Material(hash, secret, {}), lines)
        raise StoreError("That game is no longer in the server's database.")

"""What rooms need of a database. Records, headers and events are JSON that it does not read."""

from collections.abc import Collection
from typing import Protocol

from msgspec import Struct

from parlour.engine.material import Material
from parlour.engine.table import Millis
from parlour.store.packs import PackStore


class StoreError(Exception):
    """The store cannot be opened, read or written. The message says what to do."""


class Overtaken(StoreError):
    """The room is not at the revision expected: another server has changed it."""


class Spare(Material, frozen=True):
    """Material that is stored already, and so comes without its files."""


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


class StoredRoom(Struct, frozen=True):
    record: bytes
    receipts: tuple[Receipt, ...]
    revision: int
    """Read no later than the rest, so that what is out of date can never be built on."""


class StoredGame(Struct, frozen=True):
    header: bytes
    material: Material
    """Without its files."""
    lines: tuple[Line, ...]


class Store(Protocol):
    @property
    def packs(self) -> PackStore: ...

    async def commit(self, change: Change) -> None:
        """Returns once the change would survive a power cut. It may raise Overtaken."""

    async def room(self, code: str) -> StoredRoom | None: ...

    async def revision(self, code: str) -> int:
        """0 if there is no such room."""

    async def game(self, code: str, number: int) -> StoredGame: ...

    async def played(self, code: str) -> set[str]:
        """The hashes of the material of a room's games."""

    async def spare(self, recipe: str, played: Collection[str]) -> Spare | None:
        """Any material of this recipe but these, at random."""

    async def file(self, material: str, name: str) -> bytes | None: ...

    async def files(self, material: str) -> dict[str, bytes]: ...

    async def unchanged_since(self, cutoff: float) -> list[str]:
        """The codes of the rooms whose last change was before this Unix time."""

    async def expire(self, code: str, cutoff: float) -> bool:
        """Deletes a room, if it is still so old, with its upload and the material only it used."""

    def close(self) -> None: ...

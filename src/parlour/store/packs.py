"""What rooms and commands need of the database's picture packs."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from msgspec import Struct

from parlour.engine.pack import OwnPicture, Pack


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


class PackStore(Protocol):
    """A pack exists while it has a picture. An add is stored whole or not at all."""

    async def sizes(self) -> list[PackSize]:
        """The packs that are for every room, by name."""

    async def whole(self, pack: PackId) -> Pack | None: ...

    async def index(self, pack: PackId) -> list[StoredPicture]: ...

    async def image(self, pack: PackId, file: str) -> bytes | None: ...

    async def add(
        self, pack: PackId, pictures: Iterable[OwnPicture], *, afresh: bool = False
    ) -> None:
        """Each takes the place of any with its file. `afresh` drops all that were there."""

    async def relabel(self, pack: PackId, pictures: Sequence[StoredPicture]) -> None:
        """Stores their names and categories."""

    async def remove(self, pack: PackId, file: str | None = None) -> bool:
        """One picture, or all. Returns whether there was any."""

    async def on_old_boards(self, pack: PackId) -> set[str]:
        """The files that are on faces which cannot be painted again without them."""

    async def any_in(self, room: str) -> bool:
        """Whether a room has pictures of its own, or a board with any pack's."""

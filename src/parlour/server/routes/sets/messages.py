"""What the routes for a set's pictures take and give."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from parlour.engine.messages import Param
from parlour.engine.pack import Omission
from parlour.engine.refusal import Problem
from parlour.store.shelf.packs import PackSize


class PackList(Struct, frozen=True):
    packs: list[PackSize]
    """Those for every room."""
    uploaded: int
    """How many pictures this room has of its own."""
    uploads: bool
    """Whether the server takes any."""
    largest_upload: int
    on_shelf: bool
    """Whether the room is on one, where its pictures stay if it is deleted or given away."""
    reports: int
    """How many it holds. They go with it."""


class ListedPicture(Struct, frozen=True):
    file: str
    name: str
    categories: tuple[str, ...]
    digest: str
    needs_name: bool
    on_old_boards: bool
    """Whether deleting it also deletes faces that cannot be painted again."""


class Listing(Struct, frozen=True):
    pictures: list[ListedPicture]
    waiting: int
    """How many rows of a table wait for their pictures."""
    left_out: list[Omission] | None = None
    """With the lobby's options. It can be slow to find, so it is there only if asked for."""


class Word(Struct, frozen=True):
    id: str
    name: str


class Words(Struct, frozen=True):
    words: list[Word]


class Relabelling(Struct, frozen=True):
    file: str
    name: str | None = None
    categories: list[str] | None = None


class Remark(Struct, frozen=True):
    kind: Literal["fault", "left_out", "remark"]
    file: str
    row: int | None
    message: str
    message_id: str
    """Of the cause alone, without the file and the row."""
    params: dict[str, Param]


class Reading(Struct, frozen=True, tag="reading"):
    done: int
    total: int


class Stored(Struct, frozen=True, tag="stored"):
    added: int
    notes: list[Remark]
    files: list[str] | UnsetType = UNSET
    """What its pictures are stored as; for a single one that was here already, that one's.

    Only a shelf's route tells, since only there can they be given to words.
    """


class Failed(Problem, frozen=True, tag="failed"):
    pass


UploadNews = Reading | Stored | Failed

"""What the routes for a shelf take and give."""

from msgspec import Struct

from parlour.engine.pack import Word
from parlour.rooms.sync.tables import TableSummary
from parlour.store.shelf.homework import HomeworkSummary
from parlour.store.shelf.sets import SetSummary
from parlour.wordlists.parsing import Kind
from parlour.wordlists.search import Found


class NewShelf(Struct, frozen=True):
    password: str | None = None


class Key(Struct, frozen=True):
    key: str


class ShelfView(Struct, frozen=True):
    id: str
    """What `parlour shelves` calls it. It is no secret."""
    tables: list[TableSummary]
    sets: list[SetSummary]
    uploads: bool
    """Whether the server takes any."""
    largest_upload: int
    solo_games: int
    """How many solo and daily games it has had."""
    homework: list[HomeworkSummary]
    lasting: bool
    """Whether the server has a public address, so that its links work from anywhere."""
    computer: bool
    """Whether this key is the computer's owner's."""


class Adopted(Struct, frozen=True):
    adopted: list[str]


class Forgotten(Struct, frozen=True):
    more: bool
    """Whether cookies are left, so that it must be asked again."""


class NewSet(Struct, frozen=True):
    name: str
    language: str = ""
    words: str = ""
    """As pasted. With no language, the set takes the one that is guessed from them."""
    reading: Kind | None = None
    """None means the likeliest."""


class Preview(Struct, frozen=True):
    words: str
    language: str = ""


class Paste(Struct, frozen=True):
    words: str
    reading: Kind | None = None


class FoundPictures(Struct, frozen=True):
    pictures: list[Found]


class SetChange(Struct, frozen=True):
    name: str | None = None
    language: str | None = None


class SetView(SetSummary, frozen=True):
    entries: list[Word]


class Gift(Struct, frozen=True):
    """What a link would give."""

    name: str
    language: str
    pictures: int
    words: int

"""A set's playable words and their pictures. It is stored, so add fields only with defaults."""

from msgspec import Struct, msgpack

from parlour.engine.material import Material
from parlour.engine.memo import memoised


class Picture(Struct, frozen=True):
    """Something to tap. It has a file or a text."""

    source: str
    """A catalogue id, a pack picture's id or TEXT_STICKER. Empty once it has been deleted."""
    name: str
    """The first word that has it, or for a decoy the catalogue's English name."""
    file: str = ""
    """Of the material. The name says nothing of what it shows."""
    text: str = ""
    decoy: bool = False


class Entry(Struct, frozen=True):
    """A word to ask. Pictures are given by their place in `WordList.pictures`."""

    id: int
    """The set's id for it. An own picture that is called by its name has a negative one."""
    word: str
    translation: str
    picture: int
    also_right: tuple[int, ...] = ()
    """The pictures of other entries with the same word."""
    kept_off: tuple[int, ...] = ()
    """Pictures that could be taken for this word, and so are never on its board."""


class WordList(Struct, frozen=True, dict=True):
    set: str = ""
    language: str = ""
    entries: tuple[Entry, ...] = ()
    pictures: tuple[Picture, ...] = ()

    @property
    @memoised
    def erased(self) -> frozenset[int]:
        """The places of the pictures that have been deleted."""
        return frozenset(place for place, each in enumerate(self.pictures) if not each.source)

    def can_ask(self, entry: int) -> bool:
        return self.entries[entry].picture not in self.erased


def word_list_of(material: Material) -> WordList:
    return msgpack.decode(material.secret, type=WordList) if material.secret else WordList()

"""People's own pictures, as a game is given them."""

import re
from hashlib import sha256
from typing import Literal

from msgspec import Struct

PACK_PREFIX = "pack:"
"""With a picture's file, it makes the id by which options name that picture."""
UPLOADED = "uploaded"
"""The name by which each room knows its own set. No pack of the server's may have it."""
TEXT_STICKER = "text:"
"""As a word's picture, it stands for a sticker with the word's translation on it."""
PACK_OPTION, TARGETS_OPTION = "pack", "targets"
"""What a game that takes packs calls its options for a pack's name, and for the ids picked."""
DRAWING_OPTION = "draw_it_yourself"
"""What a game calls its option by which the players draw pictures for it."""
ONLY_OPTION = "only"
"""What a game that asks a set's words calls its option for the ids of some of them."""
_MADE_BY_A_DEVICE = re.compile(
    r"(img|mvimg|dsc[fn]?|pxl|p|scan|screenshot|photo|whatsapp image) ?\d{4}.*"
    r"|image( \d+)?|\d{7}[\d ]*|[\da-f]{8}( ?[\da-f]{4}){6}.*"
)


class OwnPicture(Struct, frozen=True):
    file: str
    """Its path within the pack, which no other picture of the pack has."""
    name: str
    categories: tuple[str, ...]
    image: bytes
    """WebP with transparency, trimmed to its outline and at most 512 px on its longer side."""


class Word(Struct, frozen=True):
    """An entry of a word list. It is stored, so add fields only with defaults."""

    id: int
    """No other word of its set has it, or has had it."""
    word: str
    """Exactly as it was typed."""
    translation: str = ""
    picture: str | None = None
    """A catalogue id, PACK_PREFIX with a file of the same set, or TEXT_STICKER."""
    sure: bool = False
    """Whether the picture plainly is that word, or the owner has said so. Only then is it used."""
    matched: bool = False
    """Whether the picture is the matcher's choice, which a change of language may undo."""


class Pack(Struct, frozen=True):
    """A set, whole."""

    name: str
    """Its id, which for a server's pack is what it is called."""
    pictures: tuple[OwnPicture, ...]
    words: tuple[Word, ...] = ()
    language: str = ""
    """Of its words and its pictures' names, as a BCP 47 tag. Empty if nobody has said."""


Fault = Literal["unreadable", "too_small", "too_faint"]
Why = Literal[Fault, "many_pictures", "small_category", "colour_category", "many_categories"]


class PictureFacts(Struct, frozen=True):
    """All that decides which cards a picture is on."""

    file: str
    categories: tuple[str, ...]
    fault: Fault | None


class Omission(Struct, frozen=True):
    """Something of a pack that gets no card."""

    why: Why
    name: str = ""
    """A file, or a category."""
    count: int = 0
    most: int = 0
    """Where there are too many: how many of the `count` one game has room for."""


def digest_of(image: bytes) -> str:
    return sha256(image).hexdigest()[:32]


def needs_a_name(name: str) -> bool:
    """Whether this is only what a camera or a scanner called the file."""
    return bool(_MADE_BY_A_DEVICE.fullmatch(re.sub("[_-]", " ", name).lower()))

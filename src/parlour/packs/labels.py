"""What a picture is called, and which categories it is in."""

import re
import unicodedata
from collections.abc import Container, Iterable, Sequence
from itertools import count
from pathlib import PurePosixPath

from msgspec import Struct
from msgspec.structs import replace

from parlour.packs.limits import LONGEST_NAME, MOST_CATEGORIES

# Controls, and marks that draw nothing or turn the rest of a sentence round.
_UNSEEN = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
_LANGUAGE = re.compile(r"([a-z]{2,3})((?:-[a-z0-9]{2,8}){0,3})|", re.ASCII | re.IGNORECASE)


class Label(Struct, frozen=True):
    file: str
    name: str
    categories: tuple[str, ...]


def tidied(text: str) -> str:
    """On one line, with single spaces, and with accents joined on, as a Mac's are not."""
    return " ".join(_UNSEEN.sub("", unicodedata.normalize("NFC", text)).split())


def categories_in(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(tidied, re.split("[,;|\n]", text))))


def language_tag(typed: str) -> str | None:
    """As BCP 47 has it, or empty. None if it is no such thing."""
    tag = _LANGUAGE.fullmatch(typed.strip().replace("_", "-"))
    return (tag[1] or "").lower() + (tag[2] or "") if tag else None


def label_from_path(file: str) -> Label:
    path = PurePosixPath(file)
    folders = categories_in("\n".join(map(_as_words, path.parent.parts)))
    return Label(file, _as_words(path.stem), folders[-MOST_CATEGORIES:])


def unused(file: str, used: Container[str]) -> str:
    """Each camera has its IMG_0001.jpg, and an iPhone calls every photo just taken image.jpg."""
    path = PurePosixPath(file)
    spellings = (file if n == 1 else str(path.with_stem(f"{path.stem} {n}")) for n in count(1))
    return next(spelling for spelling in spellings if spelling not in used)


def unnumbered(file: str) -> str:
    """What `unused` may have made this of."""
    return re.sub(r" ([2-9]|[1-9]\d+)(?=\.\w+$)", "", file)


def _as_words(part: str) -> str:
    # The hyphen of fire-engine stands for a space; that of Anne-Marie does not.
    gaps = "[_-]" if part.islower() and " " not in part else "_"
    return (tidied(re.sub(gaps, " ", part)) or part)[:LONGEST_NAME].strip()


def spelled_alike(labels: Sequence[Label], known: Iterable[str] = ()) -> list[Label]:
    """Animals and animals are one category, spelled as it was first met."""
    spellings = {category.casefold(): category for category in known}

    def alike(label: Label) -> Label:
        each = (spellings.setdefault(typed.casefold(), typed) for typed in label.categories)
        return replace(label, categories=tuple(dict.fromkeys(each)))

    return [alike(label) for label in labels]

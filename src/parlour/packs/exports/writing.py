"""Writes sets as an ordinary zip of pictures, with one workbook."""

import re
from collections.abc import Iterator
from itertools import count
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from parlour.engine.pack import PACK_PREFIX, Pack
from parlour.packs.exports.workbook import FILE, PICTURES, SETS, WORDS
from parlour.packs.labels import tidied

YES, NO = "yes", "no"
MARK = b"A Parlour export"  # the zip's comment
LONGEST_STEM = 200  # bytes; file systems take 255
# What Windows forbids in a file's name, and what would make a file hidden or a device.
_FORBIDDEN = re.compile(r'[<>:"/\\|?*]|^[.~ ]+|[. ]+$')
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


def file_stem(name: str) -> str:
    stem = tidied(_FORBIDDEN.sub(" ", name.encode()[:LONGEST_STEM].decode(errors="ignore")))
    return f"_{stem}" if not stem or stem[0] in ".~" or _DEVICE.match(stem) else stem


def _numbered(name: str) -> Iterator[str]:
    return (name if n == 1 else f"{name} {n}" for n in count(1))


def _claim(name: str, used: set[str]) -> str:
    """In any letter case, which Windows and macOS ignore."""
    free = next(each for each in _numbered(name) if each.casefold() not in used)
    used.add(free.casefold())
    return free


class ExportWriter:
    """There are no folders, since a pack's folders are its categories."""

    def __init__(self, file: IO[bytes], *, one_set: bool) -> None:
        self.sheets: dict[str, list[tuple[str, ...]]] = {PICTURES: [], WORDS: [], SETS: []}
        self._archive = ZipFile(file, "w")
        self._archive.comment = MARK
        self._one_set = one_set
        self._stems: set[str] = set()
        self._labels: set[str] = set()

    def add(self, name: str, pack: Pack) -> None:
        label, shown = _claim(name, self._labels), dict[str, str]()
        self.sheets[SETS].append((label, name, pack.language))
        for picture in pack.pictures:
            stem = file_stem(picture.name if self._one_set else f"{label} - {picture.name}")
            file = f"{_claim(stem, self._stems)}.webp"
            self._archive.writestr(file, picture.image)
            self.sheets[PICTURES].append((file, picture.name, "; ".join(picture.categories), label))
            shown[PACK_PREFIX + picture.file] = PACK_PREFIX + file
        for word in pack.words:
            shows = shown.get(word.picture or "", word.picture or "")
            sure, matched = (YES if each else NO for each in (word.sure, word.matched))
            self.sheets[WORDS].append((word.word, word.translation, shows, sure, label, matched))

    def finish(self, workbook: bytes) -> None:
        # It is a zip too. Stored as it is, an export that is cut short would open as that one.
        self._archive.writestr(FILE, workbook, ZIP_DEFLATED)

    def close(self) -> None:
        self._archive.close()

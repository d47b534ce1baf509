"""What a pack's maker is told about it."""

from typing import Literal

from msgspec import Struct

LONGEST_QUOTE = 80  # characters


class Unusable(Exception):
    """A file cannot be used. The message is the cause, worded to follow the file's name."""


class Note(Struct, frozen=True):
    kind: Literal["fault", "left_out", "remark"]
    """A fault is for the maker to mend: what they meant is not known."""
    file: str
    cause: str
    row: int | None = None

    def __str__(self) -> str:
        place = self.file if self.row is None else f"{self.file}, row {self.row}"
        verdict = " is left out" if self.kind == "left_out" else ""
        return "".join(c if c.isprintable() else "?" for c in f"{place}{verdict}: {self.cause}.")


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= LONGEST_QUOTE else f'"{text[:LONGEST_QUOTE]}..."'

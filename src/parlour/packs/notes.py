"""What a pack's maker is told about it."""

from typing import Literal, Self

from msgspec import Struct

from parlour.engine.messages import Message, Param, part, text_of

LONGEST_QUOTE = 80  # characters


def because(message_id: str, /, **params: Param) -> Message:
    """A cause from `words/*/notes.json`, which is worded to follow a file's name."""
    printable = {k: _printable(v) if isinstance(v, str) else v for k, v in params.items()}
    return Message(message_id, printable)


class Unusable(Exception):
    """A file cannot be used. The arguments are those of `because`."""

    def __init__(self, message_id: str, /, **params: Param) -> None:
        super().__init__(message_id)
        self.cause = because(message_id, **params)

    @classmethod
    def of(cls, cause: Message) -> Self:
        return cls(cause.message_id, **cause.params)

    def __str__(self) -> str:
        return text_of("notes", self.cause)


class Note(Struct, frozen=True):
    kind: Literal["fault", "left_out", "remark"]
    """A fault is for the maker to mend: what they meant is not known."""
    file: str
    cause: Message
    row: int | None = None

    def __str__(self) -> str:
        file, row = _printable(self.file), self.row or 0
        return text_of("notes", part("note", kind=self.kind, file=file, row=row, cause=self.cause))


def quoted(text: str) -> Message:
    clipped = text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}..."
    return because("quoted", text=clipped)


def _printable(text: str) -> str:
    return "".join(each if each.isprintable() else "?" for each in text)

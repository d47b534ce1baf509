"""Saying no, and why."""

from typing import Self

from msgspec import Struct

from parlour.engine.messages import Message, Param, book, text_of


class Refusal(Exception):
    """Something that may not be done.

    The id names a message in `words/*/refusals.json`. It is the error code, followed by a dot and
    a word where the code has several sentences: `Refusal("bad_name.long", most=20)`.
    """

    def __init__(self, message_id: str, /, **params: Param) -> None:
        if message_id not in book("refusals", "en"):  # or it would fail only as it is sent
            raise LookupError(f"words/en/refusals.json has no message {message_id!r}.")
        super().__init__(message_id)
        self.code = message_id.partition(".")[0]
        self.message_id = message_id
        self.params = params

    @property
    def reason(self) -> str:
        """In English."""
        return text_of("refusals", Message(self.message_id, self.params))

    def __str__(self) -> str:
        return self.reason


class Problem(Struct, frozen=True):
    """A refusal as it is sent."""

    error: str
    message: str
    message_id: str
    params: dict[str, Param]

    @classmethod
    def of(cls, refusal: Refusal, **more: object) -> Self:
        return cls(refusal.code, refusal.reason, refusal.message_id, refusal.params, **more)

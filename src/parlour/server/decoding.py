"""Reads what a stranger has sent."""

import re
from itertools import accumulate
from typing import TypeVar

from msgspec import MsgspecError, json

from parlour.engine.refusal import Refusal
from parlour.rooms.commit.receipts import brief

T = TypeVar("T")

LARGEST_MESSAGE = 64 * 1024  # bytes, of a request's body or a socket's message
DEEPEST = 16  # lists and objects within each other

_ALL_BUT_BRACKETS = re.compile(rb'"(?:[^"\\]|\\.)*+"?|[^][{}"]+', re.DOTALL)


def decoded(sent: str | bytes, decoder: "json.Decoder[T]") -> T:
    data = sent.encode() if isinstance(sent, str) else sent
    if _is_too_deep(data):
        raise Refusal("malformed.deep", most=DEEPEST)
    try:
        return decoder.decode(data)
    except (MsgspecError, UnicodeError) as error:
        raise brief(Refusal("malformed.unreadable", cause=str(error))) from error


def _is_too_deep(data: bytes) -> bool:
    if data.count(b"[") + data.count(b"{") <= DEEPEST:
        return False
    steps = (1 if bracket in b"[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub(b"", data))
    return any(depth > DEEPEST for depth in accumulate(steps))

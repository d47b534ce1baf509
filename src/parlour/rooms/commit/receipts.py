"""Exactly once: an action that comes again gets the answer it got the first time."""

from collections import defaultdict
from collections.abc import Iterable, Set
from copy import copy
from functools import partial

from cachetools import FIFOCache
from msgspec import json

from parlour.engine.messages import Param
from parlour.engine.refusal import Refusal
from parlour.store.store import Receipt

MOST_UNSTORED = 1024
KEPT_OF_EACH = 2000  # receipts of one person; a socket leaves 64 unanswered at most
PRUNE_EVERY = 10_000  # receipts
LONGEST_PARAM = 250  # characters


def brief(refusal: Refusal) -> Refusal:
    """A copy that is fit to keep: a parameter may quote what was sent, which may be long."""
    copied = copy(refusal)  # without its traceback
    copied.params = {name: _clipped(param) for name, param in refusal.params.items()}
    return copied


def _clipped(param: Param) -> Param:
    if isinstance(param, str) and len(param) > LONGEST_PARAM:
        return f"{param[:LONGEST_PARAM]}..."
    return param


def _line(receipt: Receipt) -> bytes:
    return json.encode(receipt.action) + b"\n"


class Receipts:
    """An answer is a Refusal, or None for done."""

    def __init__(self, stored: Iterable[Receipt]) -> None:
        # Tuning: each person's ids are lines of one text, the oldest first. As objects they were
        # most of what a room gains in an evening. JSON keeps a line break out of an id.
        self._stored = defaultdict[int, bytearray](partial(bytearray, b"\n"))
        self._added = 0  # since the last pruning
        # These changed nothing, so forgetting one can never make an action count twice.
        self._unstored = FIFOCache[Receipt, Refusal | None](MOST_UNSTORED)
        for receipt in stored:
            self.stored(receipt)

    def __contains__(self, receipt: Receipt) -> bool:
        lines = self._stored.get(receipt.person, b"")
        return b"\n" + _line(receipt) in lines or receipt in self._unstored

    def __getitem__(self, receipt: Receipt) -> Refusal | None:
        return self._unstored.get(receipt)

    @property
    def overgrown(self) -> bool:
        return self._added >= PRUNE_EVERY

    def prune(self, people: Set[int]) -> None:
        """Leaves each of these their latest."""
        for person in self._stored.keys() - people:
            del self._stored[person]
        for lines in self._stored.values():
            lines[1:] = b"".join(lines[1:].splitlines(keepends=True)[-KEPT_OF_EACH:])
        self._added = 0

    def stored(self, receipt: Receipt) -> None:
        self._stored[receipt.person] += _line(receipt)
        self._added += 1

    def unstored(self, receipt: Receipt, refusal: Refusal | None) -> None:
        self._unstored[receipt] = brief(refusal) if refusal else None

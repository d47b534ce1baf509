"""Exactly once: an action that comes again gets the answer it got the first time."""

from collections.abc import Iterable

from parlour.engine.refusal import Refusal
from parlour.store.store import Receipt

MOST_UNSTORED = 1024
LONGEST_REASON = 300  # characters


def brief(refusal: Refusal) -> Refusal:
    """A reason may quote what was sent, which may be long."""
    if len(refusal.reason) <= LONGEST_REASON:
        return refusal
    return Refusal(refusal.code, f"{refusal.reason[:LONGEST_REASON]}...")


class Answers:
    """An answer is a Refusal, or None for done."""

    def __init__(self, stored: Iterable[Receipt]) -> None:
        self._stored = set(stored)
        # These changed nothing, so forgetting one can never make an action count twice.
        self._unstored: dict[Receipt, tuple[str, str] | None] = {}

    def __contains__(self, receipt: Receipt) -> bool:
        return receipt in self._stored or receipt in self._unstored

    def __getitem__(self, receipt: Receipt) -> Refusal | None:
        refused = self._unstored.get(receipt)
        return Refusal(*refused) if refused else None

    @property
    def count_stored(self) -> int:
        return len(self._stored)

    def stored(self, receipt: Receipt) -> None:
        self._stored.add(receipt)

    def unstored(self, receipt: Receipt, refusal: Refusal | None) -> None:
        self._unstored[receipt] = (refusal.code, refusal.reason) if refusal else None
        if len(self._unstored) > MOST_UNSTORED:
            del self._unstored[next(iter(self._unstored))]

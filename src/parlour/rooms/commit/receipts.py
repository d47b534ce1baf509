"""Exactly once: an action that comes again gets the answer it got the first time."""

from collections import Counter
from collections.abc import Iterable, Set
from copy import copy

from cachetools import FIFOCache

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


class Receipts:
    """An answer is a Refusal, or None for done."""

    def __init__(self, stored: Iterable[Receipt]) -> None:
        self._stored = dict.fromkeys(stored)  # the oldest first
        self._pruned_to = 0
        # These changed nothing, so forgetting one can never make an action count twice.
        self._unstored = FIFOCache[Receipt, Refusal | None](MOST_UNSTORED)

    def __contains__(self, receipt: Receipt) -> bool:
        return receipt in self._stored or receipt in self._unstored

    def __getitem__(self, receipt: Receipt) -> Refusal | None:
        return self._unstored.get(receipt)

    @property
    def overgrown(self) -> bool:
        return len(self._stored) >= self._pruned_to + PRUNE_EVERY

    def prune(self, people: Set[int]) -> None:
        """Leaves each of these their latest."""
        later, kept = Counter[int](), []
        for receipt in reversed(self._stored):
            later[receipt.person] += 1
            if receipt.person in people and later[receipt.person] <= KEPT_OF_EACH:
                kept.append(receipt)
        self._stored, self._pruned_to = dict.fromkeys(reversed(kept)), len(kept)

    def stored(self, receipt: Receipt) -> None:
        self._stored[receipt] = None

    def unstored(self, receipt: Receipt, refusal: Refusal | None) -> None:
        self._unstored[receipt] = brief(refusal) if refusal else None

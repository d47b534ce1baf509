"""The only source of luck."""

import random
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TypeVar

T = TypeVar("T")

SEED_BITS = 63


class Chance:
    """Repeatable when it has a seed, unpredictable when it has none."""

    def __init__(self, seed: int | str | None = None) -> None:
        self._seed = seed

    @cached_property
    def _random(self) -> random.Random:
        # Seeding is slow, and many a Chance is only ever forked.
        return random.SystemRandom() if self._seed is None else random.Random(self._seed)

    def fork(self, *purpose: int | str) -> "Chance":
        """Separate luck, which depends on the seed and the purpose but not on earlier draws."""
        if self._seed is None:
            return self
        return Chance("/".join(map(str, (self._seed, *purpose))))

    def seed(self) -> int:
        return self._random.getrandbits(SEED_BITS)

    def between(self, least: int, most: int) -> int:
        return self._random.randint(least, most)

    def uniform(self, least: float, most: float) -> float:
        return self._random.uniform(least, most)

    def happens(self, probability: float) -> bool:
        return self._random.random() < probability

    def pick(self, choices: Sequence[T]) -> T:
        return self._random.choice(choices)

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        deck = list(items)
        self._random.shuffle(deck)
        return tuple(deck)

from collections import deque

from parlour.engine.chance import Chance


class RiggedChance(Chance):
    """Seeded luck, but the test can say what the die shows and what lies on top of a deck."""

    def __init__(self):
        super().__init__(1)
        self.rolls = deque()
        self.stack = lambda deck: deck

    def between(self, least, most):
        if (least, most) == (1, 6) and self.rolls:
            return self.rolls.popleft()
        return super().between(least, most)

    def shuffled(self, items):
        return tuple(self.stack(super().shuffled(items)))

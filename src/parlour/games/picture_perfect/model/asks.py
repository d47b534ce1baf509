"""The questions that an exchange puts to players, and the lots that it puts up."""

from enum import StrEnum

from msgspec import Struct

from parlour.engine.types import Seat
from parlour.games.picture_perfect.model.holdings import Holder, Item

Bundle = tuple[tuple[Item, ...], tuple[Item, ...]]


class Task(StrEnum):
    HOW_MANY = "how_many"
    GIVE = "give"
    FAVOUR = "favour"
    """Who gets an envelope, when there are too few to go round."""
    TAKE = "take"
    PEEK = "peek"
    DIVIDE = "divide"
    TAKE_STACK = "take_stack"
    READ_STACK = "read_stack"
    BANISH_STACK = "banish_stack"
    """Which of a rival's stacks goes to the middle."""
    PARTNER = "partner"
    SELL = "sell"
    PAY = "pay"


class Choice(Struct, frozen=True):
    """An item or a stack, with its holder; a player, with no items; or a number."""

    items: tuple[Item, ...]
    holder: Holder
    number: int | None = None


class Ask(Struct, frozen=True):
    seat: Seat
    task: Task
    choices: tuple[Choice, ...]
    count: int
    """How many to pick. A division takes any number, for its first stack."""
    others: tuple[Holder, ...]
    """Whom it concerns. If several are given to, the first pick is for the first, and so on."""

    @property
    def is_foregone(self) -> bool:
        """Whether there is nothing to decide."""
        if self.task is Task.DIVIDE:
            return len(self.choices) < 2
        return self.count == 0 or (self.count == len(self.choices) and len(self.others) < 2)


class Style(StrEnum):
    LIVE = "live"
    SEALED = "sealed"
    ONCE_ROUND = "once_round"


class Lot(Struct, frozen=True):
    seller: Seat
    style: Style
    stacks: tuple[tuple[Item, ...], ...]
    """One, or the two from which the winner will choose."""

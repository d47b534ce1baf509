"""The few steps from which every exchange and auction card is put together.

A card is a generator. It yields questions and is sent their answers, and yields the events that
follow. `trading.py` runs it from the start each time, with the answers given so far.
"""

from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from parlour.engine.chance import Chance
from parlour.engine.types import Seat
from parlour.games.picture_perfect.model import events as e
from parlour.games.picture_perfect.model.asks import Ask, Bundle, Choice, Lot, Task
from parlour.games.picture_perfect.model.holdings import Holder, Holdings, Item, Trade

T = TypeVar("T")
Steps = Generator[list[Ask] | Lot | e.BundlesLaid | e.Claimed | e.Traded | e.Lent, Any, T]
Picked = list[Choice]

LARGE_TABLE = 5  # players, from which "1 (or 2)" may be 2


@dataclass
class Floor:
    """The table as a card finds it, and changes it."""

    holdings: Holdings
    active: Seat
    always_two: bool
    chance: Chance

    @property
    def seats(self) -> range:
        return range(len(self.holdings.hands))

    @property
    def in_turn(self) -> list[Seat]:
        return [self.left_of(self.active, steps) for steps in self.seats]

    def left_of(self, seat: Seat, steps: int = 1) -> Seat:
        return (seat + steps) % len(self.seats)

    def right_of(self, seat: Seat) -> Seat:
        return self.left_of(seat, -1)

    def held_by(self, holder: Holder) -> list[Choice]:
        return singly(self.holdings.envelopes(holder), holder)


def singly(items: Iterable[Item], holder: Holder) -> list[Choice]:
    return [Choice((item,), holder) for item in items]


def items_in(picked: Iterable[Choice]) -> tuple[Item, ...]:
    return tuple([item for choice in picked for item in choice.items])


def ask(seat: Seat, task: Task, choices: Sequence[Choice], count: int, *others: Holder) -> Ask:
    """A player who has too few to choose from does as much as they can."""
    return Ask(seat, task, tuple(choices), min(count, len(choices)), others)


def one(question: Ask) -> Steps[Picked]:
    picked: list[Picked] = yield [question]
    return picked[0]


def move(floor: Floor, trades: Iterable[Trade]) -> Steps[None]:
    if real := tuple(trade for trade in trades if trade.items and trade.giver != trade.taker):
        floor.holdings = floor.holdings.after(real)
        yield e.Traded(real)


def lend(loans: Iterable[Trade]) -> Steps[None]:
    if real := tuple(loan for loan in loans if loan.items):
        yield e.Lent(real)


def one_or_two(floor: Floor) -> Steps[int]:
    if len(floor.seats) < LARGE_TABLE:
        return 1
    if floor.always_two:
        return 2
    numbers = [Choice((), None, number) for number in (1, 2)]
    (choice,) = yield from one(ask(floor.active, Task.HOW_MANY, numbers, 1))
    return choice.number or 1


def give(floor: Floor, to: Callable[[Seat], Seat], count: int) -> Steps[None]:
    picked = yield [ask(s, Task.GIVE, floor.held_by(s), count, to(s)) for s in floor.seats]
    yield from move(floor, (Trade(s, to(s), items_in(picked[s])) for s in floor.seats))


def give_one_each(floor: Floor, to: Callable[[Seat], Sequence[Seat]]) -> Steps[None]:
    favoured = yield [
        ask(s, Task.FAVOUR, [Choice((), other) for other in to(s)], len(floor.held_by(s)))
        for s in floor.seats
    ]
    takers = [[choice.holder for choice in choices] for choices in favoured]
    picked = yield [
        ask(s, Task.GIVE, floor.held_by(s), len(takers[s]), *takers[s]) for s in floor.seats
    ]
    pairs = ((s, *pair) for s in floor.seats for pair in zip(takers[s], picked[s], strict=True))
    yield from move(floor, (Trade(s, taker, choice.items) for s, taker, choice in pairs))


def take(floor: Floor, sources: dict[Seat, Seat], count: int) -> Steps[None]:
    picked = yield [ask(s, Task.TAKE, floor.held_by(o), count, o) for s, o in sources.items()]
    pairs = zip(sources.items(), picked, strict=True)
    yield from move(floor, (Trade(other, s, items_in(taken)) for (s, other), taken in pairs))


def swap(
    floor: Floor, seat: Seat, count: int, offered: Sequence[Item] | None = None
) -> Steps[None]:
    """With the middle: as many come back as go."""
    own = floor.held_by(seat) if offered is None else singly(offered, seat)
    count = min(count, len(own), len(floor.holdings.middle))
    taken = yield from one(ask(seat, Task.TAKE, floor.held_by(None), count, None))
    given = yield from one(ask(seat, Task.GIVE, own, count, None))
    yield from move(floor, [Trade(None, seat, items_in(taken)), Trade(seat, None, items_in(given))])


def divide(owners: dict[Seat, Sequence[Item]]) -> Steps[list[Bundle]]:
    picked = yield [ask(s, Task.DIVIDE, singly(items, s), 0) for s, items in owners.items()]
    firsts = map(items_in, picked)
    return [
        (first, tuple([item for item in items if item not in first]))
        for first, items in zip(firsts, owners.values(), strict=True)
    ]


def all_divide(floor: Floor) -> Steps[list[Bundle]]:
    bundles = yield from divide(dict(enumerate(floor.holdings.hands)))
    yield e.BundlesLaid(tuple(bundles))
    return bundles


def stacks_of(bundle: Bundle, owner: Seat) -> list[Choice]:
    """Two empty stacks are no choice."""
    return [Choice(stack, owner) for stack in dict.fromkeys(bundle)]


def pick_stacks(floor: Floor, task: Task, source: Callable[[Seat], Seat]) -> Steps[list[Trade]]:
    """All divide, and each picks one of another's stacks."""
    bundles = yield from all_divide(floor)
    picked = yield [
        ask(s, task, stacks_of(bundles[source(s)], source(s)), 1, source(s)) for s in floor.seats
    ]
    return [Trade(source(s), s, items_in(picked[s])) for s in floor.seats]

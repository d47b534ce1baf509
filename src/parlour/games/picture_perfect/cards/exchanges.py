"""What each exchange card does."""

from collections.abc import Callable
from itertools import islice

from parlour.engine.types import Seat
from parlour.games.picture_perfect.cards import steps
from parlour.games.picture_perfect.cards.steps import Floor, Steps, ask
from parlour.games.picture_perfect.model.asks import Choice, Task
from parlour.games.picture_perfect.model.events import Claimed
from parlour.games.picture_perfect.model.holdings import Holder, Trade
from parlour.games.picture_perfect.pieces.cards import Card


def pass_left(floor: Floor) -> Steps[None]:
    yield from steps.give(floor, floor.left_of, (yield from steps.one_or_two(floor)))


def pass_right(floor: Floor) -> Steps[None]:
    yield from steps.give(floor, floor.right_of, (yield from steps.one_or_two(floor)))


def help_yourself(floor: Floor) -> Steps[None]:
    count = yield from steps.one_or_two(floor)
    yield from steps.take(floor, {seat: floor.left_of(seat) for seat in floor.seats}, count)


def both_neighbours(floor: Floor) -> Steps[None]:
    yield from steps.give_one_each(floor, lambda seat: (floor.left_of(seat), floor.right_of(seat)))


def trade_with_the_middle(floor: Floor) -> Steps[None]:
    count = yield from steps.one_or_two(floor)
    for seat in floor.in_turn:
        yield from steps.swap(floor, seat, count)


def a_peek(floor: Floor) -> Steps[None]:
    everything = [choice for holder in (*floor.seats, None) for choice in floor.held_by(holder)]
    picked = yield [
        ask(seat, Task.PEEK, [choice for choice in everything if choice.holder != seat], 1)
        for seat in floor.seats
    ]
    yield from steps.lend(Trade(c.holder, s, c.items) for s in floor.seats for c in picked[s])


def open_registry(floor: Floor) -> Steps[None]:
    yield from steps.lend(Trade(None, seat, floor.holdings.middle) for seat in floor.seats)


def new_company(floor: Floor) -> Steps[None]:
    holders: list[Holder] = [*floor.seats, None]
    pile = iter(floor.chance.shuffled(c for holder in holders for c in floor.held_by(holder)))
    dealt = [(h, choice) for h in holders for choice in islice(pile, len(floor.held_by(h)))]
    yield from steps.move(floor, (Trade(c.holder, taker, c.items) for taker, c in dealt))


def bundle_left(floor: Floor) -> Steps[None]:
    taken = yield from steps.pick_stacks(floor, Task.TAKE_STACK, floor.right_of)
    yield from steps.move(floor, taken)


def bundle_right(floor: Floor) -> Steps[None]:
    taken = yield from steps.pick_stacks(floor, Task.TAKE_STACK, floor.left_of)
    yield from steps.move(floor, taken)


def bundle_on_show(floor: Floor) -> Steps[None]:
    yield from steps.lend((yield from steps.pick_stacks(floor, Task.READ_STACK, floor.left_of)))


def bundle_market(floor: Floor) -> Steps[None]:
    whole = dict(enumerate((yield from steps.all_divide(floor))))
    claims, empty_handed = [], []
    for seat in floor.in_turn:
        stalls = [c for o in whole if o != seat for c in steps.stacks_of(whole[o], o)]
        if not stalls:
            empty_handed.append(seat)
            continue
        (stack,) = yield from steps.one(ask(seat, Task.TAKE_STACK, stalls, 1))
        claims.append(Trade(stack.holder, seat, stack.items))
        yield Claimed(claims[-1])
        whole = {owner: bundle for owner, bundle in whole.items() if owner != stack.holder}
    yield from steps.move(floor, claims)
    for seat in empty_handed:
        yield from steps.swap(floor, seat, 1)


def bundle_for_the_middle(floor: Floor) -> Steps[None]:
    picks = yield from steps.pick_stacks(floor, Task.BANISH_STACK, floor.left_of)
    banished = {pick.giver: pick.items for pick in picks}
    for seat in floor.in_turn:
        yield from steps.swap(floor, seat, len(banished[seat]), banished[seat])


def choose_your_partner(floor: Floor) -> Steps[None]:
    count = yield from steps.one_or_two(floor)
    partners: dict[Seat, Seat] = {}
    single = floor.in_turn
    while len(single) > 1:
        seat = single.pop(0)
        others = [Choice((), other) for other in single]
        (choice,) = yield from steps.one(ask(seat, Task.PARTNER, others, 1))
        partner = single.pop(others.index(choice))
        partners |= {seat: partner, partner: seat}
    yield from steps.take(floor, partners, count)
    for seat in single:
        yield from steps.swap(floor, seat, count)


def choose_for_two(floor: Floor) -> Steps[None]:
    yield from steps.take(floor, {0: 1, 1: 0}, 2)


def introductions(floor: Floor) -> Steps[None]:
    yield from steps.give_one_each(floor, lambda s: [floor.left_of(s, n) for n in floor.seats[1:]])


EXCHANGES: dict[Card, Callable[[Floor], Steps[None]]] = {
    Card.PASS_LEFT: pass_left,
    Card.PASS_RIGHT: pass_right,
    Card.HELP_YOURSELF: help_yourself,
    Card.BOTH_NEIGHBOURS: both_neighbours,
    Card.TRADE_WITH_THE_MIDDLE: trade_with_the_middle,
    Card.A_PEEK: a_peek,
    Card.OPEN_HOUSE: open_registry,
    Card.NEW_COMPANY: new_company,
    Card.BUNDLE_LEFT: bundle_left,
    Card.BUNDLE_RIGHT: bundle_right,
    Card.BUNDLE_MARKET: bundle_market,
    Card.BUNDLE_ON_SHOW: bundle_on_show,
    Card.BUNDLE_FOR_THE_MIDDLE: bundle_for_the_middle,
    Card.CHOOSE_YOUR_PARTNER: choose_your_partner,
    Card.CHOOSE_FOR_TWO: choose_for_two,
    Card.INTRODUCTIONS: introductions,
}

"""Carries a card out: takes players' answers, and runs the card on to its next question."""

from collections import deque
from typing import Any

from parlour.engine.chance import Chance
from parlour.engine.refusal import Refusal
from parlour.engine.types import Millis
from parlour.games.picture_perfect.cards.auctions import AUCTIONS
from parlour.games.picture_perfect.cards.exchanges import EXCHANGES
from parlour.games.picture_perfect.cards.steps import Floor, Picked, items_in
from parlour.games.picture_perfect.model import events as e
from parlour.games.picture_perfect.model import pace
from parlour.games.picture_perfect.model.asks import Ask, Bundle, Lot, Task
from parlour.games.picture_perfect.model.state import State
from parlour.games.picture_perfect.rules import bidding

CARDS = EXCHANGES | AUCTIONS


def choose(ask: Ask, picks: tuple[int, ...]) -> e.Answered:
    if len(set(picks)) < len(picks) or not set(picks) <= set(range(len(ask.choices))):
        raise Refusal("bad_choice")
    if len(picks) != ask.count:
        raise Refusal("bad_choice.count", count=ask.count)
    return e.Answered(ask.seat, picks)


def divide(ask: Ask, stacks: Bundle) -> e.Answered:
    items = items_in(ask.choices)
    if sorted(stacks[0] + stacks[1]) != sorted(items):
        raise Refusal("bad_split")
    return e.Answered(ask.seat, tuple(sorted(map(items.index, stacks[0]))))


def any_answer(ask: Ask, chance: Chance) -> e.Answered:
    count = len(ask.choices) // 2 if ask.task is Task.DIVIDE else ask.count
    return e.Answered(ask.seat, chance.shuffled(range(len(ask.choices)))[:count])


def carry_on(state: State, now: Millis, chance: Chance) -> list[e.Event]:
    """What follows from the card, once all that it has asked so far is answered."""
    exchange = state.exchange
    assert exchange
    floor = Floor(exchange.start, exchange.active, state.options.twenty_guests, chance)
    card, replies = CARDS[exchange.card](floor), deque(exchange.replies)
    news: list[e.Event] = []
    reply: Any = None
    while True:
        try:
            step = card.send(reply)
        except StopIteration:
            return [*news, e.ExchangeEnded(now, now + pace.SETTLING)]
        if isinstance(step, Lot):
            if not replies:
                return [*news, bidding.offer(state, step, now)]
            reply = replies.popleft()
        elif isinstance(step, list):
            open_asks = tuple([ask for ask in step if not ask.is_foregone])
            if open_asks and not replies:
                return [*news, e.Asked(open_asks, now, bidding.choice_limit(state, now))]
            answers = [replies.popleft() for _ in open_asks]
            reply = [_picked(ask, answers) for ask in step]
        else:
            # What the card did before the latest answer has been filed already.
            news += [] if replies else [step]
            reply = None


def _picked(ask: Ask, answers: list[e.Answered | e.HammerFell]) -> Picked:
    for answer in answers:
        if isinstance(answer, e.Answered) and answer.seat == ask.seat:
            return [ask.choices[pick] for pick in answer.picks]
    return list(ask.choices[: ask.count])

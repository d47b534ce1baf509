"""Trinkets: the worked example of docs/develop/adding-a-game.md.

Everyone has the coins 1 to 5. Five trinkets, worth 1 to 5, are turned up one at a time, and for
each everyone lays a coin face down. The highest coin that nobody matched takes the trinket.
"""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from parlour.engine.capabilities import Bots, History, Moment
from parlour.engine.game import Game
from parlour.engine.memo import memoised
from parlour.engine.messages import book
from parlour.engine.refusal import Refusal
from parlour.engine.types import HOST, Finished, Level, Millis, Plan, Seat, Waiting

# A game that is part of Parlour has these in words/*/refusals.json.
book("refusals", "en").update(
    no_such_coin="You do not have that coin.",
    shared_device="Coins are secret, so each player needs a screen.",
)

VALUES = (1, 2, 3, 4, 5)
PONDERING = 2_000  # ms that a bot takes


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    seconds: Annotated[int, Meta(ge=1, le=60)] = 20


class Lay(Struct, frozen=True, tag="lay"):
    coin: int


class Skip(Struct, frozen=True, tag="skip"):
    """Lays the lowest coin."""


class Dealt(Struct, frozen=True, tag="dealt"):
    players: int
    trinkets: tuple[int, ...]
    allowed: Millis


class Laid(Struct, frozen=True, tag="laid"):
    seat: Seat
    coin: int


class Sold(Struct, frozen=True, tag="sold"):
    coins: tuple[int, ...]
    buyer: Seat | None
    next_deadline: Millis


class State(Struct, frozen=True, dict=True):
    trinkets: tuple[int, ...] = ()
    """The first is face up."""
    purses: tuple[tuple[int, ...], ...] = ()
    laid: tuple[int | None, ...] = ()
    scores: tuple[int, ...] = ()
    last_sale: Sold | None = None
    allowed: Millis = 0
    deadline: Millis = 0

    @property
    @memoised
    def waited_for(self):
        return tuple(seat for seat, coin in enumerate(self.laid) if self.trinkets and not coin)


class View(Struct, frozen=True):
    trinket: int | None
    waited_for: tuple[Seat, ...]
    deadline: Millis
    last_sale: Sold | None
    scores: tuple[int, ...]
    seat: Seat | None
    may_lay: tuple[int, ...]


def setup(options, players, state, chance):
    return [Dealt(len(players), chance.shuffled(VALUES), options.seconds * 1000)]


def decide(state, move, chance):
    if move.seat not in state.waited_for:
        raise Refusal("not_your_turn")
    purse = state.purses[move.seat]
    coin = move.action.coin if isinstance(move.action, Lay) else min(purse)
    if coin not in purse:
        raise Refusal("no_such_coin")
    return _laying(state, {move.seat: coin}, move.now)


def expire(state, now, chance):
    return _laying(state, {seat: min(state.purses[seat]) for seat in state.waited_for}, now)


def _laying(state, new, now):
    events = [Laid(seat, coin) for seat, coin in new.items()]
    coins = tuple(new.get(seat, coin) for seat, coin in enumerate(state.laid))
    if all(coins):
        unmatched = [coin for coin in coins if coins.count(coin) == 1]
        buyer = coins.index(max(unmatched)) if unmatched else None
        events.append(Sold(coins, buyer, now + state.allowed))
    return events


def evolve(state, event):
    match event:
        case Dealt(count, trinkets, allowed):
            purses, laid, scores = (VALUES,) * count, (None,) * count, (0,) * count
            return State(trinkets, purses, laid, scores, None, allowed, deadline=allowed)
        case Laid(seat, coin):
            return replace(state, laid=(*state.laid[:seat], coin, *state.laid[seat + 1 :]))
        case Sold(coins, buyer, next_deadline):
            won, *left = state.trinkets
            return replace(
                state,
                trinkets=tuple(left),
                purses=tuple(map(_without, state.purses, coins)),
                laid=(None,) * len(coins),
                scores=tuple(n + won * (seat == buyer) for seat, n in enumerate(state.scores)),
                last_sale=event,
                deadline=next_deadline,
            )


def _without(purse, spent):
    return tuple(coin for coin in purse if coin != spent)


def view(state, viewer):
    seat = next((seat for seat in viewer if seat != HOST), None)
    return View(
        trinket=state.trinkets[0] if state.trinkets else None,
        waited_for=state.waited_for,
        deadline=state.deadline,
        last_sale=state.last_sale,
        scores=state.scores,
        seat=seat,
        may_lay=state.purses[seat] if seat in state.waited_for else (),
    )


def status(state):
    if state.trinkets:
        return Waiting(state.waited_for, state.deadline)
    best = max(state.scores)
    return Finished(tuple(s for s, n in enumerate(state.scores) if n == best), state.scores)


def check_options(options, players):
    devices = [player.device for player in players if player.device is not None]
    if len(set(devices)) < len(devices):
        raise Refusal("shared_device")


class Buyer(Struct, frozen=True):
    """It pays what a trinket is worth, or at random if it is the random bot."""

    level: Level

    def seeing(self, view):
        return self

    def plan(self, view, eyes, since, chance):
        fair = min(view.may_lay, key=lambda coin: abs(coin - view.trinket))
        coin = chance.pick(view.may_lay) if self.level is Level.RANDOM else fair
        return Plan(since + PONDERING, Lay(coin))


class StandIn(Struct, frozen=True):
    def seeing(self, view):
        return self

    def plan(self, view, eyes, since, chance):
        return Plan(since + PONDERING, Skip())


TRINKETS = Game(
    id="trinkets",
    name="Trinkets",
    seats=range(2, 6),
    options_type=Options,
    action_type=Lay | Skip,
    event_type=Dealt | Laid | Sold,
    view_type=View,
    check_options=check_options,
    unpack=lambda material: State(),
    setup=setup,
    decide=decide,
    expire=expire,
    evolve=evolve,
    view=view,
    status=status,
    history=History(lambda state, events: Moment(len(VALUES) - len(state.trinkets), state.laid)),
    bots=Bots(lambda level, seat: Buyer(level), StandIn()),
)

"""What each auction card puts up for sale, and how a sale is settled."""

from collections.abc import Callable
from functools import partial

from parlour.engine.types import Seat
from parlour.games.picture_perfect.cards import steps
from parlour.games.picture_perfect.cards.steps import Floor, Steps, ask, items_in, one
from parlour.games.picture_perfect.model.asks import Lot, Style, Task
from parlour.games.picture_perfect.model.events import HammerFell
from parlour.games.picture_perfect.model.holdings import Holder, Trade
from parlour.games.picture_perfect.pieces.cards import Card


def envelopes(count: int, style: Style, floor: Floor) -> Steps[None]:
    for seller in floor.in_turn:
        source = seller if floor.held_by(seller) else None
        yield from _sell(floor, seller, source, count if source is not None else 1, style)


def from_the_middle(floor: Floor) -> Steps[None]:
    for seller in floor.in_turn:
        before = floor.holdings.hands
        buyer = yield from _sell(floor, seller, None, 1, Style.LIVE)
        if buyer is not None:
            given = yield from one(
                ask(buyer, Task.GIVE, steps.singly(before[buyer], buyer), 1, None)
            )
            yield from steps.move(floor, [Trade(buyer, None, items_in(given))])


def bundles(with_decorations: bool, floor: Floor) -> Steps[None]:
    for seller in floor.in_turn:
        decorations = floor.holdings.decorations[seller] if with_decorations else ()
        if not (goods := (*floor.holdings.hands[seller], *decorations)):
            yield from _sell(floor, seller, None, 1, Style.LIVE)
            continue
        (bundle,) = yield from steps.divide({seller: goods})
        sale: HammerFell = yield Lot(seller, Style.LIVE, bundle)
        if sale.buyer is not None:
            stacks = steps.stacks_of(bundle, seller)
            taken = yield from one(ask(sale.buyer, Task.TAKE_STACK, stacks, 1, seller))
            yield from _settle(floor, sale, Trade(seller, sale.buyer, items_in(taken)))


def _sell(floor: Floor, seller: Seat, source: Holder, count: int, style: Style) -> Steps[Holder]:
    """Returns the buyer, if there is one."""
    goods = items_in((yield from one(ask(seller, Task.SELL, floor.held_by(source), count, source))))
    if not goods:
        return None
    sale: HammerFell = yield Lot(seller, style, (goods,))
    if sale.buyer is not None:
        yield from _settle(floor, sale, Trade(source, sale.buyer, goods))
    return sale.buyer


def _settle(floor: Floor, sale: HammerFell, goods: Trade) -> Steps[None]:
    """The price is paid from what the buyer owned when bidding."""
    buyer, seller = sale.buyer, sale.lot.seller
    assert buyer is not None
    purse = steps.singly(floor.holdings.decorations[buyer], buyer)
    paid = yield from one(ask(buyer, Task.PAY, purse, sale.price, seller))
    yield from steps.move(floor, [goods, Trade(buyer, seller, items_in(paid))])


AUCTIONS: dict[Card, Callable[[Floor], Steps[None]]] = {
    Card.OPEN_AUCTION: partial(envelopes, 1, Style.LIVE),
    Card.OPEN_AUCTION_OF_TWO: partial(envelopes, 2, Style.LIVE),
    Card.FROM_THE_MIDDLE: from_the_middle,
    Card.SEALED_BIDS: partial(envelopes, 1, Style.SEALED),
    Card.SEALED_BIDS_FOR_TWO: partial(envelopes, 2, Style.SEALED),
    Card.ONCE_ROUND: partial(envelopes, 2, Style.ONCE_ROUND),
    Card.BUNDLE_AUCTION: partial(bundles, False),
    Card.BUNDLE_AUCTION_WITH_DECORATIONS: partial(bundles, True),
}

"""Bidding for one lot: live, sealed or once round."""

from parlour.engine.memo import memoised
from parlour.engine.refusal import Refusal
from parlour.engine.types import Millis, Seat
from parlour.games.picture_perfect.model import events as e
from parlour.games.picture_perfect.model import pace
from parlour.games.picture_perfect.model.asks import Lot, Style
from parlour.games.picture_perfect.model.state import Bidding, State


def offer(state: State, lot: Lot, now: Millis) -> e.LotOffered:
    count = len(state.seats)
    bidders = tuple((lot.seller + steps) % count for steps in range(1, count))
    until = now + pace.FIRST_BID if lot.style is Style.LIVE else choice_limit(state, now)
    return e.LotOffered(lot, bidders, now, until)


def choice_limit(state: State, now: Millis) -> Millis | None:
    return now + pace.CHOICE if state.options.pace else None


def means(state: State, seat: Seat) -> int:
    return len(state.holdings.decorations[seat])


@memoised
def leader(bidding: Bidding) -> e.BidMade | None:
    """A tie goes to the nearest on the seller's left."""
    bids = [bid for bid in bidding.bids if bid.amount]
    return max(bids, key=lambda bid: (bid.amount, -bidding.bidders.index(bid.seat)), default=None)


def least_bid(bidding: Bidding) -> int:
    best = leader(bidding)
    return best.amount + 1 if best and bidding.lot.style is not Style.SEALED else 1


def may_bid(state: State, bidding: Bidding) -> list[Seat]:
    """Nobody is waited for who could only pass."""
    live, best, least = bidding.lot.style is Style.LIVE, leader(bidding), least_bid(bidding)
    out = {bid.seat for bid in bidding.bids if not (live and bid.amount) or bid is best}
    able = [seat for seat in bidding.bidders if seat not in out and means(state, seat) >= least]
    return able[:1] if bidding.lot.style is Style.ONCE_ROUND else able


def bid(state: State, bidding: Bidding, seat: Seat, amount: int | None, now: Millis) -> e.BidMade:
    """An amount of None passes, and so does a sealed bid of 0."""
    style = bidding.lot.style
    if amount is not None and (amount, style) != (0, Style.SEALED):
        if amount > means(state, seat):
            raise Refusal("beyond_means", count=means(state, seat))
        if amount < least_bid(bidding):
            raise Refusal("bid_too_low", least=least_bid(bidding))
    until = state.until
    if style is Style.LIVE and amount:
        until = now + pace.NEXT_BID
    elif style is Style.ONCE_ROUND:
        until = choice_limit(state, now)
    return e.BidMade(seat, amount or 0, now, until)


def hammer(bidding: Bidding) -> e.HammerFell:
    best = leader(bidding)
    return e.HammerFell(bidding.lot, best.seat if best else None, best.amount if best else 0)

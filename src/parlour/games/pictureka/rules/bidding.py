"""One lap of bids for a red card that nobody has seen."""

from parlour.engine.refusal import Refusal
from parlour.engine.types import Millis
from parlour.games.pictureka.model import events as e
from parlour.games.pictureka.model import pace
from parlour.games.pictureka.model.state import Bidding, State
from parlour.games.pictureka.variants.registry import variant_of

HIGHEST_BID = 30


def bidder(state: State, bidding: Bidding) -> e.Side:
    return state.left_of(state.roller, len(bidding.bids))


def bid(state: State, bidding: Bidding, count: int | None, now: Millis) -> list[e.Event]:
    """A count of None passes."""
    if count is not None and not bidding.standing < count <= HIGHEST_BID:
        raise Refusal("bad_bid", least=bidding.standing + 1, most=HIGHEST_BID)
    made = e.BidMade(bidder(state, bidding), count)
    bids = (*bidding.bids, made)
    if len(bids) < len(state.sides) and count != HIGHEST_BID:
        return [made]
    best = max(bids, key=lambda bid: bid.count or 0)
    variant = variant_of(state)
    if best.count is None:
        until = variant.after_verdict(state, now, pace.VERDICT)
        return [made, e.CardReturned(e.Loss.ALL_PASSED, (), until)]
    return [made, e.MissionShown(best.side, best.count, variant.after_pause(now, pace.BRIEFING))]

"""What anyone at the table could have noted: who held and borrowed which envelopes, and when."""

from msgspec import Struct

from parlour.engine.table import Seat
from parlour.games.picture_perfect import view_types as v
from parlour.games.picture_perfect.cast import Figure
from parlour.games.picture_perfect.events import Lent
from parlour.games.picture_perfect.holdings import Holdings


class Watch(Struct, frozen=True):
    deal: Holdings | None = None
    hands: dict[int, tuple[tuple[Figure, ...], ...]] = {}
    """In each round's Arrange step."""
    read: tuple[frozenset[Figure], ...] = ()
    """All that each seat has had the chance to read."""

    def noting(self, view: v.View) -> "Watch":
        """For the first view of each step."""
        if self.deal and not isinstance(view.phase, v.Arranging):
            return self
        hands = view.holdings.hands
        read = [{*hand, *(self.read[seat] if self.read else ())} for seat, hand in enumerate(hands)]
        for news in view.exchange.news if view.exchange else ():
            for loan in news.loans if isinstance(news, Lent) else ():
                assert loan.taker is not None
                read[loan.taker].update(loan.items)
        deal = self.deal or view.holdings
        return Watch(deal, {**self.hands, view.round: hands}, tuple(map(frozenset, read)))

    def rivals_of(self, seat: Seat) -> list[Seat]:
        return [other for other in range(len(self.read)) if other != seat]

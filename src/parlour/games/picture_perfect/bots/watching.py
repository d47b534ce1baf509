"""What anyone at the table could have noted: who held which envelopes, and when."""

from msgspec import Struct

from parlour.engine.types import Seat
from parlour.games.picture_perfect.model.holdings import Holdings
from parlour.games.picture_perfect.pieces.cast import Figure
from parlour.games.picture_perfect.view import types as v


class Watch(Struct, frozen=True):
    deal: Holdings | None = None
    hands: dict[int, tuple[tuple[Figure, ...], ...]] = {}
    """In each round's Arrange step."""

    def noting(self, view: v.View) -> "Watch":
        """For the first view of each step."""
        if self.deal and not isinstance(view.phase, v.Arranging):
            return self
        return Watch(self.deal or view.holdings, {**self.hands, view.round: view.holdings.hands})

    def rivals_of(self, seat: Seat) -> list[Seat]:
        seats = len(self.deal.hands) if self.deal else 0
        return [other for other in range(seats) if other != seat]

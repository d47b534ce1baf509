"""Everyone searches: each green or red card goes to every side at once, with no bids."""

from collections.abc import Callable

from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.model.events import Side
from parlour.games.pictureka.model.state import Search, State
from parlour.games.pictureka.variants.variant import Variant

AS_MANY_AS_CAN_BE_FOUND = 0


class EveryoneSearches(Variant):
    has_bids = False

    def mission(self, state: State, throw: Callable[[], int]) -> tuple[Side | None, int]:
        return None, AS_MANY_AS_CAN_BE_FOUND if state.card.colour is Colour.RED else throw()

    def winner_at_time_up(self, state: State, search: Search) -> Side | None:
        """A red card goes to whoever first had the most."""
        if search.target != AS_MANY_AS_CAN_BE_FOUND or not search.finds:
            return super().winner_at_time_up(state, search)
        by_side = [state.finds_of(search, side) for side in range(len(state.sides))]
        most = max(map(len, by_side))
        first = min((finds[-1] for finds in by_side if len(finds) == most), key=search.finds.index)
        return state.side_of(first.seat)

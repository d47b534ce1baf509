"""All together: everyone is on one side, and the sand keeps each card that they lose."""

from collections.abc import Callable

from parlour.engine.types import Millis
from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.model import events as e
from parlour.games.pictureka.model.options import Options
from parlour.games.pictureka.model.state import State
from parlour.games.pictureka.variants.variant import Variant

CARDS_FOR_THE_SAND = 3  # to win
MORE_FOR_RED = 2  # than the die, with nobody to bid against: every red card has 8 matches
HINTS = (0.5, 0.75, 1)  # of the sand


class Together(Variant):
    has_team_mates = True
    has_bids = False
    has_buzzers = False

    def sides(self, options: Options, players: int) -> int:
        return 1

    def mission(self, state: State, throw: Callable[[], int]) -> tuple[e.Side | None, int]:
        return state.roller, throw() + (MORE_FOR_RED if state.card.colour is Colour.RED else 0)

    def hints(self, state: State) -> tuple[Millis, ...]:
        """The last is where the sand ends, so it stays when hints are off."""
        hints = tuple(round(share * self.sand(state, 0)) for share in HINTS)
        return hints if state.options.hints else hints[-1:]

    def ending(self, state: State) -> e.GameEnded | None:
        if state.lost >= CARDS_FOR_THE_SAND:
            return e.GameEnded(e.Ending.SAND_WON, ())
        return super().ending(state)

    def sand_cards(self, state: State) -> tuple[int, int]:
        return state.lost, CARDS_FOR_THE_SAND

"""What a run and a first game share: every card is chosen at the deal, and the last ends it."""

from collections.abc import Callable

from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.model import events as e
from parlour.games.pictureka.model.state import State
from parlour.games.pictureka.variants.variant import Variant


def billed(state: State) -> e.Billed:
    return state.programme[state.turn - 1]


class Programmed(Variant):
    def top_card(self, state: State, colour: Colour) -> e.CardId:
        return billed(state).card

    def mission(self, state: State, throw: Callable[[], int]) -> tuple[e.Side | None, int]:
        return state.roller, billed(state).target

    def ending(self, state: State) -> e.GameEnded | None:
        if state.turn == len(state.programme):
            return e.GameEnded(e.Ending.LAST_CARD, state.leaders)
        return super().ending(state)

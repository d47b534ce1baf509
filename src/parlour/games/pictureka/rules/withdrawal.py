"""When a picture is erased in mid-game, every card that it answers leaves the game."""

from parlour.engine.chance import Chance
from parlour.engine.types import Millis
from parlour.games.pictureka.model import events as e
from parlour.games.pictureka.model.evolve import evolve
from parlour.games.pictureka.model.state import State
from parlour.games.pictureka.rules import turns
from parlour.games.pictureka.variants.registry import variant_of


def withdraw(state: State, now: Millis, chance: Chance) -> list[e.Event]:
    """If one is being played, nobody wins or loses it, and the same side has another turn."""
    if not (erased := state.board.erased):
        return []
    cards = tuple(
        number
        for number, card in enumerate(state.board.cards)
        if not erased.isdisjoint((card.subject, *card.matches)) and number not in state.withdrawn
    )
    if not cards:
        return []
    withdrawn = e.CardsWithdrawn(cards, variant_of(state).programme_without(state, cards, chance))
    after = evolve(state, withdrawn)
    if state.programme and len(after.programme) < state.turn:
        return [withdrawn, e.GameEnded(e.Ending.DECKS_EMPTY, state.leaders)]
    if not (state.card_is_in_play and state.drawn in cards):
        return [withdrawn]
    if state.programme:  # whose turns are counted
        return [withdrawn, *turns.draw(after, now)]
    return [withdrawn, *turns.begin_turn(after, state.roller, now, chance)]

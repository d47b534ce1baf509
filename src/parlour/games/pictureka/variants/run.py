"""A run: one player, twelve cards, and one glass of sand for them all."""

from collections.abc import Sequence

from msgspec.structs import replace

from parlour.engine.chance import Chance
from parlour.engine.types import Millis, Player
from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.bots.random_bot import any_rearranging
from parlour.games.pictureka.model import events as e
from parlour.games.pictureka.model.options import Options
from parlour.games.pictureka.model.state import Racing, Searching, State
from parlour.games.pictureka.rules import turns

SAND: Millis = 240_000
BLUE, GREEN, RED = Colour.BLUE, Colour.GREEN, Colour.RED
# Each card's colour, and how many it asks for.
CARDS = (
    *((GREEN, 2), (BLUE, 0), (GREEN, 2), (BLUE, 0)),
    *((GREEN, 3), (BLUE, 0), (RED, 4), (BLUE, 0)),
    *((GREEN, 4), (BLUE, 0), (BLUE, 0), (RED, 6)),
)
OPTIONS = Options(cards_to_win=len(CARDS), hints=False)


def setup(
    options: Options, players: Sequence[Player], state: State, chance: Chance
) -> list[e.Event]:
    """All its luck is in the deal, so that one seed is the same run however it is played."""
    dealt = turns.deal(options, players, state, chance)
    decks, layout, programme = {c: iter(deck) for c, deck in dealt.decks.items()}, dealt.layout, []
    for colour, target in CARDS:
        billed = e.Billed(next(decks[colour]), target)
        if symbol := state.board.cards[billed.card].symbol:
            places, layout = turns.rearranged(layout, any_rearranging(symbol, chance))
            billed = replace(billed, places=places, layout=layout)
        programme.append(billed)
    return [replace(dealt, programme=tuple(programme), sand=SAND), e.TurnBegan(0)]


def timed(state: State, events: list[e.Event], now: Millis) -> list[e.Event]:
    """These events, with what the mission has cost if they end one."""
    run, phase = state.run, state.phase
    if not run or not any(isinstance(event, e.CardWon | e.CardReturned) for event in events):
        return events
    assert isinstance(phase, Racing | Searching)
    spent = (
        phase.leader.reaction if isinstance(phase, Racing) and phase.leader else now - phase.began
    )
    return [e.SandSaved(max(run.left - spent, 0)), *events]

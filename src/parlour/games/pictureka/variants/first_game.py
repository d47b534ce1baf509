"""A first game: the usual rules, with five cards that between them show every kind of turn."""

from collections.abc import Sequence

from msgspec.structs import replace

from parlour.engine.chance import Chance
from parlour.engine.types import Player
from parlour.games.pictureka.board.board import Density
from parlour.games.pictureka.board.cards import Colour, Symbol
from parlour.games.pictureka.model import events as e
from parlour.games.pictureka.model.options import Options
from parlour.games.pictureka.model.state import State
from parlour.games.pictureka.rules import turns

# Each card's colour and symbol. With two players, the second green card is the other's.
CARDS = (
    (Colour.GREEN, None),
    (Colour.BLUE, None),
    (Colour.RED, Symbol.FLIP),
    (Colour.GREEN, None),
    (Colour.BLUE, Symbol.SWITCH),
)
TARGET = 3
OPTIONS = Options(cards_to_win=len(CARDS), density=Density.LIGHT)


def setup(
    options: Options, players: Sequence[Player], state: State, chance: Chance
) -> list[e.Event]:
    dealt, cards = turns.deal(options, players, state, chance), state.board.cards
    chosen: list[e.CardId] = []
    for colour, symbol in CARDS:
        deck = (card for card in dealt.decks[colour] if card not in chosen)
        chosen.append(next(card for card in deck if cards[card].symbol is symbol))
    programme = tuple(e.Billed(card, TARGET) for card in chosen)
    return [replace(dealt, programme=programme), e.TurnBegan(0)]

"""A first game: the usual rules, with five cards that between them show every kind of turn."""

from collections.abc import Mapping

from msgspec.structs import replace

from parlour.engine.chance import Chance
from parlour.games.pictureka.board.board import Board, Density
from parlour.games.pictureka.board.cards import Colour, Symbol
from parlour.games.pictureka.model import events as e
from parlour.games.pictureka.model.options import Options
from parlour.games.pictureka.model.state import State
from parlour.games.pictureka.variants.programmed import Programmed, billed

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


def programme(dealt: e.Dealt, board: Board, chance: Chance) -> e.Dealt:
    chosen: list[e.CardId] = []
    for colour, symbol in CARDS:
        deck = (card for card in dealt.decks[colour] if card not in chosen)
        chosen.append(next(card for card in deck if board.cards[card].symbol is symbol))
    return replace(dealt, programme=tuple(e.Billed(card, TARGET) for card in chosen))


class FirstGame(Programmed):
    tempo = 1.7  # so that there is time to read

    def throw(self, state: State, die: Mapping[int, Colour], chance: Chance) -> int:
        colour = state.board.cards[billed(state).card].colour
        return chance.pick([number for number in die if die[number] is colour])

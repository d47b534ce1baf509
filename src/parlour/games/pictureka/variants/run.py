"""A run: one player, twelve cards, and one glass of sand for them all."""

from collections.abc import Iterable, Sequence

from msgspec import UNSET
from msgspec.structs import replace

from parlour.engine.chance import Chance
from parlour.engine.types import Millis
from parlour.games.pictureka.board.board import Board
from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.model import events as e
from parlour.games.pictureka.model import pace
from parlour.games.pictureka.model.options import Options
from parlour.games.pictureka.model.rearranging import any_rearranging, rearranged
from parlour.games.pictureka.model.state import Racing, Rolling, Searching, State
from parlour.games.pictureka.model.tiles import Layout
from parlour.games.pictureka.variants.programmed import Programmed, billed

SAND: Millis = 240_000
BLUE, GREEN, RED = Colour.BLUE, Colour.GREEN, Colour.RED
# Each card's colour, and how many it asks for.
CARDS = (
    *((GREEN, 2), (BLUE, 0), (GREEN, 2), (BLUE, 0)),
    *((GREEN, 3), (BLUE, 0), (RED, 4), (BLUE, 0)),
    *((GREEN, 4), (BLUE, 0), (BLUE, 0), (RED, 6)),
)
OPTIONS = Options(cards_to_win=len(CARDS), hints=False)


def with_set(lobbys: Options) -> Options | None:
    """A run plays the table's set, if it has chosen one."""
    if lobbys.pack is None:
        return None
    return replace(OPTIONS, pack=lobbys.pack, targets=lobbys.targets, blue_cards=lobbys.blue_cards)


def _cards_for(board: Board) -> list[tuple[Colour, int]]:
    """A set's words take the place of green and red cards, the last of those first."""
    cards = list(CARDS)
    others = [place for place, (colour, _) in enumerate(CARDS) if colour is not BLUE]
    words = sum(card.language is not UNSET for card in board.cards)
    for place in others[::-1][: max(words - (len(CARDS) - len(others)), 0)]:
        cards[place] = BLUE, 0
    return cards


def programme(dealt: e.Dealt, board: Board, chance: Chance) -> e.Dealt:
    """All its luck is in the deal, so that one seed is the same run however it is played."""
    decks = {colour: iter(deck) for colour, deck in dealt.decks.items()}
    turns = [e.Billed(next(decks[colour]), target) for colour, target in _cards_for(board)]
    return replace(dealt, programme=_with_moves(turns, dealt.layout, board, chance), sand=SAND)


def _with_moves(
    bare: Iterable[e.Billed], layout: Layout, board: Board, chance: Chance
) -> tuple[e.Billed, ...]:
    turns = []
    for turn in bare:
        if symbol := board.cards[turn.card].symbol:
            places, layout = rearranged(layout, any_rearranging(symbol, chance))
            turn = replace(turn, places=places, layout=layout)
        turns.append(turn)
    return tuple(turns)


class Run(Programmed):
    tempo = 0.45
    rolls_for_colour = False
    draws_unasked = True
    has_bids = False
    has_appeals = False  # nobody would be there to say no
    may_skip = True

    def programme_without(
        self, state: State, cards: Sequence[e.CardId], chance: Chance
    ) -> tuple[e.Billed, ...]:
        """Each that is still to be played gives way to another of its colour, while any is left."""
        is_due = isinstance(state.phase, Rolling) or (
            state.card_is_in_play and state.drawn in cards
        )
        done, board = state.programme[: state.turn - is_due], state.board
        taken = {*cards, *(turn.card for turn in state.programme)}
        spare = {
            colour: [c for c in deck if c not in taken] for colour, deck in state.decks.items()
        }
        turns = []
        for turn in state.programme[len(done) :]:
            if turn.card not in cards:
                turns.append(e.Billed(turn.card, turn.target))
            elif others := spare[board.colours[turn.card]]:
                turns.append(e.Billed(others.pop(0), turn.target))
        # This turn's own tiles may have yet to move.
        layout = state.layout if is_due else billed(state).layout or state.layout
        return (*done, *_with_moves(turns, layout, board, chance))

    def on_symbol(self, state: State, now: Millis, chance: Chance) -> e.Event:
        """The tiles move by themselves."""
        turn = billed(state)
        return e.TilesMoved(turn.places, turn.layout, now + pace.SETTLING)

    def sand(self, state: State, side: e.Side | None) -> Millis:
        return _left(state)

    def race_limit(self, state: State, race: Racing) -> Millis:
        return race.began + _left(state)

    def recorded(self, state: State, events: list[e.Event], now: Millis) -> list[e.Event]:
        """With what the mission has cost, if these events end one."""
        if not any(isinstance(event, e.CardWon | e.CardReturned) for event in events):
            return events
        phase = state.phase
        assert isinstance(phase, Racing | Searching)
        claim = phase.leader if isinstance(phase, Racing) else None
        spent = claim.reaction if claim else now - phase.began
        return [e.SandSaved(max(_left(state) - spent, 0)), *events]

    def ending(self, state: State) -> e.GameEnded | None:
        if not _left(state):
            return e.GameEnded(e.Ending.OUT_OF_TIME, state.leaders)
        return super().ending(state)


def _left(state: State) -> Millis:
    assert state.run
    return state.run.left

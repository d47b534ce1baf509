"""A turn from the deal to the mission: the die, the card, its symbol, and who has won."""

from collections.abc import Callable, Sequence

from parlour.engine.chance import Chance
from parlour.engine.refusal import Refusal
from parlour.engine.types import Millis, Player
from parlour.games.pictureka.board.board import TILES, Board
from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.model import events as e
from parlour.games.pictureka.model import pace, tiles
from parlour.games.pictureka.model.actions import Flip, Rotate, Switch
from parlour.games.pictureka.model.evolve import evolve
from parlour.games.pictureka.model.options import Options, without_files
from parlour.games.pictureka.model.rearranging import rearranged
from parlour.games.pictureka.model.state import State
from parlour.games.pictureka.rules import sketching
from parlour.games.pictureka.variants.registry import variant_for, variant_of

DIE = {
    1: Colour.BLUE,
    2: Colour.GREEN,
    3: Colour.RED,
    4: Colour.BLUE,
    5: Colour.GREEN,
    6: Colour.RED,
}


def setup(
    options: Options, players: Sequence[Player], state: State, chance: Chance
) -> list[e.Event]:
    dealt = deal(options, players, state, chance)
    youngest = [seat for seat, player in enumerate(players) if player.starts]
    began = e.TurnBegan(chance.pick(youngest or range(len(players))) % len(dealt.sides))
    if variant_for(options).opens_with_sketching:
        return [dealt, began, *sketching.opening(players, state.board, chance)]
    return [dealt, began]


def setup_programme(
    programme: Callable[[e.Dealt, Board, Chance], e.Dealt],
    options: Options,
    players: Sequence[Player],
    state: State,
    chance: Chance,
) -> list[e.Event]:
    """For a game whose cards are chosen at the deal. The first seat begins."""
    return [programme(deal(options, players, state, chance), state.board, chance), e.TurnBegan(0)]


def deal(options: Options, players: Sequence[Player], state: State, chance: Chance) -> e.Dealt:
    variant = variant_for(options)
    count = variant.sides(options, len(players))
    sides = tuple(tuple(range(side, len(players), count)) for side in range(count))
    layout = tuple(
        tiles.Lie(tile, chance.between(0, 1), chance.between(0, tiles.QUARTERS - 1))
        for tile in chance.shuffled(range(TILES))
    )
    decks = {
        colour: chance.shuffled(i for i, c in enumerate(state.board.cards) if c.colour is colour)
        for colour in variant.colours
    }
    cards = state.board.cards
    chosen_first = sorted(
        decks[Colour.BLUE],
        key=lambda card: (cards[card].subject not in options.targets, not cards[card].favoured),
    )
    decks[Colour.BLUE] = tuple(chosen_first)
    return e.Dealt(state.board_hash, without_files(options), tuple(players), sides, layout, decks)


def roll(state: State, now: Millis, chance: Chance) -> list[e.Event]:
    variant = variant_of(state)
    rolls = [variant.throw(state, DIE, chance)]
    while not state.decks[DIE[rolls[-1]]]:
        rolls.append(variant.throw(state, DIE, chance))
    return draw(state, now, tuple(rolls))


def draw(state: State, now: Millis, rolls: tuple[int, ...] = ()) -> list[e.Event]:
    variant, colour = variant_of(state), DIE[rolls[-1]] if rolls else Colour.BLUE
    return [
        e.CardDrawn(rolls, variant.top_card(state, colour), variant.after_pause(now, pace.DRAWING))
    ]


def draw_due(state: State, now: Millis) -> list[e.Event]:
    variant = variant_of(state)
    card = variant.card_due(state)
    return [] if card is None else [e.CardDrawn((), card, variant.after_pause(now, pace.DRAWING))]


def read_back(state: State, now: Millis, chance: Chance) -> list[e.Event]:
    if state.card.symbol:
        return [variant_of(state).on_symbol(state, now, chance)]
    return begin_mission(state, now, chance)


def rearrange(state: State, action: Switch | Flip | Rotate, now: Millis) -> list[e.Event]:
    if isinstance(action, Switch) and action.first == action.second:
        raise Refusal("same_tile")
    return [e.TilesMoved(*rearranged(state.layout, action), now + pace.SETTLING)]


def begin_mission(state: State, now: Millis, chance: Chance) -> list[e.Event]:
    variant = variant_of(state)
    if opening := variant.opening(state, now):
        return [opening]
    if state.card.colour is Colour.BLUE:
        return [e.CountdownBegan(variant.after_pause(now, pace.COUNTDOWN))]
    if state.card.colour is Colour.RED and variant.has_bids:
        return [e.BiddingOpened()]
    side, target = variant.mission(state, lambda: _second_throw(state, chance))
    return [e.MissionShown(side, target, variant.after_pause(now, pace.BRIEFING))]


def _second_throw(state: State, chance: Chance) -> int:
    """A pack's green category may have fewer pictures than the die has pips."""
    most = len(DIE)
    if state.card.colour is Colour.GREEN:
        most = min(most, len(list(state.face_up.spots(state.card.matches))))
    return chance.between(1, most)


def finish_turn(state: State, now: Millis, chance: Chance) -> list[e.Event]:
    if ended := variant_of(state).ending(state):
        return [ended]
    return begin_turn(state, state.left_of(state.roller), now, chance)


def begin_turn(state: State, roller: e.Side, now: Millis, chance: Chance) -> list[e.Event]:
    """Unless the game is over."""
    variant, began = variant_of(state), e.TurnBegan(roller)
    if due := draw_due(state, now):
        return [began, *due]
    if max(map(len, state.won)) >= variant.goal(state.options):
        return [e.GameEnded(e.Ending.ENOUGH_CARDS, state.leaders)]
    if not any(state.decks.values()):
        return [e.GameEnded(e.Ending.DECKS_EMPTY, state.leaders)]
    if not variant.draws_unasked:
        return [began]
    state = evolve(state, began)
    return [began, *(roll(state, now, chance) if variant.rolls_for_colour else draw(state, now))]

"""A turn from the deal to the mission: the die, the card, its symbol, and who has won."""

from collections.abc import Sequence

from msgspec.structs import replace

from parlour.engine.chance import Chance
from parlour.engine.refusal import Refusal
from parlour.engine.types import Millis, Player
from parlour.games.pictureka.board.board import TILES
from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.model import events as e
from parlour.games.pictureka.model import pace, tiles
from parlour.games.pictureka.model.actions import Flip, Rotate, Switch
from parlour.games.pictureka.model.options import Options, without_files
from parlour.games.pictureka.model.state import State

CARDS_FOR_THE_SAND = 3  # to beat a table that plays together
MORE_FOR_RED = 2  # than the die, with nobody to bid against: every red card has 8 matches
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
    return [dealt, e.TurnBegan(chance.pick(youngest or range(len(players))) % len(dealt.sides))]


def deal(options: Options, players: Sequence[Player], state: State, chance: Chance) -> e.Dealt:
    count = options.sides_for(len(players))
    sides = tuple(tuple(range(side, len(players), count)) for side in range(count))
    layout = tuple(
        tiles.Lie(tile, chance.between(0, 1), chance.between(0, tiles.QUARTERS - 1))
        for tile in chance.shuffled(range(TILES))
    )
    decks = {
        colour: chance.shuffled(i for i, c in enumerate(state.board.cards) if c.colour is colour)
        for colour in ([Colour.BLUE] if options.blue_only else Colour)
    }
    cards = state.board.cards
    chosen_first = sorted(
        decks[Colour.BLUE],
        key=lambda card: (cards[card].subject not in options.targets, not cards[card].favoured),
    )
    decks[Colour.BLUE] = tuple(chosen_first)
    return e.Dealt(state.board_hash, without_files(options), tuple(players), sides, layout, decks)


def roll(state: State, now: Millis, chance: Chance) -> list[e.Event]:
    until = state.after_pause(now, pace.DRAWING)
    if billed := state.billed:
        colour = state.board.cards[billed.card].colour
        face = chance.pick([number for number in DIE if DIE[number] is colour])
        return [e.CardDrawn((face,), billed.card, until)]
    rolls = [chance.between(1, len(DIE))]
    while not state.decks[DIE[rolls[-1]]]:
        rolls.append(chance.between(1, len(DIE)))
    return [e.CardDrawn(tuple(rolls), state.decks[DIE[rolls[-1]]][0], until)]


def draw(state: State, now: Millis) -> list[e.Event]:
    card = state.billed.card if state.billed else state.decks[Colour.BLUE][0]
    return [e.CardDrawn((), card, state.after_pause(now, pace.DRAWING))]


def read_back(state: State, now: Millis, chance: Chance) -> list[e.Event]:
    if not state.card.symbol:
        return begin_mission(state, now, chance)
    if (billed := state.billed) and billed.places:
        return [e.TilesMoved(billed.places, billed.layout, now + pace.SETTLING)]
    return [e.SymbolShown()]


def rearrange(state: State, action: Switch | Flip | Rotate, now: Millis) -> list[e.Event]:
    return [e.TilesMoved(*rearranged(state.layout, action), now + pace.SETTLING)]


def rearranged(
    layout: tiles.Layout, action: Switch | Flip | Rotate
) -> tuple[tuple[int, ...], tiles.Layout]:
    """The places that change, and how all the tiles then lie."""
    match action:
        case Switch(first, second):
            if first == second:
                raise Refusal("same_tile")
            return (first, second), tiles.switched(layout, first, second)
        case Flip(place):
            return (place,), tiles.flipped(layout, place)
        case Rotate(place, quarters):
            return (place,), tiles.rotated(layout, place, quarters)


def begin_mission(state: State, now: Millis, chance: Chance) -> list[e.Event]:
    if state.card.colour is Colour.BLUE:
        return [e.CountdownBegan(state.after_pause(now, pace.COUNTDOWN))]
    until = state.after_pause(now, pace.BRIEFING)
    everyone = state.options.everyone_searches and len(state.sides) > 1
    if state.card.colour is Colour.RED and len(state.sides) > 1:
        return [e.BiddingOpened() if state.has_bids else e.MissionShown(None, 0, until)]
    return [e.MissionShown(None if everyone else state.roller, _target(state, chance), until)]


def _target(state: State, chance: Chance) -> int:
    """A pack's category may have fewer pictures than the die has pips."""
    if state.billed:
        return state.billed.target
    if state.card.colour is Colour.RED:
        return chance.between(1, len(DIE)) + MORE_FOR_RED
    held = len(list(state.face_up.spots(state.card.matches)))
    return chance.between(1, min(held, len(DIE)))


def finish_turn(state: State, now: Millis) -> list[e.Event]:
    if state.run and not state.run.left:
        return end(state, e.Ending.OUT_OF_TIME)
    if state.programme and state.turn == len(state.programme):
        return end(state, e.Ending.LAST_CARD)
    if state.run:
        return [e.TurnBegan(0), *draw(replace(state, turn=state.turn + 1), now)]
    if any(len(cards) >= state.options.cards_to_win for cards in state.won):
        return end(state, e.Ending.ENOUGH_CARDS)
    if state.options.together and state.lost >= CARDS_FOR_THE_SAND:
        return [e.GameEnded(e.Ending.SAND_WON, ())]
    if not any(state.decks.values()):
        return end(state, e.Ending.DECKS_EMPTY)
    return [e.TurnBegan(state.left_of(state.roller))]


def end(state: State, why: e.Ending) -> list[e.Event]:
    most = max(map(len, state.won))
    winners = tuple(side for side, cards in enumerate(state.won) if len(cards) == most)
    return [e.GameEnded(why, winners)]

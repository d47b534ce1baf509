"""A turn from the deal to the mission: the die, the card, its symbol, and who has won."""

from collections.abc import Sequence

from parlour.engine.chance import Chance
from parlour.engine.refusal import Refusal
from parlour.engine.table import Millis, Player
from parlour.games.pictureka import events as e
from parlour.games.pictureka import pace, tiles
from parlour.games.pictureka.actions import Flip, Rotate, Switch
from parlour.games.pictureka.board.board import TILES
from parlour.games.pictureka.cards import Colour
from parlour.games.pictureka.options import TEAMS, Options
from parlour.games.pictureka.state import State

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
    count = TEAMS if options.teams else len(players)
    sides = tuple(tuple(range(side, len(players), count)) for side in range(count))
    layout = tuple(
        tiles.Lie(tile, chance.between(0, 1), chance.between(0, tiles.QUARTERS - 1))
        for tile in chance.shuffled(range(TILES))
    )
    decks = {
        colour: chance.shuffled(i for i, c in enumerate(state.board.cards) if c.colour is colour)
        for colour in ([Colour.BLUE] if options.blue_only else Colour)
    }
    youngest = [seat for seat, player in enumerate(players) if player.starts]
    first = chance.pick(youngest or range(len(players)))
    return [
        e.Dealt(state.board_hash, options, tuple(players), sides, layout, decks),
        e.TurnBegan(first % count),
    ]


def roll(state: State, now: Millis, chance: Chance) -> list[e.Event]:
    rolls = [chance.between(1, len(DIE))]
    while not state.decks[DIE[rolls[-1]]]:
        rolls.append(chance.between(1, len(DIE)))
    return [e.CardDrawn(tuple(rolls), state.decks[DIE[rolls[-1]]][0], now + pace.DRAWING)]


def draw(state: State, now: Millis) -> list[e.Event]:
    return [e.CardDrawn((), state.decks[Colour.BLUE][0], now + pace.DRAWING)]


def read_back(state: State, now: Millis, chance: Chance) -> list[e.Event]:
    return [e.SymbolShown()] if state.card.symbol else begin_mission(state, now, chance)


def rearrange(state: State, action: Switch | Flip | Rotate, now: Millis) -> list[e.Event]:
    places: tuple[int, ...]
    match action:
        case Switch(first, second):
            if first == second:
                raise Refusal("same_tile", "Choose two different tiles to switch.")
            places, layout = (first, second), tiles.switched(state.layout, first, second)
        case Flip(place):
            places, layout = (place,), tiles.flipped(state.layout, place)
        case Rotate(place, quarters):
            places, layout = (place,), tiles.rotated(state.layout, place, quarters)
    return [e.TilesMoved(places, layout, now + pace.SETTLING)]


def begin_mission(state: State, now: Millis, chance: Chance) -> list[e.Event]:
    match state.card.colour:
        case Colour.GREEN:
            target = chance.between(1, len(DIE))
            return [e.MissionShown(state.roller, target, now + pace.BRIEFING)]
        case Colour.BLUE:
            return [e.CountdownBegan(now + pace.COUNTDOWN)]
        case Colour.RED:
            return [e.BiddingOpened()]


def finish_turn(state: State) -> list[e.Event]:
    if any(len(cards) >= state.options.cards_to_win for cards in state.won):
        return end(state, e.Ending.ENOUGH_CARDS)
    if not any(state.decks.values()):
        return end(state, e.Ending.DECKS_EMPTY)
    return [e.TurnBegan(state.left_of(state.roller))]


def end(state: State, why: e.Ending) -> list[e.Event]:
    most = max(map(len, state.won))
    winners = tuple(side for side, cards in enumerate(state.won) if len(cards) == most)
    return [e.GameEnded(why, winners)]

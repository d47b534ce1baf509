"""The toy game: lay a card from a secret hand on a square, score it, and draw another.

It never ends, and a view is about 3 kB of JSON. `benchmarks/load/peers/toy-game.js` has the same
rules.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from parlour.engine.capabilities import Bots
from parlour.engine.chance import Chance
from parlour.engine.game import Game
from parlour.engine.refusal import Refusal
from parlour.engine.types import HOST, Move, Player, Seat, Viewer, Waiting

PLAYERS, HAND, ROWS, COLUMNS, HIGHEST = 4, 7, 6, 7, 13
SQUARES = ROWS * COLUMNS
COLOURS = ("crimson", "saffron", "emerald", "indigo")
NOBODY = NOWHERE = -1


class Options(Struct, frozen=True):
    pass


class Card(Struct, frozen=True):
    colour: str
    value: int


class Square(Struct, frozen=True):
    row: int
    column: int
    owner: Seat
    colour: str
    value: int


class State(Struct, frozen=True):
    turn: int = 0
    last: int = NOWHERE
    squares: tuple[Square, ...] = ()
    scores: tuple[int, ...] = ()
    hands: tuple[tuple[Card, ...], ...] = ()


class View(Struct, frozen=True):
    turn: int
    last: int
    squares: tuple[Square, ...]
    scores: tuple[int, ...]
    hand: tuple[Card, ...] | None


class Lay(Struct, frozen=True, tag="lay"):
    turn: int
    card: int
    square: int


class Dealt(Struct, frozen=True, tag="dealt"):
    squares: tuple[Square, ...]
    hands: tuple[tuple[Card, ...], ...]


class Laid(Struct, frozen=True, tag="laid"):
    seat: Seat
    card: int
    square: int
    drawn: Card


Event = Dealt | Laid


def draw(chance: Chance) -> Card:
    return Card(chance.pick(COLOURS), chance.between(1, HIGHEST))


def setup(options: Options, players: Sequence[Player], state: State, chance: Chance) -> list[Event]:
    squares = tuple(
        Square(*divmod(place, COLUMNS), NOBODY, card.colour, card.value)
        for place, card in enumerate(draw(chance) for _ in range(SQUARES))
    )
    return [Dealt(squares, tuple(tuple(draw(chance) for _ in range(HAND)) for _ in players))]


def decide(state: State, move: Move[Lay], chance: Chance) -> list[Event]:
    lay = move.action
    if move.seat != state.turn % PLAYERS or lay.turn != state.turn:
        raise Refusal("not_your_turn")
    if lay.card not in range(HAND) or lay.square not in range(SQUARES) or lay.square == state.last:
        raise Refusal("not_now")
    return [Laid(move.seat, lay.card, lay.square, draw(chance))]


def evolve(state: State, event: Event) -> State:
    match event:
        case Dealt(squares, hands):
            return State(squares=squares, scores=(0,) * len(hands), hands=hands)
        case Laid(seat, slot, place, drawn):
            card = state.hands[seat][slot]
            square = replace(state.squares[place], owner=seat, colour=card.colour, value=card.value)
            return State(
                turn=state.turn + 1,
                last=place,
                squares=_with(state.squares, place, square),
                scores=_with(state.scores, seat, state.scores[seat] + card.value),
                hands=_with(state.hands, seat, _with(state.hands[seat], slot, drawn)),
            )


def _with(items: tuple, index: int, item: object) -> tuple:
    return (*items[:index], item, *items[index + 1 :])


def view(state: State, viewer: Viewer) -> View:
    hand = next((state.hands[seat] for seat in viewer if seat != HOST), None)
    return View(state.turn, state.last, state.squares, state.scores, hand)


class Onlooker:
    """Nobody leaves a benchmark's table, so no bot has anything to do."""

    def seeing(self, view: View) -> "Onlooker":
        return self

    def plan(self, view: View, eyes: None, since: int, chance: Chance) -> None:
        return None


QUILT: Game[Options, State, Lay, Event, View] = Game(
    id="quilt",
    name="Quilt",
    seats=range(PLAYERS, PLAYERS + 1),
    options_type=Options,
    action_type=Lay,
    event_type=Event,
    view_type=View,
    unpack=lambda material: State(),
    setup=setup,
    decide=decide,
    expire=lambda state, now, chance: [],
    evolve=evolve,
    view=view,
    status=lambda state: Waiting((state.turn % PLAYERS,)),
    bots=Bots(lambda level, seat: Onlooker(), Onlooker()),
)

"""The opening round of Draw it yourself. Those who share a screen take the pad in turn."""

from collections.abc import Sequence

from parlour.engine.chance import Chance
from parlour.engine.refusal import Refusal
from parlour.engine.types import Millis, Player, Seat
from parlour.games.pictureka.board.board import Board
from parlour.games.pictureka.board.spaces import is_space
from parlour.games.pictureka.model import events as e
from parlour.games.pictureka.model import pace
from parlour.games.pictureka.model.actions import HandIn
from parlour.games.pictureka.model.sketches import MOST_POINTS, PROMPTS
from parlour.games.pictureka.model.state import Sketching, State


def opening(players: Sequence[Player], board: Board, chance: Chance) -> list[e.Event]:
    """Each person gets one of the board's spaces. Bots do not draw."""
    cards = [number for number, card in enumerate(board.cards) if is_space(card.subject)]
    people = [seat for seat, player in enumerate(players) if not player.bot]
    pads = tuple(map(e.Pad, people, chance.shuffled(cards), chance.shuffled(PROMPTS)))
    devices = [players[pad.seat].device for pad in pads]
    first = [
        pad for i, pad in enumerate(pads) if devices[i] is None or devices[i] not in devices[:i]
    ]
    opened = (e.PadOpened(pad.seat, pace.SKETCHING) for pad in first)
    return [e.SketchingBegan(pads), *opened] if pads else []


def deadline(phase: Sketching) -> Millis:
    return min(phase.open.values()) + pace.SKETCH_ON_ITS_WAY


def hand_in(
    state: State, phase: Sketching, seat: Seat, action: HandIn, now: Millis
) -> list[e.Event]:
    if sum(len(stroke.points) for stroke in action.strokes) > MOST_POINTS:
        raise Refusal("too_large.drawing", most=MOST_POINTS)
    events: list[e.Event] = [e.HandedIn(seat, action.strokes, action.free)]
    left = [pad.seat for pad in phase.pads if pad.seat != seat]
    if mates := [each for each in left if each in state.screen_mates(seat)]:
        return [*events, e.PadOpened(mates[0], now + pace.PASSING_THE_PAD + pace.SKETCHING)]
    return events if left else [*events, e.SketchingEnded()]


def time_up(state: State, phase: Sketching, now: Millis) -> list[e.Event]:
    """A device hands in by itself when its sand runs out, so this one's has gone away."""
    return hand_in(state, phase, min(phase.open, key=phase.open.__getitem__), HandIn(), now)


def delete_drawing(state: State, seat: Seat) -> list[e.Event]:
    return [e.ThrownOut(seat) for sketch in state.sketches if sketch.seat == seat]


def redacted(event: e.Event, by: Sequence[e.Event]) -> e.Event:
    """A drawing that is thrown out leaves the log as if nothing had been drawn."""
    if isinstance(event, e.HandedIn) and e.ThrownOut(event.seat) in by:
        return e.HandedIn(event.seat)
    return event

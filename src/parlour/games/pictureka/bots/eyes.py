"""How a bot looks over the board: tile by tile, at a person's speed, with a person's slips."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from parlour.engine.chance import Chance
from parlour.engine.types import Millis
from parlour.games.pictureka.board.cards import Card
from parlour.games.pictureka.model.state import Racing, Searching, State
from parlour.games.pictureka.model.tiles import FaceUp, Spot
from parlour.games.pictureka.rules.taps import lock_out


class Eyes(Struct, frozen=True):
    """The faces on show, and the card while it is being searched for. Never the decks."""

    board: FaceUp
    card: Card | None

    @property
    def pictures(self) -> int:
        return sum(len(face.things) for face in self.board.faces)


def eyes(state: State) -> Eyes:
    return Eyes(state.face_up, state.card if isinstance(state.phase, Searching | Racing) else None)


class Sight(Struct, frozen=True):
    """How well a player searches."""

    speed: float
    """Pictures looked over a second."""
    notice: float
    """The chance of noticing a match when looking over it."""
    slip: float
    """The chance of one wrong tap on a tile."""
    reach: Millis
    """From noticing to having tapped."""


class Glimpse(Struct, frozen=True):
    at: Millis
    spot: Spot
    right: bool


NEXT_TILE: Millis = 300


def look_over(
    board: FaceUp, card: Card, places: Sequence[int], sight: Sight, start: Millis, chance: Chance
) -> Iterator[Glimpse]:
    """The taps that come of sweeping these tiles until no match is left."""
    wanted, tapped, clock = set(card.matches), set(), float(start)
    slips = 0
    while True:
        untapped = False
        for place in chance.shuffled(places):
            things = board.faces[place].things
            dwell = 1000 * len(things) / sight.speed * chance.uniform(0.7, 1.3)
            matches = [i for i, thing in enumerate(things) if thing.picture in wanted]
            matches = [i for i in matches if Spot(place, i) not in tapped]
            untapped = untapped or bool(matches)
            taps = [i for i in matches if chance.happens(sight.notice)]
            stray = chance.between(0, len(things) - 1)
            if chance.happens(sight.slip) and card.refuses(things[stray].picture):
                taps.append(stray)
            for moment, index in sorted((chance.uniform(0, dwell), index) for index in taps):
                clock += sight.reach
                tapped.add(Spot(place, index))
                yield Glimpse(round(clock + moment), Spot(place, index), index in matches)
                if index not in matches:
                    # Looking on through a lock-out would end in a burst of taps.
                    clock += lock_out(card, slips)
                    slips += 1
            clock += dwell + NEXT_TILE
        if not untapped:
            return

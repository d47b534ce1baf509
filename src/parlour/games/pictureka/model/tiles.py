"""How the nine tiles lie, and what is at a point of the board.

The board is three tile widths square. Places run from 0 at the top left to 8, row by row.
"""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from parlour.games.pictureka.board.board import Board, Face, Ring, Thing, is_erased

ACROSS = 3
QUARTERS = 4
A_HAIR = 0.0005  # tile widths: distances that differ by less are equal


class Lie(Struct, frozen=True):
    """How one tile lies."""

    tile: int
    side: int
    turns: int
    """Quarter turns clockwise."""


class Spot(Struct, frozen=True):
    """One object on the board. It holds for a mission, during which no tile moves."""

    place: int
    thing: int


Layout = tuple[Lie, ...]


def switched(layout: Layout, first: int, second: int) -> Layout:
    return _with(_with(layout, first, layout[second]), second, layout[first])


def flipped(layout: Layout, place: int) -> Layout:
    return _with(layout, place, replace(layout[place], side=1 - layout[place].side))


def rotated(layout: Layout, place: int, quarters: int) -> Layout:
    turns = (layout[place].turns + quarters) % QUARTERS
    return _with(layout, place, replace(layout[place], turns=turns))


def _with(layout: Layout, place: int, lie: Lie) -> Layout:
    return (*layout[:place], lie, *layout[place + 1 :])


def _turned(x: float, y: float, turns: int) -> tuple[float, float]:
    for _ in range(turns % QUARTERS):
        x, y = 1 - y, x
    return x, y


def _within_reach(at: float, reach: float) -> list[tuple[int, float]]:
    """The rows or columns of tiles that a point can reach, each with how far along it that is."""
    return [(line, at - line) for line in range(ACROSS) if -reach <= at - line <= 1 + reach]


class FaceUp(Struct, frozen=True):
    """The faces on show: what anyone at the table can see."""

    faces: tuple[Face, ...]
    layout: Layout

    @classmethod
    def of(cls, board: Board, layout: Layout) -> "FaceUp":
        return cls(tuple([board.tiles[lie.tile][lie.side] for lie in layout]), layout)

    def spot_at(self, x: float, y: float, reach: float) -> Spot | None:
        """The object under the point, else the nearest within reach, on whichever tile."""
        spots = self._nearest_on_each_tile(x, y, reach)
        # A face does not say how near its nearest is, so halve the reach until one tile is left.
        too_short = 0.0
        while len(spots) > 1 and reach - too_short > A_HAIR:
            half_way = (too_short + reach) / 2
            if nearer := self._nearest_on_each_tile(x, y, half_way):
                spots, reach = nearer, half_way
            else:
                too_short = half_way
        return spots[0] if spots else None

    def _nearest_on_each_tile(self, x: float, y: float, reach: float) -> list[Spot]:
        spots, columns = [], _within_reach(x, reach)
        for row, down in _within_reach(y, reach):
            for column, across in columns:
                place = row * ACROSS + column
                on_face = _turned(across, down, -self.layout[place].turns)
                if (thing := self.faces[place].thing_at(*on_face, reach)) is not None:
                    spots.append(Spot(place, thing))
        return spots

    def thing(self, spot: Spot) -> Thing:
        return self.faces[spot.place].things[spot.thing]

    def can_be_seen(self, spot: Spot) -> bool:
        return self.faces[spot.place].bare is not True and not is_erased(self.thing(spot).picture)

    def spots(self, pictures: tuple[str, ...]) -> Iterator[Spot]:
        """Every object that shows one of these pictures."""
        wanted = set(pictures)
        for place, face in enumerate(self.faces):
            for index, thing in enumerate(face.things):
                if thing.picture in wanted:
                    yield Spot(place, index)

    def point(self, spot: Spot) -> tuple[float, float]:
        """A point of the board that is on the object."""
        thing = self.thing(spot)
        return _on_board(spot.place, self.layout[spot.place].turns, thing.x, thing.y)

    def ring(self, spot: Spot) -> Ring:
        """It has no radius if the object cannot be seen: a find still counts, but is not marked."""
        ring = _ring_on_board(spot.place, self.layout[spot.place].turns, self.thing(spot).ring)
        return ring if self.can_be_seen(spot) else replace(ring, radius=0.0)


def _on_board(place: int, turns: int, x: float, y: float) -> tuple[float, float]:
    x, y = _turned(x, y, turns)
    return place % ACROSS + x, place // ACROSS + y


@lru_cache(maxsize=8192)  # tuning: after every move, views ring all of the mission's finds again
def _ring_on_board(place: int, turns: int, ring: Ring) -> Ring:
    x, y = _on_board(place, turns, ring.x, ring.y)
    return Ring(round(x, 3), round(y, 3), round(ring.radius, 3))


def row_of(place: int) -> tuple[int, ...]:
    first = place - place % ACROSS
    return tuple(range(first, first + ACROSS))

"""A board: all that a game needs to judge taps, with no further look at the catalogue."""

import math
from enum import StrEnum

from msgspec import UNSET, Struct, UnsetType

from parlour.engine.memo import memoised
from parlour.engine.pack import PACK_PREFIX
from parlour.games.pictureka.board.cards import Card, Colour
from parlour.games.pictureka.board.hit_map import HitMap

TILES = 9
ERASED = f"{PACK_PREFIX}./"
"""With a number, it makes the id of what has been erased. No file's path begins so."""


class Density(StrEnum):
    LITTLE = "little"
    LIGHT = "light"
    STANDARD = "standard"
    CROWDED = "crowded"


class Theme(StrEnum):
    SEA = "sea"
    KITCHEN = "kitchen"
    SPOOKY = "spooky"
    WINTER = "winter"


class Ring(Struct, frozen=True, gc=False):
    """A circle round a picture."""

    x: float
    y: float
    radius: float


class Thing(Struct, frozen=True, gc=False):
    """One object on a face. Lengths are in tile widths from the unturned face's top left."""

    picture: str
    x: float
    y: float
    """A point well inside the drawing, so a tap there is always a tap on it."""
    ring: Ring


class Face(Struct, frozen=True, dict=True):
    things: tuple[Thing, ...]
    labels: bytes
    """Which thing is at each point: its index plus one, or 0 for bare paper (`label_maps.py`)."""
    bare: bool | UnsetType = UNSET
    """Set if it shows only paper, since it held an erased picture and could not be repainted."""

    def thing_at(self, x: float, y: float, reach: float) -> int | None:
        """The index of the thing under the point, else of the nearest within reach."""
        if not (math.isfinite(x) and math.isfinite(y)):
            return None
        runs = self._runs
        side = runs.side
        if 0 <= x < 1 and 0 <= y < 1 and (label := runs.label_at(int(x * side), int(y * side))):
            return label - 1
        if not (reach > 0 and -reach <= x <= 1 + reach and -reach <= y <= 1 + reach):
            return None
        label = runs.nearest(x * side, y * side, reach * side)
        return label - 1 if label else None

    @property
    @memoised
    def _runs(self) -> HitMap:
        """Not until the first tap, since many a face is never turned up."""
        return HitMap(self.labels)


class Board(Struct, frozen=True, dict=True, weakref=True):
    seed: int
    density: Density
    tiles: tuple[tuple[Face, Face], ...]
    cards: tuple[Card, ...]

    @property
    @memoised
    def colours(self) -> tuple[Colour, ...]:
        """Of its cards."""
        return tuple(card.colour for card in self.cards)

    @property
    @memoised
    def erased(self) -> frozenset[str]:
        """The pictures and categories that can no longer be seen."""
        subjects = frozenset(c.subject for c in self.cards if is_erased(c.subject))
        return subjects.union(
            thing.picture
            for tile in self.tiles
            for face in tile
            for thing in face.things
            if face.bare is True or is_erased(thing.picture)
        )


def is_erased(id: str) -> bool:
    """A drawing's space begins the same way."""
    return id.startswith(ERASED) and id.removeprefix(ERASED).isdecimal()


def face_file(tile: int, side: int) -> str:
    return f"tile-{tile + 1}{'ab'[side]}.webp"

"""A board: all that a game needs to judge taps, with no further look at the catalogue."""

import math
import zlib
from enum import StrEnum
from functools import lru_cache

from msgspec import Struct

from parlour.games.pictureka.cards import Card

TILES = 9
INFLATED_FACES = 256
"""How many label maps are kept inflated, at about 100 kB each."""


class Density(StrEnum):
    LITTLE = "little"
    LIGHT = "light"
    STANDARD = "standard"
    CROWDED = "crowded"


class Ring(Struct, frozen=True):
    """A circle round a picture."""

    x: float
    y: float
    radius: float


class Thing(Struct, frozen=True):
    """One object on a face. Lengths are in tile widths from the unturned face's top left."""

    picture: str
    x: float
    y: float
    """A point well inside the drawing, so a tap there is always a tap on it."""
    ring: Ring


class Face(Struct, frozen=True):
    things: tuple[Thing, ...]
    labels: bytes
    """Which thing is at each point: a square of bytes, row by row, deflated. 0 is bare paper."""

    def thing_at(self, x: float, y: float, reach: float) -> int | None:
        """The index of the thing under the point, else of the nearest within reach."""
        if not (math.isfinite(x) and math.isfinite(y)):
            return None
        labels = _inflate(self.labels)
        side = math.isqrt(len(labels))
        if 0 <= x < 1 and 0 <= y < 1 and (label := labels[int(y * side) * side + int(x * side)]):
            return label - 1
        if not (reach > 0 and -reach <= x <= 1 + reach and -reach <= y <= 1 + reach):
            return None
        return _nearest(labels, side, x * side, y * side, reach * side)


class Board(Struct, frozen=True):
    seed: int
    density: Density
    tiles: tuple[tuple[Face, Face], ...]
    cards: tuple[Card, ...]


def face_file(tile: int, side: int) -> str:
    return f"tile-{tile + 1}{'ab'[side]}.webp"


@lru_cache(maxsize=INFLATED_FACES)
def _inflate(labels: bytes) -> bytes:
    return zlib.decompress(labels)


def _nearest(labels: bytes, side: int, x: float, y: float, reach: float) -> int | None:
    """Search a row at a time, letting `strip` skip the bare paper. Lengths are in cells."""
    found = None
    split = int(min(max(x, 0), side))
    for row in range(int(max(y - reach, 0)), int(min(y + reach + 1, side))):
        start = row * side
        left = labels[start : start + split].rstrip(b"\0")
        right = labels[start + split : start + side].lstrip(b"\0")
        for column, label in ((len(left) - 1, left[-1:]), (side - len(right), right[:1])):
            if label and (distance := math.hypot(column + 0.5 - x, row + 0.5 - y)) <= reach:
                found, reach = label[0] - 1, distance
    return found

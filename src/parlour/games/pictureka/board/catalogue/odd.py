"""Odd pictures, such as a penguin in a top hat: plain pictures laid over each other.

Lengths are in the units of a plain picture, whose square is 128 across, from its top left.
"""

import tomllib
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

TABLES = Path(__file__).parents[1] / "data" / "odd"
EM = 128
"""The side of the square that every plain picture is drawn in."""
MIDDLE = (EM / 2, EM / 2)


class Layer(Struct, frozen=True, forbid_unknown_fields=True):
    """Stored with boards: keep its fields, and add only with defaults."""

    part: str
    """A plain picture."""
    pin: tuple[float, float] = MIDDLE
    """The point of the part that it is placed by, and scaled, turned and mirrored about."""
    at: tuple[float, float] = MIDDLE
    """Where the pin goes."""
    scale: float = 1
    turn: float = 0
    """Degrees clockwise, after any mirroring."""
    mirror: bool = False
    within: str = ""
    """An SVG path outside which the placed part is hidden, as a bather is below the rim."""


class OddPicture(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    layers: tuple[Layer, ...]
    """From back to front."""
    yes: str = ""
    arguable: str = ""
    """The categories, separated by spaces, where it is not tagged as its parts would have it."""

    @property
    def parts(self) -> tuple[str, ...]:
        return tuple(sorted({layer.part for layer in self.layers}))


@cache
def load_odd_pictures() -> dict[str, OddPicture]:
    pictures: dict[str, OddPicture] = {}
    for file in sorted(TABLES.glob("*.toml")):
        tables = tomllib.loads(file.read_text(encoding="utf-8"))
        pictures |= msgspec.convert(tables, dict[str, OddPicture])
    return pictures

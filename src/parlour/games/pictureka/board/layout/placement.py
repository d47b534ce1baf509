"""Where a picture lies on a face."""

import math

from msgspec import Struct

from parlour.games.pictureka.board.layout.outline import Outline
from parlour.games.pictureka.board.layout.stencils import SQUARE

INK_WIDTH = 0.003
"""Tile widths of ink round every picture."""
BEYOND_RIM = 1.5
"""Cells that a drawing may reach past the middles of its outermost cells."""


class Pose(Struct, frozen=True, array_like=True):
    """All that painting needs of a placement. It is stored in plans."""

    x: float
    y: float
    cos: float
    sin: float
    width: float
    box: tuple[int, int, int, int]
    """Left, top, right and bottom of what is painted, in pixels."""


class Placement(Struct, frozen=True):
    """Lengths are in tile widths from the face's top left."""

    picture: str
    outline: Outline
    x: float
    y: float
    """The middle of the picture's square."""
    cos: float
    sin: float
    """Of the angle it is turned by, clockwise."""
    cell: float
    """The length of one cell of its outline."""

    @property
    def width(self) -> float:
        """The side of the picture's square."""
        return self.cell * SQUARE

    def on_face(self, point: tuple[float, float]) -> tuple[float, float]:
        """Where a point of the outline lies."""
        x, y = point[0] * self.cell, point[1] * self.cell
        return self.x + self.cos * x - self.sin * y, self.y + self.sin * x + self.cos * y

    def pose(self, side: int) -> Pose:
        """On a face of `side` pixels."""
        across, down = self.outline.rim * self.cell
        x = self.x + self.cos * across - self.sin * down
        y = self.y + self.sin * across + self.cos * down
        slack = BEYOND_RIM * self.cell
        left, top = (math.floor((at.min() - slack) * side) for at in (x, y))
        right, bottom = (math.ceil((at.max() + slack) * side) for at in (x, y))
        return Pose(self.x, self.y, self.cos, self.sin, self.width, (left, top, right, bottom))

"""Where a picture lies on a face."""

from msgspec import Struct

from parlour.games.pictureka.board.outline import Outline
from parlour.games.pictureka.board.stencils import SQUARE

INK_WIDTH = 0.003
"""Tile widths of ink round every picture."""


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

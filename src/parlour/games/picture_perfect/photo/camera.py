"""Where things stand, and where the camera shows them. Lengths are in spaces.

x runs right from the middle of the mat, y up from the floor, and z back from the mat's front edge.
The camera looks straight back and shifts its frame to keep the mat in it, so that a cut-out is only
ever scaled and moved. The browser's viewfinder does the same sums.
"""

from typing import Annotated

from msgspec import Meta, Struct

from parlour.games.picture_perfect.pieces.spaces import COLUMNS, ROWS, SPACES, TABLE

DISTANCE = 7.0
PIVOT = 1.0  # the depth at which things stay still in the frame, at a scale of 1
SLIDE = 1.5
LOWEST, HIGHEST = 1.2, 3.5


class Box(Struct, frozen=True):
    left: float
    bottom: float
    width: float
    height: float


FRAME = Box(-3.15, -0.6, 6.3, 4.2)

# As wide as the camera's slide, so that its sides are never seen.
TABLE_HALF_WIDTH, TABLE_HEIGHT = SLIDE, 0.55
TABLE_FRONT, TABLE_BACK = 0.45, 1.95

_DEPTHS = dict(zip(ROWS, (0.4, 1.5, 2.5, 3.5), strict=True))
_TABLE_DEPTHS = {"1": 0.85, "2": 1.55}
_TABLE_SPACING = 0.9


class Place(Struct, frozen=True):
    x: float
    z: float
    layer: int
    """Higher layers are drawn over lower. In one layer, right is over left."""


TABLE_LAYER = 3
_LAYERS = {"4": 0, "3": 1, "2": 2, "1": 6}
_TABLE_LAYERS = {"2": 4, "1": 5}


def _column(space: str) -> int:
    return COLUMNS.index(space[0]) - len(COLUMNS) // 2


PLACES = {
    space: Place(_column(space), _DEPTHS[space[1]], _LAYERS[space[1]]) for space in SPACES
} | {
    spot: Place(_column(spot) * _TABLE_SPACING, _TABLE_DEPTHS[spot[1]], _TABLE_LAYERS[spot[1]])
    for spot in TABLE
}


class Camera(Struct, frozen=True, forbid_unknown_fields=True):
    x: Annotated[float, Meta(ge=-SLIDE, le=SLIDE)]
    y: Annotated[float, Meta(ge=LOWEST, le=HIGHEST)]

    def project(self, x: float, y: float, z: float) -> tuple[float, float, float]:
        """The point in the frame, and the scale at its depth."""
        scale = (DISTANCE + PIVOT) / (DISTANCE + z)
        return self.x + (x - self.x) * scale, self.y + (y - self.y) * scale, scale


START = Camera(0, 2.6)
CROUCH = Camera(0, 1.6)

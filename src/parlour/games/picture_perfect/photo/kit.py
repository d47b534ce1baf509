"""The outlines of the cut-outs, stored with a game so that new art never changes an old photo."""

import zlib
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from msgspec import Struct, msgpack
from numpy.typing import NDArray

from parlour.games.picture_perfect.photo.camera import Box

BODY_STEP = 12  # pixels of the outline between the points that stand for a figure's area
FACE_STEP = 0.008  # spaces between the points that stand for its face
RIM_POINTS = 24  # round each feature, since a cover reaches its edge first

Points = NDArray[np.float64]


class Oval(Struct, frozen=True):
    x: float
    y: float
    across: float
    up: float
    """The two radii."""


class CutOut(Struct, frozen=True):
    """Lengths are in spaces, from the middle of its foot."""

    box: Box
    height: float
    """Of the drawing, which leaves a margin in its box."""
    features: tuple[Oval, ...]
    """Eyes, nose and mouth."""
    columns: int
    outline: bytes
    """Deflated: a byte for each pixel of the box, 1 where it is solid, from the bottom row up."""


@dataclass(frozen=True, eq=False)
class Shape:
    """A cut-out, ready to be tested against."""

    box: Box
    solid: NDArray[np.bool_]
    """With a clear border, onto which any point outside is clipped."""
    per_space: float
    xs: Points
    ys: Points
    """First the points of the face, then those of the whole figure."""
    face_points: int

    def covers(self, xs: Points, ys: Points) -> NDArray[np.bool_]:
        rows, columns = self.solid.shape
        across = ((xs - self.box.left) * self.per_space + 1).astype(np.intp)
        up = ((ys - self.box.bottom) * self.per_space + 1).astype(np.intp)
        cells = np.ravel_multi_index((up, across), (rows, columns), mode="clip")
        return self.solid.take(cells)


class Kit(Struct, frozen=True):
    hash: str
    cut_outs: dict[str, CutOut]

    def __hash__(self) -> int:
        return hash(self.hash)


@lru_cache(maxsize=4)
def unpack_kit(hash: str, packed: bytes) -> Kit:
    """Every room shares one copy."""
    return Kit(hash, msgpack.decode(packed, type=dict[str, CutOut]))


@cache
def shape_of(cut_out: CutOut) -> Shape:
    solid = np.frombuffer(zlib.decompress(cut_out.outline), np.bool_).reshape(-1, cut_out.columns)
    box, per_space = cut_out.box, cut_out.columns / cut_out.box.width
    up, across = np.nonzero(solid[::BODY_STEP, ::BODY_STEP])
    body = (np.array([across, up]) * BODY_STEP + 0.5) / per_space + [[box.left], [box.bottom]]
    face = [_points_of(feature) for feature in cut_out.features]
    xs, ys = np.hstack([*face, body])
    return Shape(box, np.pad(solid, 1), per_space, xs, ys, len(xs) - body.shape[1])


def _points_of(oval: Oval) -> Points:
    x, y = np.mgrid[-1 : 1 : FACE_STEP / oval.across, -1 : 1 : FACE_STEP / oval.up]
    inside = x**2 + y**2 < 1
    turns = np.linspace(0, 2 * np.pi, RIM_POINTS, endpoint=False)
    unit = np.hstack([[x[inside], y[inside]], [np.cos(turns), np.sin(turns)]])
    points: Points = unit * [[oval.across], [oval.up]] + [[oval.x], [oval.y]]
    return points

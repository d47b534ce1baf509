"""The outlines of the cut-outs, stored with a game so that new art never changes an old photo."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from msgspec import Struct, msgpack
from numpy.typing import ArrayLike, NDArray

from parlour.games.picture_perfect.photo.camera import Box

# One pixel in 89 stands for a figure's area, and each row's are 55 along from the last row's.
# A square grid would gain or lose a whole row at once behind the table's edge.
BODY_STEP, BODY_SHIFT = 89, 55
FEATURE_STEPS = 5  # from the middle of an eye, nose or mouth to its edge: up to 4 pixels each
RIM_POINTS = 24  # round each feature, since a cover reaches its edge first

Points = NDArray[np.float32]


class Oval(Struct, frozen=True):
    x: float
    y: float
    across: float
    up: float
    """The two radii."""


class CutOut(Struct, frozen=True, cache_hash=True):
    """Lengths are in spaces, from the middle of its foot."""

    box: Box
    height: float
    """Of the drawing, which leaves a margin in its box."""
    features: tuple[Oval, ...]
    """Eyes, nose and mouth."""
    columns: int
    outline: bytes
    """See `packed`."""


def packed(solid: NDArray[np.bool_]) -> bytes:
    """A bit for each pixel of a box and a clear border, from the bottom row up; deflated."""
    return zlib.compress(np.packbits(np.pad(solid, 1), axis=1).tobytes())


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
    face_shares: tuple[tuple[int, float], ...] = ()
    """Sets of the face's points, as bits, and the share of its area that each point stands for."""

    def share_of_face(self, points: int) -> float:
        return sum((points & bits).bit_count() * each for bits, each in self.face_shares)

    def covers(self, other: "Shape", x: float, y: float, scale: float) -> NDArray[np.bool_]:
        """Which points of another shape are on this one, when its foot is at x, y."""
        columns, pixels = self.solid.shape[1], self.per_space
        across = other.xs * (scale * pixels) + ((x - self.box.left) * pixels + 1)
        up = other.ys * (scale * pixels) + ((y - self.box.bottom) * pixels + 1)
        column = np.minimum(np.maximum(across, 0), columns - 1).astype(np.int32)
        # Above or below the box, a cell is clipped to a corner, which is clear too.
        cells: NDArray[np.int32] = up.astype(np.int32) * columns + column
        return self.solid.take(cells, mode="clip")


class Kit(Struct, frozen=True):
    hash: str
    cut_outs: dict[str, CutOut]

    def __hash__(self) -> int:
        return hash(self.hash)


@lru_cache(maxsize=4)
def unpack_kit(hash: str, secret: bytes) -> Kit:
    """Every room shares one copy."""
    return Kit(hash, msgpack.decode(secret, type=dict[str, CutOut]))


@cache
def shape_of(cut_out: CutOut) -> Shape:
    rows = np.frombuffer(zlib.decompress(cut_out.outline), np.uint8)
    solid = np.unpackbits(rows).view(np.bool_).reshape(-1, (cut_out.columns + 2 + 7) // 8 * 8)
    box, per_space = cut_out.box, cut_out.columns / cut_out.box.width
    if not cut_out.features:  # a decoration only ever covers
        return Shape(box, solid, per_space, _points([[]]), _points([[]]), 0)
    up, across = _body(solid)
    xs = [oval.x + oval.across * _DISC.real for oval in cut_out.features]
    ys = [oval.y + oval.up * _DISC.imag for oval in cut_out.features]
    xs.append(box.left + (across - 0.5) / per_space)
    ys.append(box.bottom + (up - 0.5) / per_space)
    face_points = len(_DISC) * len(cut_out.features)
    return Shape(box, solid, per_space, _points(xs), _points(ys), face_points, _shares(cut_out))


def _shares(cut_out: CutOut) -> tuple[tuple[int, float], ...]:
    """A point of the grid stands for its cell, and the rim's for what the cells leave over."""
    inner, cell = len(_DISC) - RIM_POINTS, 1 / (np.pi * FEATURE_STEPS**2)
    grid, rim = (1 << inner) - 1, (1 << RIM_POINTS) - 1 << inner
    whole = sum(oval.across * oval.up for oval in cut_out.features)
    return tuple(
        (bits << index * len(_DISC), each * oval.across * oval.up / whole)
        for index, oval in enumerate(cut_out.features)
        for bits, each in ((grid, cell), (rim, (1 - inner * cell) / RIM_POINTS))
    )


def _points(parts: Sequence[ArrayLike]) -> Points:
    return np.concatenate(parts, dtype=np.float32)


def _body(solid: NDArray[np.bool_]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    rows, columns = solid.shape
    up = np.arange(rows)
    across = up * BODY_SHIFT % BODY_STEP + np.arange(0, columns, BODY_STEP)[:, None]
    cells = (up * columns + np.minimum(across, columns - 1)).ravel()
    return np.divmod(cells[solid.take(cells)], columns)


def _disc() -> NDArray[np.complex128]:
    steps = np.linspace(-1, 1, 2 * FEATURE_STEPS + 1)
    grid = steps + 1j * steps[:, None]
    rim = np.exp(2j * np.pi * np.arange(RIM_POINTS) / RIM_POINTS)
    return np.concatenate([grid[abs(grid) < 0.99], rim])


_DISC = _disc()

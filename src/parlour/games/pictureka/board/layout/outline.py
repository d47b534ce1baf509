"""A picture's outline, in the forms that packing and labelling need.

Lengths are in cells of a small grid, measured from the grid's middle, which is also the middle of
the picture's square.
"""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from parlour.games.pictureka.board.layout.stencils import SQUARE, Stencil, stencil_of

MARGIN = 12
"""Cells of paper round the square, which is as far as distances are measured."""
GRID = SQUARE + 2 * MARGIN
STEPS_PER_CELL = 8
"""Distances are kept in eighths of a cell, to fit a byte."""
FAR = 127
"""The distance, in steps, of all that is further than the margin."""
FEELERS = 48
CACHED_OUTLINES = 1024
"""At about 10 kB each."""


@dataclass(frozen=True, slots=True)
class Outline:
    distances: NDArray[np.int8]
    """Steps from each cell to the outline, negative inside. Enclosed holes count as inside."""
    rim: NDArray[np.float32]
    """Every cell of the outline: a row of x and a row of y."""
    feelers: NDArray[np.float32]
    """A few of those, spread along it, tips first."""
    centre: tuple[float, float]
    radius: float
    """With the centre, a tight circle round the picture."""
    heart: tuple[float, float]
    """The painted point that is furthest from any paper."""
    bulk: float
    """How wide the picture seems. By area alone a pencil would span the tile."""
    detail: float
    """How busy the drawing is: the share of its cells that differ sharply from the next."""


@lru_cache(maxsize=CACHED_OUTLINES)
def outline_of(picture: str) -> Outline:
    return trace(stencil_of(picture))


def trace(stencil: Stencil) -> Outline:
    painted = np.zeros((GRID, GRID), np.bool_)
    painted[MARGIN:-MARGIN, MARGIN:-MARGIN] = stencil.painted
    paint = _to_bits(painted)
    solid = _fill_holes(paint)
    edge = _to_mask(solid & _spread(~solid))
    x, y = _points(edge)
    centre, radius = _circle_round(x, y)
    core_x, core_y = _points(_to_mask(_core(paint)))
    middle = len(core_x) // 2
    return Outline(
        distances=_distances(edge, _to_mask(solid)),
        rim=np.stack([x, y]),
        feelers=_feelers(x, y, centre),
        centre=centre,
        radius=radius,
        heart=(float(core_x[middle]), float(core_y[middle])),
        bulk=0.7 * math.sqrt(solid.bit_count()) + 0.3 * math.sqrt(math.pi) * radius,
        detail=stencil.lines / paint.bit_count(),
    )


# A whole mask fits in one integer, a bit a cell, where a flood fill is a few shifts a step.
_EVERY_CELL = (1 << GRID * GRID) - 1
_TOP_ROW = (1 << GRID) - 1


def _to_bits(mask: NDArray[np.bool_]) -> int:
    return int.from_bytes(np.packbits(mask, bitorder="little").tobytes(), "little")


def _to_mask(bits: int) -> NDArray[np.bool_]:
    packed = np.frombuffer(bits.to_bytes(GRID * GRID // 8, "little"), np.uint8)
    return np.unpackbits(packed, bitorder="little").view(np.bool_).reshape(GRID, GRID)


def _spread(bits: int) -> int:
    return (bits | bits << 1 | bits >> 1 | bits << GRID | bits >> GRID) & _EVERY_CELL


def _fill_holes(paint: int) -> int:
    """Add the paper that the picture encloses once its ink has closed the hairline gaps."""
    paper = _EVERY_CELL & ~_spread(paint)
    outside = _TOP_ROW
    while (wider := _spread(outside) & paper) != outside:
        outside = wider
    return _EVERY_CELL & ~_spread(outside) | paint


def _core(paint: int) -> int:
    while inner := paint & ~_spread(~paint):
        paint = inner
    return paint


def _points(mask: NDArray[np.bool_]) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    rows, columns = np.nonzero(mask)
    middle = np.float32((GRID - 1) / 2)
    return columns.astype(np.float32) - middle, rows.astype(np.float32) - middle


def _circle_round(
    x: NDArray[np.float32], y: NDArray[np.float32]
) -> tuple[tuple[float, float], float]:
    """The smallest circle whose centre is on a coarse lattice near the middle of the square."""
    lattice = np.arange(-9, 10, 1.5, dtype=np.float32)[:, None]
    squared = ((x - lattice) ** 2 + ((y - lattice) ** 2)[:, None]).max(axis=2)
    row, column = divmod(int(squared.argmin()), len(lattice))
    centre = float(lattice[column, 0]), float(lattice[row, 0])
    return centre, math.sqrt(squared[row, column]) + 0.5


def _feelers(
    x: NDArray[np.float32], y: NDArray[np.float32], centre: tuple[float, float]
) -> NDArray[np.float32]:
    """Each is the point furthest from those before it, which finds the tips and corners."""
    between = (x - x[:, None]) ** 2 + (y - y[:, None]) ** 2
    chosen = [((x - centre[0]) ** 2 + (y - centre[1]) ** 2).argmax()]
    nearest = between[chosen[0]].copy()
    while len(chosen) < FEELERS:
        chosen.append(nearest.argmax())
        np.minimum(nearest, between[chosen[-1]], out=nearest)
    return np.stack([x[chosen], y[chosen]])


def _distances(edge: NDArray[np.bool_], solid: NDArray[np.bool_]) -> NDArray[np.int8]:
    """An exact distance transform out to the margin, down the columns and then along the rows."""
    costs = np.arange(-MARGIN, MARGIN + 1, dtype=np.int16)[:, None, None] ** 2
    squared = np.where(edge, np.int16(0), np.int16(MARGIN**2))
    padded = np.full((GRID + 2 * MARGIN, GRID), MARGIN**2, np.int16)
    for _ in ("columns", "rows"):
        padded[MARGIN:-MARGIN] = squared
        squared = (sliding_window_view(padded, (GRID, GRID))[:, 0] + costs).min(axis=0).T
    cells = np.sqrt(squared, dtype=np.float32)
    steps: NDArray[np.int8] = np.rint(np.where(solid, -cells, cells) * STEPS_PER_CELL).astype(
        np.int8
    )
    steps[~solid & (squared >= (MARGIN - 1) ** 2)] = FAR
    return steps

"""Turns placements into a face that can judge taps: its things, and the map of where each is."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from parlour.games.pictureka.board.board import Face, Ring, Thing
from parlour.games.pictureka.board.label_maps import encode_labels
from parlour.games.pictureka.board.layout.outline import FAR, GRID, STEPS_PER_CELL
from parlour.games.pictureka.board.layout.placement import INK_WIDTH, Placement

LABEL_PIXELS = 320
DECIMALS = 4
"""Kept of a length in tile widths: a tenth of a pixel."""

Window = tuple[slice, slice]

_PIXEL_CENTRES = (np.arange(LABEL_PIXELS, dtype=np.float32) + 0.5) / LABEL_PIXELS


def label(placements: Sequence[Placement]) -> Face:
    labels = np.zeros((LABEL_PIXELS, LABEL_PIXELS), np.uint8)
    for index, placement in enumerate(placements):
        window, covered = footprint(placement, INK_WIDTH)
        labels[window][covered] = index + 1
    return Face(tuple(map(_thing, placements)), encode_labels(labels))


def footprint(placement: Placement, border: float) -> tuple[Window, NDArray[np.bool_]]:
    """The pixels of the label map that a picture covers, with a border in tile widths round it."""
    outline = placement.outline
    reach = outline.radius * placement.cell + border
    columns, rows = (
        slice(max(0, int((at - reach) * LABEL_PIXELS)), math.ceil((at + reach) * LABEL_PIXELS))
        for at in placement.on_face(outline.centre)
    )
    x, y = _PIXEL_CENTRES[columns] - placement.x, _PIXEL_CENTRES[rows, None] - placement.y
    cos, sin = placement.cos / placement.cell, placement.sin / placement.cell
    column = (cos * x + GRID / 2 + sin * y).clip(0, GRID - 1).astype(np.int16)
    row = (cos * y + GRID / 2 - sin * x).clip(0, GRID - 1).astype(np.int16)
    # Distances run from the middles of the outline's cells, a little inside the paint's edge.
    limit = min(int((border / placement.cell + 0.3) * STEPS_PER_CELL), FAR - 1)
    return (rows, columns), outline.distances.take(row * GRID + column) <= limit


def _thing(placement: Placement) -> Thing:
    outline = placement.outline
    x, y = (round(at, DECIMALS) for at in placement.on_face(outline.heart))
    ring = (*placement.on_face(outline.centre), outline.radius * placement.cell + INK_WIDTH)
    return Thing(placement.picture, x, y, Ring(*(round(length, DECIMALS) for length in ring)))

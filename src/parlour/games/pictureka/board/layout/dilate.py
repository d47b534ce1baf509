"""Grows a mask by a disc, which both draws the ink round a picture and finds holes in a face."""

import math

import numpy as np
from numpy.typing import NDArray


def widen(mask: NDArray[np.uint8], pixels: float) -> NDArray[np.uint8]:
    """The disc is taken a row at a time. Soft edges stay soft."""
    radius = round(pixels)
    height, width = mask.shape
    source = np.pad(mask, radius)
    wide = np.zeros_like(mask)
    run = source[:, radius : radius + width].copy()
    reached = 0
    for rise in range(radius, -1, -1):
        while math.hypot(reached + 1, rise) <= radius + 0.3:
            reached += 1
            for start in (radius - reached, radius + reached):
                np.maximum(run, source[:, start : start + width], out=run)
        for start in (radius - rise, radius + rise):
            np.maximum(wide, run[start : start + height], out=wide)
    return wide

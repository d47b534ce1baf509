"""What stands for a deleted picture: a white disc, which keeps nothing of the picture's shape."""

import math
from functools import cache

import numpy as np
from PIL import Image, ImageDraw

from parlour.games.pictureka.board.layout.placement import Placement, Pose
from parlour.games.pictureka.board.render.draw import FACE_PIXELS

WHITE = (0xFF, 0xFF, 0xFF)
PIXELS = 256
SMOOTHING = 4
LEAST_RADIUS = 0.012
"""In tile widths, so that a thin picture's blank can still be seen."""


@cache
def blank_sprite() -> Image.Image:
    disc = Image.new("L", (SMOOTHING * PIXELS,) * 2)
    ImageDraw.Draw(disc).ellipse((0, 0, disc.width - 1, disc.height - 1), 255)
    sprite = Image.new("RGBA", (PIXELS, PIXELS), WHITE)
    sprite.putalpha(disc.reduce(SMOOTHING))
    return sprite.convert("RGBa")


def blank_pose(placement: Placement) -> Pose:
    """Inside the picture's outline, so that it covers no neighbour."""
    outline = placement.outline
    (across, down), (x, y) = outline.heart, placement.on_face(outline.heart)
    depth = float(np.hypot(outline.rim[0] - across, outline.rim[1] - down).min())
    radius = max(depth * placement.cell, LEAST_RADIUS)
    left, top = (math.floor((at - radius) * FACE_PIXELS) for at in (x, y))
    right, bottom = (math.ceil((at + radius) * FACE_PIXELS) for at in (x, y))
    return Pose(x, y, 1.0, 0.0, 2 * radius, (left, top, right, bottom))

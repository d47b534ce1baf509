"""Cut-outs that are plain rectangles, so that the rules' tests do not depend on the art.

Whoever stands one space behind another has their face hidden. A pickpocket is wide enough still to
show there; Teddy is so small that he is lost.
"""

from functools import cache

import numpy as np

from parlour.games.picture_perfect.photo.camera import Box
from parlour.games.picture_perfect.photo.kit import CutOut, Kit, Oval, packed
from parlour.games.picture_perfect.pieces.cast import CAST, PICKPOCKETS
from parlour.games.picture_perfect.pieces.decorations import LOW, STANDING

PIXELS = 100  # to a space


def _rectangle(width, height, has_face=True):
    columns, rows = round(width * PIXELS), round(height * PIXELS)
    face = (Oval(0, height - 0.25, 0.04, 0.04),) if has_face else ()
    outline = packed(np.ones((rows, columns), bool))
    return CutOut(Box(-width / 2, 0, width, height), height, face, columns, outline)


@cache
def toy_kit():
    return Kit(
        "toy",
        dict.fromkeys(CAST, _rectangle(0.6, 2))
        | dict.fromkeys(PICKPOCKETS, _rectangle(0.9, 1.8))
        | {"teddy": _rectangle(0.3, 1.2)}
        | dict.fromkeys(LOW, _rectangle(0.6, 0.25, has_face=False))
        | dict.fromkeys(STANDING, _rectangle(0.5, 1, has_face=False)),
    )

"""What a camera sees of each figure, worked out from the outlines of whatever is in front.

Each figure stands for a fixed list of points, so what covers it is a set of bits.
"""

from functools import lru_cache

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from parlour.games.picture_perfect.photo import camera as c
from parlour.games.picture_perfect.photo.camera import Camera
from parlour.games.picture_perfect.photo.kit import Kit, Points, Shape, shape_of
from parlour.games.picture_perfect.photo.scene import Piece, pieces_of
from parlour.games.picture_perfect.pieces.cast import CAST, PALM, Figure
from parlour.games.picture_perfect.pieces.mat import Mat
from parlour.games.picture_perfect.pieces.tableau import Face

LEAST_VISIBLE = 0.05
SLIVER = 0.05  # of a face: less than this may be covered, as at a table nobody would notice
TABLE = "table"


class Look(Struct, frozen=True):
    figure: Figure
    visible: float
    """The share of its outline that shows."""
    lost: bool
    face: Face
    face_covered: float
    """The share of the area of its eyes, nose and mouth."""
    behind: tuple[str, ...]
    """What covers any of its face."""


Sight = tuple[Look, ...]


def lost_in(sight: Sight) -> list[Figure]:
    return [look.figure for look in sight if look.lost]


def sight_of(kit: Kit, mat: Mat, camera: Camera) -> Sight:
    placed = []
    for piece in pieces_of(kit, mat):
        shape = shape_of(kit.cut_outs[piece.name])
        left, _, scale = camera.project(piece.x + shape.box.left, 0, piece.z)
        placed.append((left, left + shape.box.width * scale, piece, shape))
    looks = []
    for index, (left, right, piece, shape) in enumerate(placed):
        if piece.name in CAST:
            covers = [
                (other.name, _covered(shape, piece, outline, other, camera))
                for other_left, other_right, other, outline in placed[index + 1 :]
                if other_left < right and left < other_right
            ]
            if piece.layer < c.TABLE_LAYER:
                covers.append((TABLE, _behind_the_table(shape, piece, camera)))
            looks.append(_look(piece.name, shape, covers))
    return tuple(looks)


def _look(figure: Figure, shape: Shape, covers: list[tuple[str, int]]) -> Look:
    whole_face = (1 << shape.face_points) - 1
    covered = screened = 0
    behind = []
    for name, bits in covers:
        covered |= bits
        if bits & whole_face:
            behind.append(name)
            if name == PALM or (name not in CAST and name != TABLE):
                screened |= bits & whole_face
    on_face = covered & whole_face
    share = shape.share_of_face(on_face) if on_face else 0.0
    if on_face == whole_face:
        face = Face.SCREENED if screened == whole_face else Face.HIDDEN
    else:
        face = Face.SEEN if share < SLIVER else Face.PARTLY
    visible = 1 - (covered >> shape.face_points).bit_count() / (len(shape.xs) - shape.face_points)
    return Look(
        figure, round(visible, 3), visible < LEAST_VISIBLE, face, round(share, 3), tuple(behind)
    )


@lru_cache(maxsize=8192)
def _covered(shape: Shape, piece: Piece, outline: Shape, other: Piece, camera: Camera) -> int:
    x, y, scale = camera.project(piece.x, piece.y, piece.z)
    other_x, other_y, other_scale = camera.project(other.x, other.y, other.z)
    foot = (x - other_x) / other_scale, (y - other_y) / other_scale
    return _bits(outline.covers(shape, *foot, scale / other_scale))


@lru_cache(maxsize=2048)
def _behind_the_table(shape: Shape, piece: Piece, camera: Camera) -> int:
    x, y, scale = camera.project(piece.x, piece.y, piece.z)
    return _bits(table_covers(shape.xs * scale + x, shape.ys * scale + y, camera))


def table_covers(xs: Points, ys: Points, camera: Camera) -> NDArray[np.bool_]:
    """Which points of the frame the table is on."""
    front_left, front_top, near = camera.project(-c.TABLE_HALF_WIDTH, c.TABLE_HEIGHT, c.TABLE_FRONT)
    back_left, back_top, far = camera.project(-c.TABLE_HALF_WIDTH, c.TABLE_HEIGHT, c.TABLE_BACK)
    back = np.maximum(ys - front_top, 0) / (back_top - front_top)  # how far along the top
    lefts = front_left + back * (back_left - front_left)
    widths = (near + back * (far - near)) * (2 * c.TABLE_HALF_WIDTH)
    covered: NDArray[np.bool_] = (ys < back_top) & (xs > lefts) & (xs < lefts + widths)
    return covered


def _bits(flags: NDArray[np.bool_]) -> int:
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")

"""A mat as a list of cut-outs, from the back to the front."""

from msgspec import Struct

from parlour.games.picture_perfect.photo.camera import PLACES, TABLE_HEIGHT
from parlour.games.picture_perfect.photo.kit import Kit
from parlour.games.picture_perfect.pieces.decorations import kind_of
from parlour.games.picture_perfect.pieces.mat import NUDGE, Mat


class Piece(Struct, frozen=True, order=True, cache_hash=True):
    layer: int
    x: float
    y: float
    z: float
    name: str
    """A figure, or a kind of decoration."""


def pieces_of(kit: Kit, mat: Mat) -> list[Piece]:
    pieces = []
    for pose in mat.poses:
        place = PLACES[pose.space]
        pieces.append(Piece(place.layer, place.x + pose.nudge * NUDGE, 0, place.z, pose.figure))
    for stack in mat.stacks:
        place, y = PLACES[stack.spot], TABLE_HEIGHT
        for kind in map(kind_of, stack.decorations):
            pieces.append(Piece(place.layer, place.x + stack.nudge * NUDGE, y, place.z, kind))
            y += kit.cut_outs[kind].height
    return sorted(pieces)

"""The whole mat is always in the picture.

A point's place in the frame is linear in the camera's, so the camera's four corners speak for all.
"""

from itertools import product

import pytest

from parlour.games.picture_perfect.photo.camera import FRAME
from parlour.games.picture_perfect.photo.scene import pieces_of
from parlour.games.picture_perfect.pieces.cast import CAST
from parlour.games.picture_perfect.pieces.decorations import LOW, STANDING
from parlour.games.picture_perfect.pieces.mat import FURTHEST_NUDGE, Mat, Pose, Stack
from parlour.games.picture_perfect.pieces.spaces import SPACES, TABLE
from tests.games.picture_perfect.photo.rendering import CORNERS, kit, room

NUDGES = (-FURTHEST_NUDGE, FURTHEST_NUDGE)


def overhang(points):
    """How far out of the frame any of these goes, from any camera."""
    shown = [camera.project(*point) for point in points for camera in CORNERS]
    right, top = FRAME.left + FRAME.width, FRAME.bottom + FRAME.height
    return max(max(FRAME.left - x, x - right, FRAME.bottom - y, y - top) for x, y, _ in shown)


def corners(mat):
    for piece in pieces_of(kit(), mat):
        box = kit().cut_outs[piece.name].box
        for x, y in product((0, box.width), (0, box.height)):
            yield piece.x + box.left + x, piece.y + box.bottom + y, piece.z


def everywhere(figure):
    return Mat(tuple(Pose(figure, *place) for place in product(SPACES, NUDGES)), ())


def test_every_square_of_the_mat_is_in_frame():
    squares = room().squares.values()
    assert len(squares) == 14
    for square in squares:
        assert overhang(product((square.left, square.right), [0], (square.front, square.back))) < 0


@pytest.mark.parametrize("figure", CAST)
def test_a_figure_is_wholly_in_frame_wherever_it_stands(figure):
    assert overhang(corners(everywhere(figure))) < 0


@pytest.mark.parametrize("top", STANDING)
def test_the_highest_stacks_are_in_frame(top):
    tallest = sorted(LOW, key=lambda kind: kit().cut_outs[kind].height)[-2:]
    stacks = (Stack(spot, (*tallest, top), nudge) for spot, nudge in product(TABLE, NUDGES))
    assert overhang(corners(Mat((), tuple(stacks)))) < 0

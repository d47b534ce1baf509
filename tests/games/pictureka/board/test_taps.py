import math
import zlib
from random import Random

import numpy as np
import pytest

from parlour.games.pictureka.board.board import Face
from parlour.games.pictureka.board.label_maps import decode_labels, encode_labels

ROWS = [
    "1....",
    ".....",
    ".....",
    "...22",
    "...22",
]
FACE = Face((), zlib.compress(bytes(int(cell) for cell in "".join(ROWS).replace(".", "0"))))


def test_a_tap_finds_the_picture_under_it():
    assert FACE.thing_at(0.1, 0.1, reach=0) == 0
    assert FACE.thing_at(0.7, 0.9, reach=0) == 1


def test_a_near_miss_finds_the_nearest_picture_within_reach():
    assert FACE.thing_at(0.3, 0.3, reach=1) == 0
    assert FACE.thing_at(0.5, 0.5, reach=1) == 1
    assert FACE.thing_at(1.05, 0.9, reach=0.2) == 1


def test_a_tap_on_bare_paper_finds_nothing():
    assert FACE.thing_at(0.5, 0.5, reach=0.25) is None


def by_runs(cells):
    return encode_labels(np.frombuffer(cells, np.uint8).reshape(math.isqrt(len(cells)), -1))


@pytest.mark.parametrize("label", [0, 7])
def test_a_map_of_one_label_is_read_back(label):
    assert decode_labels(by_runs(bytes([label]) * 9)).tolist() == [[label] * 3] * 3


@pytest.mark.parametrize("stored", [zlib.compress, by_runs])
@pytest.mark.parametrize("side", [1, 255, 256, 320, 600])
def test_every_point_of_a_map_is_read_back_however_long_its_runs(side, stored):
    random, cells = Random(side), bytearray()
    while len(cells) < side * side:
        cells += bytes([random.choice((0, 1, 255))]) * random.choice((1, 7, 255, 256, 1000))
    face = Face((), stored(cells[: side * side]))
    for cell in (0, side * side - 1, *random.choices(range(side * side), k=2000)):
        row, column = divmod(cell, side)
        thing = face.thing_at((column + 0.5) / side, (row + 0.5) / side, reach=0)
        assert thing == (cells[cell] - 1 if cells[cell] else None)


@pytest.mark.parametrize("x", [-3, 1e300, math.inf, math.nan])
def test_a_tap_far_off_the_face_finds_nothing(x):
    assert FACE.thing_at(x, 0.9, reach=0.2) is None

"""Taps on a real board, checked against tiles that NumPy moves as one would with paper."""

import math
from random import Random

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.games.pictureka.board.board import Density
from parlour.games.pictureka.board.cards import Colour, Symbol
from parlour.games.pictureka.board.label_maps import decode_labels
from parlour.games.pictureka.game import PICTUREKA
from parlour.games.pictureka.model import actions as a
from parlour.games.pictureka.model.tiles import FaceUp, Spot
from parlour.games.pictureka.rules.taps import LONGEST_REACH, pointed_at
from tests.contract.playing import blank_state
from tests.games.pictureka.table import RulesTable

PLACES = st.integers(0, 8)
MOVES = st.lists(
    st.lists(PLACES, min_size=2, max_size=2, unique=True).map(lambda pair: a.Switch(*pair))
    | st.builds(a.Flip, PLACES)
    | st.builds(a.Rotate, PLACES, st.integers(1, 3)),
    max_size=12,
)
FRACTIONS = st.floats(0, 1, exclude_max=True)
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=80)


def board():
    return blank_state(PICTUREKA.id, Density.LIGHT.value).board


def labels(face):
    return decode_labels(face.labels)


def on_paper(moves):
    """For each place, the face on show and its label map as it lies."""
    piles = [list(both) for both in board().tiles]
    turns = [0] * len(piles)
    for move in moves:
        match move:
            case a.Switch(first, second):
                piles[first], piles[second] = piles[second], piles[first]
                turns[first], turns[second] = turns[second], turns[first]
            case a.Flip(place):
                piles[place].reverse()
            case a.Rotate(place, quarters):
                turns[place] += quarters
    # NumPy turns anticlockwise, and CSS clockwise.
    return [(up, np.rot90(labels(up), -k)) for (up, _), k in zip(piles, turns, strict=True)]


def in_play(moves):
    """The state after these moves are played by the rules, with the real tiles put in."""
    table = RulesTable()
    for move in moves:
        table.roll(Colour.RED, Symbol(type(move).__name__.lower())).does(table.roller, move).ready()
        while table.waiting_for:
            table.does(table.waiting_for[0], a.Pass())
        table.next_turn()
    return table.arrange(board=board()).state


@seeded
@given(MOVES, st.integers(0, 2**32).map(Random))
def test_a_tap_on_any_picture_is_judged_as_that_picture_however_the_tiles_lie(moves, random):
    state = in_play(moves)
    for place, (face, lying) in enumerate(on_paper(moves)):
        index = random.randrange(len(face.things))
        cells = np.flatnonzero(lying == index + 1)
        row, column = divmod(int(random.choice(cells)), len(lying))
        x = place % 3 + (column + random.uniform(0.01, 0.99)) / len(lying)
        y = place // 3 + (row + random.uniform(0.01, 0.99)) / len(lying)

        spot = pointed_at(state, a.Tap(x, y, reach=random.choice([0, LONGEST_REACH])))

        assert spot == Spot(place, index)
        assert state.face_up.thing(spot) is face.things[index]
        ring = state.face_up.ring(spot)
        assert math.hypot(x - ring.x, y - ring.y) <= ring.radius + 3 / len(lying)


@seeded
@given(MOVES, st.sampled_from([1, 2]), st.floats(-0.04, 0.04), FRACTIONS, st.booleans())
def test_a_tap_by_a_seam_takes_the_nearest_picture_on_any_tile(moves, seam, off, along, upright):
    x, y = (seam + off, 3 * along) if upright else (3 * along, seam + off)
    distances = {}
    for place, (_, lying) in enumerate(on_paper(moves)):
        across = place % 3 + (np.arange(len(lying)) + 0.5) / len(lying) - x
        down = place // 3 + (np.arange(len(lying)) + 0.5) / len(lying) - y
        columns, rows = (np.flatnonzero(abs(each) < 0.1) for each in (across, down))
        near, apart = lying[np.ix_(rows, columns)], np.hypot(across[columns], down[rows, None])
        for label in np.unique(near[near > 0]):
            distances[Spot(place, int(label) - 1)] = apart[near == label].min()
    distances[None] = LONGEST_REACH

    spot = pointed_at(in_play(moves), a.Tap(x, y, LONGEST_REACH))

    assert distances[spot] <= min(distances.values()) + 1 / len(lying)


@settings(seeded, max_examples=10)
@given(MOVES)
def test_the_point_at_which_bots_aim_is_on_the_picture(moves):
    face_up = FaceUp.of(board(), in_play(moves).layout)
    for place, (face, lying) in enumerate(on_paper(moves)):
        for index in range(len(face.things)):
            x, y = face_up.point(Spot(place, index))
            assert (int(y), int(x)) == divmod(place, 3)
            assert lying[int(y % 1 * len(lying)), int(x % 1 * len(lying))] == index + 1

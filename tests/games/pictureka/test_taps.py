"""On the toy board a picture is 0.15 of a tile wide, with 0.05 of bare paper all round it."""

import pytest

from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.model import actions as a
from parlour.games.pictureka.model.tiles import Lie
from parlour.games.pictureka.view import types as v
from tests.games.pictureka.table import AS_PRINTED, BARE_PAPER, refused

CAT, DOG = v.Ring(0.375, 0.125, 0.1), v.Ring(0.625, 0.125, 0.1)


def found_by(table, x, y, reach):
    return [find.ring for find in table.does("Ada", a.Tap(x, y, reach)).found]


@pytest.mark.parametrize("colour", [Colour.GREEN, Colour.BLUE])
@pytest.mark.parametrize("point", [BARE_PAPER, (0, 0), (3, 3)])
def test_a_tap_on_bare_paper_costs_nothing(table, colour, point):
    before = table.roll(colour).state
    assert table.does("Ada", a.Tap(*point)).state == before


@pytest.mark.parametrize(
    ("x", "reach", "found"),
    [(0.48, 0, []), (0.48, 0.02, []), (0.48, 0.04, [CAT]), (0.49, 0.06, [CAT]), (0.51, 1, [DOG])],
)
def test_a_tap_beside_a_picture_takes_the_nearest_within_a_fingertip(table, x, reach, found):
    assert found_by(table.roll(Colour.GREEN, target=6), x, 0.125, reach) == found


def test_nobody_has_a_giant_fingertip(table):
    before = table.roll(Colour.GREEN).state
    assert table.does("Ada", a.Tap(*BARE_PAPER, reach=3)).state == before


def test_a_fingertip_reaches_over_the_edge_of_a_tile(table):
    # A quarter turn back brings the second tile's star to the corner by the first one's bare cell.
    table.arrange(layout=(AS_PRINTED[0], Lie(1, 0, 3), *AS_PRINTED[2:])).roll(Colour.GREEN)
    table.does("Ada", a.Tap(0.998, 0.875, reach=0.06))
    assert [lock.ring for lock in table.view("Ada").phase.locks] == [v.Ring(1.125, 0.875, 0.1)]


@pytest.mark.parametrize(
    ("colour", "seconds"), [(Colour.GREEN, [1, 2, 4, 8, 8]), (Colour.BLUE, [2, 4, 8, 8, 8])]
)
def test_lock_outs_double_up_to_eight_seconds(table, colour, seconds):
    table.roll(colour)
    assert [table.misses("Ada").locked_for("Ada") / 1000 for _ in seconds] == seconds


def test_a_red_card_locks_out_like_a_green_one(table):
    table.roll(Colour.RED).bids(Ada=1, Bo=None).misses("Ada")
    assert table.locked_for("Ada") == 1000


def test_even_a_right_tap_is_ignored_while_locked_out(table):
    table.roll(Colour.GREEN, target=1).misses("Ada").wait(ms=999)
    with refused("locked_out"):
        table.finds("Ada")
    assert table.wait(ms=1).finds("Ada").cards("Ada") == 1


def test_a_lock_out_is_one_players_own(table):
    table.roll(Colour.BLUE).misses("Ada", 2)
    assert table.locked_for("Bo") == 0
    assert table.misses("Bo").locked_for("Bo") == 2000


def test_lock_outs_start_afresh_with_each_mission(table):
    table.roll(Colour.BLUE).misses("Ada", 3).finds("Bo").next_turn().roll(Colour.BLUE)
    assert table.locked_for("Ada") == 0
    assert table.misses("Ada").locked_for("Ada") == 2000

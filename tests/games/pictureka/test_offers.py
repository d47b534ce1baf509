"""Moves that come too early, too late or out of turn."""

import pytest

from parlour.games.pictureka.board.cards import Colour, Symbol
from parlour.games.pictureka.model import actions as a
from parlour.games.pictureka.view import types as v
from tests.games.pictureka.table import refused
from tests.games.pictureka.toy_board import WRONG


def test_only_the_roller_rolls(table):
    with refused("not_your_turn"):
        table.does("Bo", a.Roll())


def test_the_roll_cannot_be_skipped_for_a_blue_card(table):
    with refused("not_now"):
        table.does("Ada", a.Draw())


def test_only_the_roller_moves_a_tile(table):
    table.roll(Colour.BLUE, Symbol.FLIP)
    with refused("not_your_turn"):
        table.does("Bo", a.Flip(0))


def test_nobody_bids_out_of_turn(table):
    table.roll(Colour.RED)
    with refused("not_your_turn"):
        table.bids(Bo=1)


@pytest.mark.parametrize(("name", "code"), [("Bo", "not_your_turn"), ("host", "not_now")])
def test_nobody_helps_with_a_solo_search(table, name, code):
    table.roll(Colour.GREEN)
    with refused(code):
        table.finds(name)


@pytest.mark.parametrize(
    ("colour", "phase"), [(Colour.GREEN, v.Briefing), (Colour.BLUE, v.Countdown)]
)
def test_a_tap_before_the_start_is_ignored_without_penalty(table, colour, phase):
    table.draw(colour).until(phase)
    with refused("too_early"):
        table.taps("Ada", WRONG)
    assert table.ready().misses("Ada").view("Ada").phase.locks[0].misses == 1


@pytest.mark.parametrize("name", ["Ada", "Bo"])
def test_a_tap_while_the_card_is_drawn_is_early_and_not_out_of_turn(table, name):
    table.draw(Colour.BLUE)
    with refused("too_early"):
        table.taps(name, WRONG)


def test_so_is_a_tap_while_the_tiles_settle(table):
    table.roll(Colour.GREEN, Symbol.FLIP).does("Ada", a.Flip(0))
    with refused("too_early"):
        table.taps("Ada", WRONG)


def test_a_tap_as_the_sand_runs_out_is_too_late(table):
    table.roll(Colour.GREEN, target=1).wait(seconds=30)
    with refused("too_late"):
        table.finds("Ada")


def test_a_delayed_move_cannot_land_in_a_later_turn(table):
    meant_for = table.view().turn
    table.roll(Colour.BLUE).finds("Bo").next_turn()
    with refused("too_late"):
        table.does("Bo", a.Roll(turn=meant_for))
    assert isinstance(table.does("Bo", a.Roll(turn=meant_for + 1)).phase, v.Drawing)


def test_only_the_host_ends_the_game(table):
    with refused("not_host"):
        table.does("Ada", a.End())


@pytest.mark.parametrize(("name", "action"), [("Ada", a.Roll()), ("host", a.End())])
def test_nothing_can_be_done_after_the_end(table, name, action):
    table.does("host", a.End())
    with refused("game_over"):
        table.does(name, action)

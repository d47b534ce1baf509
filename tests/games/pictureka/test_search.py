"""Green cards."""

import pytest

from parlour.engine.chance import Chance
from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.game import PICTUREKA
from parlour.games.pictureka.model.events import Loss
from parlour.games.pictureka.view import types as v
from tests.games.pictureka.toy_board import ARGUABLE


def test_a_green_card_is_the_rollers_alone(table):
    table.roll(Colour.GREEN)
    assert table.waiting_for == ["Ada"]


def test_a_second_roll_sets_the_target_by_itself(table):
    table.roll(Colour.GREEN, target=5)
    assert (table.phase.attempt.target, table.view().die) == (5, 5)


def test_the_target_is_from_one_to_six(table):
    table.draw(Colour.GREEN)
    targets = {PICTUREKA.expire(table.state, 0, Chance(seed))[0].target for seed in range(60)}
    assert targets == {1, 2, 3, 4, 5, 6}


def test_everyone_reads_the_card_for_three_seconds_before_the_sand_runs(table):
    table.draw(Colour.GREEN).until(v.Briefing).wait(ms=2999)
    assert table.view("Bo").phase.card.text == "Things with tails"
    assert table.waiting_for == []
    assert table.wait(ms=1).waiting_for == ["Ada"]


def test_reaching_the_target_keeps_the_card_and_ends_the_mission_at_once(table):
    table.roll(Colour.GREEN, target=3).finds("Ada", 2)
    assert table.cards("Ada") == 0
    table.finds("Ada")
    assert table.cards("Ada") == 1
    assert table.state.drawn not in table.deck(Colour.GREEN)


@pytest.mark.parametrize(("ms", "phase"), [(29_999, v.Searching), (30_000, v.Verdict)])
def test_the_sand_runs_for_thirty_seconds(table, ms, phase):
    table.roll(Colour.GREEN).wait(ms=ms)
    assert isinstance(table.phase, phase)


def test_too_few_puts_the_card_under_its_deck_and_costs_nothing(table):
    table.give("Ada").roll(Colour.GREEN, target=3).finds("Ada", 2).wait(seconds=30)
    assert (table.phase.loss, table.cards("Ada")) == (Loss.TOO_FEW, 1)
    assert table.deck(Colour.GREEN)[-1] == table.state.drawn


def test_an_object_counts_once_and_tapping_it_again_costs_nothing(table):
    table.roll(Colour.GREEN, target=2).taps("Ada", "cat").taps("Ada", "cat")
    assert (len(table.found), table.locked_for("Ada")) == (1, 0)


def test_two_copies_of_one_drawing_are_two_objects(table):
    table.roll(Colour.GREEN, target=2).taps("Ada", "cat", copy=0).taps("Ada", "cat", copy=1)
    assert table.cards("Ada") == 1


def test_an_object_counts_again_in_another_mission(table):
    table.roll(Colour.GREEN, target=1).taps("Ada", "cat").next_turn()
    table.roll(Colour.GREEN, target=1).taps("Bo", "cat")
    assert table.cards("Bo") == 1


def test_an_arguable_picture_counts(table):
    table.roll(Colour.GREEN, target=1).taps("Ada", ARGUABLE)
    assert table.cards("Ada") == 1


def test_everyone_sees_finds_as_they_are_made(table):
    table.roll(Colour.GREEN, target=2).taps("Ada", "cat", copy=4)
    assert table.view("Bo").phase.attempt.finds == (v.Mark(0, v.Ring(1.375, 1.125, 0.1)),)


def test_after_a_failure_the_missed_matches_are_shown_but_not_the_arguable_ones(table):
    table.roll(Colour.GREEN, target=3).finds("Ada", 2).wait(seconds=30)
    assert len(set(table.phase.missed)) == 18 - 2
    assert set(table.phase.missed).isdisjoint(find.ring for find in table.found)

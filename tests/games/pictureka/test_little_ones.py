"""Handicaps, and playing together. Bo is four."""

import pytest

from parlour.engine.types import Handicap
from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.model import actions as a
from parlour.games.pictureka.model.events import Ending
from parlour.games.pictureka.view import types as v
from tests.games.pictureka.table import RulesTable, refused


def race(table):
    return table.draw(Colour.BLUE).until(v.Countdown).wait(seconds=3)


def together(**options):
    return RulesTable(together=True, blue_only=True, sand=60, **options).thin(blue=20)


def drawn(table):
    return table.does("Bo", a.Draw()).ready()


def test_a_head_start_shows_the_card_to_nobody_else_until_it_is_over():
    table = race(RulesTable(handicaps={"Bo": Handicap(head_start=10)}))
    assert isinstance(table.view("Bo").phase, v.Racing)
    assert table.view("Ada").phase == table.phase
    assert (table.phase.behind, table.phase.until - table.now) == (True, 10_000)
    with refused("too_early"):
        table.wait(ms=9999).finds("Ada")
    assert table.wait(ms=1).finds("Ada").wait(1).cards("Ada") == 1


def test_a_card_can_be_won_within_the_head_start():
    table = race(RulesTable(handicaps={"Bo": Handicap(head_start=10)}))
    assert table.wait(4).finds("Bo").wait(1).cards("Bo") == 1


def test_head_starts_of_different_lengths_end_together_and_hints_wait_for_the_last():
    table = race(
        RulesTable(3, handicaps={"Bo": Handicap(head_start=20), "Cy": Handicap(head_start=5)})
    )
    assert [table.waiting_for, table.wait(15).waiting_for] == [["Bo"], ["Bo", "Cy"]]
    assert table.wait(5).waiting_for == ["Ada", "Bo", "Cy"]
    assert (table.wait(29).phase.hinted, len(table.wait(1).phase.hinted)) == ((), 3)


def test_on_one_screen_a_head_start_keeps_the_other_buzzer_dead():
    table = race(RulesTable(sharing=("Ada", "Bo"), handicaps={"Bo": Handicap(head_start=10)}))
    assert [offer.seat for offer in table.view("Ada", "Bo").offers] == [1]


@pytest.mark.parametrize("hints", [True, False])
def test_early_hints_are_for_that_seat_alone(hints):
    table = race(RulesTable(hints=hints, handicaps={"Bo": Handicap(early_hints=True)}))
    marked = []
    for _ in range(3):
        table.wait(seconds=8)
        marked.append([len(table.view(name).phase.hinted) for name in ("Ada", "Bo")])
    assert marked == [[0, 3], [0, 1], [0, 1]]
    table.wait(seconds=6)
    assert [len(table.view(name).phase.hinted) for name in ("Ada", "Bo")] == [3 * hints, 1]


def test_more_time_doubles_the_sand_for_that_side_alone():
    table = RulesTable(handicaps={"Bo": Handicap(more_time=True)}).roll(Colour.GREEN)
    assert table.phase.until - table.now == 30_000
    table.next_turn().roll(Colour.GREEN)
    assert table.phase.until - table.now == 60_000


def test_short_lock_outs_never_grow():
    table = RulesTable(short_lock_outs=True).roll(Colour.BLUE).misses("Bo", 4)
    assert table.locked_for("Bo") == 700


def test_together_anyones_find_is_everyones_card_and_all_win():
    table = together(cards_to_win=2)
    drawn(drawn(table).finds("Ada").next_turn()).finds("Bo").next_turn()
    assert (table.phase.why, table.winners) == (Ending.ENOUGH_CARDS, ["Ada", "Bo"])


def test_together_hints_come_within_the_sand_and_the_sand_wins_with_three_cards():
    table = drawn(together())
    assert [len(table.wait(seconds).phase.hinted) for seconds in (29, 1, 15)] == [0, 3, 1]
    assert table.wait(15).view().sand_cards == (1, 3)
    drawn(drawn(table.next_turn()).next_turn()).next_turn()
    assert (table.phase.why, table.winners) == (Ending.SAND_WON, [])


def test_together_the_sand_runs_without_hints_too():
    assert drawn(together(hints=False)).wait(60).view().sand_cards == (1, 3)


@pytest.mark.parametrize(("die", "target"), [(1, 3), (6, 8)])
def test_together_nobody_bids_and_a_red_card_asks_for_two_more_than_the_die(die, target):
    table = RulesTable(together=True).roll(Colour.RED, target=die)
    assert table.phase.attempt.target == target
    assert table.finds("Bo", target).cards("Ada") == 1
    assert table.does("host", a.End()).phase.boldest_bid is None


def test_together_a_failed_red_card_goes_to_the_sand_and_takes_no_other():
    table = RulesTable(together=True).give("Ada").roll(Colour.RED).wait(30)
    assert (table.cards("Ada"), table.view().sand_cards) == (1, (1, 3))


def test_together_on_one_screen_needs_no_buzzers():
    assert drawn(together(sharing=("Ada", "Bo"))).offers("Bo") == ["tap"]

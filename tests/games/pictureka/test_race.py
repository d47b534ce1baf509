"""Blue cards."""

import pytest

from parlour.engine.types import LAG_CAP
from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.model import actions as a
from parlour.games.pictureka.model.events import Loss
from parlour.games.pictureka.view import types as v
from tests.games.pictureka.table import AS_PRINTED, BARE_PAPER, RulesTable, refused


def with_target_at(table, place):
    tile, layout = int(table.card.subject.removeprefix("star-")), list(AS_PRINTED)
    layout[place], layout[tile] = layout[tile], layout[place]
    return table.arrange(layout=tuple(layout))


@pytest.fixture
def shared():
    """A race in which Ada and Bo share a screen, and Cy has her own."""
    return RulesTable(3, sharing=("Ada", "Bo")).roll(Colour.BLUE)


def test_everyone_sees_the_picture_at_once_after_a_count_of_three(table):
    table.draw(Colour.BLUE).until(v.Countdown).wait(ms=2999)
    assert isinstance(table.phase, v.Countdown)
    table.wait(ms=1)
    assert table.waiting_for == ["Ada", "Bo"]
    assert table.view("Ada").phase.card == table.view("Bo").phase.card == table.phase.card
    assert table.match.status.race_began == table.now


def test_the_first_to_tap_it_keeps_the_card_and_everyone_is_told(table):
    table.roll(Colour.BLUE).wait(seconds=7).finds("Bo").wait(ms=100).finds("Ada").until(v.Verdict)
    assert (table.cards("Ada"), table.cards("Bo")) == (0, 1)
    assert (table.phase.claim.seat, table.phase.reaction) == (1, 7000)


def test_a_quicker_reaction_wins_though_its_tap_arrives_later(table):
    table.roll(Colour.BLUE).wait(seconds=5).finds("Ada")
    table.wait(ms=LAG_CAP - 1).finds("Bo", lag=LAG_CAP).until(v.Verdict)
    assert (table.cards("Ada"), table.cards("Bo"), table.phase.reaction) == (0, 1, 4999)


def test_of_equal_reactions_the_first_to_arrive_wins(table):
    table.roll(Colour.BLUE).wait(seconds=5).finds("Bo").wait(ms=90).finds("Ada", lag=90)
    assert table.until(v.Verdict).cards("Bo") == 1


def test_the_race_closes_once_no_quicker_tap_can_be_on_its_way(table):
    table.roll(Colour.BLUE).wait(seconds=5).finds("Ada", lag=100).wait(ms=LAG_CAP - 100)
    with refused("too_late"):
        table.finds("Bo", lag=LAG_CAP)


def test_a_finder_cannot_find_it_again(table):
    table.roll(Colour.BLUE).finds("Ada")
    with refused("found_already"):
        table.finds("Ada")


@pytest.mark.parametrize(("place", "row"), [(0, (0, 1, 2)), (5, (3, 4, 5)), (7, (6, 7, 8))])
def test_a_hint_marks_the_row_after_thirty_seconds_and_the_tile_after_fifty(table, place, row):
    with_target_at(table.roll(Colour.BLUE), place)
    assert table.wait(ms=29_999).phase.hinted == ()
    assert table.wait(ms=1).phase.hinted == row
    assert table.wait(ms=19_999).phase.hinted == row
    assert table.wait(ms=1).phase.hinted == (place,)


def test_after_ninety_seconds_it_is_pointed_out_and_the_card_goes_under_its_deck(table):
    with_target_at(table.roll(Colour.BLUE), 4).wait(ms=89_999)
    assert isinstance(table.phase, v.Racing)
    table.wait(ms=1)
    assert (table.phase.loss, table.phase.missed) == (Loss.NOT_FOUND, (v.Ring(1.125, 1.125, 0.1),))
    assert table.deck(Colour.BLUE)[-1] == table.state.drawn


def test_a_find_in_the_last_moment_still_wins(table):
    table.roll(Colour.BLUE).wait(ms=89_999).finds("Ada").until(v.Verdict)
    assert table.cards("Ada") == 1


def test_without_hints_there_is_no_limit():
    table = RulesTable(hints=False).roll(Colour.BLUE).wait(seconds=3600)
    assert table.phase.hinted == ()
    assert table.finds("Bo").until(v.Verdict).cards("Bo") == 1


def test_without_hints_the_people_can_agree_to_give_up_and_bots_have_no_say():
    table = RulesTable(3, bots=("Cy",), hints=False).roll(Colour.BLUE).does("Ada", a.GiveUp())
    assert (table.phase.given_up, table.offers("Cy")) == ((0,), ["tap"])
    table.does("Bo", a.GiveUp())
    assert (table.phase.loss, len(table.phase.missed)) == (Loss.NOT_FOUND, 1)
    assert table.deck(Colour.BLUE)[-1] == table.state.drawn


def test_one_who_has_offered_to_give_up_can_still_win():
    table = RulesTable(hints=False).roll(Colour.BLUE).does("Ada", a.GiveUp())
    assert table.finds("Ada").until(v.Verdict).cards("Ada") == 1


def test_giving_up_does_not_undo_a_find():
    table = RulesTable(hints=False).roll(Colour.BLUE).does("Ada", a.GiveUp()).finds("Ada")
    assert table.does("Bo", a.GiveUp()).until(v.Verdict).cards("Ada") == 1


def test_with_hints_there_is_no_giving_up(table):
    table.roll(Colour.BLUE)
    with refused("not_now"):
        table.does("Ada", a.GiveUp())


def test_only_players_who_share_a_screen_have_buzzers(shared):
    assert [shared.offers(name) for name in shared.names] == [["buzz"], ["buzz"], ["tap"]]
    with refused("buzz_first"):
        shared.finds("Ada")


def test_buzz_then_point_within_three_seconds(shared):
    shared.does("Bo", a.Buzz()).wait(ms=2999).finds("Bo").until(v.Verdict)
    assert shared.cards("Bo") == 1


def test_a_buzz_holds_its_own_screen_but_no_other(shared):
    shared.does("Bo", a.Buzz())
    with refused("out_buzzed"):
        shared.does("Ada", a.Buzz())
    assert shared.finds("Cy").until(v.Verdict).cards("Cy") == 1


def test_a_miss_locks_out_that_buzzer_only(shared):
    shared.does("Bo", a.Buzz()).misses("Bo")
    with refused("locked_out"):
        shared.does("Bo", a.Buzz())
    assert shared.does("Ada", a.Buzz()).finds("Ada").until(v.Verdict).cards("Ada") == 1


def test_buzzing_and_pointing_at_nothing_is_a_miss(shared):
    shared.does("Bo", a.Buzz()).wait(seconds=3)
    assert (shared.offers("Bo"), shared.locked_for("Bo")) == (["buzz"], 2000)
    assert (shared.offers("Ada"), shared.locked_for("Ada")) == (["buzz"], 0)


def test_a_tap_on_bare_paper_does_not_use_up_a_buzz(shared):
    shared.does("Bo", a.Buzz()).does("Bo", a.Tap(*BARE_PAPER))
    assert shared.offers("Bo") == ["tap"]


def test_a_buzz_that_runs_out_with_a_hint_loses_neither(shared):
    shared.wait(seconds=27).does("Bo", a.Buzz()).wait(seconds=3)
    assert (len(shared.phase.hinted), shared.locked_for("Bo")) == (3, 2000)


def test_a_solo_search_on_a_shared_screen_needs_no_buzzer():
    table = RulesTable(sharing=("Ada", "Bo")).roll(Colour.GREEN, target=1).finds("Ada")
    assert table.cards("Ada") == 1

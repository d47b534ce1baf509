import pytest

from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.game import PICTUREKA
from parlour.games.pictureka.model import actions as a
from parlour.games.pictureka.view import types as v
from tests.games.pictureka.appeal_steps import fell_short, votes
from tests.games.pictureka.table import RulesTable, refused


@pytest.mark.parametrize(
    ("by", "wrong", "may"),
    [(1, 0, False), (1, 1, True), (2, 1, False), (3, 3, True), (3, 5, True), (4, 5, False)],
)
def test_an_appeal_is_offered_if_up_to_three_refused_objects_would_save_it(table, by, wrong, may):
    assert ("appeal" in fell_short(table, by, wrong).offers("Ada")) is may


def test_a_green_mission_can_be_appealed_too(table):
    table.roll(Colour.GREEN, target=1).misses("Ada").wait(seconds=30)
    assert table.offers("Ada") == ["appeal", "concede"]


def test_a_blue_mission_cannot(table):
    table.roll(Colour.BLUE).misses("Ada").wait(seconds=90)
    assert isinstance(table.phase, v.Verdict)


def test_one_object_refused_twice_is_still_one(table):
    table.roll(Colour.GREEN, target=2).misses("Ada").misses("Ada").until(v.Appealing, v.Verdict)
    assert isinstance(table.phase, v.Verdict)


def test_the_penalty_waits_for_the_appeal(table):
    assert fell_short(table, by=1, wrong=1).cards("Ada") == 1
    assert table.does("Ada", a.Appeal((0,))).cards("Ada") == 1


def test_conceding_lets_the_failure_stand(table):
    fell_short(table, by=1, wrong=1).does("Ada", a.Concede())
    assert table.cards("Ada") == 0


def test_saying_nothing_for_fifteen_seconds_concedes(table):
    assert fell_short(table, by=1, wrong=1).wait(ms=14_999).cards("Ada") == 1
    assert table.wait(ms=1).cards("Ada") == 0


@pytest.mark.parametrize("objects", [(), (0,), (0, 0), (0, 4), (0, -1), (0, 1, 2, 3)])
def test_an_appeal_names_enough_refused_objects_but_three_at_most(table, objects):
    fell_short(table, by=2, wrong=4)
    with refused("bad_appeal"):
        table.does("Ada", a.Appeal(objects))


def test_the_table_is_shown_the_objects_that_were_chosen(table):
    first, _, third = fell_short(table, by=1, wrong=3).phase.refused
    assert table.does("Ada", a.Appeal((2, 0))).view("Bo").phase.objects == (third, first)


def test_neither_bots_nor_team_mates_vote():
    table = fell_short(RulesTable(4, teams=True, bots=("Di",)), by=1, wrong=1)
    assert table.does("Ada", a.Appeal((0,))).waiting_for == ["Bo"]


@pytest.mark.parametrize(
    ("ayes", "cards"),
    [
        ({"Bo": True, "Cy": True, "Di": False}, 2),
        ({"Bo": True, "Cy": False, "Di": False}, 0),
        ({"Bo": True}, 2),
        ({"Bo": True, "Cy": False}, 0),
        ({}, 0),
    ],
)
def test_more_ayes_than_noes_accept_an_object_and_silence_abstains(ayes, cards):
    table = fell_short(RulesTable(4), by=1, wrong=1).does("Ada", a.Appeal((0,)))
    assert votes(table, **ayes).until(v.Verdict).cards("Ada") == cards


def test_the_ballot_is_open_for_fifteen_seconds():
    table = fell_short(RulesTable(3), by=1, wrong=1).does("Ada", a.Appeal((0,)))
    assert votes(table, Bo=True).wait(ms=14_999).waiting_for == ["Cy"]
    assert table.wait(ms=1).cards("Ada") == 2


@pytest.mark.parametrize(("by", "cards"), [(1, 2), (2, 0)])
def test_each_object_has_its_own_vote_and_the_last_vote_closes_the_ballot(table, by, cards):
    fell_short(table, by, wrong=2).does("Ada", a.Appeal((0, 1)))
    votes(votes(table, 0, Bo=False), 1, Bo=True)
    assert (table.cards("Ada"), len(table.found)) == (cards, 2)


@pytest.mark.parametrize("object", [0, 2, -1])
def test_a_voter_has_one_vote_on_each_appealed_object(table, object):
    votes(fell_short(table, by=1, wrong=2).does("Ada", a.Appeal((0, 1))), 0, Bo=True)
    with refused("bad_vote"):
        votes(table, object, Bo=True)


def test_there_is_no_second_appeal(table):
    votes(fell_short(table, by=1, wrong=2).does("Ada", a.Appeal((0,))), Bo=False)
    with refused("too_late"):
        table.does("Ada", a.Appeal((1,)))


def alone():
    return RulesTable(bots=("Bo",))


def test_with_nobody_to_vote_one_picture_is_accepted_on_the_sides_honour():
    table = fell_short(alone(), by=1, wrong=2)
    assert (table.phase.on_honour, table.phase.most) == (True, 1)
    with refused("bad_appeal"):
        table.does("Ada", a.Appeal((0, 1)))
    assert table.does("Ada", a.Appeal((0,))).cards("Ada") == 2


def test_two_pictures_are_too_many_for_that():
    assert fell_short(alone(), by=2, wrong=2).cards("Ada") == 0


@pytest.mark.parametrize(("answer", "again"), [(a.Appeal((0,)), False), (a.Concede(), True)])
def test_a_side_has_its_honour_once_a_game(answer, again):
    table = RulesTable(together=True).roll(Colour.GREEN, target=1).misses("Ada").until(v.Appealing)
    table.does("Bo", answer).next_turn()
    table.roll(Colour.GREEN, target=1).misses("Ada").until(v.Appealing, v.Verdict)
    assert ("appeal" in table.offers("Ada")) is again


@pytest.mark.parametrize(("wrong", "may"), [(3, True), (4, False)])
def test_nobody_is_on_their_honour_who_has_been_tapping_at_random(wrong, may):
    assert ("appeal" in fell_short(alone(), by=1, wrong=wrong).offers("Ada")) is may


def test_a_child_who_taps_at_random_does_not_cost_a_team_mate_the_appeal():
    table = (
        RulesTable(together=True).roll(Colour.GREEN, target=1).misses("Bo", 4).taps("Ada", "cup")
    )
    assert "appeal" in table.until(v.Appealing, v.Verdict).offers("Ada")


def test_the_verdict_shows_what_a_failed_appeal_did_not_get(table):
    _, second = fell_short(table, by=2, wrong=2).phase.refused
    votes(votes(table.does("Ada", a.Appeal((0, 1))), 0, Bo=True), 1, Bo=False)
    assert table.phase.rejected == (second,)


def test_an_appeal_that_nobody_votes_on_is_shown_as_rejected(table):
    fell_short(table, by=1, wrong=1).does("Ada", a.Appeal((0,)))
    assert len(table.until(v.Verdict).phase.rejected) == 1
    with refused("too_late"):
        votes(table, Bo=True)


def test_nothing_is_rejected_without_an_appeal(table):
    assert fell_short(table, by=1, wrong=1).does("Ada", a.Concede()).phase.rejected == ()


def test_bots_do_not_appeal():
    assert fell_short(RulesTable(bots=("Ada",)), by=1, wrong=1).cards("Ada") == 0


def test_only_accepted_objects_are_logged_for_the_tags_to_be_corrected(table):
    fell_short(table, by=1, wrong=2).does("Ada", a.Appeal((0, 1)))
    votes(votes(table, 0, Bo=True), 1, Bo=False)
    notes = list(filter(None, map(PICTUREKA.history.note, table.events)))
    assert notes == ["Appeal accepted: hat for bones (1 could vote)"]

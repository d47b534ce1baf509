import pytest

from parlour.engine.chance import Chance
from parlour.engine.types import Plan
from parlour.games.pictureka.board.cards import Colour, Symbol
from parlour.games.pictureka.bots.stand_in import StandIn
from parlour.games.pictureka.model import actions as a
from parlour.games.pictureka.view import types as v
from tests.games.pictureka.table import RulesTable, refused


@pytest.fixture
def table():
    """Ada and Cy against Bo and Di."""
    return RulesTable(4, teams=True)


def test_two_teams_sit_alternately():
    assert [side.seats for side in RulesTable(5, teams=True).view().sides] == [(0, 2, 4), (1, 3)]


def test_the_teams_take_turns(table):
    assert table.waiting_for == ["Ada", "Cy"]
    assert table.roll(Colour.GREEN).next_turn().waiting_for == ["Bo", "Di"]
    assert table.roll(Colour.GREEN).next_turn().waiting_for == ["Ada", "Cy"]


def test_the_first_member_to_roll_speaks_for_the_team(table):
    table.does("Cy", a.Roll())
    with refused("too_late"):
        table.does("Ada", a.Roll())


def test_the_first_member_to_move_a_tile_speaks_for_the_team(table):
    table.roll(Colour.GREEN, Symbol.FLIP).does("Cy", a.Flip(0))
    with refused("too_late"):
        table.does("Ada", a.Flip(1))


def test_each_team_bids_once(table):
    table.roll(Colour.RED).bids(Cy=2)
    with refused("too_late"):
        table.bids(Ada=3)
    assert table.bids(Di=3).waiting_for == ["Bo", "Di"]


def test_the_slower_member_is_late_whatever_the_game_has_moved_on_to(table):
    table.roll(Colour.RED, Symbol.FLIP)
    with refused("too_late"):
        table.does("Cy", a.Roll())
    table.does("Ada", a.Flip(0)).ready().bids(Ada=1, Bo=None)
    with refused("too_late"):
        table.does("Di", a.Pass())
    table.misses("Ada").until(v.Appealing).does("Ada", a.Appeal((0,)))
    with refused("too_late"):
        table.does("Cy", a.Concede())


def test_the_other_team_is_still_out_of_turn(table):
    with refused("not_your_turn"):
        table.does("Ada", a.Roll()).does("Bo", a.Roll())


def test_finds_are_pooled_and_the_card_is_the_teams(table):
    table.roll(Colour.GREEN, target=3).finds("Ada").finds("Cy", 2)
    assert [table.cards(name) for name in table.names] == [1, 0, 1, 0]


def test_an_object_counts_once_for_the_whole_team(table):
    table.roll(Colour.GREEN, target=2).taps("Ada", "cat").taps("Cy", "cat")
    assert (len(table.found), table.locked_for("Cy")) == (1, 0)


def test_a_wrong_tap_does_not_lock_out_a_team_mate(table):
    table.roll(Colour.GREEN, target=1).misses("Ada").finds("Cy")
    assert table.cards("Ada") == 1


def test_a_failed_bid_costs_the_team_a_card(table):
    table.give("Ada", cards=2).roll(Colour.RED).bids(Cy=3, Bo=None).wait(seconds=30)
    assert table.cards("Ada") == 1


def test_a_player_can_appeal_for_a_team_mate(table):
    table.roll(Colour.GREEN, target=1).misses("Ada").until(v.Appealing)
    assert table.does("Cy", a.Appeal((0,))).waiting_for == ["Bo", "Di"]


def test_the_whole_team_wins(table):
    table.give("Bo", cards=5).roll(Colour.BLUE).finds("Di").next_turn()
    assert (table.winners, table.match.status.scores) == (["Bo", "Di"], (0, 6, 0, 6))


def test_the_ways_to_play_combine():
    table = RulesTable(3, teams=True, blue_only=True, cards_to_win=1, bots=("Ada",))
    table.stack(Colour.BLUE).does("Cy", a.Draw()).ready().finds("Ada").next_turn()
    assert table.winners == ["Ada", "Cy"]


@pytest.mark.parametrize(
    ("options", "pause"), [({}, 1500), ({"teams": True}, 8000), ({"together": True}, 8000)]
)
def test_a_stand_in_leaves_team_mates_time_to_move_first(options, pause):
    view = RulesTable(4, **options).view("Ada")
    assert StandIn().plan(view, None, 0, Chance(0)) == Plan(pause, a.Roll())

from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.model import actions as a
from parlour.games.pictureka.view import types as v
from tests.games.pictureka.table import RulesTable, refused
from tests.games.pictureka.toy_board import WRONG


def adas_mission(players=3, **setting):
    return RulesTable(players, **setting).roll(Colour.GREEN, target=2)


def test_the_others_may_search_along_but_are_not_waited_for():
    table = adas_mission()
    assert [table.offers(name) for name in table.names] == [["tap"], ["tap_along"], ["tap_along"]]
    assert table.waiting_for == ["Ada"]


def test_a_find_is_seen_only_by_its_finder_and_does_not_help_the_searcher():
    table = adas_mission()
    before = [table.view(), table.view("Ada"), table.view("Cy")]
    table.taps_along("Bo", "cat").taps_along("Bo", "dog").taps_along("Bo", WRONG)
    assert len(table.view("Bo").phase.along) == 2
    assert [table.view(), table.view("Ada"), table.view("Cy")] == before


def test_counts_are_shown_afterwards_and_win_no_card():
    table = adas_mission().taps_along("Bo", "cat").taps_along("Cy", "cat").taps_along("Cy", "dog")
    table.until(v.Verdict)
    assert table.phase.along == (v.Along(2, 2), v.Along(1, 1))
    assert [table.cards(name) for name in table.names] == [0, 0, 0]
    over = table.does("host", a.End()).phase
    assert (over.most_along, over.most_found) == (v.Highlight((2,), 2), None)


def test_an_object_counts_once_and_not_at_all_once_the_searcher_has_ringed_it():
    table = adas_mission().taps("Ada", "dog")
    table.taps_along("Bo", "cat").taps_along("Bo", "cat").taps_along("Bo", "dog")
    assert len(table.view("Bo").phase.along) == 1


def test_the_searcher_can_still_find_what_an_onlooker_has():
    table = adas_mission().taps_along("Bo", "cat").taps("Ada", "cat")
    assert len(table.found) == 1


def test_a_wrong_tap_locks_out_only_the_onlooker_and_gives_nothing_to_appeal():
    table = adas_mission().taps("Ada", "cat").taps_along("Bo", WRONG)
    assert (table.locked_for("Ada"), table.locked_for("Bo")) == (0, 1000)
    with refused("locked_out"):
        table.taps_along("Bo", "dog")
    assert isinstance(table.wait(seconds=30).phase, v.Verdict)


def test_nobody_searches_along_on_the_searchers_screen_and_no_bot_does():
    table = adas_mission(4, sharing=("Ada", "Cy"), bots=("Di",))
    assert [name for name in table.names if "tap_along" in table.offers(name)] == ["Bo"]


def test_a_team_mate_searches_in_earnest():
    table = adas_mission(4, teams=True)
    assert (table.offers("Cy"), table.offers("Di")) == (["tap"], ["tap_along"])


def test_there_is_no_searching_along_in_a_race(table):
    with refused("not_now"):
        table.roll(Colour.BLUE).taps_along("Bo", "cat")

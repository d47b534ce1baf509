import pytest

from parlour.engine.types import Occasion
from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.model import actions as a
from parlour.games.pictureka.model.events import Ending, TilesMoved
from parlour.games.pictureka.variants import run
from parlour.games.pictureka.view import types as v
from tests.games.pictureka.table import RulesTable


@pytest.fixture
def table():
    """Ada, as the sand turns for her first card: two things with tails."""
    return RulesTable(1, occasion=Occasion.SOLO).does("Ada", a.Draw()).ready()


def onward(table):
    return table.until(v.Verdict).until(v.Searching, v.Racing, v.Over)


def succeeds(table, seconds):
    wanted = table.phase.attempt.target if isinstance(table.phase, v.Searching) else 1
    return onward(table.wait(seconds).finds("Ada", wanted))


def results(table):
    return [card.won for card in table.view().run.cards]


def test_a_run_waits_for_its_player_to_begin():
    table = RulesTable(1, occasion=Occasion.SOLO).wait(seconds=600)
    assert (table.offers("Ada"), table.view().run.left) == (["draw"], run.SAND)


def test_the_sand_runs_only_while_the_player_searches(table):
    succeeds(succeeds(table, 7), 5)
    assert table.view().run.left == run.SAND - 12_000
    assert table.phase.until - table.now == run.SAND - 12_000


def test_a_slow_link_costs_no_sand_in_a_race(table):
    onward(succeeds(table, 0).wait(5).finds("Ada", lag=300))
    assert table.view().run.left == run.SAND - 4700


def test_a_perfect_run_needs_no_move_but_taps(table):
    while not isinstance(table.phase, v.Over):
        succeeds(table, 1)
    assert (table.phase.why, table.cards("Ada")) == (Ending.LAST_CARD, 12)
    assert table.view().run.left == run.SAND - 12_000
    assert any(isinstance(event, TilesMoved) for event in table.events)


def test_a_skipped_card_is_gone_and_costs_no_other(table):
    while table.card.colour is not Colour.RED:
        succeeds(table, 0)
    onward(onward(table.does("Ada", a.GiveUp())).does("Ada", a.GiveUp()))
    assert results(table) == [True] * 6 + [False] * 2 + [None] * 4
    assert table.cards("Ada") == 6


@pytest.mark.parametrize("won", [0, 1])
def test_the_run_ends_with_its_sand_in_a_search_or_a_race(table, won):
    onward(succeeds(table, 10) if won else table)
    assert (table.phase.why, table.view().run.left) == (Ending.OUT_OF_TIME, 0)
    assert results(table) == [True] * won + [False] + [None] * (11 - won)


def test_there_is_no_appeal(table):
    table.finds("Ada").misses("Ada").wait(ms=table.phase.until - table.now)
    assert (type(table.phase), table.cards("Ada")) == (v.Verdict, 0)


def test_one_deal_is_the_same_run_however_it_is_played(table):
    def met(table, play):
        seen = []
        while not isinstance(table.phase, v.Over):
            target = table.phase.attempt.target if isinstance(table.phase, v.Searching) else 0
            seen.append((table.state.drawn, target, table.state.layout))
            play(table)
        return seen

    other = RulesTable(1, occasion=Occasion.SOLO).does("Ada", a.Draw()).ready()
    other.die.rolls = [6, 5, 4, 3] * 9
    skipped = met(other, lambda table: onward(table.does("Ada", a.GiveUp())))
    assert met(table, lambda table: succeeds(table, 2)) == skipped

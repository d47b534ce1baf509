"""Red cards."""

import pytest

from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.model.events import Loss
from tests.games.pictureka.table import RulesTable, refused


def test_bidding_starts_with_the_roller_and_goes_left():
    table = RulesTable(3).roll(Colour.GREEN).next_turn().roll(Colour.RED)
    assert table.waiting_for == ["Bo"]
    assert table.bids(Bo=1).waiting_for == ["Cy"]
    assert table.bids(Cy=None).waiting_for == ["Ada"]


def test_after_one_lap_the_highest_bidder_searches_for_that_many():
    table = RulesTable(3).roll(Colour.RED).bids(Ada=2, Bo=4, Cy=None)
    assert (table.waiting_for, table.phase.attempt.target) == (["Bo"], 4)
    assert table.view("Cy").phase.card.text == "Bones"


@pytest.mark.parametrize("count", [2, 3])
def test_a_bid_must_beat_the_standing_bid_even_after_a_pass(count):
    table = RulesTable(3).roll(Colour.RED).bids(Ada=3, Bo=None)
    assert table.phase.least == 4
    with refused("bad_bid"):
        table.bids(Cy=count)


@pytest.mark.parametrize("count", [-1, 0, 31])
def test_bids_run_from_one_to_thirty(table, count):
    table.roll(Colour.RED)
    assert (table.phase.least, table.phase.most) == (1, 30)
    with refused("bad_bid"):
        table.bids(Ada=count)


def test_a_bid_of_thirty_ends_the_bidding_as_nobody_could_beat_it():
    table = RulesTable(3).roll(Colour.RED).bids(Ada=30)
    assert (table.waiting_for, table.phase.attempt.target) == (["Ada"], 30)


def test_the_roller_may_pass(table):
    table.roll(Colour.RED).bids(Ada=None, Bo=1)
    assert table.offers("Bo") == ["tap"]


def test_if_all_pass_the_card_goes_under_its_deck_unseen_and_nobody_pays(table):
    table.give("Ada").give("Bo").roll(Colour.RED).bids(Ada=None, Bo=None)
    assert (table.phase.loss, table.phase.card, table.phase.missed) == (Loss.ALL_PASSED, None, ())
    assert table.deck(Colour.RED)[-1] == table.state.drawn
    assert (table.cards("Ada"), table.cards("Bo")) == (1, 1)


def test_a_bid_that_is_met_keeps_the_card(table):
    table.roll(Colour.RED).bids(Ada=2, Bo=3).wait(seconds=29).finds("Bo", 3)
    assert (table.cards("Ada"), table.cards("Bo")) == (0, 1)


def test_a_failed_bid_costs_a_card(table):
    table.give("Ada", cards=2).roll(Colour.RED).bids(Ada=3, Bo=None)
    table.finds("Ada", 2).wait(seconds=30)
    assert table.cards("Ada") == 1
    assert table.deck(Colour.RED)[-1] == table.state.drawn


def test_it_is_the_bidder_who_pays_and_not_the_roller(table):
    table.give("Ada").give("Bo").roll(Colour.RED).bids(Ada=1, Bo=2).wait(seconds=30)
    assert (table.cards("Ada"), table.cards("Bo")) == (1, 0)


def test_a_bidder_with_no_cards_loses_nothing(table):
    table.roll(Colour.RED).bids(Ada=3, Bo=None).wait(seconds=30)
    assert (table.cards("Ada"), table.phase.forfeit) == (0, None)


def test_the_lost_card_is_the_last_one_won_and_goes_under_its_own_deck(table):
    newest = table.deck(Colour.GREEN)[0]
    table.give("Ada", colour=Colour.BLUE).give("Ada", colour=Colour.GREEN)
    table.roll(Colour.RED).bids(Ada=3, Bo=None).wait(seconds=30)
    assert (table.view().sides[0].cards, table.phase.forfeit) == ((Colour.BLUE,), Colour.GREEN)
    assert table.deck(Colour.GREEN)[-1] == newest

"""What stays hidden, and from whom."""

import pytest
from msgspec import json

from parlour.games.pictureka.board.cards import Colour, Symbol
from parlour.games.pictureka.model import actions as a
from parlour.games.pictureka.view import types as v
from tests.games.pictureka.table import RulesTable
from tests.games.pictureka.toy_board import ARGUABLE, OTHERS, TAILS


def tells(table, word):
    """Whether anyone at all is sent this word."""
    return word in json.encode(table.view(*table.names, "host")).decode()


@pytest.mark.parametrize("colour", Colour)
def test_only_the_back_of_a_card_is_known_until_its_symbol_is_done(table, colour):
    table.draw(colour, Symbol.FLIP)
    assert table.phase.back == v.CardBack(colour, Symbol.FLIP)
    assert not tells(table, table.card.subject)
    assert not tells(table.ready(), table.card.subject)
    assert not tells(table.does("Ada", a.Flip(0)), table.card.subject)


def test_a_red_card_stays_face_down_until_the_last_bid(table):
    assert not tells(table.roll(Colour.RED).bids(Ada=2), "bones")
    assert tells(table.bids(Bo=None), "bones")


def test_a_blue_card_is_not_sent_before_the_reveal(table):
    assert not tells(table.draw(Colour.BLUE).until(v.Countdown), "star")
    assert tells(table.ready(), "star")


def test_nobody_is_sent_the_answers_or_what_is_on_the_tiles(table):
    table.roll(Colour.GREEN)
    assert [name for name in (*TAILS, ARGUABLE, *OTHERS) if tells(table, f'"{name}"')] == []


def test_a_find_in_a_race_is_hidden_from_those_who_could_still_beat_it(table):
    before = table.roll(Colour.BLUE).view("Bo")
    table.finds("Ada")
    assert table.view("Bo") == before
    assert len(table.view("Ada").phase.claims) == 1


def test_others_see_a_lock_out_but_not_what_was_tapped(table):
    table.roll(Colour.BLUE).misses("Ada")
    assert table.view("Bo").phase.locks == (v.Lock(0, table.now + 2000, 1, None),)
    assert table.view("Ada").phase.locks[0].ring is not None


def test_voters_do_not_see_how_others_voted():
    def after(aye):
        table = RulesTable(3).roll(Colour.GREEN, target=1).misses("Ada").until(v.Appealing)
        return table.does("Ada", a.Appeal((0,))).does("Bo", a.Vote(0, aye)).view("Cy")

    assert after(aye=True) == after(aye=False)


def test_a_spectator_is_offered_nothing(table):
    assert table.roll(Colour.BLUE).view().offers == ()

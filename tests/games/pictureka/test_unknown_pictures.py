"""Taps that Parlour cannot judge. Here nobody has said whether a kite or a drum has a tail."""

import pytest
from msgspec.structs import replace

from parlour.engine.chance import Chance
from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.board.secret import decode_board, encode_board
from parlour.games.pictureka.bots.eyes import Sight, look_over
from parlour.games.pictureka.game import PICTUREKA
from parlour.games.pictureka.model import actions as a
from parlour.games.pictureka.model import events as e
from parlour.games.pictureka.view import types as v
from tests.games.pictureka.table import RulesTable
from tests.games.pictureka.toy_board import OTHERS, toy_board


def with_cards(**changes):
    cards = (c if c.colour is Colour.BLUE else replace(c, **changes) for c in toy_board().cards)
    return replace(toy_board(), cards=tuple(cards))


def searching(players=2, target=2, **how):
    table = RulesTable(players, **how).arrange(board=with_cards(unknown=("kite", "drum")))
    return table.roll(Colour.GREEN, target=target)


def marks(table, *names):
    return [len(table.view(name).phase.unknown) for name in names]


def test_it_neither_counts_nor_locks_out_and_is_marked_for_all():
    table = searching().taps("Ada", "kite")
    assert (table.found, table.locked_for("Ada"), marks(table, "Ada", "Bo")) == ((), 0, [1, 1])


def test_it_does_not_lengthen_the_next_lock_out():
    assert searching().taps("Ada", "kite").misses("Ada").locked_for("Ada") == 1000


def test_a_side_stores_each_object_once():
    table = searching(4, teams=True).taps("Ada", "kite").taps("Ada", "kite").taps("Cy", "kite")
    assert sum(isinstance(event, e.TappedUnknown) for event in table.events) == 1


@pytest.mark.parametrize("aye", [True, False])
def test_the_table_judges_it_on_appeal(aye):
    table = searching(target=1).taps("Ada", "kite").until(v.Appealing)
    assert table.does("Ada", a.Appeal((0,))).does("Bo", a.Vote(0, aye)).cards("Ada") == aye


@pytest.mark.parametrize("how", [{"bots": ("Bo",)}, {"together": True}])
def test_where_nobody_could_vote_one_counts_for_each_card(how):
    table = searching(**how).taps("Ada", "kite").taps("Ada", "drum").taps("Ada", "kite", 1)
    assert (len(table.found), marks(table, "Ada"), table.phase.has_voters) == (1, [2], False)
    table.finds("Ada").next_turn().arrange(roller=0).roll(Colour.GREEN, target=1)
    assert table.taps("Ada", "drum").cards("Ada") == 2


def test_when_everyone_searches_each_side_has_its_one_and_sees_only_its_own_marks():
    table = searching(everyone_searches=True).taps("Ada", "kite").taps("Bo", "kite")
    table.taps("Ada", "drum")
    assert (table.phase.attempt.counts, marks(table, "Ada", "Bo", "host")) == ((1, 1), [1, 0, 0])


def test_a_host_who_taps_for_a_side_sees_the_mark():
    table = searching(everyone_searches=True, host_leads=True).taps("Bo", "kite")
    table.taps("host", "drum", kind=lambda x, y: a.Tap(x, y, side=1))
    assert marks(table, "Ada", "Bo", "host") == [0, 1, 1]


def test_searching_along_it_is_marked_in_private_and_cannot_be_appealed():
    table = searching(target=1).taps_along("Bo", "kite")
    assert (marks(table, "Ada", "Bo"), table.locked_for("Bo")) == ([0, 1], 0)
    assert table.wait(30).phase.along == ()


def test_a_replay_shows_it():
    table = searching().taps_along("Bo", "kite")
    assert [
        mark.seat
        for mark in PICTUREKA.history.moment(table.state, table.events[-1:]).secrets.unknown
    ] == [1]


def test_a_bot_does_not_slip_on_it_since_it_would_wait_for_a_lock_out_that_never_comes():
    table = searching()
    board, card = table.state.face_up, replace(table.card, unknown=OTHERS[1:])
    sight = Sight(speed=10, notice=0.2, slip=1, reach=100)
    slips = [g.spot for g in look_over(board, card, range(9), sight, 0, Chance(1)) if not g.right]
    assert slips
    assert {board.thing(spot).picture for spot in slips}.isdisjoint(OTHERS)


def test_a_green_card_asks_for_no_more_than_the_board_holds():
    table = RulesTable().arrange(board=with_cards(matches=("star-0", "star-1", "star-2")))
    targets = set()
    for _ in range(30):
        targets.add(table.roll(Colour.GREEN).phase.attempt.target)
        table.next_turn()
    assert targets == {1, 2, 3}


@pytest.mark.parametrize(
    ("subject", "matches", "arguable"),
    [
        ("tails", ("cat",), ("seal",)),
        ("pack:/Pets", ("cat", "pack:Rex.png"), ("seal",)),
        ("pack:/Places", ("pack:Rome.png",), ()),
    ],
)
def test_an_older_board_no_longer_accepts_what_nobody_had_sorted(subject, matches, arguable):
    old = with_cards(subject=subject, matches=matches, arguable=("seal", "pack:Bo.png"))
    card = decode_board(encode_board(old)).cards[0]
    assert (card.arguable, {*card.arguable, *card.unknown}) == (arguable, {"seal", "pack:Bo.png"})

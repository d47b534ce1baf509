import pytest

from parlour.games.picture_perfect.model import actions as a
from parlour.games.picture_perfect.pieces.cards import Card
from parlour.games.picture_perfect.pieces.options import Mode
from parlour.games.picture_perfect.view import types as v
from tests.games.picture_perfect.table import RulesTable, mat

HOUR = 3600


def twenty_guests(players, **hands):
    return RulesTable(players, Mode.EVERYONE, stars=True).hold(**hands)


def paced(mode=Mode.CLASSIC, **options):
    table = RulesTable(3, mode, pace=60, **options)
    return table.hold(Ada="ruby iris", Bo="otto felix", Cy="amber poppy")


def test_arranging_lasts_until_all_are_ready_at_once(table):
    table.does("Ada", a.Ready()).does("Bo", a.Ready()).does("Ada", a.Ready(False))
    table.does("Cy", a.Ready()).wait(HOUR)
    assert (table.waiting_for, table.view().exchange) == (["Ada"], None)
    assert table.does("Ada", a.Ready()).view().exchange.card == table.state.cards[0]


def test_six_cards_are_turned_in_order_with_the_active_player_moving_left(table):
    cards = (Card.OPEN_HOUSE, Card.NEW_COMPANY, Card.NEW_COMPANY) * 2
    table.rig(cards=cards, first=1)
    for active, card in zip([1, 2, 0, 1, 2, 0], cards, strict=True):
        assert (table.ready().view().active, table.view().exchange.card) == (active, card)
        table.settle()
    assert isinstance(table.phase, v.Arranging)
    assert isinstance(table.ready().phase, v.Shooting)


def test_a_decision_meant_for_an_earlier_step_is_refused(table):
    step = table.view().step
    with table.turn(Card.OPEN_HOUSE).settle().refuses("too_late"):
        table.does("Ada", a.Ready(step=step))


def test_with_twenty_guests_a_small_table_gives_each_rival_an_envelope_before_the_card():
    table = twenty_guests(3, Ada="ruby iris rex", Bo="otto felix", Cy="amber poppy")
    table.turn(Card.OPEN_HOUSE).picks(Ada="rex ruby", Bo="otto felix", Cy="amber poppy")
    assert table.hands == ["amber felix iris", "poppy rex", "otto ruby"]
    assert (table.settle().view().round, table.readable("Bo")) == (1, "poppy rex")
    assert table.ready().view().exchange.card is Card.OPEN_HOUSE


def test_a_giver_with_too_few_chooses_who_gets_one():
    table = twenty_guests(4, Ada="ruby iris", Bo="otto").ready()
    assert table.waiting_for == ["Ada", "Bo"]
    table.picks(Ada="Di Bo", Bo="Cy").picks(Ada="iris ruby")
    assert table.hands == ["", "ruby", "otto", "iris"]


def test_there_is_giving_in_each_of_the_six_rounds_and_none_before_the_photo():
    table, turned = twenty_guests(2, Ada="ruby", Bo="otto"), []
    while isinstance(table.turn(Card.OPEN_HOUSE).phase, v.Settling):
        turned.append(table.view().exchange.card)
        table.settle()
    assert turned == [Card.INTRODUCTIONS, Card.OPEN_HOUSE] * 6


@pytest.mark.parametrize(
    ("players", "mode", "stars"),
    [(5, Mode.EVERYONE, True), (4, Mode.EVERYONE, False), (4, Mode.PICKPOCKET, True)],
)
def test_large_tables_and_seventeen_guests_have_no_giving(players, mode, stars):
    table = RulesTable(players, mode, stars=stars).turn(Card.OPEN_HOUSE)
    assert table.view().exchange.card is Card.OPEN_HOUSE


def test_with_no_pace_a_choice_and_a_photo_wait_for_ever(table):
    assert table.turn(Card.PASS_LEFT).wait(HOUR).waiting_for == ["Ada", "Bo", "Cy"]
    assert RulesTable().shoot().wait(HOUR).waiting_for == ["Ada", "Bo", "Cy"]


def test_a_pace_ends_the_arrange_step():
    table = paced().wait(59, ms=999)
    assert table.view().exchange is None
    assert table.wait(ms=1).view().exchange.card == table.state.cards[0]


def test_a_pace_makes_a_choice_by_lot_after_thirty_seconds_and_keeps_those_made():
    table = paced().turn(Card.PASS_LEFT).picks(Ada="iris").wait(29, ms=999)
    assert table.waiting_for == ["Bo", "Cy"]
    assert "iris" in table.wait(ms=1).hands[1]
    assert [len(hand.split()) for hand in table.hands] == [2, 2, 2]


def test_a_pace_divides_a_hand_in_half():
    bundles = paced().turn(Card.BUNDLE_LEFT).wait(30).view().exchange.bundles
    assert [list(map(len, bundle)) for bundle in bundles] == [[1, 1]] * 3


def test_a_pace_hides_the_valuables_of_a_player_who_has_not():
    table = paced(Mode.PICKPOCKET).does("Ada", a.Stash("iris")).wait(60)
    rich = {guest for guest, envelope in table.state.envelopes.items() if envelope.valuables}
    assert [len(rich & {*hand.split()}) for hand in table.hands] == [1, 1, 1]
    assert "iris" in rich


def test_a_pace_takes_the_photo_as_the_mat_stands_less_anyone_lost():
    table = paced().places("Ada", otto="C3", teddy="C4").shoot().snaps("Bo", iris="A1").wait(60)
    assert [each.mat for each in table.phase.photos] == [mat(otto="C3"), mat(iris="A1"), mat()]


def test_a_pace_sets_no_limit_on_the_theft():
    assert paced(Mode.PICKPOCKET).shoot().wait(HOUR).waiting_for == ["Ada", "Bo", "Cy"]

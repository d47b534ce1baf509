import pytest

from parlour.games.picture_perfect.cards.exchanges import EXCHANGES
from parlour.games.picture_perfect.model import actions as a
from parlour.games.picture_perfect.model.asks import Task
from parlour.games.picture_perfect.model.events import Claimed
from parlour.games.picture_perfect.model.holdings import Trade
from parlour.games.picture_perfect.pieces.cards import Card
from parlour.games.picture_perfect.pieces.options import Mode
from parlour.games.picture_perfect.view import types as v
from tests.games.picture_perfect.table import RulesTable

ONE_OR_TWO = [
    Card.PASS_LEFT,
    Card.PASS_RIGHT,
    Card.HELP_YOURSELF,
    Card.TRADE_WITH_THE_MIDDLE,
    Card.CHOOSE_YOUR_PARTNER,
]


def play_out(table):
    """Takes the first choices on offer, and returns the questions."""
    asked = []
    while isinstance(table.phase, v.Asking):
        name = table.waiting_for[0]
        asked.append(ask := table.ask(name))
        if ask.task == "divide":
            table.divide(**{name: " ".join(table.choices(name)) + "/"})
        else:
            table.does(name, a.Choose(tuple(range(ask.count))))
    return asked


def sizes_of_trades(table):
    return {len(trade.items) for news in table.view().exchange.news for trade in news.trades}


def test_pass_left_moves_everything_together_once_all_have_chosen(table):
    table.turn(Card.PASS_LEFT).picks(Ada="ruby", Bo="otto")
    assert table.hands == ["iris ruby", "felix otto", "amber poppy"]
    assert table.picks(Cy="amber").hands == ["amber iris", "felix ruby", "otto poppy"]


def test_pass_right(table):
    table.turn(Card.PASS_RIGHT).picks(Ada="ruby", Bo="otto", Cy="amber")
    assert table.hands == ["iris otto", "amber felix", "poppy ruby"]


def test_help_yourself_takes_from_the_left(table):
    table.turn(Card.HELP_YOURSELF).picks(Ada="felix", Bo="poppy", Cy="iris")
    assert table.hands == ["felix ruby", "otto poppy", "amber iris"]


@pytest.mark.parametrize(
    ("card", "hands"),
    [
        (Card.PASS_LEFT, ["", "ruby", ""]),
        (Card.PASS_RIGHT, ["", "", "ruby"]),
        (Card.HELP_YOURSELF, ["", "", "ruby"]),
    ],
)
def test_a_last_envelope_moves_unasked_and_an_empty_hand_gives_nothing(table, card, hands):
    assert table.hold(Ada="ruby").turn(card).settle().hands == hands


def test_both_neighbours_get_one_each_the_left_first(table):
    table.turn(Card.BOTH_NEIGHBOURS).picks(Ada="ruby iris", Bo="felix otto", Cy="amber poppy")
    assert table.hands == ["amber otto", "poppy ruby", "felix iris"]


def test_with_one_envelope_the_giver_chooses_the_neighbour():
    table = RulesTable(4).hold(Ada="ruby").turn(Card.BOTH_NEIGHBOURS)
    assert table.choices("Ada") == ["Bo", "Di"]
    assert table.picks(Ada="Di").hands == ["", "", "", "ruby"]


def test_trading_with_the_middle_goes_in_turn_so_one_can_take_what_another_left(table):
    table.hold(Ada="ruby iris", Bo="otto felix", middle="palm teddy").rig(first=1)
    assert table.turn(Card.TRADE_WITH_THE_MIDDLE).waiting_for == ["Bo"]
    table.picks(Bo="palm").picks(Bo="otto").picks(Ada="otto").picks(Ada="ruby")
    assert (table.hands, table.middle) == (["iris otto", "felix palm", ""], "ruby teddy")


def test_a_peek_is_at_any_envelope_not_held_and_lasts_one_arrange_step(table):
    table.turn(Card.A_PEEK)
    assert {*table.choices("Ada")} == {*table.view().guests} - {"ruby", "iris"}
    assert table.picks(Ada="otto", Bo="palm", Cy="otto").readable("Ada") == "iris ruby"
    assert table.settle().reads("Ada", "otto") == table.state.envelopes["otto"]
    assert (table.readable("Bo"), table.hands[1]) == ("felix otto palm", "felix otto")
    assert table.turn(Card.PASS_LEFT).desk("Ada").open is None
    assert table.readable("Ada") == "iris ruby"


def test_open_house_lets_everyone_read_the_middle_for_one_arrange_step(table):
    table.hold(Ada="ruby", middle="palm teddy").turn(Card.OPEN_HOUSE).settle()
    assert (table.readable("Ada"), table.readable("Bo")) == ("palm ruby teddy", "palm teddy")
    assert table.turn(Card.PASS_LEFT).settle().readable("Bo") == "ruby"


def test_a_loan_from_round_six_ends_when_the_photos_begin(table):
    table.rig(round=6).turn(Card.OPEN_HOUSE).settle()
    assert "palm" in table.readable("Ada")
    assert table.ready().readable("Ada") == "iris ruby"


def test_new_company_deals_each_as_many_as_they_had_from_hands_and_middle(table):
    table.hold(Ada="ruby iris otto felix amber", Cy="poppy").turn(Card.NEW_COMPANY)
    assert [len(hand.split()) for hand in table.hands] == [5, 0, 1]
    assert {*table.middle.split()} & {"ruby", "iris", "otto", "felix", "amber"}


def test_stacks_of_any_size_are_shown_to_all_once_all_have_divided(table):
    table.turn(Card.BUNDLE_LEFT).divide(Ada="ruby / iris", Bo="otto felix /")
    assert table.view().exchange.bundles == ()
    assert table.divide(Cy="/ amber poppy").view().exchange.bundles == (
        (("ruby",), ("iris",)),
        (("otto", "felix"), ()),
        ((), ("amber", "poppy")),
    )


@pytest.mark.parametrize(
    "split", ["ruby /", "ruby iris / iris", "ruby / ruby", "ruby / iris otto", "ruby iris / vase-0"]
)
def test_a_split_cannot_drop_repeat_or_add_an_item(table, split):
    with table.turn(Card.BUNDLE_LEFT).refuses("bad_split", "exactly one"):
        table.divide(Ada=split)


@pytest.mark.parametrize("picks", [(), (0,), (0, 0), (0, 2), (0, -1), (0, 1, 1)])
def test_a_choice_is_of_the_right_number_of_different_things_on_offer(table, picks):
    with table.turn(Card.BOTH_NEIGHBOURS).refuses("bad_choice"):
        table.does("Ada", a.Choose(picks))


def test_a_choice_once_made_stands(table):
    with table.turn(Card.PASS_LEFT).picks(Ada="ruby").refuses("not_now"):
        table.does("Ada", a.Choose((1,)))


def divided(table, card):
    return table.turn(card).divide(Ada="ruby / iris", Bo="otto felix /", Cy="amber / poppy")


def test_bundle_left_sends_a_stack_to_the_left(table):
    divided(table, Card.BUNDLE_LEFT).takes(Ada="amber", Bo="iris", Cy="otto felix")
    assert table.hands == ["amber ruby", "iris", "felix otto poppy"]


def test_bundle_right_sends_a_stack_to_the_right_and_it_may_be_the_empty_one(table):
    divided(table, Card.BUNDLE_RIGHT).takes(Ada="", Bo="poppy", Cy="ruby")
    assert table.hands == ["iris", "felix otto poppy", "amber ruby"]


def test_one_envelope_or_none_needs_no_dividing(table):
    table.hold(Ada="ruby").turn(Card.BUNDLE_LEFT)
    assert (table.waiting_for, table.choices("Bo")) == (["Bo"], ["", "ruby"])


def test_bundle_on_show_lends_a_stack_of_the_left_neighbours(table):
    divided(table, Card.BUNDLE_ON_SHOW).takes(Ada="otto felix", Bo="amber", Cy="iris").settle()
    assert table.hands == ["iris ruby", "felix otto", "amber poppy"]
    assert table.readable("Ada") == "felix iris otto ruby"
    assert table.readable("Cy") == "amber iris poppy"


def test_at_the_bundle_market_each_rival_loses_one_stack_and_all_move_at_the_end(table):
    divided(table, Card.BUNDLE_MARKET)
    assert table.choices("Ada") == ["otto felix", "", "amber", "poppy"]
    assert table.takes(Ada="amber").choices("Bo") == ["ruby", "iris"]
    assert table.takes(Bo="iris").hands == ["iris ruby", "felix otto", "amber poppy"]
    assert table.takes(Cy="otto felix").hands == ["amber ruby", "iris", "felix otto poppy"]


def test_everyone_sees_each_claim_at_the_market_as_it_is_made(table):
    divided(table, Card.BUNDLE_MARKET).takes(Ada="amber")
    assert table.view().exchange.news == (Claimed(Trade(2, 0, ("amber",))),)
    assert table.takes(Bo="iris").view().exchange.news[1:] == (Claimed(Trade(0, 1, ("iris",))),)


def test_onlookers_are_told_the_task_but_not_the_choices(table):
    assert table.turn(Card.BUNDLE_MARKET).view().phase == v.Asking(None, Task.DIVIDE)


def test_whoever_has_nothing_to_claim_at_the_market_swaps_with_the_middle(table):
    divided(table, Card.BUNDLE_MARKET).takes(Ada="otto felix", Bo="ruby")
    table.picks(Cy="palm").picks(Cy="amber")
    assert table.hands == ["felix iris otto", "ruby", "palm poppy"]
    assert "amber" in table.middle


def test_bundle_for_the_middle_swaps_the_stack_that_the_rival_picks():
    table = RulesTable(2).hold(Ada="ruby iris amber", Bo="otto felix", middle="palm teddy poppy")
    table.turn(Card.BUNDLE_FOR_THE_MIDDLE).divide(Ada="ruby iris / amber", Bo="otto / felix")
    table.takes(Ada="felix", Bo="ruby iris").picks(Ada="palm teddy").picks(Bo="ruby")
    assert (table.hands, table.middle) == (["amber palm teddy", "otto ruby"], "felix iris poppy")


def test_a_stack_larger_than_the_middle_is_swapped_in_part():
    table = RulesTable(2).hold(Ada="ruby iris amber", middle="palm teddy")
    table.turn(Card.BUNDLE_FOR_THE_MIDDLE).divide(Ada="ruby iris amber /")
    table.takes(Bo="ruby iris amber").picks(Ada="ruby amber")
    assert (table.hands, table.middle) == (["iris palm teddy", ""], "amber ruby")


def test_partners_take_whichever_envelope_they_like_from_each_other():
    table = RulesTable(4).hold(Ada="ruby iris", Bo="otto felix", Cy="amber poppy")
    table.turn(Card.CHOOSE_YOUR_PARTNER).picks(Ada="Cy")
    assert table.choices("Ada") == ["amber", "poppy"]
    table.picks(Ada="poppy", Cy="ruby", Di="felix")
    assert table.hands == ["iris poppy", "otto", "amber ruby", "felix"]


def test_a_player_left_without_a_partner_swaps_with_the_middle(table):
    table.turn(Card.CHOOSE_YOUR_PARTNER).picks(Ada="Cy").picks(Ada="poppy", Cy="ruby")
    assert table.picks(Bo="palm").picks(Bo="otto").hands[1] == "felix palm"


def test_two_players_take_two_from_each_other_or_what_there_is():
    table = RulesTable(2).hold(Ada="ruby iris amber", Bo="otto").turn(Card.CHOOSE_FOR_TWO)
    assert table.picks(Bo="amber ruby").hands == ["iris otto", "amber ruby"]


@pytest.mark.parametrize("card", ONE_OR_TWO)
def test_up_to_four_players_exchange_one_envelope(card):
    table = RulesTable(4).turn(card)
    assert "how_many" not in [ask.task for ask in play_out(table)]
    assert sizes_of_trades(table) == {1}


@pytest.mark.parametrize("card", ONE_OR_TWO)
@pytest.mark.parametrize("players", [5, 6])
@pytest.mark.parametrize("count", [1, 2])
def test_at_five_or_six_the_active_player_says_one_or_two_for_all(card, players, count):
    table = RulesTable(players).rig(first=2).turn(card)
    assert table.waiting_for == ["Cy"]
    play_out(table.picks(Cy=str(count)))
    assert sizes_of_trades(table) == {count}


@pytest.mark.parametrize("card", ONE_OR_TWO)
@pytest.mark.parametrize("players", [5, 6])
def test_with_twenty_guests_a_large_table_has_no_say_and_exchanges_two(card, players):
    table = RulesTable(players, Mode.EVERYONE, stars=True).turn(card)
    assert "how_many" not in [ask.task for ask in play_out(table)]
    assert sizes_of_trades(table) == {2}


def test_told_to_pass_two_a_player_with_one_passes_that():
    table = RulesTable(5).hold(Ada="ruby", Bo="otto felix iris").turn(Card.PASS_LEFT).picks(Ada="2")
    assert table.picks(Bo="otto iris").hands == ["", "felix ruby", "iris otto", "", ""]


@pytest.mark.parametrize("card", EXCHANGES)
@pytest.mark.parametrize("hands", [{}, {"Ada": "ruby"}, {"Bo": "ruby", "middle": ""}])
def test_every_card_ends_and_loses_nothing_however_few_envelopes_there_are(card, hands):
    players = 2 if card in (Card.BUNDLE_FOR_THE_MIDDLE, Card.CHOOSE_FOR_TWO) else 3
    table = RulesTable(players).hold(**hands)
    before = sorted(" ".join([*table.hands, table.middle]).split())
    play_out(table.turn(card))
    assert sorted(" ".join([*table.settle().hands, table.middle]).split()) == before

import pytest

from parlour.games.picture_perfect.cards.auctions import AUCTIONS
from parlour.games.picture_perfect.model import actions as a
from parlour.games.picture_perfect.pieces.cards import Card
from parlour.games.picture_perfect.view import types as v
from tests.games.picture_perfect.table import RulesTable, mat

HOUR = 3600


def saleroom(**options):
    table = RulesTable(auctions=True, **options)
    return table.hold(Ada="ruby iris teddy", Bo="otto felix", Cy="amber poppy")


@pytest.fixture
def table():
    return saleroom()


def selling(card, table):
    """Ada's first lot is up: Ruby's envelope, with Iris's if the card sells two."""
    table.turn(card)
    return table.picks(Ada="ruby" if table.ask("Ada").count == 1 else "ruby iris")


def sales(table):
    """The buyer and the price of each lot so far."""
    return [
        (None if news.buyer is None else table.names[news.buyer], news.price)
        for news in table.view().exchange.news
        if hasattr(news, "buyer")
    ]


# The cards


@pytest.mark.parametrize(
    ("card", "style", "lot"),
    [
        (Card.OPEN_AUCTION, "live", ("ruby",)),
        (Card.OPEN_AUCTION_OF_TWO, "live", ("ruby", "iris")),
        (Card.SEALED_BIDS, "sealed", ("ruby",)),
        (Card.SEALED_BIDS_FOR_TWO, "sealed", ("ruby", "iris")),
        (Card.ONCE_ROUND, "once_round", ("ruby", "iris")),
    ],
)
def test_the_winner_pays_the_seller_in_decorations_of_their_choice(table, card, style, lot):
    assert selling(card, table).phase.lot == v.Lot(0, style, (lot,))
    table.bids(Bo=2, Cy=None).picks(Bo="vase-1 books-1")
    assert table.view().holdings.hands[1] == ("otto", "felix", *lot)
    assert table.view().holdings.decorations[0][10:] == ("vase-1", "books-1")
    assert table.purses == [12, 8, 10]


def test_everyone_sells_in_turn_from_the_active_player_and_unsold_lots_stay(table):
    table.rig(first=2).turn(Card.OPEN_AUCTION)
    table.picks(Cy="amber").wait(10).picks(Ada="ruby").wait(10).picks(Bo="otto").wait(10)
    assert (sales(table), table.purses) == ([(None, 0)] * 3, [10] * 3)
    assert table.settle().hands == ["iris ruby teddy", "felix otto", "amber poppy"]


@pytest.mark.parametrize(
    "card", [Card.OPEN_AUCTION_OF_TWO, Card.SEALED_BIDS_FOR_TWO, Card.ONCE_ROUND]
)
def test_a_seller_with_one_envelope_offers_a_smaller_lot(table, card):
    assert table.hold(Ada="ruby").turn(card).phase.lot.stacks == (("ruby",),)


@pytest.mark.parametrize("card", AUCTIONS)
def test_a_seller_with_nothing_sells_one_from_the_middle(table, card):
    table.hold(middle="palm teddy").own(Ada="").turn(card).picks(Ada="palm")
    table.bids(Bo=1, Cy=None).picks(Bo="vase-1")
    assert (table.hands[1], table.middle, table.purses) == ("palm", "teddy", [1, 9, 10])


@pytest.mark.parametrize("card", AUCTIONS)
def test_with_the_middle_empty_too_there_is_no_lot(table, card):
    table.hold(middle="").own(Ada="", Bo="", Cy="").turn(card)
    assert (table.phase, sales(table)) == (v.Settling(), [])


def test_a_lot_from_the_middle_is_replaced_by_an_envelope_the_winner_had_before(table):
    table.turn(Card.FROM_THE_MIDDLE).picks(Ada="palm").bids(Cy=1, Bo=None).picks(Cy="vase-2")
    assert table.choices("Cy") == ["amber", "poppy"]
    assert (table.picks(Cy="amber").hands[2], table.purses) == ("palm poppy", [11, 10, 9])
    assert "amber" in table.middle


def test_a_bundle_is_sold_live_and_the_winner_takes_one_stack(table):
    table.turn(Card.BUNDLE_AUCTION).divide(Ada="ruby / iris teddy")
    assert table.phase.lot == v.Lot(0, "live", (("ruby",), ("iris", "teddy")))
    table.bids(Cy=1).wait(6).takes(Cy="iris teddy").picks(Cy="vase-2")
    assert table.hands == ["ruby", "felix otto", "amber iris poppy teddy"]
    assert table.purses == [11, 10, 9]


def test_decorations_share_the_envelopes_two_stacks_and_the_payment_joins_neither(table):
    table.own(Ada="vase-0 cake-0").turn(Card.BUNDLE_AUCTION_WITH_DECORATIONS)
    with table.refuses("bad_split"):
        table.divide(Ada="ruby / iris teddy")
    table.divide(Ada="ruby vase-0 / iris teddy cake-0").bids(Bo=1, Cy=None).takes(Bo="ruby vase-0")
    assert "vase-0" not in table.choices("Bo")
    holdings = table.picks(Bo="books-1").view().holdings
    assert (holdings.hands[0], holdings.decorations[0]) == (
        ("iris", "teddy"),
        ("cake-0", "books-1"),
    )
    assert "vase-0" in holdings.decorations[1]


def test_a_seller_with_no_envelopes_bundles_decorations_alone(table):
    table.hold().own(Ada="vase-0 cake-0").turn(Card.BUNDLE_AUCTION_WITH_DECORATIONS)
    assert table.choices("Ada") == ["vase-0", "cake-0"]


def test_what_stood_on_a_decoration_that_is_paid_or_sold_drops(table):
    table.places("Ada", C1="books-0 vase-0").own(Ada="books-0 vase-0")
    table.places("Bo", ruby="A1", B1="books-1 album-1 vase-1", D2="cake-1")
    table.turn(Card.BUNDLE_AUCTION_WITH_DECORATIONS).divide(Ada="books-0 / ruby iris teddy vase-0")
    table.bids(Bo=2, Cy=None).takes(Bo="books-0").picks(Bo="album-1 cake-1")
    assert table.desk("Ada").mat == mat(C1="vase-0")
    assert table.desk("Bo").mat == mat(ruby="A1", B1="books-1 vase-1")


def test_selling_an_envelope_leaves_its_guest_on_the_mat(table):
    selling(Card.OPEN_AUCTION, table.places("Ada", ruby="A1")).bids(Bo=1, Cy=None)
    assert table.picks(Bo="vase-1").desk("Ada").mat == mat(ruby="A1")


def test_each_decoration_owned_is_a_point_but_only_with_auctions(table):
    assert table.own(Ada="vase-0 vase-1", Bo="").shoot().finish().scores == [2, 0, 10]
    assert RulesTable().shoot().finish().scores == [0, 0, 0]


# The bidding


def test_a_live_lot_with_no_bid_closes_after_ten_seconds_and_a_pass_adds_none(table):
    assert sales(selling(Card.OPEN_AUCTION, table).wait(9).bids(Bo=None).wait(ms=999)) == []
    assert sales(table.wait(ms=1)) == [(None, 0)]


def test_each_live_bid_leaves_six_seconds_for_another(table):
    selling(Card.OPEN_AUCTION, table).wait(9).bids(Cy=1).wait(5).bids(Bo=2).wait(5).bids(Cy=4)
    assert (table.phase.leader, table.phase.least) == (v.Call(2, 4), 5)
    assert sales(table.wait(5, ms=999)) == []
    assert sales(table.wait(ms=1)) == [("Cy", 4)]


def test_a_live_lot_closes_at_once_when_nobody_can_outbid_the_leader(table):
    assert sales(selling(Card.OPEN_AUCTION, table.own(Cy="vase-2")).bids(Bo=1)) == [("Bo", 1)]


def test_the_seller_the_leader_and_whoever_has_passed_cannot_bid():
    table = selling(Card.OPEN_AUCTION, RulesTable(4, auctions=True).hold(Ada="ruby iris"))
    table.bids(Cy=None, Bo=1)
    for name in ("Ada", "Bo", "Cy"):
        with table.refuses("not_bidding"):
            table.bids(**{name: 2})


@pytest.mark.parametrize("card", [Card.OPEN_AUCTION, Card.SEALED_BIDS, Card.ONCE_ROUND])
def test_a_bid_is_positive_and_within_ones_means(table, card):
    selling(card, table.own(Bo="vase-1 cake-1"))
    with table.refuses("beyond_means", "only 2"):
        table.bids(Bo=3)
    with table.refuses("bid_too_low", "at least 1"):
        table.bids(Bo=-1)
    assert table.bids(Bo=2, Cy=None).purses == [12, 0, 10]


@pytest.mark.parametrize("card", [Card.OPEN_AUCTION, Card.ONCE_ROUND])
def test_a_spoken_bid_must_beat_the_last(table, card):
    with selling(card, table).bids(Bo=3).refuses("bid_too_low", "at least 4"):
        table.bids(Cy=3)


def test_a_bid_after_the_hammer_is_refused_and_never_lands_on_the_next_lot(table):
    step = selling(Card.OPEN_AUCTION, table).view().step
    with table.wait(10).refuses("after_the_hammer"):
        table.bids(Cy=1)
    with table.picks(Bo="otto").refuses("after_the_hammer"):
        table.does("Cy", a.Bid(1, step=step))


def test_a_sealed_bid_is_made_once_in_secret_and_may_be_lower_than_another(table):
    selling(Card.SEALED_BIDS, table).bids(Cy=5).wait(HOUR)
    assert table.view("Cy").phase.calls == (v.Call(2, 5),)
    assert table.view("Bo").phase.calls == (v.Call(2, None),)
    with table.refuses("not_bidding"):
        table.bids(Cy=6)
    assert sales(table.bids(Bo=1)) == [("Cy", 5)]


def test_a_sealed_bid_of_nothing_is_a_pass(table):
    assert sales(selling(Card.SEALED_BIDS, table).bids(Bo=0, Cy=0)) == [(None, 0)]


@pytest.mark.parametrize("bids", [{"Ada": 2, "Cy": 2}, {"Cy": 2, "Ada": 2}])
def test_a_tie_goes_to_the_nearest_on_the_sellers_left(table, bids):
    table.rig(first=1).turn(Card.SEALED_BIDS).picks(Bo="otto")
    assert sales(table.bids(**bids)) == [("Cy", 2)]


def test_once_round_gives_each_one_say_from_the_sellers_left(table):
    with selling(Card.ONCE_ROUND, table).wait(HOUR).refuses("not_bidding"):
        table.bids(Cy=1)
    assert sales(table.bids(Bo=1, Cy=2)) == [("Cy", 2)]


def test_a_pace_opens_the_sealed_bids_after_thirty_seconds():
    table = selling(Card.SEALED_BIDS, saleroom(pace=60)).wait(20).bids(Cy=1)
    assert sales(table.wait(9, ms=999)) == []
    assert sales(table.wait(ms=1)) == [("Cy", 1)]


def test_a_pace_gives_each_thirty_seconds_once_round_and_then_passes_for_them():
    table = selling(Card.ONCE_ROUND, saleroom(pace=60))
    assert table.wait(30).wait(29, ms=999).waiting_for == ["Cy"]
    assert sales(table.bids(Cy=1)) == [("Cy", 1)]

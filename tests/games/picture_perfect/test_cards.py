from collections import Counter

import pytest

from parlour.engine.chance import Chance
from parlour.games.picture_perfect.pieces.cards import (
    EXPANSION_AUCTIONS,
    EXPANSION_EXCHANGES,
    draw_cards,
)
from parlour.games.picture_perfect.pieces.options import Mode, Options

FOR_TWO = "pass_left pass_right help_yourself trade_with_the_middle a_peek open_house new_company"
BASE_AUCTIONS = (
    "open_auction open_auction_of_two from_the_middle sealed_bids sealed_bids_for_two once_round"
)
LARGE = "bundle_left bundle_market bundle_on_show choose_your_partner"
BUNDLE_AUCTIONS = "bundle_auction bundle_auction bundle_auction_with_decorations"
TABLES = [
    (2, False, FOR_TWO, "bundle_left bundle_on_show bundle_for_the_middle choose_for_two"),
    *((n, False, f"{FOR_TWO} both_neighbours", f"{LARGE} bundle_right") for n in (3, 4)),
    *((n, False, f"{FOR_TWO} both_neighbours", LARGE) for n in (5, 6)),
    *(
        (n, True, BASE_AUCTIONS, f"{BUNDLE_AUCTIONS} bundle_auction_with_decorations")
        for n in (3, 4)
    ),
    *((n, True, BASE_AUCTIONS, BUNDLE_AUCTIONS) for n in (5, 6)),
]
at_every_table = pytest.mark.parametrize(("players", "auctions", "base", "new"), TABLES)


def draws(players, **options):
    found = [draw_cards(Options(**options), players, Chance(seed)) for seed in range(60)]
    assert {len(cards) for cards in found} == {6}
    return found


def test_the_box_has_seven_and_four_cards_and_for_large_tables_four_and_three_more():
    boxes = (EXPANSION_EXCHANGES, EXPANSION_AUCTIONS)
    assert [sum(most <= 4 for *_, most in box) for box in boxes] == [7, 4]
    assert [sum(fewest == 5 for _, fewest, _ in box) for box in boxes] == [4, 3]


@at_every_table
def test_a_heist_shuffles_all_the_new_cards_with_enough_old_to_make_six(
    players, auctions, base, new
):
    found = draws(players, mode=Mode.PICKPOCKET, auctions=auctions)
    assert all(Counter(cards) >= Counter(new.split()) for cards in found)
    assert all(Counter(cards) <= Counter(f"{base} {new}".split()) for cards in found)
    assert set().union(*found) == {*base.split(), *new.split()}
    assert {cards[0] in new.split() for cards in found} == {True, False}


@at_every_table
def test_the_classic_game_draws_six_of_the_base_cards(players, auctions, base, new):
    assert set().union(*draws(players, auctions=auctions)) == {*base.split()}


@at_every_table
@pytest.mark.parametrize(
    "options", [{"mode": Mode.PARTY}, {"mode": Mode.EVERYONE}, {"expansion_cards": True}]
)
def test_the_new_cards_can_be_mixed_into_a_game_with_no_heist(
    options, players, auctions, base, new
):
    found = draws(players, auctions=auctions, **options)
    assert set().union(*found) == {*base.split(), *new.split()}
    assert not all(Counter(cards) >= Counter(new.split()) for cards in found)

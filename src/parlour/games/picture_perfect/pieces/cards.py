"""The exchange and auction cards, and which tables they are for."""

from enum import StrEnum

from parlour.engine.chance import Chance
from parlour.games.picture_perfect.pieces.options import Mode, Options

ROUNDS = 6


class Card(StrEnum):
    PASS_LEFT = "pass_left"
    PASS_RIGHT = "pass_right"
    HELP_YOURSELF = "help_yourself"
    BOTH_NEIGHBOURS = "both_neighbours"
    TRADE_WITH_THE_MIDDLE = "trade_with_the_middle"
    A_PEEK = "a_peek"
    OPEN_HOUSE = "open_house"
    NEW_COMPANY = "new_company"

    BUNDLE_LEFT = "bundle_left"
    BUNDLE_RIGHT = "bundle_right"
    BUNDLE_MARKET = "bundle_market"
    BUNDLE_ON_SHOW = "bundle_on_show"
    BUNDLE_FOR_THE_MIDDLE = "bundle_for_the_middle"
    CHOOSE_YOUR_PARTNER = "choose_your_partner"
    CHOOSE_FOR_TWO = "choose_for_two"

    OPEN_AUCTION = "open_auction"
    OPEN_AUCTION_OF_TWO = "open_auction_of_two"
    FROM_THE_MIDDLE = "from_the_middle"
    SEALED_BIDS = "sealed_bids"
    SEALED_BIDS_FOR_TWO = "sealed_bids_for_two"
    ONCE_ROUND = "once_round"
    BUNDLE_AUCTION = "bundle_auction"
    BUNDLE_AUCTION_WITH_DECORATIONS = "bundle_auction_with_decorations"

    INTRODUCTIONS = "introductions"
    """No real card: the giving step of a game with twenty guests."""


Box = tuple[tuple[Card, int, int], ...]
"""Each physical card, with the fewest and the most players that it is for."""

BASE_EXCHANGES: Box = (
    (Card.PASS_LEFT, 2, 6),
    (Card.PASS_RIGHT, 2, 6),
    (Card.HELP_YOURSELF, 2, 6),
    (Card.BOTH_NEIGHBOURS, 3, 6),
    (Card.TRADE_WITH_THE_MIDDLE, 2, 6),
    (Card.A_PEEK, 2, 6),
    (Card.OPEN_HOUSE, 2, 6),
    (Card.NEW_COMPANY, 2, 6),
)
EXPANSION_EXCHANGES: Box = (
    (Card.BUNDLE_LEFT, 2, 4),
    (Card.BUNDLE_RIGHT, 3, 4),
    (Card.BUNDLE_MARKET, 3, 4),
    (Card.BUNDLE_ON_SHOW, 2, 4),
    (Card.BUNDLE_FOR_THE_MIDDLE, 2, 2),
    (Card.CHOOSE_YOUR_PARTNER, 3, 4),
    (Card.CHOOSE_FOR_TWO, 2, 2),
    (Card.BUNDLE_LEFT, 5, 6),
    (Card.BUNDLE_MARKET, 5, 6),
    (Card.BUNDLE_ON_SHOW, 5, 6),
    (Card.CHOOSE_YOUR_PARTNER, 5, 6),
)
BASE_AUCTIONS: Box = (
    (Card.OPEN_AUCTION, 3, 6),
    (Card.OPEN_AUCTION_OF_TWO, 3, 6),
    (Card.FROM_THE_MIDDLE, 3, 6),
    (Card.SEALED_BIDS, 3, 6),
    (Card.SEALED_BIDS_FOR_TWO, 3, 6),
    (Card.ONCE_ROUND, 3, 6),
)
EXPANSION_AUCTIONS: Box = (
    *[(Card.BUNDLE_AUCTION, 3, 4), (Card.BUNDLE_AUCTION_WITH_DECORATIONS, 3, 4)] * 2,
    *[(Card.BUNDLE_AUCTION, 5, 6)] * 2,
    (Card.BUNDLE_AUCTION_WITH_DECORATIONS, 5, 6),
)


def draw_cards(options: Options, players: int, chance: Chance) -> tuple[Card, ...]:
    base, expansion = (
        [card for card, fewest, most in box if fewest <= players <= most]
        for box in (
            (BASE_AUCTIONS, EXPANSION_AUCTIONS)
            if options.auctions
            else (BASE_EXCHANGES, EXPANSION_EXCHANGES)
        )
    )
    if options.theft:
        return chance.shuffled([*expansion, *chance.shuffled(base)][:ROUNDS])
    if options.mode is not Mode.CLASSIC or options.expansion_cards:
        base += expansion
    return chance.shuffled(base)[:ROUNDS]

"""The tiles and cards of a set, before any of it is drawn."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from parlour.engine.refusal import Refusal
from parlour.games.pictureka.board.album import Album
from parlour.games.pictureka.board.catalogue import load_catalogue
from parlour.games.pictureka.board.choose import TooFewPicturesError, choose
from parlour.games.pictureka.board.decks import make_cards
from parlour.games.pictureka.board.favourites import Tailoring, tailor
from parlour.games.pictureka.board.pack import Layout, pack_tiles
from parlour.games.pictureka.board.targets import NO_FAVOURITES
from parlour.games.pictureka.cards import Card, Colour
from parlour.games.pictureka.printing.order import Order
from parlour.games.pictureka.printing.wording import card_text

DECKS = (Colour.BLUE, Colour.GREEN, Colour.RED)


class Pieces(Struct, frozen=True):
    tiles: Sequence[tuple[Layout, Layout]]
    cards: Sequence[Card]
    """Deck by deck, in the set's language. A card's number is its place here, from 1."""
    emblems: Mapping[str, str]
    """The picture on each green or red card, by its subject."""
    album: Album

    def picture_on(self, card: Card) -> str:
        return card.subject if card.colour is Colour.BLUE else self.emblems[card.subject]


def choose_pieces(order: Order) -> Pieces:
    """The board that `make_board` gives for this seed, which keeps no placements to draw from."""
    random = Random(f"{order.density.value} {order.seed}")
    catalogue, favourites, own = (
        tailor(order.pack, order.targets, random)
        if order.pack or order.targets
        else Tailoring(load_catalogue(), NO_FAVOURITES, {})
    )
    try:
        choice = choose(
            catalogue,
            order.density,
            random,
            colour_missions=order.colour_missions,
            favourites=favourites,
        )
    except TooFewPicturesError as error:
        raise Refusal(
            "no_board",
            "The names of these pictures rule out too many others to fill a board. "
            "Name them more exactly, or choose a lighter board.",
        ) from error
    album = Album(own)
    tiles = pack_tiles(choice.tiles, choice.targets, random, album)
    cards = [
        replace(card, text=card_text(card, order.language))
        for card in make_cards(choice, catalogue, {}, random, favourites)
    ]
    cards.sort(key=lambda card: DECKS.index(card.colour))
    emblems = {each.category.id: each.category.emblem for each in choice.missions}
    return Pieces(tiles, cards, emblems, album)

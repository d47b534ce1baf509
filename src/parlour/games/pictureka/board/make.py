"""Makes a board from a seed: choose the pictures, pack them, label them, draw them."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from parlour.engine.pack import Pack
from parlour.engine.refusal import Refusal
from parlour.games.pictureka.board.album import Album
from parlour.games.pictureka.board.board import Board, Density, face_file
from parlour.games.pictureka.board.catalogue import Catalogue, load_catalogue
from parlour.games.pictureka.board.choose import Choice, TooFewPicturesError, choose
from parlour.games.pictureka.board.decks import make_cards, pictures_on_cards
from parlour.games.pictureka.board.draw import Sprites, card_webp, face_webp
from parlour.games.pictureka.board.examples import choose_examples
from parlour.games.pictureka.board.favourites import Tailoring, tailor
from parlour.games.pictureka.board.labels import label
from parlour.games.pictureka.board.pack import Layout, pack_tiles
from parlour.games.pictureka.board.targets import NO_FAVOURITES, Favourites
from parlour.games.pictureka.cards import Card, Colour


class Draft(NamedTuple):
    """A board whose pictures are chosen and placed, for a screen or for paper."""

    choice: Choice
    catalogue: Catalogue
    favourites: Favourites
    album: Album
    layouts: Sequence[tuple[Layout, Layout]]
    random: Random


def lay_out(
    seed: int, density: Density, colour_missions: bool, pack: Pack | None, targets: Sequence[str]
) -> Draft:
    random = Random(f"{density.value} {seed}")
    stock = Tailoring(load_catalogue(), NO_FAVOURITES, {})
    catalogue, favourites, own = tailor(pack, targets, random) if pack or targets else stock
    try:
        choice = choose(
            catalogue, density, random, colour_missions=colour_missions, favourites=favourites
        )
    except TooFewPicturesError as error:
        raise Refusal(
            "no_board",
            "The names of these pictures rule out too many others to fill a board. "
            "Name them more exactly, or choose a lighter board.",
        ) from error
    album = Album(own)
    layouts = pack_tiles(choice.tiles, choice.targets, random, album)
    return Draft(choice, catalogue, favourites, album, layouts, random)


def make_board(
    seed: int,
    density: Density,
    *,
    drawn: bool = True,
    colour_missions: bool = True,
    pack: Pack | None = None,
    targets: Sequence[str] = (),
    examples: bool = False,
) -> tuple[Board, dict[str, bytes]]:
    """The board, and its 18 faces as WebP files by name.

    An undrawn board has the same layout and cards, but no faces and no pictures on its cards.
    Without `colour_missions`, no card asks a player to tell colours apart. `targets`, and then the
    pack's pictures, are the first blue cards. A target that cannot be had is a Refusal.
    """
    choice, catalogue, favourites, album, layouts, random = lay_out(
        seed, density, colour_missions, pack, targets
    )
    tiles = tuple((label(front), label(back)) for front, back in layouts)
    if not drawn:
        cards = make_cards(choice, catalogue, {}, random, favourites)
        return Board(seed, density, tiles, cards), {}
    on_cards = pictures_on_cards(choice)
    sprites = Sprites((each for tile in layouts for face in tile for each in face), on_cards, album)
    images = {picture: card_webp(sprites.card(picture)) for picture in on_cards}
    cards = make_cards(choice, catalogue, images, random, favourites)
    if examples:
        cards = _with_examples(cards, choose_examples(choice, catalogue, random), sprites)
    faces = {
        face_file(tile, side): face_webp(sprites.face(layout))
        for tile, both in enumerate(layouts)
        for side, layout in enumerate(both)
    }
    return Board(seed, density, tiles, cards), faces


def _with_examples(
    cards: Sequence[Card], examples: Mapping[str, Sequence[str]], sprites: Sprites
) -> tuple[Card, ...]:
    pictures = {picture for three in examples.values() for picture in three}
    images = {picture: card_webp(sprites.example(picture)) for picture in pictures}
    return tuple(
        card
        if card.colour is Colour.BLUE
        else replace(card, examples=tuple(images[each] for each in examples[card.subject]))
        for card in cards
    )

"""Makes a board from a seed: choose the pictures, pack them, label them, draw them."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from parlour.engine.material import Material
from parlour.engine.pack import Pack
from parlour.engine.refusal import Refusal
from parlour.games.pictureka.board.board import Board, Density, Face, Theme, face_file
from parlour.games.pictureka.board.cards import Card, Colour
from parlour.games.pictureka.board.catalogue.art import installed_art
from parlour.games.pictureka.board.catalogue.catalogue import Catalogue, load_catalogue
from parlour.games.pictureka.board.catalogue.themes import suited_to
from parlour.games.pictureka.board.layout.labels import label
from parlour.games.pictureka.board.layout.layout import Layout, pack_tiles
from parlour.games.pictureka.board.layout.pictures import PictureSet
from parlour.games.pictureka.board.render.blank import blank_pose
from parlour.games.pictureka.board.render.draw import FACE_PIXELS
from parlour.games.pictureka.board.render.plan import (
    CATALOGUE_PART,
    Plan,
    Scene,
    Sticker,
    encode_plan,
)
from parlour.games.pictureka.board.render.repaint import paint
from parlour.games.pictureka.board.render.scenes import choose_scenes
from parlour.games.pictureka.board.render.sprites import Sprites, sides_for
from parlour.games.pictureka.board.secret import encode_board
from parlour.games.pictureka.board.select.choose import Choice, TooFewPicturesError, choose
from parlour.games.pictureka.board.select.custom import Customisation, custom_material
from parlour.games.pictureka.board.select.decks import make_cards, pictures_on_cards
from parlour.games.pictureka.board.select.examples import choose_examples
from parlour.games.pictureka.board.select.targets import NO_FAVOURITES, Favourites
from parlour.games.pictureka.board.spaces import is_space

Tiles = tuple[tuple[Face, Face], ...]
Cards = tuple[Card, ...]


class Draft(NamedTuple):
    """A board whose pictures are chosen and placed, for a screen or for paper."""

    choice: Choice
    catalogue: Catalogue
    favourites: Favourites
    picture_set: PictureSet
    layouts: Sequence[tuple[Layout, Layout]]
    random: Random
    scenes: dict[str, Scene]
    """By face file. Without a theme there are none."""


def lay_out(
    seed: int,
    density: Density,
    colour_missions: bool,
    pack: Pack | None,
    targets: Sequence[str],
    theme: Theme | None = None,
) -> Draft:
    random = Random(f"{density.value} {seed}")
    materials = Customisation(load_catalogue(), NO_FAVOURITES, {})
    catalogue, favourites, own = (
        custom_material(pack, targets, random, colour_missions=colour_missions)
        if pack or targets
        else materials
    )
    if theme:
        favourites = replace(favourites, suited=suited_to(theme))
    try:
        choice = choose(
            catalogue, density, random, colour_missions=colour_missions, favourites=favourites
        )
    except TooFewPicturesError as error:
        raise Refusal("no_board") from error
    picture_set = PictureSet(own)
    layouts = pack_tiles(choice.tiles, choice.targets, random, picture_set)
    scenes = choose_scenes(theme, seed) if theme else {}
    return Draft(choice, catalogue, favourites, picture_set, layouts, random, scenes)


def make_board(
    seed: int,
    density: Density,
    *,
    drawn: bool = True,
    colour_missions: bool = True,
    pack: Pack | None = None,
    targets: Sequence[str] = (),
    examples: bool = False,
    theme: Theme | None = None,
) -> tuple[Board, dict[str, bytes]]:
    """The board, and its 18 faces as WebP files by name.

    An undrawn board has the same layout and cards, but no faces and no pictures on its cards.
    Without `colour_missions`, no card asks a player to tell colours apart. `targets`, and then the
    pack's words and pictures, are the first blue cards. A target that cannot be had is a Refusal.
    """
    draft = lay_out(seed, density, colour_missions, pack, targets, theme)
    if not drawn:
        cards = make_cards(draft.choice, draft.catalogue, {}, draft.random, draft.favourites)
        return Board(seed, density, _labelled(draft), cards), {}
    tiles, cards, faces, _ = _draw(draft, examples)
    return Board(seed, density, tiles, cards), faces


def make_material(
    seed: int,
    density: Density,
    *,
    colour_missions: bool,
    pack: Pack | None,
    targets: Sequence[str],
    examples: bool,
    theme: Theme | None = None,
) -> Material:
    """A drawn board as it is stored, with all that it takes to paint its faces again."""
    draft = lay_out(seed, density, colour_missions, pack, targets, theme)
    tiles, cards, faces, plan = _draw(draft, examples)
    secret = encode_board(Board(seed, density, tiles, cards))
    used = {each for each in draft.choice.pictures.union(*plan.on_cards) if not is_space(each)}
    parts = {name: image.webp for name, image in draft.picture_set.own.items() if name in used}
    parts[CATALOGUE_PART] = installed_art().as_part()
    return replace(Material.of(secret, faces), plan=encode_plan(plan), parts=parts)


def _labelled(draft: Draft) -> Tiles:
    return tuple((label(front), label(back)) for front, back in draft.layouts)


def _draw(draft: Draft, with_examples: bool) -> tuple[Tiles, Cards, dict[str, bytes], Plan]:
    picture_set = draft.picture_set
    layouts = {
        face_file(tile, side): [each for each in layout if not is_space(each.picture)]
        for tile, both in enumerate(draft.layouts)
        for side, layout in enumerate(both)
    }
    sides = sides_for((each for face in layouts.values() for each in face), picture_set.own)
    sprites = Sprites(installed_art(), picture_set.own, sides)
    stickers = {file: _stickers(layout, picture_set) for file, layout in layouts.items()}
    plan = Plan(stickers, sides, on_cards=(), scenes=draft.scenes)
    with ThreadPoolExecutor(1) as meanwhile:
        faces = meanwhile.submit(paint, plan, sprites)
        cards, on_cards = _drawn_cards(draft, sprites, with_examples)
        return _labelled(draft), cards, faces.result(), replace(plan, on_cards=on_cards)


def _drawn_cards(
    draft: Draft, sprites: Sprites, with_examples: bool
) -> tuple[Cards, tuple[tuple[str, ...], ...]]:
    """The cards, and the pictures on each."""
    choice, catalogue, random = draft.choice, draft.catalogue, draft.random
    images = {picture: sprites.card(picture) for picture in pictures_on_cards(choice)}
    cards = make_cards(choice, catalogue, images, random, draft.favourites)
    examples = choose_examples(choice, catalogue, random) if with_examples else {}
    if examples:
        cards = _with_examples(cards, examples, sprites)
    return cards, tuple(
        (card.subject,)
        if card.colour is Colour.BLUE
        else (catalogue.categories[card.subject].emblem, *examples.get(card.subject, ()))
        for card in cards
    )


def _stickers(layout: Layout, picture_set: PictureSet) -> tuple[Sticker, ...]:
    return tuple(
        Sticker(
            each.picture,
            each.pose(FACE_PIXELS),
            blank_pose(each) if each.picture in picture_set.own else None,
        )
        for each in layout
    )


def _with_examples(
    cards: Sequence[Card], examples: Mapping[str, Sequence[str]], sprites: Sprites
) -> Cards:
    pictures = {picture for three in examples.values() for picture in three}
    images = {picture: sprites.example(picture) for picture in pictures}
    return tuple(
        card
        if card.colour is Colour.BLUE
        else replace(card, examples=tuple(images[each] for each in examples[card.subject]))
        for card in cards
    )

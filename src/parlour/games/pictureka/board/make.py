"""Makes a board from a seed: choose the pictures, pack them, label them, draw them."""

from random import Random

from parlour.games.pictureka.board.board import Board, Density, face_file
from parlour.games.pictureka.board.catalogue import load_catalogue
from parlour.games.pictureka.board.choose import choose
from parlour.games.pictureka.board.decks import make_cards, pictures_on_cards
from parlour.games.pictureka.board.draw import Sprites, card_webp, face_webp
from parlour.games.pictureka.board.labels import label
from parlour.games.pictureka.board.pack import pack_tiles


def make_board(
    seed: int, density: Density, *, drawn: bool = True, colour_missions: bool = True
) -> tuple[Board, dict[str, bytes]]:
    """The board, and its 18 faces as WebP files by name.

    An undrawn board has the same layout and cards, but no faces and no pictures on its cards.
    Without `colour_missions`, no card asks a player to tell colours apart.
    """
    random = Random(f"{density.value} {seed}")
    catalogue = load_catalogue()
    choice = choose(catalogue, density, random, colour_missions=colour_missions)
    layouts = pack_tiles(choice.tiles, choice.targets, random)
    faces: dict[str, bytes] = {}
    images: dict[str, bytes] = {}
    if drawn:
        on_cards = pictures_on_cards(choice)
        sprites = Sprites((each for tile in layouts for face in tile for each in face), on_cards)
        images = {picture: card_webp(sprites.card(picture)) for picture in on_cards}
        faces = {
            face_file(tile, side): face_webp(sprites.face(layout))
            for tile, both in enumerate(layouts)
            for side, layout in enumerate(both)
        }
    tiles = tuple((label(front), label(back)) for front, back in layouts)
    return Board(seed, density, tiles, make_cards(choice, catalogue, images, random)), faces

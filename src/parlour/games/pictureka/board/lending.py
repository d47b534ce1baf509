"""The catalogue, for a game that has no pictures of its own.

Only the processes that draw pay for loading the drawing libraries.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from parlour.engine.capabilities import Catalogue
from parlour.games.pictureka.board.catalogue import vocabulary
from parlour.games.pictureka.board.catalogue.catalogue import familiar_pictures, load_catalogue
from parlour.games.pictureka.board.catalogue.word_pictures import answers_to, choosable_pictures
from parlour.games.pictureka.board.catalogue.words import named_like, namesakes

if TYPE_CHECKING:
    from PIL import Image

PIXELS = 288
INK_PIXELS = 5
DRAWING_PIXELS = PIXELS - 2 * (INK_PIXELS + 1)
# A class would snigger at these, and tap them to see them on the big screen.
NO_DECOYS = {"eggplant", "one-piece-swimsuit", "peach", "pile-of-poo", "taco"}


@lru_cache(maxsize=256)
def sticker(picture: str) -> bytes:
    from parlour.games.pictureka.board.catalogue.art import installed_art
    from parlour.games.pictureka.board.render.draw import sprite_of_svg

    return _outlined(sprite_of_svg(installed_art().svg(picture), DRAWING_PIXELS))


def own_sticker(image: bytes | None) -> bytes:
    from parlour.games.pictureka.board.own_image import OwnImage
    from parlour.games.pictureka.board.render.blank import blank_sprite
    from parlour.games.pictureka.board.render.draw import sprite_of

    return _outlined(sprite_of(OwnImage(image).render(DRAWING_PIXELS)) if image else blank_sprite())


def _outlined(sprite: "Image.Image") -> bytes:
    from parlour.games.pictureka.board.render.draw import card_webp, upright

    return card_webp(upright(sprite, PIXELS, INK_PIXELS))


def could_be(picture: str, names: Iterable[str], language: str) -> set[str]:
    pictures = choosable_pictures()
    found = namesakes(picture).union(*(named_like(name, language) for name in names if name))
    found |= answers_to(picture)
    if known := pictures.get(picture):
        found.update(id for id, each in pictures.items() if each.look_alikes & known.look_alikes)
        found.update(known.parts)
    return found | {id for id, each in pictures.items() if found.intersection(each.parts)}


@cache
def decoys() -> list[str]:
    """A word in a language that we cannot read is least likely to be one of the rarer things."""
    pictures, familiar = load_catalogue().pictures, familiar_pictures()
    groups = {group for id in familiar for group in pictures[id].look_alikes}
    rare = (each for each in pictures.values() if each.id not in familiar and not each.parts)
    return [
        each.id for each in rare if groups.isdisjoint(each.look_alikes) and each.id not in NO_DECOYS
    ]


CATALOGUE = Catalogue(vocabulary.VOCABULARY, sticker, own_sticker, could_be, decoys)

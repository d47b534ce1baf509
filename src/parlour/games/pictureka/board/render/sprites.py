"""One board's pictures, ready to paint."""

from collections.abc import Callable, Container, Iterable, Mapping
from functools import lru_cache

from PIL import Image

from parlour.games.pictureka.board.catalogue.art import Art
from parlour.games.pictureka.board.layout.placement import Placement
from parlour.games.pictureka.board.own_image import OwnImage
from parlour.games.pictureka.board.render import draw

OWN_SIDES = (264, 528)
"""Half the square round an uploaded picture, and all of it, since neither needs resampling."""
OWN_STRETCH = 0.8
"""The most that is shown of each pixel's width, since turning blurs a photograph."""
CACHED_CARDS = 1024
"""At about 4 kB each."""

Framing = Callable[[Image.Image], Image.Image]


def sides_for(placements: Iterable[Placement], own: Container[str]) -> dict[str, int]:
    """The side at which to render each own picture, for its largest use."""
    half, whole = OWN_SIDES
    return {
        each.picture: half if each.width * draw.FACE_PIXELS <= half * OWN_STRETCH else whole
        for each in sorted(placements, key=lambda each: each.width)
        if each.picture in own
    }


class Sprites:
    def __init__(self, art: Art, own: Mapping[str, OwnImage], sides: Mapping[str, int]) -> None:
        self._art, self.own, self._sides = art, own, sides
        self._sprites: dict[str, Image.Image] = {}

    def on_face(self, picture: str) -> Image.Image | str:
        """An own picture's sprite, or the SVG of one of the catalogue's."""
        return self._own_sprite(picture) if picture in self.own else self._art.svg(picture)

    def card(self, picture: str) -> bytes:
        return self._framed(picture, draw.card_of)

    def example(self, picture: str) -> bytes:
        return self._framed(picture, draw.example_of)

    def _framed(self, picture: str, framing: Framing) -> bytes:
        if picture in self.own:
            return draw.card_webp(framing(self._own_sprite(picture)))
        return _framed_svg(self._art.svg(picture), framing)

    def _own_sprite(self, picture: str) -> Image.Image:
        if picture not in self._sprites:
            side = self._sides.get(picture, OWN_SIDES[0])
            self._sprites[picture] = draw.sprite_of(self.own[picture].render(side))
        return self._sprites[picture]


@lru_cache(maxsize=CACHED_CARDS)
def _framed_svg(svg: str, framing: Framing) -> bytes:
    return draw.card_webp(framing(draw.sprite_of_svg(svg, draw.CARD_SQUARE_PIXELS)))

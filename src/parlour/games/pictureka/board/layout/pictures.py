"""Every picture that one board may use: the catalogue's drawings, and a pack's own."""

from collections.abc import Mapping

from PIL import Image

from parlour.games.pictureka.board.catalogue.art import render
from parlour.games.pictureka.board.layout.outline import Outline, outline_of, trace
from parlour.games.pictureka.board.layout.stencils import SQUARE, cut
from parlour.games.pictureka.board.own_image import OwnImage


class PictureSet:
    """A pack's ids mean nothing outside it, so nothing of it is kept beyond its own board."""

    def __init__(self, own: Mapping[str, OwnImage]) -> None:
        self.own = own
        self._outlines = {picture: trace(cut(self.render(picture, SQUARE))) for picture in own}

    def render(self, picture: str, pixels: int) -> Image.Image:
        """The picture, upright on a transparent square."""
        if picture in self.own:
            return self.own[picture].render(pixels)
        return render(picture, pixels)

    def outline(self, picture: str) -> Outline:
        return self._outlines.get(picture) or outline_of(picture)


CATALOGUE_ONLY = PictureSet({})

"""Every picture that one board may use: the catalogue's drawings, and a pack's own."""

from collections.abc import Mapping
from io import BytesIO

from PIL import Image

from parlour.games.pictureka.board.catalogue.art import FILLED, render
from parlour.games.pictureka.board.layout.outline import Outline, outline_of, trace
from parlour.games.pictureka.board.layout.stencils import SQUARE, cut


class PictureSet:
    """A pack's ids mean nothing outside it, so nothing of it is kept beyond its own board."""

    def __init__(self, own: Mapping[str, bytes]) -> None:
        self.own = own
        self._outlines = {picture: trace(cut(self.render(picture, SQUARE))) for picture in own}

    def render(self, picture: str, pixels: int) -> Image.Image:
        """The picture, upright on a transparent square."""
        if picture in self.own:
            return render_own(self.own[picture], pixels)
        return render(picture, pixels)

    def outline(self, picture: str) -> Outline:
        return self._outlines.get(picture) or outline_of(picture)


def render_own(webp: bytes, pixels: int) -> Image.Image:
    image = Image.open(BytesIO(webp), formats=["WEBP"]).convert("RGBA")
    side = round(max(image.size) / FILLED)
    square = Image.new("RGBA", (side, side))
    square.paste(image, ((side - image.width) // 2, (side - image.height) // 2))
    return square.resize((pixels, pixels), Image.Resampling.LANCZOS)


CATALOGUE_ONLY = PictureSet({})

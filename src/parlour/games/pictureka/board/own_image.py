"""A pack's picture or a text sticker, decoded once for all that a board needs of it."""

from functools import cached_property
from io import BytesIO

from PIL import Image

from parlour.engine.pack import Fault
from parlour.games.pictureka.board.catalogue.art import FAINT, FILLED

FEWEST_PIXELS = 32
"""Along a picture's longer side."""
LEAST_PAINT = 0.02
"""Of the square round a picture. A pencil paints a sixth of its own."""


class OwnImage:
    """It is somebody's own, so nothing may keep it beyond its board."""

    def __init__(self, webp: bytes) -> None:
        self.webp = webp

    def fault(self) -> Fault | None:
        """Why nobody could find this picture on a board."""
        try:
            image = self._decoded
        except (OSError, Image.DecompressionBombError):
            return "unreadable"
        side = max(image.size)
        if side < FEWEST_PIXELS:
            return "too_small"
        if sum(image.getchannel(3).histogram()[FAINT:]) < LEAST_PAINT * side * side:
            return "too_faint"
        return None

    def render(self, pixels: int) -> Image.Image:
        """Upright on a transparent square."""
        image = self._decoded
        side = round(max(image.size) / FILLED)
        square = Image.new("RGBa", (side, side))
        square.paste(image, ((side - image.width) // 2, (side - image.height) // 2))
        small = square.resize((pixels, pixels), Image.Resampling.LANCZOS, reducing_gap=1)
        return small.convert("RGBA")

    @cached_property
    def _decoded(self) -> Image.Image:
        """With premultiplied alpha."""
        return Image.open(BytesIO(self.webp), formats=["WEBP"]).convert("RGBA").convert("RGBa")

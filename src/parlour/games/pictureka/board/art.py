"""The drawings themselves: Noto Emoji, which the client's build takes from npm."""

from functools import cache
from io import BytesIO
from pathlib import Path

import msgspec
import resvg_py
from PIL import Image

ART = Path(__file__).parent / "art" / "pictures.json"
FAINT = 48
"""The least alpha, of 255, that counts as part of a drawing rather than a glow or a soft edge."""


class MissingArtError(Exception):
    def __init__(self, what: str) -> None:
        super().__init__(
            f"The art for {what} is missing; run `npm ci` and `node scripts/take-art.mjs` in web/."
        )


def render(picture: str, pixels: int) -> Image.Image:
    """The picture, upright on a transparent square."""
    drawing = _drawings().get(picture)
    if drawing is None:
        raise MissingArtError(picture)
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128">{drawing}</svg>'
    png = resvg_py.svg_to_bytes(svg, width=pixels, height=pixels, skip_system_fonts=True)
    return Image.open(BytesIO(png), formats=["PNG"])


@cache
def _drawings() -> dict[str, str]:
    try:
        return msgspec.json.decode(ART.read_bytes(), type=dict[str, str])
    except FileNotFoundError:
        raise MissingArtError("Pictureka!") from None

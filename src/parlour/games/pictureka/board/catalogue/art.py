"""The drawings themselves: Noto Emoji, which the client's build takes from npm, and our own."""

import zlib
from functools import cache
from io import BytesIO
from pathlib import Path

import msgspec
import resvg_py
from msgspec import Struct
from PIL import Image

from parlour.engine.memo import memoised
from parlour.games.pictureka.board.catalogue.odd import EM, Layer, load_odd_pictures

Square = tuple[float, float, float]
"""Left, top and side."""

ART = Path(__file__).parents[1] / "art" / "pictures.json"
DRAWINGS = Path(__file__).parents[1] / "drawings"
"""Our own, for the word pictures that Noto lacks."""
FAINT = 48
"""The least alpha, of 255, that counts as part of a drawing rather than a glow or a soft edge."""
EASEL: Square = (-EM, -EM, 3 * EM)
"""Where an odd picture's layers may lie."""
EASEL_PIXELS = 128
FILLED = 0.97
"""How much of its square's side an odd picture spans."""
PART_EFFORT = 4
"""Of 9. Effort 6 saves a twentieth of the bytes, and takes three times as long."""


class MissingArtError(Exception):
    def __init__(self, what: str) -> None:
        super().__init__(
            f"The art for {what} is missing; run `npm ci` and `node scripts/take-art.mjs` in web/."
        )


class Art(Struct, frozen=True, dict=True):
    """One catalogue's drawings: the installed one's, or those that a stored board was made with."""

    drawings: dict[str, str]
    """SVG, for each plain picture."""
    odd: dict[str, tuple[Layer, ...]]

    @classmethod
    def from_part(cls, part: bytes) -> "Art":
        return msgspec.msgpack.decode(zlib.decompress(part), type=cls)

    @memoised
    def as_part(self) -> bytes:
        """The same for every board, so that it is stored once."""
        return zlib.compress(msgspec.msgpack.encode(self, order="deterministic"), PART_EFFORT)

    def render(self, picture: str, pixels: int) -> Image.Image:
        """The picture, upright on a transparent square."""
        return _render(self.svg(picture), pixels)

    def svg(self, picture: str) -> str:
        """A whole document, for a square that the picture fills."""
        drawing = self.drawing(picture)
        return _svg(drawing, _square_round(drawing) if picture in self.odd else (0, 0, EM))

    def drawing(self, picture: str) -> str:
        if picture not in self.odd:
            return self._plain(picture)
        return "".join(
            _placed(self._plain(layer.part), layer, f"layer-{index}")
            for index, layer in enumerate(self.odd[picture])
        )

    def _plain(self, picture: str) -> str:
        if picture not in self.drawings:
            raise MissingArtError(picture)
        return self.drawings[picture]


@cache
def installed_art() -> Art:
    try:
        drawings = msgspec.json.decode(ART.read_bytes(), type=dict[str, str])
    except FileNotFoundError:
        raise MissingArtError("Pictureka!") from None
    drawings |= {file.stem: file.read_text(encoding="utf-8") for file in DRAWINGS.glob("*.svg")}
    return Art(drawings, {name: each.layers for name, each in load_odd_pictures().items()})


def render(picture: str, pixels: int) -> Image.Image:
    return installed_art().render(picture, pixels)


def checksum(picture: str) -> str:
    """It changes if the picture is redrawn."""
    return f"{zlib.crc32(installed_art().drawing(picture).encode()):08x}"


def _svg(drawing: str, square: Square) -> str:
    left, top, side = square
    view = f"{left} {top} {side} {side}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{drawing}</svg>'


def _render(svg: str, pixels: int) -> Image.Image:
    png = resvg_py.svg_to_bytes(svg, width=pixels, height=pixels, skip_system_fonts=True)
    return Image.open(BytesIO(png), formats=["PNG"])


@cache
def _square_round(drawing: str) -> Square:
    """The square that an odd picture fills as a plain picture does its own."""
    box = _render(_svg(drawing, EASEL), EASEL_PIXELS).getbbox()
    if box is None:
        raise MissingArtError("an odd picture")
    left, top, right, bottom = (edge * EASEL[2] / EASEL_PIXELS for edge in box)
    side = max(right - left, bottom - top) / FILLED
    x, y = EASEL[0] + (left + right) / 2, EASEL[1] + (top + bottom) / 2
    return x - side / 2, y - side / 2, side


def _placed(drawing: str, layer: Layer, name: str) -> str:
    across = -layer.scale if layer.mirror else layer.scale
    pose = (
        f"translate({layer.at[0]} {layer.at[1]}) rotate({layer.turn}) "
        f"scale({across} {layer.scale}) translate({-layer.pin[0]} {-layer.pin[1]})"
    )
    placed = f'<g transform="{pose}">{drawing}</g>'
    if not layer.within:
        return placed
    clip = f'<clipPath id="{name}"><path d="{layer.within}"/></clipPath>'
    return f'{clip}<g clip-path="url(#{name})">{placed}</g>'

"""The drawings themselves: Noto Emoji, which the client's build takes from npm."""

import zlib
from functools import cache
from io import BytesIO
from pathlib import Path

import msgspec
import resvg_py
from PIL import Image

from parlour.games.pictureka.board.odd import EM, Layer, load_odd_pictures

Square = tuple[float, float, float]
"""Left, top and side."""

ART = Path(__file__).parent / "art" / "pictures.json"
FAINT = 48
"""The least alpha, of 255, that counts as part of a drawing rather than a glow or a soft edge."""
EASEL: Square = (-EM, -EM, 3 * EM)
"""Where an odd picture's layers may lie."""
EASEL_PIXELS = 128
FILLED = 0.97
"""How much of its square's side an odd picture spans."""


class MissingArtError(Exception):
    def __init__(self, what: str) -> None:
        super().__init__(
            f"The art for {what} is missing; run `npm ci` and `node scripts/take-art.mjs` in web/."
        )


def render(picture: str, pixels: int) -> Image.Image:
    """The picture, upright on a transparent square."""
    if picture in load_odd_pictures():
        return _render(*_put_together(picture), pixels)
    return _render(_drawing(picture), (0, 0, EM), pixels)


def checksum(picture: str) -> str:
    """It changes if the picture is redrawn."""
    drawing = _layered(picture) if picture in load_odd_pictures() else _drawing(picture)
    return f"{zlib.crc32(drawing.encode()):08x}"


def _render(drawing: str, square: Square, pixels: int) -> Image.Image:
    left, top, side = square
    view = f"{left} {top} {side} {side}"
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{drawing}</svg>'
    png = resvg_py.svg_to_bytes(svg, width=pixels, height=pixels, skip_system_fonts=True)
    return Image.open(BytesIO(png), formats=["PNG"])


@cache
def _put_together(picture: str) -> tuple[str, Square]:
    """An odd picture's drawing, and the square that it fills as a plain picture does its own."""
    drawing = _layered(picture)
    box = _render(drawing, EASEL, EASEL_PIXELS).getbbox()
    if box is None:
        raise MissingArtError(picture)
    left, top, right, bottom = (edge * EASEL[2] / EASEL_PIXELS for edge in box)
    side = max(right - left, bottom - top) / FILLED
    x, y = EASEL[0] + (left + right) / 2, EASEL[1] + (top + bottom) / 2
    return drawing, (x - side / 2, y - side / 2, side)


def _layered(picture: str) -> str:
    layers = load_odd_pictures()[picture].layers
    return "".join(_placed(layer, f"layer-{index}") for index, layer in enumerate(layers))


def _placed(layer: Layer, name: str) -> str:
    across = -layer.scale if layer.mirror else layer.scale
    pose = (
        f"translate({layer.at[0]} {layer.at[1]}) rotate({layer.turn}) "
        f"scale({across} {layer.scale}) translate({-layer.pin[0]} {-layer.pin[1]})"
    )
    placed = f'<g transform="{pose}">{_drawing(layer.part)}</g>'
    if not layer.within:
        return placed
    clip = f'<clipPath id="{name}"><path d="{layer.within}"/></clipPath>'
    return f'{clip}<g clip-path="url(#{name})">{placed}</g>'


def _drawing(picture: str) -> str:
    if picture not in _drawings():
        raise MissingArtError(picture)
    return _drawings()[picture]


@cache
def _drawings() -> dict[str, str]:
    try:
        return msgspec.json.decode(ART.read_bytes(), type=dict[str, str])
    except FileNotFoundError:
        raise MissingArtError("Pictureka!") from None

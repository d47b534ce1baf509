"""Draws the catalogue's SVG straight onto a face, with ThorVG.

resvg is ten times as slow, mostly because it gives only PNG. It stays the standard, which a test
holds every drawing to, and it alone is given anybody's own SVG.
"""

import re
from collections.abc import Iterable
from threading import Lock

from PIL import Image
from thorvg_python.base import Matrix, Result
from thorvg_python.canvas.sw import SwCanvas
from thorvg_python.engine import Engine
from thorvg_python.paint.picture import Picture

from parlour.games.pictureka.board.layout.placement import Pose

UPRIGHT = Pose(0.5, 0.5, 1.0, 0.0, 1.0, (0, 0, 0, 0))
"""Filling the square."""

_ENGINE = Engine(threads=0)
_LOCK = Lock()  # the binding sets each function's types anew for each call
_ALIAS = re.compile(r'<use href="#(\w+)" id="(\w+)"/>')
_RGBA = re.compile(r"rgba\((\d+, \d+, \d+), [.\d]+\)")


def drawn(svgs: Iterable[tuple[str, Pose]], pixels: int) -> Image.Image:
    """On a transparent square, with premultiplied alpha."""
    with _LOCK:
        canvas = SwCanvas(_ENGINE)
        try:
            canvas.set_target(pixels, pixels)
            for svg, pose in svgs:
                _check(canvas.add(_placed(svg, pose, pixels)))
            canvas.draw(False)  # which refuses an empty canvas
            canvas.sync()
        finally:
            canvas.destroy()
    assert canvas.buffer_arr
    return Image.frombytes("RGBa", (pixels, pixels), memoryview(canvas.buffer_arr))


def _placed(svg: str, pose: Pose, pixels: int) -> Picture:
    picture = Picture(_ENGINE)
    _check(picture.load_data(_simplified(svg).encode(), "svg", None, True))
    side, cos, sin = pose.width * pixels, pose.cos, pose.sin
    _check(picture.set_size(side, side))
    x, y = pose.x * pixels - (cos - sin) * side / 2, pose.y * pixels - (sin + cos) * side / 2
    _check(picture.set_transform(Matrix(cos, -sin, x, sin, cos, y, 0, 0, 1)))
    return picture


def _simplified(svg: str) -> str:
    """ThorVG cannot clip by a <use> of a <use>, and takes rgba() for black."""
    for target, alias in _ALIAS.findall(svg):
        svg = svg.replace(f'href="#{alias}"', f'href="#{target}"')
    return _RGBA.sub(r"rgb(\1)", svg)  # Noto gives the opacity again, in stop-opacity


def _check(result: Result) -> None:
    if result != Result.SUCCESS:
        raise ValueError(f"ThorVG cannot draw a picture: {result!r}")

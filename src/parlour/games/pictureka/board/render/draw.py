"""Paints faces and card pictures: each drawing outlined in ink, the faces on cream or a scene."""

from collections.abc import Sequence
from io import BytesIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image, WebPImagePlugin  # noqa: F401 (or saving imports every format there is)

from parlour.games.pictureka.board.catalogue.art import FAINT
from parlour.games.pictureka.board.layout.dilate import widen
from parlour.games.pictureka.board.layout.placement import INK_WIDTH, Pose
from parlour.games.pictureka.board.render import vectors
from parlour.games.pictureka.board.render.plan import Scene
from parlour.games.pictureka.board.render.scenes import paint_scene

PAPER = (0xFA, 0xF2, 0xDD)
INK = (0x24, 0x1C, 0x1A)
FACE_PIXELS = 960
FACE_QUALITY = 75
CARD_PIXELS = 192
CARD_INK_PIXELS = 4
CARD_SQUARE_PIXELS = CARD_PIXELS - 2 * (CARD_INK_PIXELS + 1)
EXAMPLE_PIXELS = 96
EXAMPLE_INK_PIXELS = 2
CARD_QUALITY = 80
EFFORT = 2
"""Of 6. Against effort 0 it saves a sixth of the bytes, for about a tenth of a board's cost."""
SAMPLES = 2
"""Across and down each pixel. Pillow averages four of the nearest faster than it interpolates."""

# Ink follows the solid paint only. Behind a glow it would look like a smudge.
_SOLID = np.interp(range(256), (FAINT, 255 - FAINT), (0, 255)).round().astype(int).tolist()
_PAPER_TO_INK = np.linspace(PAPER, INK, 256).round().astype(np.uint8).tobytes()


def paint_face(
    pictures: Sequence[tuple[Image.Image | str, Pose]], scene: Scene | None = None
) -> Image.Image:
    """Each picture is a sprite or an SVG."""
    svgs = ((each, pose) for each, pose in pictures if isinstance(each, str))
    layer = vectors.drawn(svgs, FACE_PIXELS)
    for each, pose in pictures:
        if not isinstance(each, str):
            sprite, corner = lay(each, pose, FACE_PIXELS, SAMPLES)
            layer.paste(sprite, corner, sprite)
    alpha = np.asarray(layer.getchannel(3))
    layer.paste(0, mask=Image.fromarray(_glow(alpha)))
    glass = _glass(alpha) * np.uint8(255)
    inked = Image.fromarray(_smoothed(widen(alpha | glass, INK_WIDTH * FACE_PIXELS))).point(_SOLID)
    ink = Image.fromarray(np.minimum(np.asarray(inked), ~_smoothed(glass)))
    if scene:
        face = paint_scene(scene, inked)
        face.paste(INK, mask=ink)
    else:
        ink.putpalette(_PAPER_TO_INK)
        face = ink.convert("RGB")
    face.paste(layer, mask=layer)
    return face


def card_of(sprite: Image.Image) -> Image.Image:
    """The picture upright, on a transparent ground."""
    return upright(sprite, CARD_PIXELS, CARD_INK_PIXELS)


def example_of(sprite: Image.Image) -> Image.Image:
    """As on a card, but smaller."""
    return upright(sprite, EXAMPLE_PIXELS, EXAMPLE_INK_PIXELS)


def face_webp(face: Image.Image) -> bytes:
    file = BytesIO()
    face.save(file, "WEBP", quality=FACE_QUALITY, method=EFFORT)
    return file.getvalue()


def card_webp(card: Image.Image) -> bytes:
    file = BytesIO()
    card.save(file, "WEBP", quality=CARD_QUALITY, method=EFFORT)
    return file.getvalue()


def sprite_of(drawing: Image.Image) -> Image.Image:
    """The drawing with premultiplied alpha, and paper behind its glass so no ink shows through."""
    alpha = np.asarray(drawing.getchannel("A"))
    if (glow := _glow(alpha)).any():
        drawing.putalpha(Image.fromarray(alpha * ~glow))
    if (glass := _glass(alpha)).any():
        backing = Image.new("RGBA", drawing.size, PAPER)
        backing.putalpha(Image.fromarray(glass).convert("L"))
        return Image.alpha_composite(backing, drawing).convert("RGBa")
    return drawing.convert("RGBa")


def sprite_of_svg(svg: str, pixels: int) -> Image.Image:
    return sprite_of(vectors.drawn([(svg, vectors.UPRIGHT)], pixels).convert("RGBA"))


def upright(sprite: Image.Image, pixels: int, ink: int) -> Image.Image:
    margin = ink + 1
    drawing = Image.new("RGBA", (pixels, pixels))
    drawing.paste(sprite.resize((pixels - 2 * margin,) * 2).convert("RGBA"), (margin, margin))
    card = Image.new("RGB", drawing.size, INK)
    card.paste(drawing, mask=drawing)
    card.putalpha(Image.fromarray(widen(np.asarray(drawing.getchannel("A").point(_SOLID)), ink)))
    return card


def lay(
    sprite: Image.Image,
    pose: Pose,
    side: int,
    samples: int,
    resampling: Image.Resampling = Image.Resampling.NEAREST,
) -> tuple[Image.Image, tuple[int, int]]:
    """The sprite turned and scaled for a face of `side` pixels, and where its top left goes."""
    left, top, right, bottom = pose.box
    zoom = sprite.width / (pose.width * side)
    cos, sin = pose.cos * zoom, pose.sin * zoom
    dx, dy = left - pose.x * side, top - pose.y * side
    middle = sprite.width / 2
    from_x, from_y = middle + cos * dx + sin * dy, middle - sin * dx + cos * dy
    cos, sin = cos / samples, sin / samples
    size = (samples * (right - left), samples * (bottom - top))
    to_sprite = (cos, sin, from_x, -sin, cos, from_y)
    laid = sprite.transform(size, Image.Transform.AFFINE, to_sprite, resampling)
    return laid.reduce(samples), (left, top)


def _glow(alpha: NDArray[np.uint8]) -> NDArray[np.bool_]:
    """It is no part of the outline, so it would spill onto the neighbours."""
    return (alpha > 0) & ~_spread(alpha >= FAINT)


def _glass(alpha: NDArray[np.uint8]) -> NDArray[np.bool_]:
    """What can be seen through, other than at the outline and in hairline cracks."""
    clear, solid = alpha < FAINT, alpha == 255
    return _spread(~_spread(clear | solid)) & ~_spread(clear)


def _spread(mask: NDArray[np.bool_]) -> NDArray[np.bool_]:
    return widen(mask.view(np.uint8), 1).view(np.bool_)


def _smoothed(ink: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Widening leaves an edge a little ragged, which shows on paper, and costs bytes."""
    quarters = np.pad(ink >> 2, 1)
    quarters = (quarters[:-2] + 2 * quarters[1:-1] + quarters[2:]) >> 2
    return np.asarray(quarters[:, :-2] + 2 * quarters[:, 1:-1] + quarters[:, 2:])

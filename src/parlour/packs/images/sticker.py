"""A picture as it goes on a board: cut out if it has transparency, and otherwise a sticker."""

from io import BytesIO

from PIL import Image, ImageDraw

from parlour.packs.notes import Unusable

SIDE = 512  # pixels, as are the next two
BORDER = 24
CORNER = 76
FINER = 3  # a rounded corner is drawn so much larger, and shrunk to be smooth
FAINT = 48  # the least alpha that is more than a glow
LEAST_CLEAR = 0.01  # of its area; a screenshot's rounded corners do not make a cut-out
QUALITY, EFFORT = 80, 2


def finished(image: Image.Image) -> bytes:
    """From RGBA to WebP."""
    alpha = image.getchannel("A")
    outline = alpha.point([0] * FAINT + [255] * (256 - FAINT)).getbbox()
    if outline is None:
        raise Unusable("transparent")
    if sum(alpha.histogram()[:FAINT]) >= LEAST_CLEAR * image.width * image.height:
        result = image.crop(outline)
        result.thumbnail((SIDE, SIDE), Image.Resampling.LANCZOS)
    else:
        result = _sticker(image.crop(outline))
    file = BytesIO()
    result.save(file, "WEBP", quality=QUALITY, method=EFFORT)
    return file.getvalue()


def _sticker(image: Image.Image) -> Image.Image:
    scale = (SIDE - 2 * BORDER) / max(image.size)
    width, height = (max(round(side * scale), 1) for side in image.size)
    photo = Image.new("RGB", (width, height), "white")
    shrunk = image.resize(photo.size, Image.Resampling.LANCZOS)
    photo.paste(shrunk, mask=shrunk)
    sticker = Image.new("RGB", (width + 2 * BORDER, height + 2 * BORDER), "white")
    corner = min(CORNER, min(sticker.size) // 3)
    sticker.paste(photo, (BORDER, BORDER), _rounded(photo.size, max(corner - BORDER, 0)))
    sticker.putalpha(_rounded(sticker.size, corner))
    return sticker


def _rounded(size: tuple[int, int], corner: int) -> Image.Image:
    mask = Image.new("L", (size[0] * FINER, size[1] * FINER))
    box = (0, 0, mask.width - 1, mask.height - 1)
    ImageDraw.Draw(mask).rounded_rectangle(box, corner * FINER, fill=255)
    return mask.reduce(FINER)

"""From a file as a phone or a scanner saves it to plain pixels: small, upright and in sRGB."""

import warnings
from contextlib import suppress
from io import BytesIO

import numpy as np
from PIL import ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError
from pillow_heif import register_heif_opener

from parlour.packs import svg
from parlour.packs.files import File
from parlour.packs.limits import LARGEST_PICTURE, LARGEST_SVG, MOST_PIXELS
from parlour.packs.notes import Unusable
from parlour.packs.survey import NOT_A_PICTURE

FORMATS = ["JPEG", "PNG", "WEBP", "HEIF"]
ENOUGH = 1000  # pixels on the longer side, from which the last, careful shrinking starts
STRIP = 64  # rows of the result that are made at a time
TOO_MANY_PIXELS = f"it has more than {MOST_PIXELS // 10**6} megapixels"

# Each further thread keeps memory of its own, and the other cores have other work.
register_heif_opener(decode_threads=1, thumbnails=False, depth_images=False, aux_images=False)


def pixels_of(file: File) -> Image.Image:
    """RGBA, and a new image, so that nothing of the file's metadata comes with it."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about broken EXIF, and about size
            if file.suffix == ".svg":
                return _reduced(svg.drawn(file.read(LARGEST_SVG)))
            with Image.open(BytesIO(file.read(LARGEST_PICTURE)), formats=FORMATS) as image:
                return _decoded(image)
    except Unusable:
        raise
    except Image.DecompressionBombError as error:
        raise Unusable(TOO_MANY_PIXELS) from error
    except UnidentifiedImageError as error:
        raise Unusable(NOT_A_PICTURE) from error
    except Exception as error:  # each decoder has errors of its own
        cause = " ".join(str(error).split())[:100] or type(error).__name__
        raise Unusable(f"it is damaged ({cause})") from error


def _decoded(image: Image.Image) -> Image.Image:
    if image.width * image.height > MOST_PIXELS:
        raise Unusable(TOO_MANY_PIXELS)
    # A JPEG can be decoded at an eighth of its size, which is most of the speed.
    scale = ENOUGH / 2 / max(image.size)
    image.draft(None, (round(image.width * scale) or 1, round(image.height * scale) or 1))
    small = _in_srgb(_reduced(image), image.info.get("icc_profile"))
    small.info = {}  # or damaged EXIF would be parsed again
    with suppress(Exception):  # broken EXIF is no reason to lose a photo
        turn = ExifTags.Base.Orientation
        small.getexif()[turn] = image.getexif().get(turn, 1)
    upright = ImageOps.exif_transpose(small)
    return Image.frombytes("RGBA", upright.size, upright.tobytes())


def _reduced(image: Image.Image) -> Image.Image:
    """A strip at a time, since converting the whole would take as much memory again."""
    factor = max(max(image.size) // ENOUGH, 1)
    if image.mode == "RGB" and not image.has_transparency_data:  # most photos, so the quick way
        return image.reduce(factor).convert("RGBA")
    size = (-(-image.width // factor), -(-image.height // factor))
    small = Image.new("CMYK" if image.mode == "CMYK" else "RGBA", size)
    for top in range(0, image.height, STRIP * factor):
        strip = image.crop((0, top, image.width, min(top + STRIP * factor, image.height)))
        small.paste(_in_bytes(strip).convert(small.mode).reduce(factor), (0, top // factor))
    return small


def _in_bytes(image: Image.Image) -> Image.Image:
    """Pillow would clip a scanner's 16-bit greys to white."""
    if not image.mode.startswith("I"):
        return image
    greys = np.asarray(image)
    alpha = np.where(greys == image.info.get("transparency", -1), 0, 255)
    return Image.fromarray(np.dstack([greys >> 8, alpha]).astype(np.uint8))


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if profile:
        with suppress(ImageCms.PyCMSError, OSError):  # it is broken, or for another mode
            mode = "RGB" if image.mode == "CMYK" else "RGBA"
            srgb = ImageCms.createProfile("sRGB")
            image = (
                ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode) or image
            )
    return image.convert("RGBA")

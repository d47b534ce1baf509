"""From a file as a phone or a scanner saves it to plain pixels: small, upright and in sRGB."""

import warnings
from collections.abc import Callable
from contextlib import nullcontext, suppress
from io import BytesIO

import numpy as np
from PIL import AvifImagePlugin, ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError
from PIL.TiffImagePlugin import BITSPERSAMPLE, PHOTOMETRIC_INTERPRETATION, TiffImageFile
from pillow_heif import open_heif, register_heif_opener

from parlour.packs.files import File
from parlour.packs.images import svg
from parlour.packs.images.memory import memory_capped
from parlour.packs.images.sizes import opened_within_limits
from parlour.packs.limits import (
    LARGEST_PICTURE,
    LARGEST_SVG,
    MOST_SVG_MEMORY,
    MOST_TIFF_OR_AVIF_MEMORY,
)
from parlour.packs.notes import Unusable

FORMATS = ["JPEG", "PNG", "WEBP", "AVIF", "HEIF", "GIF", "BMP", "TIFF"]
ENOUGH = 1000  # pixels on the longer side, from which the last, careful shrinking starts
STRIP = 1_000_000  # pixels that are converted at a time
PNG_BIT_DEPTH = 24  # where in the file it is

# Each further thread keeps memory of its own, and the other cores have other work.
register_heif_opener(decode_threads=1, thumbnails=False, depth_images=False, aux_images=False)
AvifImagePlugin.DEFAULT_MAX_THREADS = 1


def pixels_of(file: File) -> Image.Image:
    """RGBA, and a new image, so that nothing of the file's metadata comes with it."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about broken EXIF, and about size
            if file.suffix == ".svg":
                with memory_capped(MOST_SVG_MEMORY):
                    return _reduced(svg.drawn(file.read(LARGEST_SVG), FORMATS, _decoded))
            content = file.read(LARGEST_PICTURE)
            with opened_within_limits(content, FORMATS) as image:
                capped = image.format in ("TIFF", "AVIF")
                with memory_capped(MOST_TIFF_OR_AVIF_MEMORY) if capped else nullcontext():
                    return _decoded(image, content)
    except Unusable:
        raise
    except MemoryError as error:
        raise Unusable("memory") from error
    except UnidentifiedImageError as error:
        raise Unusable("not_a_picture") from error
    except Exception as error:  # each decoder has errors of its own
        cause = " ".join(str(error).split())[:100] or type(error).__name__
        raise Unusable("damaged", cause=cause) from error


def _decoded(image: Image.Image, content: bytes) -> Image.Image:
    if image.format == "PNG":
        _scale_clear_colour(image, content)
    elif isinstance(image, TiffImageFile):
        _check_greys(image)
        image.load()  # which turns it, so its size is sure only afterwards
    # A JPEG can be decoded at an eighth of its size, which is most of the speed.
    scale = ENOUGH / 2 / max(image.size)
    image.draft(None, (round(image.width * scale) or 1, round(image.height * scale) or 1))
    small = _reduced_heic(content) if image.format == "HEIF" else _reduced(image)
    small = _in_srgb(small, image.info.get("icc_profile"))
    small.info = {}  # or damaged EXIF would be parsed again
    with suppress(Exception):  # broken EXIF is no reason to lose a photo
        turn = ExifTags.Base.Orientation
        small.getexif()[turn] = image.getexif().get(turn, 1)
    upright = ImageOps.exif_transpose(small)
    return Image.frombytes("RGBA", upright.size, upright.tobytes())


def _scale_clear_colour(image: Image.Image, png: bytes) -> None:
    """Pillow scales samples to 8 bits, but not the one colour that is named as transparent."""
    clear, bits = image.info.get("transparency"), png[PNG_BIT_DEPTH]
    if clear is not None and image.mode == "L":
        white = 2**bits - 1
        image.info["transparency"] = (clear & white) * 255 // white
    elif clear is not None and image.mode == "RGB" and bits == 16:
        image.info["transparency"] = tuple(sample >> 8 for sample in clear)


def _check_greys(image: TiffImageFile) -> None:
    """Instruments write these, and Pillow does not scale them from black to white."""
    tags = image.tag_v2
    usual = tags.get(BITSPERSAMPLE) == (16,) and tags.get(PHOTOMETRIC_INTERPRETATION) == 1
    if image.mode in ("F", "I") or (image.mode.startswith("I;") and not usual):
        raise Unusable("greys")


def _reduced(image: Image.Image) -> Image.Image:
    if _is_plain(image):
        return image.reduce(_factor(image.size)).convert("RGBA")
    return _reduced_in_strips(
        image.size, image.mode, lambda top, rows: image.crop((0, top, image.width, top + rows))
    )


def _reduced_heic(content: bytes) -> Image.Image:
    """From the decoder's own pixels, which Pillow would first copy whole."""
    heic = open_heif(BytesIO(content), remove_stride=False)
    pixels, mode, stride = memoryview(heic.data), heic.mode, heic.stride

    def strip(top: int, rows: int) -> Image.Image:
        return Image.frombytes(
            mode, (heic.size[0], rows), pixels[top * stride :], "raw", mode, stride
        )

    return _reduced_in_strips(heic.size, mode, strip)


def _reduced_in_strips(
    size: tuple[int, int], mode: str, strip_at: Callable[[int, int], Image.Image]
) -> Image.Image:
    """Converting the whole would take as much memory again."""
    (width, height), factor = size, _factor(size)
    rows = max(STRIP // width // factor, 1) * factor
    small_size = (-(-width // factor), -(-height // factor))
    small = Image.new("CMYK" if mode == "CMYK" else "RGBA", small_size)
    for top in range(0, height, rows):
        strip = strip_at(top, min(rows, height - top))
        if not _is_plain(strip):
            strip = _in_bytes(strip).convert(small.mode)
        small.paste(strip.reduce(factor), (0, top // factor))
    return small


def _factor(size: tuple[int, int]) -> int:
    return max(max(size) // ENOUGH, 1)


def _is_plain(image: Image.Image) -> bool:
    """Most photos are, and can be shrunk without being converted."""
    return image.mode == "RGB" and not image.has_transparency_data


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

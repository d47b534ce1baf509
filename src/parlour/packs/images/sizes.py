"""Refuses a picture, from its header, if decoding it would take too much memory."""

import struct
from io import BytesIO

from PIL import ExifTags, Image
from PIL.JpegImagePlugin import JpegImageFile
from PIL.TiffImagePlugin import BITSPERSAMPLE, TiffImageFile

from parlour.engine.messages import Message
from parlour.packs import limits
from parlour.packs.notes import Unusable, because

PNG_HEADER = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
START_OF_SCAN = b"\xff\xda"

Image.MAX_IMAGE_PIXELS = limits.MOST_JPEG_PIXELS // 2  # Pillow refuses more than twice this


def opened_within_limits(content: bytes, formats: list[str]) -> Image.Image:
    """Not yet decoded."""
    if content.startswith(PNG_HEADER):
        _check_png(content)
    try:
        image = Image.open(file := BytesIO(content), formats=formats)
    except Image.DecompressionBombError as error:
        raise _too_many(limits.MOST_JPEG_PIXELS, because("kind.any")) from error
    if image.format in ("WEBP", "HEIF", "AVIF") and len(content) > limits.LARGEST_WEBP_OR_HEIC:
        most = limits.LARGEST_WEBP_OR_HEIC // limits.MB
        kind = because("kind.avif") if image.format == "AVIF" else because("kind.webp_or_heic")
        raise Unusable("large_for_kind", most=most, kind=kind)
    if isinstance(image, JpegImageFile):
        _check(image.size, *_jpeg_limit(image, content, file.tell()))
    elif image.format == "HEIF":
        _check(image.size, *_heic_limit(image))
    elif image.format == "WEBP":
        _check(image.size, limits.MOST_WEBP_PIXELS, because("kind.format", format="WebP"))
    elif image.format == "AVIF":
        _check(image.size, limits.MOST_AVIF_PIXELS, because("kind.avif"))
    elif isinstance(image, TiffImageFile):
        _check(image.size, *_tiff_limit(image))
    else:
        _check(image.size, limits.MOST_PIXELS, because("kind.format", format=str(image.format)))
    return image


def _check_png(content: bytes) -> None:
    """Merely opening an animated one makes Pillow fill two canvases."""
    size = struct.unpack_from(">II", content, len(PNG_HEADER))
    if content.find(b"acTL", 0, content.find(b"IDAT")) >= 0:
        _check(size, limits.MOST_ANIMATED_PNG_PIXELS, because("kind.animated_png"))
    _check(size, limits.MOST_PIXELS, because("kind.format", format="PNG"))


def _jpeg_limit(image: JpegImageFile, content: bytes, scan: int) -> tuple[int, Message]:
    """One with several scans is held whole, two bytes a sample, at whatever size it is decoded."""
    # The header of a scan has two bytes for each channel in it, and eight more.
    all_channels = content.startswith(START_OF_SCAN, scan - 2 * image.layers - 8)
    if all_channels and not image.info.get("progressive"):
        return limits.MOST_JPEG_PIXELS, because("kind.format", format="JPEG")
    samples = [across * down for _, across, down, _ in image.layer]
    if sum(samples) <= 2 * max(samples):
        return limits.MOST_PIXELS, because("kind.progressive_jpeg")
    return limits.MOST_FULL_COLOUR_JPEG_PIXELS, because("kind.full_colour_jpeg")


def _heic_limit(image: Image.Image) -> tuple[int, Message]:
    if image.has_transparency_data:
        return limits.MOST_TRANSPARENT_HEIC_PIXELS, because("kind.transparent_heic")
    if image.info.get("chroma") in (422, 444):
        return limits.MOST_FULL_COLOUR_HEIC_PIXELS, because("kind.full_colour_heic")
    if image.info["bit_depth"] > 8:
        return limits.MOST_DEEP_HEIC_PIXELS, because("kind.deep_heic")
    return limits.MOST_PIXELS, because("kind.format", format="HEIC")


def _tiff_limit(image: TiffImageFile) -> tuple[int, Message]:
    """One strip may hold all of it, and that is unpacked beside the picture."""
    turned = image.tag_v2.get(ExifTags.Base.Orientation, 1) != 1  # which takes one more copy
    if max(image.tag_v2.get(BITSPERSAMPLE, (1,))) > 8 or turned:
        return limits.MOST_DEEP_TIFF_PIXELS, because("kind.deep_tiff")
    return limits.MOST_TIFF_PIXELS, because("kind.format", format="TIFF")


def _check(size: tuple[int, ...], most: int, kind: Message) -> None:
    if size[0] * size[1] > most:
        raise _too_many(most, kind)
    if max(size) > limits.LONGEST_SIDE:
        raise Unusable("long_side", most=limits.LONGEST_SIDE)


def _too_many(most: int, kind: Message) -> Unusable:
    return Unusable("megapixels", most=most // 10**6, kind=kind)

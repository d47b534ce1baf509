"""A worker's peak memory for each kind of picture, at its limits of pixels and of bytes.

Usage: python -m benchmarks.picture_memory [WORD], on Linux. WORD picks the kinds that have it.
"""

import argparse
import re
import struct
import zlib
from base64 import b64encode
from functools import partial
from io import BytesIO
from math import isqrt
from pathlib import Path
from tempfile import TemporaryDirectory

import pillow_heif
from PIL import Image

from parlour.packs import limits
from parlour.packs.files import File
from parlour.packs.jobs import image_of
from parlour.rooms.worker import Worker

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{}</svg>'
MOST_GIF_PIXELS = 12_000_000  # resvg draws none that is much larger


def sides(pixels):
    height = isqrt(pixels * 3 // 4) // 2 * 2
    return pixels // height // 2 * 2, height


def saved(kind, mode, pixels, size=None, frames=1, **how):
    first, *more = (
        Image.new(mode, size or sides(pixels), (200, 40 * n, 90, 180)[: Image.getmodebands(mode)])
        for n in range(frames)
    )
    first.save(file := BytesIO(), kind, save_all=bool(more), append_images=more, **how)
    return file.getvalue()


def deep_png(pixels):
    """16-bit RGBA and interlaced, neither of which Pillow writes."""

    def chunk(content):
        return struct.pack(f">I{len(content)}sI", len(content) - 4, content, zlib.crc32(content))

    width, height = sides(pixels)
    header = struct.pack(">4sIIBBBBB", b"IHDR", width, height, 16, 6, 0, 0, 1)
    rows = zlib.compress(b"\1" * (8 * width + 2) * height)  # as a filter and as a sample alike
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT" + rows) + chunk(b"IEND")


def heic(mode, pixels, **how):
    width, height = sides(pixels)
    depth = len(mode.partition(";")[0]) * (2 if ";" in mode else 1)
    picture = pillow_heif.from_bytes(mode, (width, height), b"\xc8" * (width * height * depth))
    picture.save(file := BytesIO(), enc_params={"preset": "ultrafast"}, tile_size=512, **how)
    return file.getvalue()


def embedded(make):
    link = f"data:image/any;base64,{b64encode(make(limits.MOST_SVG_PIXELS)).decode()}"
    return SVG.format(f'<image width="100" height="100" href="{link}"/>').encode()


def shapes():
    return SVG.format('<path d="M9 9h9v9z"/>' * 100_000).encode()


jpeg, png, webp = (partial(saved, kind) for kind in ("JPEG", "PNG", "WEBP"))
progressive = partial(jpeg, progressive=True)
WIDEST = (limits.LONGEST_SIDE, limits.MOST_PIXELS // limits.LONGEST_SIDE)
KINDS = {
    "JPEG": partial(jpeg, "RGB", limits.MOST_JPEG_PIXELS),
    "JPEG, CMYK": partial(jpeg, "CMYK", limits.MOST_JPEG_PIXELS),
    "JPEG, progressive 4:2:2": partial(progressive, "RGB", limits.MOST_PIXELS, subsampling=1),
    "JPEG, progressive CMYK": partial(progressive, "CMYK", limits.MOST_FULL_COLOUR_JPEG_PIXELS),
    "PNG": partial(png, "RGB", limits.MOST_PIXELS),
    "PNG, 16-bit RGBA, interlaced": partial(deep_png, limits.MOST_PIXELS),
    "PNG, 16-bit grey, widest": partial(png, "I;16", limits.MOST_PIXELS, WIDEST),
    "PNG, RGBA, widest": partial(png, "RGBA", limits.MOST_PIXELS, WIDEST),
    "PNG, animated": partial(png, "RGBA", limits.MOST_ANIMATED_PNG_PIXELS, frames=2, disposal=1),
    "WebP": partial(webp, "RGBA", limits.MOST_WEBP_PIXELS, method=0),
    "WebP, lossless": partial(webp, "RGBA", limits.MOST_WEBP_PIXELS, lossless=True),
    "WebP, animated": partial(webp, "RGBA", limits.MOST_WEBP_PIXELS, frames=2, lossless=True),
    "HEIC": partial(heic, "RGB", limits.MOST_PIXELS),
    "HEIC, limited range": partial(heic, "RGB", limits.MOST_PIXELS, full_range_flag=0),
    "HEIC, 10-bit, limited range": partial(
        heic, "RGB;16", limits.MOST_DEEP_HEIC_PIXELS, full_range_flag=0
    ),
    "HEIC, 10-bit": partial(heic, "RGB;16", limits.MOST_DEEP_HEIC_PIXELS),
    "HEIC, 10-bit 4:4:4": partial(heic, "RGB;16", limits.MOST_FULL_COLOUR_HEIC_PIXELS, chroma=444),
    "HEIC, 10-bit 4:4:4, transparent": partial(
        heic, "RGBA;16", limits.MOST_TRANSPARENT_HEIC_PIXELS, chroma=444
    ),
    "SVG, with a progressive CMYK JPEG": partial(embedded, partial(progressive, "CMYK")),
    "SVG, with a 16-bit PNG": partial(embedded, deep_png),
    "SVG, with a WebP": partial(
        embedded, lambda _: webp("RGBA", limits.MOST_WEBP_PIXELS, lossless=True)
    ),
    "SVG, with a GIF": partial(embedded, lambda _: saved("GIF", "L", MOST_GIF_PIXELS)),
    "SVG, of 100,000 shapes": shapes,
}


def padded(kind, content):
    """To the most bytes that it may have, with what its decoder passes over."""
    if kind.startswith("SVG"):
        return content.ljust(limits.LARGEST_SVG)
    if kind.startswith(("JPEG", "PNG")):
        return content.ljust(limits.LARGEST_PICTURE, b"\0")
    spare = limits.LARGEST_WEBP_OR_HEIC - len(content)
    return content + struct.pack(">I4s", spare, b"free").ljust(spare, b"\0")


def measure(file):
    """Peak resident bytes of a new worker."""
    worker = Worker()
    try:
        worker.do(partial(image_of, file))
        status = worker.do(Path("/proc/self/status").read_text)
        return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) * 1024
    finally:
        worker.stop()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("word", nargs="?", default="")
    word = parser.parse_args().word
    print("| Kind | Peak memory, MB |\n|---|---|")
    with TemporaryDirectory() as scratch:
        for kind in (each for each in KINDS if word in each):
            path = Path(scratch, "a.svg" if kind.startswith("SVG") else "a.png")
            path.write_bytes(padded(kind, KINDS[kind]()))
            peak = measure(File(path.name, path))
            print(f"| {kind} | {peak / limits.MB:.0f} |", flush=True)


if __name__ == "__main__":
    main()

"""A worker's peak memory for each kind of picture, at its limits of pixels and of bytes.

Usage: python -m benchmarks.picture_memory [WORD], on Linux. WORD picks the kinds that have it.
The 12-bit AVIF needs avifenc.
"""

import argparse
import re
import shutil
import struct
import subprocess
import zlib
from base64 import b64encode
from functools import partial
from io import BytesIO
from math import isqrt
from pathlib import Path
from tempfile import TemporaryDirectory

import pillow_heif
from PIL import Image

from parlour.jobs.worker import Worker
from parlour.packs import limits
from parlour.packs.files import File
from parlour.packs.worker_jobs import image_of

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{}</svg>'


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


def deep_avif(pixels):
    """Pillow writes only 8 bits."""
    with TemporaryDirectory() as scratch:
        source, result = Path(scratch, "a.png"), Path(scratch, "a.avif")
        source.write_bytes(saved("PNG", "RGBA", pixels))
        line = ["avifenc", "--speed", "10", "--depth", "12", "--yuv", "444", source, result]
        subprocess.run(line, check=True, capture_output=True)
        return result.read_bytes()


def tiff(bits, turn, pixels):
    """RGBA in one strip. Pillow writes no 16-bit colour."""
    width, height = sides(pixels)
    strip = zlib.compress(b"\xc8" * (width * height * bits // 2), 1)
    tags = {256: width, 257: height, 258: bits, 259: 8, 262: 2, 273: 8, 274: turn, 277: 4}
    tags |= {278: height, 279: len(strip), 338: 2}
    entries = b"".join(struct.pack("<HHII", tag, 4, 1, value) for tag, value in tags.items())
    directory = struct.pack("<H", len(tags)) + entries + bytes(4)
    return b"II*\0" + struct.pack("<I", 8 + len(strip)) + strip + directory


def run_length_bmp(pixels):
    width, height = sides(pixels)
    rows = (b"\xfe\1" * (width // 254) + bytes([width % 254, 1, 0, 0])) * height + b"\0\1"
    header = struct.pack("<2sI4xIIiiHHII8xII", b"BM", 0, 62, 40, width, height, 1, 8, 1, 0, 2, 0)
    return header + b"\0\0\0\0\x28\x28\xc8\0" + rows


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
    "GIF": partial(saved, "GIF", "L", limits.MOST_PIXELS, disposal=2, transparency=0),
    "AVIF": partial(saved, "AVIF", "RGBA", limits.MOST_AVIF_PIXELS, speed=10),
    "AVIF, 12-bit 4:4:4, transparent": partial(deep_avif, limits.MOST_AVIF_PIXELS),
    "BMP": partial(saved, "BMP", "RGB", limits.LARGEST_PICTURE // 3 - 10**5),
    "BMP, run-length": partial(run_length_bmp, limits.MOST_PIXELS),
    "TIFF": partial(tiff, 8, 1, limits.MOST_TIFF_PIXELS),
    "TIFF, 16-bit, turned": partial(tiff, 16, 6, limits.MOST_DEEP_TIFF_PIXELS),
    "SVG, with a progressive CMYK JPEG": partial(embedded, partial(progressive, "CMYK")),
    "SVG, with a 16-bit PNG": partial(embedded, deep_png),
    "SVG, with a WebP": partial(
        embedded, lambda _: webp("RGBA", limits.MOST_WEBP_PIXELS, lossless=True)
    ),
    "SVG, with a GIF": partial(embedded, lambda _: saved("GIF", "L", limits.MOST_SVG_PIXELS)),
    "SVG, of 100,000 shapes": shapes,
}


def padded(kind, content):
    """To the most bytes that it may have, with what its decoder passes over."""
    if kind.startswith("SVG"):
        return content.ljust(limits.LARGEST_SVG)
    if kind.startswith(("JPEG", "PNG", "GIF", "BMP", "TIFF")):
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
            if kind.startswith("AVIF, 12-bit") and not shutil.which("avifenc"):
                print(f"| {kind} | not measured: there is no avifenc |")
                continue
            path = Path(scratch, "a.svg" if kind.startswith("SVG") else "a.png")
            path.write_bytes(padded(kind, KINDS[kind]()))
            peak = measure(File(path.name, path))
            print(f"| {kind} | {peak / limits.MB:.0f} |", flush=True)


if __name__ == "__main__":
    main()

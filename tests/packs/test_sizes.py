"""Limits on a picture's size. Most of these files only claim theirs, so none could be decoded."""

import asyncio
import struct
import sys
import zlib
from base64 import b64encode
from contextlib import closing
from functools import partial
from io import BytesIO

import pillow_heif
import pytest
from PIL import Image

from parlour.jobs.pool import WorkerPool
from parlour.packs.files import File
from parlour.packs.images.decoding import FORMATS
from parlour.packs.images.sizes import opened_within_limits
from parlour.packs.limits import MB
from parlour.packs.notes import Unusable
from parlour.packs.pack_reader import opened
from parlour.packs.worker_jobs import image_of
from testkit.pictures import photo, saved

SMALL = (64, 64)


@pytest.fixture
def read(tmp_path):
    def read(content, name="a.jpg"):
        (tmp_path / name).write_bytes(content)
        return Image.open(BytesIO(image_of(File(name, tmp_path / name))))

    return read


def overwritten(content, mark, offset, new):
    at = content.index(mark) + offset
    return content[:at] + new + content[at + len(new) :]


def jpeg(width, height, mode="RGB", **how):
    frame = b"\xff\xc2" if how.get("progressive") else b"\xff\xc0"
    content = saved(Image.new(mode, SMALL), "JPEG", **how)
    return overwritten(content, frame, 5, struct.pack(">HH", height, width))


def in_three_scans(content):
    """Not called progressive, but held whole just the same."""
    scan = content.index(b"\xff\xda")
    return content[:scan] + b"\xff\xda\0\x08\1\1\0\0\x3f\0" + content[scan + 14 :]


def png(width, height, **how):
    content = saved(Image.new("RGB", SMALL), **how)
    content = overwritten(content, b"IHDR", 4, struct.pack(">II", width, height))
    return overwritten(content, b"IHDR", 17, struct.pack(">I", zlib.crc32(content[12:29])))


def webp(width, height):
    size = struct.pack("<I", (width - 1) | (height - 1) << 14)
    return overwritten(saved(Image.new("RGB", SMALL), "WEBP", lossless=True), b"VP8L", 9, size)


def heic(width, height, mode="RGB", **how):
    pillow_heif.from_bytes(mode, SMALL, bytes(64 * 64 * 8)).save(file := BytesIO(), **how)
    return overwritten(file.getvalue(), b"ispe", 8, struct.pack(">II", width, height))


def avif(width, height):
    content = saved(Image.new("RGB", SMALL), "AVIF")
    return overwritten(content, b"ispe", 8, struct.pack(">II", width, height))


def gif(width, height):
    content = saved(Image.new("P", SMALL), "GIF")
    return overwritten(content, b"GIF", 6, struct.pack("<HH", width, height))


def bmp(width, height):
    content = saved(Image.new("1", SMALL), "BMP")
    return overwritten(content, b"BM", 18, struct.pack("<II", width, height))


def tiff(width, height, mode="RGB", **how):
    content = saved(Image.new(mode, SMALL), "TIFF", **how)
    for tag, side in ((256, width), (257, height)):
        content = overwritten(content, struct.pack("<HHI", tag, 4, 1), 8, struct.pack("<I", side))
    return content


ANIMATED = {"save_all": True, "append_images": [Image.new("RGB", SMALL, "red")]}
TOO_LARGE = [
    (jpeg(17_000, 13_000), 210, "any picture"),
    (jpeg(9000, 8000, progressive=True), 65, "a progressive JPEG"),
    (in_three_scans(jpeg(9000, 8000)), 65, "a progressive JPEG"),
    (jpeg(7000, 6000, progressive=True, subsampling=0), 40, "a progressive JPEG in 4:4:4 .*"),
    (jpeg(7000, 6000, "CMYK", progressive=True), 40, "a progressive JPEG .* or CMYK"),
    (png(9000, 8000), 65, "a PNG"),
    (png(7000, 6000, **ANIMATED), 40, "an animated PNG"),
    (webp(5000, 4001), 20, "a WebP"),
    (heic(9000, 8000), 65, "a HEIC"),
    (heic(8000, 7000, "RGB;16"), 51, "a HEIC of 10 bits or more"),
    (heic(6000, 5000, chroma=422), 27, "a HEIC in 4:2:2 or 4:4:4 colour"),
    (heic(5000, 4002, "RGBA"), 20, "a HEIC with transparency"),
    (avif(6000, 5000), 25, "an AVIF"),
    (gif(9000, 8000), 65, "a GIF"),
    (bmp(9000, 8000), 65, "a BMP"),
    (tiff(7000, 6000), 40, "a TIFF"),
    (tiff(6000, 5000, "I;16"), 22, "a TIFF that has 16 bits .*"),
    (tiff(6000, 5000, tiffinfo={274: 6}), 22, "a TIFF that .* must be turned"),
]


@pytest.mark.parametrize(("content", "most", "kind"), TOO_LARGE, ids=[e[2] for e in TOO_LARGE])
def test_too_many_pixels_are_refused_with_the_limit_for_their_kind(read, content, most, kind):
    with pytest.raises(Unusable, match=f"more than {most} megapixels, the limit for {kind}$"):
        read(content)


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(jpeg(12_000, 9000), id="108 MP JPEG"),
        pytest.param(jpeg(16_384, 12_288), id="200 MP JPEG"),
        pytest.param(jpeg(9280, 6944, progressive=True), id="64 MP JPEG from an editor"),
        pytest.param(heic(9280, 6944), id="64 MP HEIC"),
        pytest.param(heic(8192, 6144, "RGB;16"), id="50 MP HEIC of 10 bits"),
        pytest.param(webp(4624, 3472), id="16 MP WebP"),
        pytest.param(avif(5712, 4284), id="24 MP AVIF"),
        pytest.param(tiff(4960, 7016), id="A4 scanned at 600 dpi"),
        pytest.param(png(1440, 40_000), id="scrolling screenshot"),
    ],
)
@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_what_phones_make_is_within_the_limits(content):
    opened_within_limits(content, FORMATS).close()


def test_a_jpeg_of_200_megapixels_is_read(read):
    assert read(saved(Image.new("L", (16_320, 12_240)), "JPEG")).size == (512, 396)


@pytest.mark.parametrize("size", [(1, 60_000_000), (60_000_000, 1)])
def test_a_side_may_be_only_so_long(read, size):
    with pytest.raises(Unusable, match="more than 65,535 pixels wide or high"):
        read(png(*size))


@pytest.mark.parametrize("kind", ["WEBP", "HEIF"])
def test_a_webp_or_a_heic_may_have_fewer_bytes_than_other_pictures(read, kind):
    with pytest.raises(Unusable, match="larger than 50 MB, the limit for a WebP or a HEIC"):
        read(photo(kind=kind) + struct.pack(">I4s", 50 * MB, b"free").ljust(50 * MB, b"\0"))


@pytest.mark.parametrize(
    ("photos", "cause"),
    [
        ([png(4000, 4000)] * 2, "the photos in it have more than 25 megapixels"),
        ([webp(5000, 4001)], "more than 20 megapixels, the limit for a WebP"),
    ],
    ids=["together", "each"],
)
def test_the_photos_in_an_svg_have_limits(read, photos, cause):
    links = (f'<image href="data:image/png;base64,{b64encode(each).decode()}"/>' for each in photos)
    with pytest.raises(Unusable, match=cause):
        read(f"<svg>{''.join(links)}</svg>".encode(), "a.svg")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can cap a process's memory")
def test_an_svg_that_asks_for_too_much_memory_is_left_out_and_the_cap_ends_with_it(tmp_path):
    def drawing(side):
        (path := tmp_path / f"{side}.svg").write_text(
            f'<svg viewBox="0 0 100 100"><pattern id="p" width="{side}" height="{side}" '
            'patternUnits="userSpaceOnUse"><rect width="5" height="5"/></pattern>'
            '<rect width="100" height="100" fill="url(#p)"/></svg>'
        )
        return partial(image_of, File(path.name, path))

    async def draw_both():
        with closing(WorkerPool()) as workers:
            with pytest.raises(Unusable, match=r"too much .*memory"):
                await opened(workers, drawing(1500))
            assert await opened(workers, drawing(10))
            await opened(workers, partial(exec, f"bytes({600 * MB})"))  # asked for, never touched

    asyncio.run(draw_both())


@pytest.mark.parametrize(("kind", "mode"), [("HEIF", "RGB"), ("HEIF", "RGBA"), ("PNG", "RGBA")])
def test_a_picture_that_is_shrunk_in_strips_has_each_in_its_place(read, monkeypatch, kind, mode):
    monkeypatch.setattr("parlour.packs.images.decoding.ENOUGH", 100)
    monkeypatch.setattr("parlour.packs.images.decoding.STRIP", 5000)
    fade = Image.linear_gradient("L").resize((301, 203)).convert(mode)
    sticker = read(saved(fade, kind)).convert("L")
    top, height = 24, sticker.height - 48
    for part in (0.1, 0.3, 0.5, 0.7, 0.97):
        assert sticker.getpixel((256, top + part * height)) == pytest.approx(255 * part, abs=8)

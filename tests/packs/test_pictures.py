"""From files as phones and scanners save them to what goes on a board."""

import struct
import zlib
from base64 import b64encode, encodebytes
from io import BytesIO
from urllib.parse import quote

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageCms, ImageOps

from parlour.packs.files import File
from parlour.packs.notes import Unusable
from parlour.packs.worker_jobs import image_of
from testkit.pictures import photo, saved

RED, BLUE, WHITE = (220, 30, 30), (30, 30, 220), (255, 255, 255)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink" {}>{}</svg>'
DOT = '<circle cx="50" cy="50" r="20" fill="#1e1edc"/>'


@pytest.fixture
def webp(tmp_path):
    def webp(content, name="a.png"):
        (tmp_path / name).write_bytes(content)
        return image_of(File(name, tmp_path / name))

    return webp


@pytest.fixture
def read(webp):
    return lambda *file: Image.open(BytesIO(webp(*file)), formats=["WEBP"]).convert("RGBA")


def at(image, x, y):
    return image.getpixel((round(x * (image.width - 1)), round(y * (image.height - 1))))


def near(colour, alpha=255, by=14):
    return pytest.approx((*colour, alpha), abs=by)


def flag():
    """Wide, and blue but for a red quarter at the top left."""
    image = Image.new("RGB", (128, 64), BLUE)
    image.paste(RED, (0, 0, 64, 32))
    return image


def svg(inside, size='viewBox="0 0 100 100"'):
    return SVG.format(size, inside).encode(), "a.svg"


def test_a_photo_becomes_a_sticker_with_round_corners_and_a_white_border(read):
    sticker = read(saved(flag()))
    assert sticker.size == (512, 280)
    assert at(sticker, 0.01, 0.01)[3] == 0
    assert at(sticker, 0.5, 0.03) == near(WHITE)
    assert at(sticker, 0.25, 0.3) == near(RED)


@pytest.mark.parametrize("mode", ["RGBA", "LA", "P"])
def test_a_picture_with_transparency_is_only_trimmed(read, mode):
    image = Image.new("RGBA", (300, 300))
    image.paste((40, 40, 40, 255), (100, 50, 200, 250))
    cut_out = read(saved(image.quantize() if mode == "P" else image.convert(mode)))
    assert cut_out.size == (100, 200)
    assert at(cut_out, 0, 0) == near((40, 40, 40))


def test_an_alpha_channel_that_hides_nothing_still_makes_a_sticker(read):
    assert at(read(saved(flag().convert("RGBA"))), 0.5, 0.03) == near(WHITE)


@pytest.mark.parametrize(
    ("kind", "turn"),
    [
        *(("JPEG", turn) for turn in range(1, 9)),
        ("PNG", 6),
        ("WEBP", 8),
        ("HEIF", 6),
        ("HEIF", 3),
        ("AVIF", 6),
        ("TIFF", 8),
    ],
)
def test_a_photo_is_turned_by_its_exif(read, kind, turn):
    exif, lying = Image.Exif(), flag()
    exif[ExifTags.Base.Orientation] = turn
    lying.getexif()[ExifTags.Base.Orientation] = {6: 8, 8: 6}.get(turn, turn)
    lying = ImageOps.exif_transpose(lying)
    bare = Image.frombytes("RGB", lying.size, lying.tobytes())
    sticker = read(saved(bare, kind, exif=exif.tobytes()))
    assert sticker.size == (512, 280)
    assert (at(sticker, 0.25, 0.3), at(sticker, 0.75, 0.3)) == (near(RED), near(BLUE))


def test_broken_exif_costs_no_photo(read):
    assert read(saved(flag(), "JPEG", exif=b"Exif\0\0II*\0\xff\xff\xff\xffjunk")).width == 512


@pytest.mark.parametrize(
    ("image", "kind", "colour"),
    [
        (Image.new("1", (60, 60), 0), "PNG", (0, 0, 0)),
        (Image.new("L", (60, 60), 90), "JPEG", (90, 90, 90)),
        (Image.fromarray(np.full((60, 60), 90 * 257, np.uint16)), "PNG", (90, 90, 90)),
        (Image.new("RGB", (60, 60), RED).quantize(), "PNG", RED),
        (Image.new("RGB", (60, 60), RED).convert("CMYK"), "JPEG", RED),
        (Image.fromarray(np.full((64, 64), 90 * 257, np.uint16)), "HEIF", (90, 90, 90)),
        (Image.new("RGB", (60, 60), RED), "BMP", RED),
        (Image.new("RGB", (60, 60), RED).quantize(), "BMP", RED),
        (Image.new("1", (60, 60), 0), "TIFF", (0, 0, 0)),
        (Image.fromarray(np.full((60, 60), 90 * 256, ">u2")), "TIFF", (90, 90, 90)),
        (Image.new("RGB", (60, 60), RED).convert("CMYK"), "TIFF", RED),
        (Image.new("RGB", (60, 60), RED).convert("LAB"), "TIFF", RED),
    ],
    ids=lambda each: getattr(each, "mode", None),
)
def test_every_colour_mode_keeps_its_colour(read, image, kind, colour):
    assert at(read(saved(image, kind)), 0.5, 0.5) == near(colour)


def test_a_colour_profile_is_obeyed(read):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"????").replace(b"bXYZ", b"rXYZ").replace(b"????", b"bXYZ")
    assert at(read(saved(flag(), icc_profile=swapped)), 0.25, 0.3) == near(BLUE)
    assert at(read(saved(flag(), icc_profile=b"nonsense")), 0.25, 0.3) == near(RED)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIF", "AVIF", "TIFF"])
def test_no_metadata_is_kept(webp, kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Artist] = "Ada Secret"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (51.0, 30.0, 0.0)
    original = saved(flag(), kind, exif=exif.tobytes(), xmp=b"<x>Ada Secret</x>")
    assert b"Ada Secret" in original
    result = webp(original)
    assert [mark for mark in (b"Ada Secret", b"EXIF", b"XMP ", b"ICCP") if mark in result] == []


@pytest.mark.parametrize(("kind", "mode"), [("JPEG", "L"), ("PNG", "1")])
def test_fifty_megapixels_are_read(read, kind, mode):
    assert read(saved(Image.new(mode, (8192, 6144)), kind)).size == (512, 396)


def claiming(width, height):
    header = b"IHDR" + struct.pack(">II", width, height) + photo(kind="PNG")[24:29]
    whole = photo(kind="PNG")
    return whole[:12] + header + struct.pack(">I", zlib.crc32(header)) + whole[33:]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "it is empty"),
        (b"just words", "it is not a PNG, JPEG, WebP, GIF, AVIF, BMP, TIFF, SVG or HEIC"),
        (photo(kind="PCX"), "it is not a PNG, JPEG, WebP, GIF, AVIF, BMP, TIFF, SVG or HEIC"),
        (photo()[:-400], "it is damaged"),
        (claiming(9000, 9000), "more than 65 megapixels"),
        (claiming(90_000, 90_000), "more than 65 megapixels"),
        (saved(Image.new("RGBA", (50, 50))), "wholly transparent"),
    ],
    ids=["empty", "text", "pcx", "cut short", "large", "vast", "clear"],
)
def test_what_cannot_be_used_has_its_cause(webp, content, cause):
    with pytest.raises(Unusable, match=cause):
        webp(content)


@pytest.mark.parametrize(
    "size", ['viewBox="0 0 100 100"', 'width="210mm" height="297mm" viewBox="0 0 100 141"', ""]
)
def test_an_svg_is_drawn_and_trimmed(read, size):
    dot = read(*svg(DOT, size))
    assert dot.width == pytest.approx(dot.height, abs=2)
    assert dot.width > 250
    assert (at(dot, 0.5, 0.5), at(dot, 0, 0)[3]) == (near(BLUE), 0)


def test_an_svg_may_hold_a_photo_and_entities_of_its_own(read):
    link = f"data:image/png;base64,{b64encode(saved(flag())).decode()}"
    content, name = svg(f'<image width="&w;" height="50" x:href="{link}"/>')
    drawn = read(b'<!DOCTYPE svg [<!ENTITY w "100">]>' + content, name)
    assert at(drawn, 0.25, 0.25) == near(RED)


@pytest.mark.parametrize(
    "reach",
    [
        '<image width="99" height="99" href="{path}"/>',
        '<image width="99" height="99" x:href="{path}"/>',
        '<image width="99" height="99" href="#/../{path}"/>',
        '<image width="99" height="99" href="{uri}"/>',
        '<image width="99" height="99" href="data:image/svg+xml;base64,{inner}"/>',
        '<filter id="f"><feImage href="{path}"/></filter><g filter="url(#f)"/>',
    ],
)
def test_an_svg_that_links_to_a_file_is_left_out(webp, tmp_path, reach):
    path = tmp_path / "private.png"
    path.write_bytes(saved(flag()))
    inner = b64encode(svg(f'<image width="99" height="99" href="{path}"/>')[0]).decode()
    with pytest.raises(Unusable, match="links to another file"):
        webp(*svg(DOT + reach.format(path=path, uri=path.as_uri(), inner=inner)))


def test_an_svg_cannot_read_a_file_through_an_entity(webp, tmp_path):
    (tmp_path / "private.xml").write_text(DOT)
    entity = f'<!DOCTYPE svg [<!ENTITY e SYSTEM "{(tmp_path / "private.xml").as_uri()}">]>'
    content, name = svg("&e;")
    with pytest.raises(Unusable, match="not a well-formed SVG"):
        webp(entity.encode() + content, name)


@pytest.mark.parametrize("kind", ["GIF", "AVIF", "TIFF"])
def test_the_first_frame_is_read_with_its_transparency(read, kind):
    first, second = Image.new("RGBA", (200, 200)), Image.new("RGBA", (200, 200), BLUE)
    first.paste(RED, (48, 48, 112, 176))
    cut_out = read(saved(first, kind, save_all=True, append_images=[second]))
    assert cut_out.size == (64, 128)
    assert at(cut_out, 0.5, 0.5) == near(RED)


@pytest.mark.parametrize("compression", ["raw", "tiff_lzw", "packbits", "jpeg"])
def test_a_tiff_is_turned_once_however_it_is_packed(read, compression):
    lying = flag().transpose(Image.Transpose.ROTATE_90)
    sticker = read(saved(lying, "TIFF", compression=compression, tiffinfo={274: 6}))
    assert sticker.size == (512, 280)
    assert (at(sticker, 0.25, 0.3), at(sticker, 0.75, 0.3)) == (near(RED), near(BLUE))


@pytest.mark.parametrize("mode", ["F", "I"])
def test_a_tiff_of_measurements_is_not_drawn_in_wrong_greys(webp, mode):
    with pytest.raises(Unusable, match="greys are stored in an unusual way"):
        webp(saved(Image.new(mode, (9, 9), 1), "TIFF"))


@pytest.mark.parametrize(
    ("bits", "channels", "clear"),
    [
        (1, 1, 1),
        (2, 1, 3),
        (2, 1, 1),
        (4, 1, 15),
        (4, 1, 6),
        (8, 1, 9),
        (16, 1, 999),
        (16, 3, 999),
    ],
)
def test_a_png_keeps_its_transparent_colour_at_any_depth(read, bits, channels, clear):
    def chunk(content):
        return struct.pack(f">I{len(content)}sI", len(content) - 4, content, zlib.crc32(content))

    def row(*samples):
        digits = "".join(f"{sample:0{bits}b}" * channels * 8 for sample in samples)
        return b"\0" + int(digits, 2).to_bytes(len(digits) // 8)

    rows = row(clear, clear, clear) * 8 + row(clear, 0, clear) * 8 + row(clear, clear, clear) * 8
    chunks = [
        struct.pack(">4sIIBB3x", b"IHDR", 24, 24, bits, channels - 1),
        b"tRNS" + struct.pack(">H", clear) * channels,
        b"IDAT" + zlib.compress(rows),
        b"IEND",
    ]
    square = read(b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, chunks)))
    assert (square.size, at(square, 0.5, 0.5)) == ((8, 8), near((0, 0, 0)))


def in_base64(content):
    return b64encode(content).decode()


FLAG = saved(flag())
FLAG_IN_SVG, _ = svg(
    f'<image width="128" height="64" href="data:;base64,{in_base64(FLAG)}"/>',
    'width="128" height="64"',
)
EMBEDDED = {
    "no type": f"data:;base64,{in_base64(FLAG)}",
    "any type": f"data:application/octet-stream;base64,{in_base64(FLAG)}",
    "parameters": f"DATA:image/PNG;charset=utf-8;BASE64,{in_base64(FLAG)}",
    "lines": f"data:image/x-png;base64,{encodebytes(FLAG).decode()}",
    "escaped base64": f"data:image/png;base64,{quote(in_base64(FLAG), safe='')}",
    "no padding": f"data:image/png;base64,{in_base64(FLAG + bytes(4 - len(FLAG) % 3))[:-2]}",
    "no base64": f"data:image/png,{quote(FLAG)}",
    "an SVG": f"data:image/svg+xml;base64,{in_base64(FLAG_IN_SVG)}",
    "an SVG as text": f"data:image/svg+xml;utf8,{quote(FLAG_IN_SVG)}",
    **{
        kind: f"data:image/{kind};base64,{in_base64(saved(flag(), kind))}"
        for kind in ("GIF", "BMP", "TIFF", "AVIF")
    },
}


@pytest.mark.parametrize("link", EMBEDDED.values(), ids=EMBEDDED)
def test_whatever_is_embedded_in_an_svg_is_drawn(read, link):
    drawn = read(*svg(f'<image href=""/><image width="100" height="50" href="{link}"/>'))
    assert (at(drawn, 0.25, 0.25), at(drawn, 0.75, 0.25)) == (near(RED), near(BLUE))

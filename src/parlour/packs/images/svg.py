"""Draws an SVG, with no way for it to reach a file or an address."""

import re
from base64 import b64decode, b64encode
from collections.abc import Callable
from dataclasses import dataclass
from io import BytesIO
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree

import resvg_py
from PIL import Image, UnidentifiedImageError

from parlour.packs.images.sizes import opened_within_limits
from parlour.packs.limits import MOST_SVG_PIXELS
from parlour.packs.notes import Unusable

SVG = "{http://www.w3.org/2000/svg}"
PIXELS = 1024  # twice what is kept, since a drawing may fill little of its page
DOTS_PER_INCH = 96  # resvg-py's default of 0 gives a page in millimetres no size
DRAWN_AS_THEY_ARE = {"PNG": "png", "JPEG": "jpeg", "MPO": "jpeg", "WEBP": "webp"}
_DATA_URL = re.compile(r"data:([^,]*?)(;\s*base64\s*)?,(.*)", re.DOTALL | re.IGNORECASE)

Decode = Callable[[Image.Image, bytes], Image.Image]


def drawn(content: bytes, formats: list[str], decode: Decode) -> Image.Image:
    """resvg is given the tree as it was checked here, never the file's own text.

    Pictures in `formats` may be embedded. `decode` is for those that resvg cannot read.
    """
    checker = _Checker(formats, decode)
    checked = checker.checked(content)
    png = resvg_py.svg_to_bytes(
        checked,
        width=PIXELS,
        height=PIXELS,
        dpi=DOTS_PER_INCH,
        skip_system_fonts=not checker.has_text,
    )
    return Image.open(BytesIO(png), formats=["PNG"])


@dataclass
class _Checker:
    """Of one SVG, and of all those that are embedded in it."""

    formats: list[str]
    decode: Decode
    pixels: int = 0
    has_text: bool = False

    def checked(self, content: bytes) -> str:
        try:
            # Expat loads no outside entity, and stops those that multiply.
            root = ElementTree.fromstring(content.lstrip())
        except (ElementTree.ParseError, LookupError, ValueError) as error:
            raise Unusable("bad_svg", cause=str(error)) from error
        for element in root.iter():
            if not element.tag.startswith("{"):
                element.tag = SVG + element.tag
            self.has_text |= element.tag == f"{SVG}text"
            for name in [name for name in element.attrib if name.rpartition("}")[2] == "href"]:
                if element.tag in (f"{SVG}image", f"{SVG}feImage"):
                    element.attrib[name] = self._embedded(element, element.attrib[name].strip())
                elif not element.attrib[name].startswith("#"):
                    del element.attrib[name]
        return ElementTree.tostring(root, encoding="unicode")

    def _embedded(self, element: ElementTree.Element, link: str) -> str:
        """A link to nothing but checked data. resvg takes any other for a path, even "#a"."""
        if not link or (element.tag == f"{SVG}feImage" and link.startswith("#")):
            return "data:,"
        if not (found := _DATA_URL.fullmatch(link)):
            raise Unusable("svg_link")
        content = unquote_to_bytes(found[3])
        if found[2]:
            content = b64decode(content + b"==")  # browsers do without the padding
        if not content:
            return "data:,"
        if "svg" in found[1].lower():
            return _data_url("svg+xml", self.checked(content).encode())
        try:
            with opened_within_limits(content, self.formats) as image:
                return self._photo(element, image, content)
        except UnidentifiedImageError as error:
            raise Unusable("svg_picture") from error

    def _photo(self, element: ElementTree.Element, image: Image.Image, content: bytes) -> str:
        self.pixels += image.width * image.height
        if self.pixels > MOST_SVG_PIXELS:
            most = MOST_SVG_PIXELS // 10**6
            raise Unusable("svg_megapixels", most=most)
        if kind := DRAWN_AS_THEY_ARE.get(str(image.format)):
            return _data_url(kind, content)
        if element.tag == f"{SVG}image" and not {"width", "height"} & set(element.attrib):
            element.attrib.update(width=str(image.width), height=str(image.height))  # it may shrink
        self.decode(image, content).save(png := BytesIO(), "PNG", compress_level=1)
        return _data_url("png", png.getvalue())


def _data_url(kind: str, content: bytes) -> str:
    return f"data:image/{kind};base64,{b64encode(content).decode()}"

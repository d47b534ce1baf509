"""Draws an SVG, with no way for it to reach a file or an address."""

import re
from base64 import b64decode, b64encode
from io import BytesIO
from xml.etree import ElementTree

import resvg_py
from PIL import Image

from parlour.packs.limits import MOST_SVG_PIXELS
from parlour.packs.notes import Unusable
from parlour.packs.sizes import opened_within_limits

SVG = "{http://www.w3.org/2000/svg}"
PIXELS = 1024  # twice what is kept, since a drawing may fill little of its page
DOTS_PER_INCH = 96  # resvg-py's default of 0 gives a page in millimetres no size
_EMBEDDED = re.compile(r"data:(?:image|img)/[a-z]+;base64,(.*)", re.DOTALL)


def drawn(content: bytes) -> Image.Image:
    """resvg is given the tree as it was checked here, never the file's own text."""
    try:
        # Expat loads no outside entity, and stops those that multiply.
        root = ElementTree.fromstring(content.lstrip())
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise Unusable(f"it is not a well-formed SVG ({error})") from error
    pixels = 0
    for element in root.iter():
        if not element.tag.startswith("{"):
            element.tag = SVG + element.tag
        for name in [name for name in element.attrib if name.rpartition("}")[2] == "href"]:
            if element.tag in (f"{SVG}image", f"{SVG}feImage"):
                element.attrib[name], more = _embedded(element, element.attrib[name])
                pixels += more
            elif not element.attrib[name].startswith("#"):
                del element.attrib[name]
    if pixels > MOST_SVG_PIXELS:
        raise Unusable(f"the photos in it have more than {MOST_SVG_PIXELS // 10**6} megapixels")
    png = resvg_py.svg_to_bytes(
        ElementTree.tostring(root, encoding="unicode"),
        width=PIXELS,
        height=PIXELS,
        dpi=DOTS_PER_INCH,
        skip_system_fonts=root.find(f".//{SVG}text") is None,
    )
    return Image.open(BytesIO(png), formats=["PNG"])


def _embedded(element: ElementTree.Element, link: str) -> tuple[str, int]:
    """A link to nothing but pixels, and how many. resvg takes any other for a path, even "#a"."""
    if found := _EMBEDDED.fullmatch(link.strip()):
        content = b64decode(found[1])
        with opened_within_limits(content, ["PNG", "JPEG", "WEBP", "GIF"]) as image:
            kind = str(image.format).lower().replace("mpo", "jpeg")
            link = f"data:image/{kind};base64,{b64encode(content).decode()}"
            return link, image.width * image.height
    if element.tag == f"{SVG}feImage" and link.startswith("#"):
        return "data:,", 0
    raise Unusable("it links to another file; embed that in it, or save it as a PNG")

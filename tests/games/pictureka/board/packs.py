"""Picture packs made of plain shapes."""

import zlib
from io import BytesIO

from PIL import Image, ImageDraw

from parlour.engine.pack import OwnPicture, Pack


def webp(image):
    file = BytesIO()
    image.save(file, "WEBP", lossless=True, method=0)
    return file.getvalue()


def picture(name, *categories, file=None, size=(64, 64), colour=None):
    """An oval, of a colour that goes with its file."""
    file = file or f"{name}.png"
    image = Image.new("RGBA", size)
    colour = colour or tuple(zlib.crc32(file.encode()).to_bytes(4)[:3])
    ImageDraw.Draw(image).ellipse((0, 0, *size), colour)
    return OwnPicture(file, name, categories, webp(image))


def several(count, name, *categories):
    return [picture(f"{name} {number}", *categories) for number in range(count)]


def pack_of(*pictures):
    return Pack("Ours", pictures)

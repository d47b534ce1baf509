"""Small pictures, and packs of them, made for the test."""

from colorsys import hsv_to_rgb
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import Image, ImageDraw
from pillow_heif import register_heif_opener

register_heif_opener()


def saved(image, kind="PNG", **how):
    file = BytesIO()
    image.save(file, kind, **how)
    return file.getvalue()


def photo(number=0, kind="JPEG", size=(160, 120), **how):
    """A shape on a ground, in colours that no other number has."""

    def colour(hue, strength):
        return tuple(round(255 * part) for part in hsv_to_rgb(hue % 1, strength, 0.95))

    image = Image.new("RGB", size, colour(number * 0.382, 0.35))
    circle = (size[0] / 2, size[1] / 2, min(size) * 0.4)
    ImageDraw.Draw(image).regular_polygon(
        circle, 3 + number % 5, fill=colour(number * 0.382 + 0.5, 1)
    )
    return saved(image, kind, **how)


def zipped(files, packing=ZIP_DEFLATED):
    content = BytesIO()
    with ZipFile(content, "w", packing) as archive:
        for name, each in files.items():
            archive.writestr(name, each)
    return content.getvalue()


def folder_of(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder

"""Draws contact sheets for checking a category's tags against the drawings.

    python tools/contact_sheet.py tails bones --out sheets

CATEGORY-tagged-1.png has the yes-pictures, then the arguable ones on amber. CATEGORY-rest-1.png
and the pages after it have all the others, to be searched for what was missed.
"""

import argparse
from collections.abc import Collection, Sequence
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from parlour.games.pictureka.board.catalogue import load_catalogue
from parlour.games.pictureka.board.draw import INK, PAPER, Sprites

AMBER = (0xFF, 0xD9, 0xA0)
COLUMNS, ROWS = 14, 10
CELL_PIXELS = 112
PICTURE_PIXELS = 84
TEXT_PIXELS = 10


def sheet(pictures: Sequence[str], arguable: Collection[str], sprites: Sprites) -> Image.Image:
    rows = -(-len(pictures) // COLUMNS)
    page = Image.new("RGB", (COLUMNS * CELL_PIXELS, rows * CELL_PIXELS), PAPER)
    pen = ImageDraw.Draw(page)
    font = ImageFont.load_default(TEXT_PIXELS)
    for index, picture in enumerate(pictures):
        top, left = (CELL_PIXELS * step for step in divmod(index, COLUMNS))
        if picture in arguable:
            pen.rectangle((left, top, left + CELL_PIXELS, top + CELL_PIXELS), AMBER)
        sprite = sprites.card(picture).resize((PICTURE_PIXELS, PICTURE_PIXELS))
        page.paste(sprite, (left + (CELL_PIXELS - PICTURE_PIXELS) // 2, top), sprite)
        too_long = pen.textlength(picture, font) > CELL_PIXELS
        middle = picture.find("-", len(picture) // 3) + 1
        caption = f"{picture[:middle]}\n{picture[middle:]}" if too_long else picture
        below = (left + CELL_PIXELS // 2, top + PICTURE_PIXELS)
        pen.text(below, caption, INK, font, anchor="ma", spacing=0, align="center")
    return page


def main() -> None:
    catalogue = load_catalogue()
    parser = argparse.ArgumentParser(description="Draw contact sheets for checking tags.")
    parser.add_argument("categories", nargs="+", metavar="CATEGORY", choices=catalogue.categories)
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    sprites = Sprites(placements=(), on_cards=catalogue.pictures)
    for name in arguments.categories:
        category = catalogue.categories[name]
        tagged = [*category.yes, *category.arguable]
        rest = [picture for picture in catalogue.pictures if picture not in tagged]
        for part, pictures in (("tagged", tagged), ("rest", rest)):
            for page, first in enumerate(range(0, len(pictures), COLUMNS * ROWS), start=1):
                file = arguments.out / f"{name}-{part}-{page}.png"
                on_page = pictures[first : first + COLUMNS * ROWS]
                sheet(on_page, category.arguable, sprites).save(file)
                print(file)


if __name__ == "__main__":
    main()

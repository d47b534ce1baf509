"""Draws contact sheets for checking a category's tags against the drawings.

    python tools/contact_sheet.py tails bones --out sheets

CATEGORY-tagged-1.png has the yes-pictures, then the arguable ones on amber. CATEGORY-rest-1.png
and the pages after it have all the others, to be searched for what was missed.

    python tools/contact_sheet.py odd --out sheets

odd-large.png has the odd pictures as a blue card shows them, and odd-small.png at board size.
"""

import argparse
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from parlour.games.pictureka.board.catalogue import Category, load_catalogue
from parlour.games.pictureka.board.draw import CARD_PIXELS, INK, PAPER, Sprites
from parlour.games.pictureka.board.odd import load_odd_pictures

AMBER = (0xFF, 0xD9, 0xA0)
COLUMNS, ROWS = 14, 10
CAPTION_PIXELS = 28
PICTURE_PIXELS = 84
TEXT_PIXELS = 10
ODD = "odd"
LARGE_COLUMNS = 10


def sheet(
    pictures: Sequence[str],
    arguable: Collection[str],
    sprites: Sprites,
    columns: int = COLUMNS,
    pixels: int = PICTURE_PIXELS,
) -> Image.Image:
    rows = -(-len(pictures) // columns)
    cell = pixels + CAPTION_PIXELS
    page = Image.new("RGB", (columns * cell, rows * cell), PAPER)
    pen = ImageDraw.Draw(page)
    font = ImageFont.load_default(TEXT_PIXELS)
    for index, picture in enumerate(pictures):
        top, left = (cell * step for step in divmod(index, columns))
        if picture in arguable:
            pen.rectangle((left, top, left + cell, top + cell), AMBER)
        sprite = sprites.card(picture).resize((pixels, pixels))
        page.paste(sprite, (left + CAPTION_PIXELS // 2, top), sprite)
        too_long = pen.textlength(picture, font) > cell
        middle = picture.find("-", len(picture) // 3) + 1
        caption = f"{picture[:middle]}\n{picture[middle:]}" if too_long else picture
        below = (left + cell // 2, top + pixels)
        pen.text(below, caption, INK, font, anchor="ma", spacing=0, align="center")
    return page


def category_sheets(category: Category, sprites: Sprites) -> Iterator[tuple[str, Image.Image]]:
    tagged = [*category.yes, *category.arguable]
    rest = [picture for picture in load_catalogue().pictures if picture not in tagged]
    for part, pictures in (("tagged", tagged), ("rest", rest)):
        for page, first in enumerate(range(0, len(pictures), COLUMNS * ROWS), start=1):
            on_page = pictures[first : first + COLUMNS * ROWS]
            yield f"{part}-{page}", sheet(on_page, category.arguable, sprites)


def odd_sheets(sprites: Sprites) -> Iterator[tuple[str, Image.Image]]:
    pictures = list(load_odd_pictures())
    yield "large", sheet(pictures, (), sprites, LARGE_COLUMNS, CARD_PIXELS)
    yield "small", sheet(pictures, (), sprites)


def main() -> None:
    catalogue = load_catalogue()
    parser = argparse.ArgumentParser(description="Draw contact sheets for checking tags.")
    parser.add_argument(
        "categories", nargs="+", metavar="CATEGORY", choices=[ODD, *catalogue.categories]
    )
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    sprites = Sprites(placements=(), on_cards=catalogue.pictures)
    for name in arguments.categories:
        category = catalogue.categories.get(name)
        for part, page in category_sheets(category, sprites) if category else odd_sheets(sprites):
            file = arguments.out / f"{name}-{part}.png"
            page.save(file)
            print(file)


if __name__ == "__main__":
    main()

"""Draws contact sheets for checking a category's tags against the drawings.

    python tools/contact_sheet.py tails bones --out sheets

CATEGORY-tagged-1.png has the yes-pictures, then the arguable ones on amber. CATEGORY-rest-1.png
and the pages after it have all the others, to be searched for what was missed.

    python tools/contact_sheet.py odd --out sheets

odd-large.png has the odd pictures as a blue card shows them, and odd-small.png at board size.

    python tools/contact_sheet.py plain --out sheets

plain-1.png and the pages after it have every plain picture as large as on a blue card. A player
who zooms in sees details that the other sheets are too small for, such as the fly's smile.

    python tools/contact_sheet.py words --out sheets

words-1.png and the pages after it have the pictures that appear only as chosen words.
"""

import argparse
from collections.abc import Collection, Iterator, Sequence
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from parlour.games.pictureka.board.catalogue.art import installed_art
from parlour.games.pictureka.board.catalogue.catalogue import Category, load_catalogue
from parlour.games.pictureka.board.catalogue.odd import load_odd_pictures
from parlour.games.pictureka.board.catalogue.word_pictures import (
    load_word_pictures,
)
from parlour.games.pictureka.board.render.draw import CARD_PIXELS, INK, PAPER
from parlour.games.pictureka.board.render.sprites import Sprites

AMBER = (0xFF, 0xD9, 0xA0)
COLUMNS, ROWS = 14, 10
CAPTION_PIXELS = 28
PICTURE_PIXELS = 84
TEXT_PIXELS = 10
LARGE_COLUMNS, LARGE_ROWS = 10, 6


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
        sprite = Image.open(BytesIO(sprites.card(picture))).resize((pixels, pixels))
        page.paste(sprite, (left + CAPTION_PIXELS // 2, top), sprite)
        too_long = pen.textlength(picture, font) > cell
        middle = picture.find("-", len(picture) // 3) + 1
        caption = f"{picture[:middle]}\n{picture[middle:]}" if too_long else picture
        below = (left + cell // 2, top + pixels)
        pen.text(below, caption, INK, font, anchor="ma", spacing=0, align="center")
    return page


def pages(pictures: Sequence[str], size: int) -> Iterator[tuple[int, Sequence[str]]]:
    for page, first in enumerate(range(0, len(pictures), size), start=1):
        yield page, pictures[first : first + size]


def category_sheets(category: Category, sprites: Sprites) -> Iterator[tuple[str, Image.Image]]:
    tagged = [*category.yes, *category.arguable]
    rest = [picture for picture in load_catalogue().pictures if picture not in tagged]
    for part, pictures in (("tagged", tagged), ("rest", rest)):
        for page, on_page in pages(pictures, COLUMNS * ROWS):
            yield f"{part}-{page}", sheet(on_page, category.arguable, sprites)


def odd_sheets(sprites: Sprites) -> Iterator[tuple[str, Image.Image]]:
    pictures = list(load_odd_pictures())
    yield "large", sheet(pictures, (), sprites, LARGE_COLUMNS, CARD_PIXELS)
    yield "small", sheet(pictures, (), sprites)


def plain_sheets(sprites: Sprites) -> Iterator[tuple[str, Image.Image]]:
    pictures = [picture.id for picture in load_catalogue().pictures.values() if not picture.parts]
    for page, on_page in pages(pictures, LARGE_COLUMNS * LARGE_ROWS):
        yield str(page), sheet(on_page, (), sprites, LARGE_COLUMNS, CARD_PIXELS)


def word_sheets(sprites: Sprites) -> Iterator[tuple[str, Image.Image]]:
    for page, on_page in pages(list(load_word_pictures()), COLUMNS * ROWS):
        yield str(page), sheet(on_page, (), sprites)


UNTAGGED = {"odd": odd_sheets, "plain": plain_sheets, "words": word_sheets}


def main() -> None:
    catalogue = load_catalogue()
    parser = argparse.ArgumentParser(description="Draw contact sheets for checking tags.")
    parser.add_argument(
        "categories", nargs="+", metavar="CATEGORY", choices=[*UNTAGGED, *catalogue.categories]
    )
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    sprites = Sprites(installed_art(), {}, {})
    for name in arguments.categories:
        category = catalogue.categories.get(name)
        sheets = category_sheets(category, sprites) if category else UNTAGGED[name](sprites)
        for part, page in sheets:
            file = arguments.out / f"{name}-{part}.png"
            page.save(file)
            print(file)


if __name__ == "__main__":
    main()

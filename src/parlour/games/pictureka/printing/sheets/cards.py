"""The mission cards: nine to a sheet, with their backs behind them."""

from functools import partial

from parlour.games.pictureka.board.cards import Card, Colour
from parlour.games.pictureka.board.select.filling import GREEN_MINIMUM
from parlour.games.pictureka.printing.drawing import signs
from parlour.games.pictureka.printing.drawing.painting import HALO_ACROSS
from parlour.games.pictureka.printing.drawing.pen import Box
from parlour.games.pictureka.printing.palette import CREAM, DECK, INK, MUTED, WHITE
from parlour.games.pictureka.printing.sheets.print_job import (
    BLEED,
    PrintJob,
    behind,
    cut_marks,
    lay,
    places,
)
from parlour.games.pictureka.printing.text.fonts import Font
from parlour.games.pictureka.printing.text.typesetting import (
    Style,
    balanced,
    can_letter,
    fitted,
    width_of,
)

CARD = Box(0, 0, 56, 77)
MIDDLE = CARD.width / 2
PANEL = Box(3.5, 12.5, 49, 61)
PANEL_CORNER = 2.4
PLACES = places(3, 3, CARD.width, CARD.height)
TARGET = Box(MIDDLE - 20, 16, 40, 40)
TARGET_NAME = Box(6, 57.5, 44, 11.5)
EMBLEM = Box(MIDDLE - 12.5, 41.5, 25, 25)
MISSION = Box(5.5, 14.5, 45, EMBLEM.middle[1] - EMBLEM.width * HALO_ACROSS / 2 - 15.5)
LIMIT = Box(10, 68.5, 36, 4.5)
WORD = Box(5.5, 16, 45, 52)
KIND = Style(Font.DISPLAY, 15, WHITE)
NAME_TYPE = Style(Font.DISPLAY, 13, leading=1.1)
MISSION_TYPE = Style(Font.DISPLAY, 17, leading=1.1)
WORD_TYPE = Style(Font.DISPLAY, 24, leading=1.15)
LIMIT_TYPE = Style(Font.BOLD, 9)
NUMBER = Style(Font.BOLD, 7, MUTED)


def print_cards(job: PrintJob) -> None:
    pen, numbered = job.pen, list(enumerate(job.pieces.cards, 1))
    for start in range(0, len(numbered), len(PLACES)):
        sheet = list(zip(PLACES, numbered[start:], strict=False))
        span = {"first": start + 1, "last": start + len(sheet)}
        bookmark = None if start else job.say("cards")
        with pen.page(job.say("card-fronts", **span), bookmark=bookmark):
            for box, (number, card) in sheet:
                lay(pen, box, partial(draw_front, job, card, number))
            cut_marks(pen, PLACES[: len(sheet)])
        with pen.page(job.say("card-backs", **span)):
            for box, (_, card) in sheet:
                lay(pen, behind(box), partial(draw_back, job, card))


def draw_front(job: PrintJob, card: Card, number: int) -> None:
    pen = job.pen
    pen.box(CARD.grown(BLEED), DECK[card.colour])
    kind = fitted(job.say(card.colour), KIND, 38, 8)
    left = MIDDLE - (width_of(kind.lines[0], kind.style) + 7) / 2
    signs.shape(pen, card.colour, (left + 2.5, 7), 5.5, WHITE)
    pen.block(kind, left + 7, 7 - kind.height / 2)
    if card.colour is not Colour.BLUE:
        _picture(job, card, EMBLEM)
        _words(job, card, MISSION, MISSION_TYPE)
        if (most := job.pieces.showing(card)[0]) < GREEN_MINIMUM:
            pen.write(job.say("at-most", most=most), LIMIT, LIMIT_TYPE, "centre")
    elif card.is_nameless:
        _picture(job, card, TARGET)
    elif job.order.words_only and can_letter(card.text):
        pen.box(PANEL, CREAM, radius=PANEL_CORNER)
        _words(job, card, WORD, WORD_TYPE)
    else:
        _picture(job, card, TARGET)
        _words(job, card, TARGET_NAME, NAME_TYPE)
    pen.box(PANEL, stroke=INK, radius=PANEL_CORNER)
    pen.text(str(number), PANEL.right - 1.8, PANEL.bottom - 2.6, NUMBER, "right")


def draw_back(job: PrintJob, card: Card) -> None:
    """Nothing on it tells one card from another with the same symbol."""
    pen = job.pen
    top = 19 if card.symbol else 32
    signs.sunburst(pen, CARD.grown(BLEED), (MIDDLE, top), DECK[card.colour])
    signs.shape(pen, card.colour, (MIDDLE, top), 20, WHITE)
    name = Box(6, top + 10, CARD.width - 12, 10)
    pen.write(job.say(card.colour), name, Style(Font.DISPLAY, 21, WHITE), "centre")
    if card.symbol:
        plaque = Box(MIDDLE - 16, 43.5, 32, 25)
        pen.box(plaque, CREAM, INK, radius=3.2)
        signs.symbol(pen, card.symbol, (MIDDLE, plaque.y + 9.5), 13)
        label = Box(plaque.x + 2, plaque.y + 17.2, plaque.width - 4, 6)
        pen.write(job.say(card.symbol), label, Style(Font.BOLD, 13), "centre")


def _picture(job: PrintJob, card: Card, square: Box) -> None:
    picture, halo = job.pieces.picture_on(card), card.colour is not Colour.BLUE
    paint = partial(job.painter.panel, picture, PANEL, square, halo=halo)
    with job.pen.within(PANEL, PANEL_CORNER):
        job.pen.picture(f"{'emblem' if halo else 'target'} {picture}", paint, PANEL)


def _words(job: PrintJob, card: Card, box: Box, style: Style) -> None:
    block = balanced(card.text, style, box.width, box.height)
    job.pen.block(block, MIDDLE, box.middle[1] - block.height / 2, "centre")

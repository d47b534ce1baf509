"""A set, checked from its PDF."""

import re
from collections import Counter
from io import BytesIO

import numpy as np
import pytest
from msgspec.structs import replace
from pypdf import PdfReader

from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.board.make import make_board
from parlour.games.pictureka.printing.book import make_pdf
from parlour.games.pictureka.printing.drawing.painting import Painter
from parlour.games.pictureka.printing.drawing.pen import form_for
from parlour.games.pictureka.printing.order import Language, Paper
from parlour.games.pictureka.printing.palette import BAIZE, DECK
from parlour.games.pictureka.printing.sheets.key import PICTURE
from parlour.games.pictureka.printing.wording import Phrasebook
from tests.games.pictureka.board.packs import pack_of, picture, several
from tests.games.pictureka.printing.proofs import (
    order_of,
    pieces_of,
    proofs,
    sketch,
    unpainted,
)

ENGLISH = order_of()
GERMAN = order_of(paper=Paper.LETTER, language=Language.DE)
both = pytest.mark.parametrize("order", [ENGLISH, GERMAN], ids=["a4", "letter"])
TILES, CARDS, REFERENCE, DIE, KEY = range(2, 20, 2), range(20, 44, 2), 44, 46, 48
"""Where each part's sheets begin, counting pages from 0."""
CARD = (56, 77)


@pytest.fixture(scope="module")
def board():
    return make_board(ENGLISH.seed, ENGLISH.density, drawn=False)[0]


def cut_cards(pages):
    """Each card's page, the page behind it, and where it is on the first."""
    return [(pages[n], pages[n + 1], piece) for n in CARDS for piece in pages[n].pieces(*CARD)]


def colour_under(page, area):
    (colour,) = [each for each, fill in page.fills if fill == pytest.approx(area, abs=0.05)]
    return colour


def squeezed(text):
    return text.replace(" ", "")


@both
def test_every_card_has_its_own_back_behind_it_with_bleed(order):
    say, cards = Phrasebook(order.language), pieces_of(order).cards
    cut = cut_cards(sketch(order))
    assert Counter(card.colour for card in cards) == {"blue": 50, "green": 30, "red": 26}
    for number, (card, (front, back, piece)) in enumerate(zip(cards, cut, strict=True), 1):
        deck, behind = say(card.colour), front.overleaf(piece)
        assert squeezed(front.words(piece)) == squeezed(f"{deck} {card.text} {number}")
        assert back.words(behind) == (f"{deck} {say(card.symbol)}" if card.symbol else deck)
        assert colour_under(front, piece.grown(3)) == DECK[card.colour]
        assert colour_under(back, behind.grown(3)) == DECK[card.colour]


@both
def test_a_tiles_two_faces_are_back_to_back(order):
    pages = sketch(order)
    for number, first in enumerate(TILES, 1):
        front, back = pages[first : first + 2]
        (piece,) = front.pieces(180, 180)
        for page, area, side in ((front, piece, "a"), (back, front.overleaf(piece), "b")):
            ((name, painted),) = page.pictures
            assert painted == pytest.approx(area.grown(3), abs=0.05)
            assert name.endswith(form_for(f"face {number}{side}"))
            assert page.words(area).endswith(f"{number}{side}")


@both
def test_four_reference_cards_have_the_rules_on_both_sides(order):
    say, (front, back) = Phrasebook(order.language), sketch(order)[REFERENCE:DIE]
    cut = front.pieces(87, 118)
    assert len(cut) == 4
    for piece in cut:
        assert say("red-rule", seconds=30) in front.words(piece)
        assert say("winning-rule", cards=6) in back.words(front.overleaf(piece))
        assert colour_under(back, front.overleaf(piece).grown(3)) == BAIZE


@both
def test_the_first_sheets_crosses_meet_only_on_a_long_edge_flip(order):
    front, back = sketch(order)[:2]
    (x, _), _ = front.strokes[-1]
    assert abs(x - front.width / 2) > 50
    assert back.strokes[-1][0] == pytest.approx(
        (front.width - x, front.strokes[-1][0][1]), abs=0.05
    )


@pytest.mark.parametrize(("order", "size"), [(ENGLISH, (210, 297)), (GERMAN, (215.9, 279.4))])
def test_everything_stays_clear_of_a_printers_margins(order, size):
    for page in sketch(order):
        assert (page.width, page.height) == pytest.approx(size, abs=0.05)
        points = [at for _, at in page.lines] + [at for stroke in page.strokes for at in stroke]
        for _, area in page.fills + page.pictures:
            points += [area[:2], area[2:]]
        for x, y in points:
            assert min(x, y, page.width - x, page.height - y) >= 8


def test_the_die_has_nothing_of_the_key_behind_it_and_one_tab_for_each_seam():
    pages = sketch(ENGLISH)
    assert pages[DIE].words().split().count("glue") == 7 + 1  # and once in the instructions
    assert pages[DIE + 1].pictures == []


def test_the_set_is_the_board_that_its_seed_gives(board):
    pieces = pieces_of(ENGLISH)
    assert Counter(pieces.cards) == Counter(board.cards)
    assert [[[each.picture for each in face] for face in tile] for tile in pieces.tiles] == [
        [[each.picture for each in face.things] for face in tile] for tile in board.tiles
    ]


def test_the_key_gives_the_square_of_each_blue_picture_on_both_faces(board):
    key = re.findall(
        r"(\d)([ab]) ([A-E])(\d) +· +(\d)([ab]) ([A-E])(\d)", sketch(ENGLISH)[KEY].words()
    )
    for card, found in zip(pieces_of(ENGLISH).cards[:50], key, strict=True):
        assert (found[1], found[5]) == ("a", "b")
        for tile, side, column, row in (found[:4], found[4:]):
            face = board.tiles[int(tile) - 1]["ab".index(side)]
            (thing,) = [each for each in face.things if each.picture == card.subject]
            assert (int(thing.x * 5), int(thing.y * 5)) == ("ABCDE".index(column), int(row) - 1)


def shown(pages):
    return [name.rpartition(".")[2] for page in pages for name, _ in page.pictures]


def thumbnail(picture):
    return form_for(f"{PICTURE} {picture}")


def test_the_key_shows_all_that_counts_for_each_mission():
    pages, missions = sketch(ENGLISH)[KEY + 1 :], pieces_of(ENGLISH).cards[50:]
    assert shown(pages) == [
        thumbnail(each) for card in missions for each in card.matches + card.arguable
    ]
    words = " ".join(page.words() for page in pages)
    for number, card in enumerate(missions, 51):
        entry = rf"\b{number} (\d+)( to \d+)? sure matches face up {re.escape(card.text)}"
        assert int(re.search(entry, words)[1]) >= 6


def test_a_tile_is_painted_from_the_art_at_300_dpi(monkeypatch, board):
    pieces, paint, asked = pieces_of(ENGLISH), Painter.face, {}
    first, render = pieces.tiles[0][0], pieces.picture_set.render
    unpainted(monkeypatch)
    dot = Painter.face
    monkeypatch.setattr(
        Painter,
        "face",
        lambda self, face, *rest: (paint if face is first else dot)(self, face, *rest),
    )
    monkeypatch.setattr(
        pieces.picture_set, "render", lambda name, side: render(name, asked.setdefault(name, side))
    )
    page = proofs(make_pdf(ENGLISH, pieces).pdf)[TILES[0]]
    ((name, area),) = page.pictures
    image = page.image(name)
    per_mm = image.width / (area.right - area.left)
    assert per_mm * 25.4 == pytest.approx(300, abs=0.5)
    assert all(asked[each.picture] >= each.width * 168 * 300 / 25.4 for each in first)

    # The pictured square is 168 mm, inside 6 mm of margin and 3 of bleed.
    inked = np.asarray(image.convert("L")) < 200
    face, random = board.tiles[0][0], np.random.default_rng(1)
    for y, x in random.choice(np.argwhere(inked), 300):
        assert face.thing_at((x / per_mm - 9) / 168, (y / per_mm - 9) / 168, 0.012) is not None
    assert inked.mean() > 0.15


@pytest.fixture(scope="module")
def own():
    pack = pack_of(picture("Łucja"), *several(7, "cousin", "Family"))
    return order_of(pack=pack, targets=("octopus",), language=Language.FR)


def test_a_packs_words_are_kept_and_the_catalogues_are_translated(own):
    said = [front.words(piece) for front, _, piece in cut_cards(sketch(own))]
    for text in ("Pour tous Łucja", "Pour tous pieuvre", "Solo Family"):
        assert any(squeezed(each).startswith(squeezed(text)) for each in said), text


def test_the_key_does_not_say_that_an_unsorted_picture_counts(own):
    key = sketch(own)[KEY + 1 :]
    sure = Counter(each for card in pieces_of(own).cards[50:] for each in card.matches)
    assert shown(key).count(thumbnail("pack:cousin 0.png")) == sure["pack:cousin 0.png"] == 1
    assert any("pack:cousin 0.png" in card.unknown for card in pieces_of(own).cards[50:])


def test_a_small_categorys_card_says_the_most_that_it_can_ask_for():
    order = order_of(pack=pack_of(*several(3, "trip", "Places")))
    said = [squeezed(front.words(piece)) for front, _, piece in cut_cards(sketch(order))]
    (limited,) = (each for each in said if squeezed("at most") in each)
    assert squeezed("Places Find at most 3") in limited
    assert sum("trip" in each for each in said) == 3


def test_no_file_of_a_pack_is_named_on_a_page_or_anywhere_else_in_the_pdf(own, monkeypatch):
    unpainted(monkeypatch)
    pdf = PdfReader(BytesIO(make_pdf(own, pieces_of(own)).pdf))
    objects = [pdf.get_object(number) for number in range(1, pdf.trailer["/Size"])]
    streams = [
        each.get_data()
        for each in objects
        if "/Image" not in repr(each) and hasattr(each, "get_data")
    ]
    everything = repr((objects, streams, [page.words() for page in sketch(own)]))
    assert "cousin 0" in everything
    assert not re.search(r"\.png|pack:", everything)


def test_a_photo_that_only_a_camera_has_named_is_printed_in_place_of_its_name(monkeypatch):
    unpainted(monkeypatch)
    pieces = pieces_of(ENGLISH)
    photo = replace(pieces.cards[0], subject="pack:IMG_2042.jpg", text="IMG 2042")
    pieces = replace(pieces, cards=(photo, *pieces.cards[1:]))
    page = proofs(make_pdf(replace(ENGLISH, words_only=True), pieces).pdf)[CARDS[0]]
    assert len(page.pictures) == 1
    assert "IMG" not in page.words()


def test_cards_can_give_the_word_alone(monkeypatch):
    unpainted(monkeypatch)
    pieces = pieces_of(ENGLISH)
    page = proofs(make_pdf(replace(ENGLISH, words_only=True), pieces).pdf)[CARDS[0]]
    assert page.pictures == []
    assert pieces.cards[0].colour is Colour.BLUE
    assert pieces.cards[0].text in page.words()

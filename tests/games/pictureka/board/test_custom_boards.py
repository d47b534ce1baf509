"""Whole boards with packs and examples, as the game asks for them."""

import pickle
from io import BytesIO
from random import Random

import numpy as np
import pytest
from PIL import Image

from parlour.engine.refusal import Refusal
from parlour.games.pictureka.board.board import Density, face_file
from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.board.catalogue.catalogue import familiar_pictures, load_catalogue
from parlour.games.pictureka.board.make import make_board
from parlour.games.pictureka.board.render.draw import FACE_PIXELS
from parlour.games.pictureka.board.select.choose import choose
from parlour.games.pictureka.board.select.examples import choose_examples
from parlour.games.pictureka.game import PICTUREKA
from parlour.games.pictureka.model.options import Options
from tests.games.pictureka.board.packs import pack_of, picture, several

MAGENTA = (255, 0, 255)
PACK = pack_of(picture("Bo", colour=MAGENTA, size=(512, 300)), *several(4, "Ada", "Holiday"))
OPTIONS = Options(
    density=Density.LITTLE, pack="Ours", targets=("owl",), examples=True, blue_only=True
)


@pytest.fixture(scope="module")
def material():
    # It is sent to another process.
    return pickle.loads(pickle.dumps(PICTUREKA.custom_material.prepare))(OPTIONS, (), PACK, 3)


@pytest.fixture(scope="module")
def board(material):
    return PICTUREKA.unpack(material).board


def is_magenta(webp):
    pixels = np.asarray(Image.open(BytesIO(webp)).convert("RGB"), int)
    return np.abs(pixels - MAGENTA).max(axis=2) < 24


def test_only_a_pack_or_targets_need_a_custom_board():
    asked = Options(), Options(examples=True), Options(pack="Ours"), Options(targets=("owl",))
    assert [PICTUREKA.custom_material.needed(options) for options in asked] == [
        False,
        False,
        True,
        True,
    ]
    assert PICTUREKA.material.recipe(asked[0], ()) != PICTUREKA.material.recipe(asked[1], ())
    assert PICTUREKA.custom_material.pack(asked[2]) == "Ours"


def test_in_a_blue_only_game_every_pack_picture_has_a_card(board):
    favoured = {card.text for card in board.cards if card.favoured}
    assert favoured == {"owl", *(each.name for each in PACK.pictures)}


def test_a_pack_picture_is_drawn_large_and_just_where_a_tap_finds_it(material, board):
    found = [
        (face, index, material.files[face_file(tile, side)])
        for tile, both in enumerate(board.tiles)
        for side, face in enumerate(both)
        for index, thing in enumerate(face.things)
        if thing.picture == "pack:Bo.png"
    ]
    assert len(found) == 2
    for face, index, webp in found:
        painted = is_magenta(webp)
        y, x = (at[::50] / len(painted) for at in np.nonzero(painted))
        assert {face.thing_at(*point, reach=0.01) for point in zip(x, y, strict=True)} == {index}
        assert painted.mean() > 0.6 / len(face.things)
    assert is_magenta(next(card.image for card in board.cards if card.text == "Bo")).mean() > 0.3


def test_green_and_red_cards_have_three_small_examples(board):
    for card in board.cards:
        sizes = [Image.open(BytesIO(each)).size for each in set(card.examples)]
        assert sizes == [(96, 96)] * (0 if card.colour is Colour.BLUE else 3)


@pytest.mark.parametrize("seed", range(3))
def test_examples_are_yes_pictures_mostly_familiar_and_off_the_board(seed):
    choice = choose(load_catalogue(), Density.LITTLE, Random(seed))
    examples = choose_examples(choice, load_catalogue(), Random(seed))
    for category in (mission.category for mission in choice.missions):
        assert len(set(examples[category.id]) & set(category.yes) - {category.emblem}) == 3
    shown = [each for three in examples.values() for each in three]
    assert np.mean([each in familiar_pictures() for each in shown]) > 0.9
    assert np.mean([each in choice.pictures for each in shown]) < 0.15


def test_one_seed_gives_one_board_in_whatever_order_the_pack_comes():
    one, two = (
        make_board(1, Density.LITTLE, drawn=False, pack=pack_of(*PACK.pictures[::step]))
        for step in (1, -1)
    )
    assert one == two


def test_no_pack_picture_is_squeezed_too_small_to_show_a_face():
    pack = pack_of(*several(20, "Ada"))
    board, _ = make_board(1, Density.STANDARD, drawn=False, pack=pack)
    things = [thing for tile in board.tiles for face in tile for thing in face.things]
    across = [2 * thing.ring.radius for thing in things if thing.picture.startswith("pack:")]
    assert min(across) * FACE_PIXELS > 120


def test_awkward_shapes_are_still_packed():
    rods = [picture(f"rod {number}", size=(512, 16)) for number in range(50)]
    board, _ = make_board(1, Density.LITTLE, drawn=False, pack=pack_of(*rods))
    assert sum(card.favoured for card in board.cards) == 50


def test_names_that_rule_out_the_whole_catalogue_are_refused():
    broad = sorted(load_catalogue().categories.values(), key=lambda each: -len(each.yes))[:50]
    with pytest.raises(Refusal, match="rule out too many"):
        make_board(1, Density.CROWDED, pack=pack_of(*(picture(each.text) for each in broad)))


def test_of_a_large_pack_only_the_pictures_on_the_board_are_decoded_and_each_once(monkeypatch):
    opened, open_image = [], Image.open
    pack = pack_of(*several(70, "Pupil"))

    def counted(file, formats):
        opened.extend(each for each in formats if each == "WEBP")
        return open_image(file, formats=formats)

    monkeypatch.setattr(Image, "open", counted)
    make_board(1, Density.LITTLE, pack=pack)
    assert len(opened) == 50

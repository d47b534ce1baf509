import csv
import tomllib
from collections import Counter

import numpy as np
import pytest

from parlour.games.pictureka.board.catalogue.art import MissingArtError, render
from parlour.games.pictureka.board.catalogue.catalogue import DATA, load_catalogue
from parlour.games.pictureka.board.layout import stencils

PICTURES = load_catalogue().pictures
PLAIN = [picture for picture in PICTURES.values() if not picture.parts]
CATEGORIES = load_catalogue().categories.values()


def repeated(items):
    return [item for item, count in Counter(items).items() if count > 1]


def test_there_are_600_pictures_and_80_categories():
    assert len(PLAIN) >= 600
    assert len(CATEGORIES) >= 80


def test_tails_and_bones_are_categories():
    assert {"Things with tails", "Bones"} <= {category.text for category in CATEGORIES}


def test_every_picture_has_art():
    assert [picture for picture in PICTURES if not render(picture, 16).getbbox()] == []


def test_a_picture_without_art_is_named_in_the_error():
    with pytest.raises(MissingArtError, match="jabberwock"):
        render("jabberwock", 16)


def test_the_stencils_file_is_up_to_date():
    assert [picture for picture in PICTURES if not stencils.kept_stencil(picture)] == []


@pytest.mark.parametrize("picture", ["owl", "penguin-in-a-top-hat"])
def test_a_redrawn_picture_is_cut_afresh_as_the_kept_one_was(picture, monkeypatch):
    kept = stencils.kept_stencil(picture)
    monkeypatch.setattr(stencils, "checksum", lambda picture: "redrawn")
    assert stencils.kept_stencil(picture) is None
    assert np.mean(stencils.stencil_of(picture).painted == kept.painted) > 0.99


def test_no_id_is_defined_twice():
    rows = csv.DictReader((DATA / "pictures.csv").read_text("utf-8").splitlines())
    files = [tomllib.loads(file.read_text("utf-8")) for file in DATA.glob("categories/*.toml")]
    odd = [
        name for file in DATA.glob("odd/*.toml") for name in tomllib.loads(file.read_text("utf-8"))
    ]
    assert repeated([*(row["id"] for row in rows), *odd]) == []
    assert repeated(name for file in files for name in file) == []


def test_no_two_pictures_or_categories_read_the_same():
    assert repeated(picture.name for picture in PICTURES.values()) == []
    assert repeated(category.text for category in CATEGORIES) == []


def test_every_tag_is_of_a_known_picture():
    tagged = {picture for each in CATEGORIES for picture in each.yes + each.arguable}
    assert tagged - PICTURES.keys() == set()


def test_no_picture_is_both_yes_and_arguable_or_listed_twice():
    tags = [(each.id, picture) for each in CATEGORIES for picture in each.yes + each.arguable]
    assert repeated(tags) == []


def test_every_category_has_six_yes_pictures():
    plain = {picture.id for picture in PLAIN}
    assert [each.id for each in CATEGORIES if len(plain.intersection(each.yes)) < 6] == []


def test_the_emblem_on_a_card_is_never_a_wrong_tap():
    assert [each.id for each in CATEGORIES if each.emblem not in each.yes + each.arguable] == []


def test_a_look_alike_group_has_at_least_two_pictures():
    groups = Counter(group for picture in PLAIN for group in picture.look_alikes)
    assert [group for group, size in groups.items() if size < 2] == []


def test_a_tag_describes_the_drawing_and_not_the_word():
    tails = load_catalogue().categories["tails"]
    assert "dog" in tails.yes
    assert "dog-face" not in tails.yes + tails.arguable


@pytest.mark.parametrize(
    ("picture", "category"),
    [
        pytest.param("skis", "sharp", id="an ice skate"),
        pytest.param("clutch-bag", "writing", id="a pencil case"),
        pytest.param("beans", "sweet", id="jelly beans"),
        pytest.param("sponge", "food", id="cheese"),
    ],
)
def test_a_drawing_is_arguably_what_it_is_easily_taken_for(picture, category):
    assert picture in load_catalogue().categories[category].arguable

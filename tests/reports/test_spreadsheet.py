"""Which texts need a mark, so that a spreadsheet leaves them as they are."""

import pytest

from parlour.rooms.reports.spreadsheet import as_text

FORMULAS = ("=1+1", "+1", "-x", "@a", " =1", "\t=1", "\uff1d1")
VALUES = (
    "3/5",
    "007",
    "1e5",
    "7 a",
    "7 March",
    "1er août",
    "5 EUR",
    "(1)",
    "10:30",
    "Jan 2",
    "mai 1968",
    "März 3",
    "vrai",
    "TRUE",
    "#N/A",
)


@pytest.mark.parametrize("text", [*FORMULAS, *VALUES])
def test_a_formula_or_a_value_is_marked_as_text(text):
    assert as_text(text).lstrip().startswith("'")
    assert as_text(text).replace("'", "") == text


@pytest.mark.parametrize(
    "text", ["Jan", "Ada 2", "7B", "#3", "Marie-Lou", "قطة", "vraiment", "a = b", ""]
)
def test_any_other_text_is_as_it_was_typed(text):
    assert as_text(text) == text


@pytest.mark.parametrize(
    "name", ["8B German", "7 French", "8/2 Spanish", "10X1 Latin", "3ème Anglais"]
)
def test_a_class_with_its_subject_is_as_it_was_typed(name):
    assert as_text(name) == name


def test_no_formula_follows_a_semicolon():
    assert as_text("a;=1+1; @b;c") == "a;'=1+1; '@b;c"

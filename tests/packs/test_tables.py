"""Headings, encodings and workbooks: a cell means what it shows, or is a fault."""

import struct

import pytest

from parlour.packs.survey import survey
from testkit.pictures import folder_of
from tests.packs.workbooks import Number, Page, edited, ods, strict, xls, xlsx

HEADINGS = ["file", "name", "category"]
CAT, DOG = ["a.png", "cat", "pets"], ["b.png", "dog", "pets"]
PETS = ([("cat", "pets"), ("dog", "pets")], [])
SUFFIXES = {xlsx: "xlsx", strict: "xlsx", xls: "xls", ods: "ods"}
FORMATTED = [
    Number(0.5, "# ?/?", "1/2"),
    Number(1, "0%", "100%"),
    Number(5, '"€"0.00', "€5.00"),
    Number(1000, "#,##0", "1,000"),
    Number(2.5, "0", "3"),
    Number(9.5 / 24, "h:mm", "9:30"),
    Number(46_143, "d mmm", "1 May"),
]

every_format = pytest.mark.parametrize("make", SUFFIXES)


@pytest.fixture
def read(tmp_path):
    def read(table, suffix="csv"):
        files = {"a.png": b"x", "b.png": b"x", f"pictures.{suffix}": table}
        found = survey(folder_of(tmp_path, files))
        labels = [(label.name, *label.categories) for _, label in found.pictures]
        return labels, [str(note).partition(", ")[2] or str(note) for note in found.notes]

    return read


@pytest.fixture
def book(read, make):
    return lambda *pages: read(make(*pages), SUFFIXES[make])


@pytest.mark.parametrize(
    "headings",
    [
        "Picture;Word;Category",
        "Image name;Label;Topic",
        "Photo;Picture name;Group",
        "Name of the file;Caption;Tags",
        "Bild;Wort;Thema",
        "Name der Datei;Begriff;Gruppe",
        "Nom du fichier;Nom;Catégorie",
        "Nom de l’image;Mot;Thème",
        "Nombre del archivo;Nombre;Categoría",
        "Imagen;Palabra;Tema",
        "Bestandsnaam;Naam;Categorieën",
        "Afbeelding;Woord;Onderwerp",
        "Topic:;Photos\nfile;name;category",
    ],
)
def test_the_usual_headings_of_five_languages_are_understood(read, headings):
    assert read(f"{headings}\na.png;cat;pets\nb.png;dog;pets\n") == PETS


def test_a_surer_heading_wins_over_one_that_could_mean_the_same(read):
    rows = "Picture,File,Title,Name,Group,Category\nx,a.png,x,cat,x,pets\nx,b.png,x,dog,x,pets"
    assert read(rows) == PETS


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-le"])
@pytest.mark.parametrize("name", ["€5", "café", "œuf", "Île", "¿qué?", "1º"])
def test_one_sign_outside_ascii_is_enough_to_go_by(read, name, encoding):
    table = f"file,name\na.png,cat\nb.png,{name}".encode(encoding)
    check = f'so check names such as "{name}"; if a name is wrong, save it as CSV UTF-8.'
    # With no letter beside it, º in UTF-8 could as well be Chinese Windows' 潞.
    in_doubt = encoding == "cp1252" or (name, encoding) == ("1º", "utf-8")
    assert read(table) == ([("cat",), (name,)], [check] if in_doubt else [])


@every_format
def test_the_first_visible_sheet_with_headings_is_read(book):
    old = Page([HEADINGS, ["a.png", "old"]], hidden=True)
    assert book(Page([["Notes"]]), old, Page([["Week 3"], [], HEADINGS, CAT, DOG])) == PETS


@every_format
def test_plain_numbers_are_read_as_they_are_shown(book):
    rows = [HEADINGS, ["a.png", 7, 0.5], ["b.png", Number(7, "000", "007"), 2024]]
    assert book(Page(rows)) == ([("7", "0.5"), ("007", "2024")], [])


@pytest.mark.parametrize("make", [xlsx, strict, xls])
@pytest.mark.parametrize("cell", [*FORMATTED, True], ids=str)
def test_what_excel_would_show_otherwise_is_a_fault_that_names_the_cell(book, cell):
    labels, (note,) = book(Page([HEADINGS, CAT, ["b.png", cell]]))
    assert labels == [("cat", "pets"), ("b",)]
    assert note.startswith("row 3: cell B3 holds a")


@pytest.mark.parametrize("cell", FORMATTED, ids=str)
def test_an_ods_gives_what_it_shows(read, cell):
    table = ods(Page([HEADINGS, CAT, ["b.png", cell]]))
    assert read(table, "ods") == ([("cat", "pets"), (cell.shown,)], [])


@every_format
def test_an_error_is_a_fault_but_only_in_a_column_that_is_read(book):
    rows = [[*HEADINGS, "price", "day"], [*CAT, "#N/A", FORMATTED[-1]], ["b.png", "dog", "#N/A"]]
    labels, (note,) = book(Page(rows))
    assert labels == [("cat", "pets"), ("b",)]
    assert note.startswith("row 3: cell C3 holds the error #N/A")


@pytest.mark.parametrize("error", ["#N/A", "#NV", "#¡VALOR!", "#NOM?", "#VERW!", "Err:502"])
def test_an_error_that_was_saved_into_a_csv_is_a_fault(read, error):
    labels, (note,) = read(f"file,name\na.png,#1\nb.png,{error}")
    assert labels == [("#1",), ("b",)]
    assert note.startswith(f"row 3: cell B3 holds the error {error}")


@every_format
def test_a_merged_cell_counts_in_each_of_its_rows(book):
    rows = [["Pictures", None, None], HEADINGS, CAT, ["b.png", "dog", None], [None] * 3]
    assert book(Page(rows, [(0, 0, 0, 2), (2, 4, 2, 2)])) == PETS


@every_format
def test_only_the_heading_of_categories_counts_in_each_of_its_columns(book):
    rows = [["name", None, "category", None, "file"], ["cat", None, "pets", "soft", "a.png"]]
    page = Page([*rows, ["dog", None, "pets", None, "b.png"]], [(0, 0, 0, 1), (0, 0, 2, 3)])
    assert book(page) == ([("cat", "pets", "soft"), ("dog", "pets")], [])


def test_excels_escapes_are_undone_and_what_only_looks_like_one_is_kept(read):
    rows = [HEADINGS, ["a.png", "polar_x000D_\nbear", "a_x000D_\nb"], ["b.png", "w_x1080_h"]]
    assert read(xlsx(Page(rows)), "xlsx") == ([("polar bear", "a", "b"), ("w_x1080_h",)], [])


def test_a_formula_gives_its_result_and_is_a_fault_if_it_has_none(read):
    table = edited(
        xlsx(Page([HEADINGS, ["a.png", "=3+4", '=""'], ["b.png", "=A3"]])),
        ("<f>3+4</f><v />", "<f>3+4</f><v>7</v>"),
        ('<c r="C2">', '<c r="C2" t="str">'),
    )
    labels, (note,) = read(table, "xlsx")
    assert labels == [("7",), ("b",)]
    assert note.startswith("row 3: cell B3 holds a formula with no result")


def test_an_ods_cell_has_spaces_styles_and_lines_but_not_its_comment(read):
    table = edited(
        ods(Page([HEADINGS, CAT, DOG])),
        (">cat<", ">big<text:s/><text:span>red</text:span> cat<"),
        ("<text:p>dog", "<office:annotation><text:p>ask</text:p></office:annotation><text:p>dog"),
        (">pets<", ">pets</text:p><text:p>soft<"),
    )
    assert read(table, "ods") == ([("big red cat", "pets", "soft"), ("dog", "pets", "soft")], [])


def test_a_merge_and_a_cell_at_the_far_end_of_a_sheet_cost_nothing(read):
    page = Page([HEADINGS, CAT, DOG, ["far"]], [(0, 1, 4, 4)])
    far = [("E1:E2", "E1:XFD1048570"), ('r="A4"', 'r="XFD1048576"'), ('r="4"', 'r="1048576"')]
    assert read(edited(xlsx(page), *far), "xlsx") == PETS


def test_a_row_that_is_repeated_counts_each_time(read):
    many = ("<table:table-row>", '<table:table-row table:number-rows-repeated="999999999">')
    _, notes = read(edited(ods(Page([HEADINGS])), many), "ods")
    assert notes == ["pictures.ods: it has more than 10,000 rows."]


@pytest.mark.parametrize("make", [xlsx, ods])
def test_a_workbook_is_unzipped_no_further_than_the_limit_whatever_it_claims(read, make):
    bomb = edited(make(Page([HEADINGS, CAT, DOG])), (">cat<", f">cat{' ' * 21_000_000}<"))
    assert read(bomb)[1] == ["pictures.csv: it unpacks to more than 20 MB."]
    liar, at = bytearray(bomb), 0
    while (at := bomb.find(b"PK\x01\x02", at + 1)) > 0:
        if struct.unpack_from("<I", bomb, at + 24)[0] > 20_000_000:
            struct.pack_into("<I", liar, at + 24, 1000)
    assert "with no password" in read(bytes(liar))[1][0]

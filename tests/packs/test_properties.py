"""Any table and any export reads back as it was written, or says what is wrong with it."""

import csv
from io import BytesIO, StringIO

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from parlour.engine.pack import PACK_PREFIX, TEXT_STICKER, OwnPicture, Pack, Word
from parlour.packs.code_pages import WESTERN
from parlour.packs.exports.reading import read_export
from parlour.packs.exports.workbook import write_workbook
from parlour.packs.exports.writing import ExportWriter
from parlour.packs.files import File
from parlour.packs.labels import tidied
from parlour.packs.notes import Unusable
from parlour.packs.tables.table import read_table
from testkit.damage import damaged
from tests.packs.workbooks import Page, ods, xls, xlsx

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)


def texts(letters):
    return st.text(letters, min_size=1, max_size=12).map(tidied).filter(bool)


NAMES = texts("aZ7 é猫ж,;|\"'\\<&😀")
CATEGORIES = st.lists(texts("aZ7 é猫\"'<"), max_size=3).map(tuple)
LABELS = st.lists(st.tuples(NAMES, CATEGORIES), min_size=1, max_size=4)


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    path = tmp_path_factory.mktemp("properties") / "file"

    def saved(content):
        path.write_bytes(content)
        return path

    return saved


def as_text(delimiter, encoding, line_end):
    def write(page):
        csv.writer(file := StringIO(), delimiter=delimiter, lineterminator=line_end).writerows(
            page.rows
        )
        return file.getvalue().encode(encoding)

    return write


WRITERS = st.sampled_from([xlsx, xls, ods]) | st.builds(
    as_text,
    st.sampled_from(",;\t|"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
)


@seeded
@given(labels=LABELS, write=WRITERS, order=st.permutations(range(4)), above=st.integers(0, 2))
def test_a_table_reads_back(saved, labels, write, order, above):
    rows = [(f"{n}.png", name, ", ".join(groups), "x") for n, (name, groups) in enumerate(labels)]
    rows = [[row[n] for n in order] for row in [("File", "Name", "Categories", "By"), *rows]]
    table = read_table(File("t", saved(write(Page([["Week 3"]] * above + rows)))), WESTERN)
    assert table.notes == ()
    assert [(row.number, row.file, row.name, row.categories) for row in table.rows] == [
        (n + above + 2, f"{n}.png", *label) for n, label in enumerate(labels)
    ]


PAGE = Page([["file", "name"], ["a.png", "cat"]])
NONSENSE = st.one_of(
    st.binary(max_size=30),
    st.binary(max_size=30).map(lambda rest: b"file,name\na.png," + rest),
    st.text('a,;\t"\r\n\0', max_size=30).map(lambda rest: f"file,name\na.png,{rest}".encode()),
    *(damaged(write(PAGE)) for write in (xlsx, xls, ods)),
)


@settings(seeded, max_examples=150)
@given(content=NONSENSE)
def test_anything_gives_rows_or_a_fault(saved, content):
    table = read_table(File("t", saved(content)), WESTERN)
    assert table.rows or any(note.kind == "fault" for note in table.notes)


@st.composite
def packs(draw):
    labels = draw(LABELS)
    pictures = [OwnPicture(f"{n}.png", *label, bytes([n])) for n, label in enumerate(labels)]
    shown = st.sampled_from(["cat", TEXT_STICKER, *(PACK_PREFIX + each.file for each in pictures)])
    words = st.builds(Word, st.just(0), NAMES, NAMES, shown, st.booleans(), st.booleans())
    language = draw(st.sampled_from(["", "fr", "pt-BR"]))
    return Pack(draw(NAMES), tuple(pictures), tuple(draw(st.lists(words, max_size=3))), language)


def exported(sets):
    writer = ExportWriter(file := BytesIO(), one_set=len(sets) == 1)
    for pack in sets:
        writer.add(pack.name, pack)
    writer.finish(write_workbook(writer.sheets))
    writer.close()
    return file.getvalue()


def imported(path):
    def pack_of(found):
        pictures = (
            OwnPicture(f.name, it.name, it.categories, f.read(9)) for f, it in found.pictures
        )
        return Pack(found.name, tuple(pictures), tuple(found.words), found.language)

    return [meaning(pack_of(each)) for each in read_export(path, {"cat"})]


def meaning(pack):
    """Without the files' names and the words' ids."""
    images = {PACK_PREFIX + each.file: each.image for each in pack.pictures}
    words = [
        (
            each.word,
            each.translation,
            images.get(each.picture, each.picture),
            each.sure,
            each.matched,
        )
        for each in pack.words
    ]
    return pack.name, pack.language, words, [(p.name, p.categories, p.image) for p in pack.pictures]


@settings(seeded, max_examples=25)
@given(sets=st.lists(packs(), min_size=1, max_size=3))
def test_an_export_reads_back(saved, sets):
    assert imported(saved(exported(sets))) == list(map(meaning, sets))


PETS = Pack("Pets", (OwnPicture("a", "Zoë", ("dogs",), b"x"),), (Word(0, "chien", "", "pack:a"),))


@settings(seeded, max_examples=150)
@given(content=damaged(exported([PETS])))
@example(content=exported([PETS]).replace(b"pictures.xlsx", b"pictures.xls?"))
def test_a_damaged_export_is_read_whole_or_refused(saved, content):
    try:
        sets = imported(saved(content))
    except Unusable:
        return
    assert sets == [meaning(PETS)]

"""A pack's table: which column is which, and what each row says."""

import re
import unicodedata

from msgspec import Struct

from parlour.packs.files import File, plain_path
from parlour.packs.labels import tidied
from parlour.packs.limits import LARGEST_TABLE, LONGEST_NAME, MOST_CATEGORIES
from parlour.packs.notes import Note, Unusable, quoted
from parlour.packs.sheets import Sheet, sheets_of

TABLES = (".csv", ".tsv", ".xlsx", ".txt", ".xls", ".ods", ".numbers")
"""The last three only so that their makers can be told how to save them."""
HEADINGS = {
    "file": "file files filename datei dateiname fichier archivo bestand",
    "name": "name names word nom nombre naam",
    "categories": "categories category tags kategorie kategorien categorie categoria categorias "
    "categorieen",
}
_COLUMN_CALLED = {word: column for column, words in HEADINGS.items() for word in words.split()}


class Row(Struct, frozen=True):
    number: int
    file: str
    name: str
    categories: tuple[str, ...]


class Table(Struct, frozen=True):
    file: str
    rows: tuple[Row, ...]
    notes: tuple[Note, ...]


def read_table(file: File) -> Table:
    """A table that cannot be read has no rows, and a fault that says why."""
    try:
        for sheet in sheets_of(file.read(LARGEST_TABLE)):
            for above, cells in enumerate(sheet):
                columns = {_column(cell) for cell in cells or ()} - {None}
                if "file" in columns and len(columns) > 1:
                    return _below_headings(file.name, sheet, above)
        raise Unusable("no row has the headings file, name and categories; add one at the top")
    except Unusable as error:
        return Table(file.name, (), (Note("fault", file.name, str(error)),))


def _column(heading: str) -> str | None:
    """Case, accents, numbers and remarks in brackets aside: "Category 2 (optional)"."""
    plain = unicodedata.normalize("NFKD", heading.partition("(")[0]).lower()
    return _COLUMN_CALLED.get(re.sub("[^a-z]", "", plain))


def _below_headings(file: str, sheet: Sheet, above: int) -> Table:
    headings = [tidied(cell) for cell in sheet[above] or ()]
    columns = [_column(heading) for heading in headings]
    for single in ("file", "name"):
        if columns.count(single) > 1:
            cause = f"two columns are headed {single}; keep one"
            return Table(file, (), (Note("fault", file, cause, above + 1),))
    rows, notes = [], []
    for missing in (column for column in HEADINGS if column not in columns):
        for heading in (each for each in headings if each and not _column(each)):
            cause = f"the column {quoted(heading)} is not read, and none is headed {missing}"
            notes.append(Note("remark", file, cause, above + 1))
    for number, cells in enumerate(sheet[above + 1 :], start=above + 2):
        try:
            if cells is None:
                raise Unusable("a quotation mark is never closed")
            if any(map(tidied, cells)) and [*map(tidied, cells)] != headings:
                rows.append(_row(number, cells, headings, columns))
        except Unusable as error:
            notes.append(Note("fault", file, str(error), number))
    return Table(file, tuple(rows), tuple(notes))


def _row(number: int, cells: list[str], headings: list[str], columns: list[str | None]) -> Row:
    def under(wanted: str) -> str:
        return "\n".join(c for c, column in zip(cells, columns, strict=False) if column == wanted)

    width = max(place for place, heading in enumerate(headings, 1) if heading)
    if stray := next(filter(None, map(tidied, cells[width:])), None):
        raise Unusable(
            f"{quoted(stray)} is under no heading; keep a picture's categories in one cell, "
            "between quotation marks in a text file"
        )
    file, name = plain_path(tidied(under("file"))), tidied(under("name"))
    categories = tuple(filter(None, map(tidied, re.split("[,;|\n]", under("categories")))))
    if not file:
        raise Unusable("it names no file")
    for text in (name, *categories):
        if len(text) > LONGEST_NAME:
            raise Unusable(f"{quoted(text)} is longer than {LONGEST_NAME} characters")
    if len(categories) > MOST_CATEGORIES:
        raise Unusable(f"it has more than {MOST_CATEGORIES} categories")
    return Row(number, file, name, categories)

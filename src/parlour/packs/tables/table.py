"""A pack's table: which column is which, and what each row says."""

from msgspec import Struct

from parlour.packs.code_pages import CodePages
from parlour.packs.files import File, plain_path
from parlour.packs.labels import categories_in, tidied
from parlour.packs.limits import LARGEST_TABLE, LONGEST_NAME, MOST_CATEGORIES
from parlour.packs.notes import Note, Unusable, because, quoted
from parlour.packs.tables.cells import Cell, Sheet, check_readable, text_of
from parlour.packs.tables.headings import HEADINGS, columns_of
from parlour.packs.tables.sheets import sheets_of

TABLES = (".csv", ".tsv", ".xlsx", ".txt", ".xls", ".ods", ".numbers")
"""The last only so that its maker can be told how to save it."""


class Row(Struct, frozen=True):
    number: int
    file: str
    name: str
    categories: tuple[str, ...]


class Table(Struct, frozen=True):
    file: str
    rows: tuple[Row, ...]
    notes: tuple[Note, ...]


def read_table(file: File, pages: CodePages) -> Table:
    """A table that cannot be read has no rows, and a fault that says why."""
    try:
        sheets, doubt = sheets_of(file.read(LARGEST_TABLE), pages.text)
        for sheet in sheets:
            if (above := _headings_in(sheet)) is not None:
                table = _below_headings(file.name, sheet, above)
                remarks = (Note("remark", file.name, doubt),) if doubt else ()
                return Table(table.file, table.rows, (*remarks, *table.notes))
        raise Unusable("no_headings")
    except Unusable as error:
        return Table(file.name, (), (Note("fault", file.name, error.cause),))


def _texts(cells: list[Cell] | None) -> list[str]:
    return [tidied(text_of(cell)) for cell in cells or ()]


def _headings_in(sheet: Sheet) -> int | None:
    """The first row with the most of them, since a title may have two: "Topic:, Photos"."""
    found = (set(columns_of(_texts(cells)) if cells else ()) - {None} for cells in sheet)
    counts = [len(columns) if "file" in columns else 0 for columns in found]
    most = max(counts, default=0)
    return counts.index(most) if most > 1 else None


def _below_headings(file: str, sheet: Sheet, above: int) -> Table:
    headings = _texts(sheet[above])
    columns = columns_of(headings)
    for single in ("file", "name"):
        if columns.count(single) > 1:
            cause = because("two_columns", heading=single)
            return Table(file, (), (Note("fault", file, cause, above + 1),))
    rows, notes = [], []
    unread = [each for each, column in zip(headings, columns, strict=True) if each and not column]
    for missing in (column for column in HEADINGS if column not in columns):
        for heading in unread:
            cause = because("column_unread", heading=quoted(heading), missing=missing)
            notes.append(Note("remark", file, cause, above + 1))
    for number, cells in enumerate(sheet[above + 1 :], start=above + 2):
        try:
            if cells is None:
                raise Unusable("open_quote")
            if any(texts := _texts(cells)) and texts != headings:
                rows.append(_row(number, cells, headings, columns))
        except Unusable as error:
            notes.append(Note("fault", file, error.cause, number))
    return Table(file, tuple(rows), tuple(notes))


def _row(number: int, cells: list[Cell], headings: list[str], columns: list[str | None]) -> Row:
    def under(wanted: str) -> str:
        places = [place for place, column in enumerate(columns[: len(cells)]) if column == wanted]
        for place in places:
            check_readable(cells[place], number, place)
        return "\n".join(text_of(cells[place]) for place in places)

    width = max(place for place, heading in enumerate(headings, 1) if heading)
    if stray := next(filter(None, _texts(cells[width:])), None):
        raise Unusable("stray", text=quoted(stray))
    file, name = plain_path(tidied(under("file"))), tidied(under("name"))
    categories = categories_in(under("categories"))
    if not file:
        raise Unusable("no_file")
    for text in (name, *categories):
        if len(text) > LONGEST_NAME:
            raise Unusable("text_long", text=quoted(text), most=LONGEST_NAME)
    if len(categories) > MOST_CATEGORIES:
        raise Unusable("many_categories", most=MOST_CATEGORIES)
    return Row(number, file, name, categories)

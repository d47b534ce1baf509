"""The workbook in an export, which says what each file is called and which set it is in.

It is a workbook because a CSV cannot mark a cell as text. Its first sheet is a pack's table.
"""

import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from io import BytesIO
from typing import Any
from zipfile import ZipFile, is_zipfile

from parlour.packs.images.memory import memory_capped
from parlour.packs.labels import tidied
from parlour.packs.limits import LARGEST_UNPACKED_EXPORT_TABLE, MB, MOST_EXPORTED, MOST_TABLE_MEMORY
from parlour.packs.notes import Unusable
from parlour.packs.tables.cells import check_readable, text_of
from parlour.packs.tables.grid import MOST_COLUMNS

FILE = "pictures.xlsx"
PICTURES, WORDS, SETS = "Pictures", "Words", "Sets"
HEADINGS = {
    PICTURES: ("File", "Name", "Categories", "Set"),
    WORDS: ("Word", "Translation", "Shows", "Confirmed", "Set", "Suggested"),
    SETS: ("Set", "Name", "Language"),
}
LAST_HEADING_ROW = 20  # a title may stand above
COLUMN_WIDTH = 32  # characters

Sheets = Mapping[str, Sequence[Sequence[str]]]
"""By title, the rows from the second on."""


def write_workbook(sheets: Sheets) -> bytes:
    # It is slow to load, so only workers do.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    book = Workbook(write_only=True)

    def as_text(sheet: Any, text: str) -> Any:
        cell = WriteOnlyCell(sheet, text)
        cell.data_type = "s"  # openpyxl takes "=1+1" for a formula
        cell.number_format = "@"  # and so would Excel, once the cell had been edited
        return cell

    for title, headings in HEADINGS.items():
        sheet = book.create_sheet(title)
        for letter in "ABCDEF":
            sheet.column_dimensions[letter].width = COLUMN_WIDTH
        for row in (headings, *sheets[title]):
            sheet.append([as_text(sheet, text) if text else None for text in row])
    book.save(file := BytesIO())
    return file.getvalue()


def read_workbook(content: bytes) -> Sheets | None:
    """None if it is some other table. Each row has a text for each heading, or none."""
    from openpyxl import load_workbook

    if not is_zipfile(BytesIO(content)):
        return None
    try:
        with ZipFile(BytesIO(content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED_EXPORT_TABLE:
                raise Unusable("unpacks", most=LARGEST_UNPACKED_EXPORT_TABLE // MB)
        with warnings.catch_warnings(action="ignore"), memory_capped(MOST_TABLE_MEMORY):
            book = load_workbook(BytesIO(content), read_only=True, data_only=True, keep_links=False)
            if not ({PICTURES, SETS} <= set(book.sheetnames) or _headings_in(book, WORDS)):
                return None
            return {title: list(_rows(book, title)) for title in HEADINGS}
    except Unusable:
        raise
    except Exception as error:  # the library lets out whatever its parsers raise
        raise Unusable("bad_workbook") from error


def _headings_in(book: Any, title: str) -> tuple[int, list[int]] | None:
    """The number of the first row that has them all, and the place of each."""
    if title not in book.sheetnames:
        return None
    book[title].reset_dimensions()  # some programs misstate them
    wanted = [heading.casefold() for heading in HEADINGS[title]]
    rows = book[title].iter_rows(max_row=LAST_HEADING_ROW, max_col=MOST_COLUMNS, values_only=True)
    for number, row in enumerate(rows, start=1):
        found = [tidied(str(cell)).casefold() for cell in row]
        if all(found.count(heading) == 1 for heading in wanted):
            return number, list(map(found.index, wanted))
    return None


def _rows(book: Any, title: str) -> Iterator[list[str]]:
    from parlour.packs.tables.xlsx import cell_of

    if not (headings := _headings_in(book, title)):
        raise Unusable("export_headings", sheet=title, headings=", ".join(HEADINGS[title]))
    above, places = headings
    yield from ([] for _ in range(1, above))  # so that a fault names its row rightly
    rows = book[title].iter_rows(min_row=above + 1, max_col=max(places) + 1)
    for number, row in enumerate(rows, start=above + 1):
        cells = [cell_of(row[place]) for place in places]
        with in_row(title, number):
            for place, cell in zip(places, cells, strict=True):
                check_readable(cell, number, place)
        texts = [tidied(text_of(cell)) for cell in cells]
        if number <= MOST_EXPORTED + above:
            yield texts if any(texts) else []
        elif any(texts):
            raise Unusable("many_rows", most=MOST_EXPORTED)


@contextmanager
def in_row(sheet: str, row: int) -> Iterator[None]:
    """Says where a fault is."""
    try:
        yield
    except Unusable as error:
        raise Unusable("in_sheet", sheet=sheet, row=row, cause=error.cause) from error

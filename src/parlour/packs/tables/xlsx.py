"""Excel's workbooks since 2007."""

import re
from collections.abc import Iterator
from io import BytesIO
from itertools import islice
from typing import Any
from xml.etree import ElementTree
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils import coordinate_to_tuple
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.xml.constants import REL_NS, SHEET_MAIN_NS

from parlour.packs.notes import because
from parlour.packs.tables.cells import Cell, Unreadable, error_cell, not_too_many
from parlour.packs.tables.grid import LAST_ROW, MOST_COLUMNS, Grid, Merge, shown

MAIN = f"{{{SHEET_MAIN_NS}}}"
NO_RESULT = Unreadable("=", because("cell.formula"))
# A Strict workbook differs from the usual kind, as far as its cells go, only in these.
STRICT_NAMESPACES = {
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": SHEET_MAIN_NS.encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": REL_NS.encode(),
}
# Only what XML cannot hold is escaped. openpyxl's unescape would spoil "cat_x1080_small.png".
_ESCAPED = re.compile("_x(00[01][0-9A-Fa-f])_")


def grids(parts: dict[str, bytes]) -> Iterator[Grid]:
    for strict, namespace in STRICT_NAMESPACES.items():
        parts = {name: part.replace(strict, namespace) for name, part in parts.items()}
    with ZipFile(usual := BytesIO(), "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    # Read-only, or it would make an object for each cell that a merge covers.
    book: Any = load_workbook(usual, read_only=True, data_only=True, keep_links=False)
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # some programs misstate them
            rows = islice(sheet.iter_rows(max_col=MOST_COLUMNS), LAST_ROW)
            cells = not_too_many(map(cell_of, row) for row in rows)
            yield _completed(cells, parts[sheet._worksheet_path])


def cell_of(cell: Any) -> Cell:
    if cell.value is None:
        return ""
    if cell.data_type == "e":
        return error_cell(cell.value)
    if isinstance(cell.value, str):
        return _ESCAPED.sub(lambda found: chr(int(found[1], 16)), cell.value)
    return shown(cell.value, cell.number_format)


def _completed(rows: list[list[Cell]], sheet: bytes) -> Grid:
    """With what a read-only sheet does not tell: merges, and formulas that have no result."""
    merges = []
    for _, element in ElementTree.iterparse(BytesIO(sheet)):
        if element.tag == f"{MAIN}mergeCell":
            left, top, right, bottom = CellRange(element.attrib["ref"]).bounds
            merges.append(Merge(range(top - 1, bottom), range(left - 1, right)))
        elif element.tag == f"{MAIN}row":
            for cell in filter(_has_no_result, element.iterfind(f"{MAIN}c[@r]")):
                row, column = coordinate_to_tuple(cell.attrib["r"])
                if row <= len(rows) and column <= MOST_COLUMNS:
                    rows[row - 1] = rows[row - 1] or [""] * MOST_COLUMNS
                    rows[row - 1][column - 1] = NO_RESULT
            element.clear()
    return Grid(rows, merges)


def _has_no_result(cell: ElementTree.Element) -> bool:
    """As when a script wrote the file. An empty text is a result."""
    is_formula = cell.find(f"{MAIN}f") is not None
    return is_formula and cell.get("t", "n") == "n" and not cell.findtext(f"{MAIN}v")

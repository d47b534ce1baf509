"""Excel's workbooks up to 2003."""

from collections.abc import Iterator
from io import StringIO
from typing import Any

import xlrd

from parlour.packs.tables.cells import Cell, error_cell, not_too_many
from parlour.packs.tables.grid import LAST_ROW, MOST_COLUMNS, Grid, Merge, date_cell, shown


def grids(content: bytes) -> Iterator[Grid]:
    book = xlrd.open_workbook(
        file_contents=content, formatting_info=True, ragged_rows=True, logfile=StringIO()
    )
    for sheet in book.sheets():
        if not sheet.visibility:  # which is 0 unless it is hidden
            rows = (_row(book, sheet.row(number)) for number in range(min(sheet.nrows, LAST_ROW)))
            merges = [Merge(range(*each[:2]), range(*each[2:])) for each in sheet.merged_cells]
            yield Grid(not_too_many(rows), merges)


def _row(book: Any, row: list[Any]) -> list[Cell]:
    cells = [_cell(book, cell) for cell in row[:MOST_COLUMNS]]
    return cells + [""] * (MOST_COLUMNS - len(cells))


def _cell(book: Any, cell: Any) -> Cell:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return error_cell(xlrd.error_text_from_code.get(cell.value, "#N/A"))
    if cell.ctype == xlrd.XL_CELL_DATE:
        return date_cell(cell.value)
    if isinstance(cell.value, str):
        return cell.value
    value = bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
    number_format = book.format_map[book.xf_list[cell.xf_index].format_key].format_str
    return shown(value, number_format or "")

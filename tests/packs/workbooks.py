"""The same sheets as .xlsx, Strict .xlsx, .xls and .ods."""

from io import BytesIO
from typing import NamedTuple
from xml.sax.saxutils import escape
from zipfile import ZipFile

import xlwt
from openpyxl import Workbook

from testkit.pictures import zipped


class Number(NamedTuple):
    value: float
    format: str
    shown: str


class Page(NamedTuple):
    rows: list
    merges: tuple = ()
    """Each is a first and last row, and a first and last column, from 0."""
    hidden: bool = False

    def cells(self):
        for y, row in enumerate(self.rows):
            yield from ((y, x, cell) for x, cell in enumerate(row) if cell is not None)


def xlsx(*pages):
    book = Workbook()
    for page in pages:
        sheet = book.create_sheet()
        sheet.sheet_state = "hidden" if page.hidden else "visible"
        for y, x, cell in page.cells():
            if isinstance(cell, Number):
                sheet.cell(y + 1, x + 1, cell.value).number_format = cell.format
            else:
                sheet.cell(y + 1, x + 1, cell)
        for top, bottom, left, right in page.merges:
            sheet.merge_cells(None, top + 1, left + 1, bottom + 1, right + 1)
    book.save(file := BytesIO())
    return file.getvalue()


def edited(book, *changes):
    with ZipFile(BytesIO(book)) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    for old, new in changes:
        assert any(old in part for part in parts.values())
        parts = {name: part.replace(old, new) for name, part in parts.items()}
    return zipped(parts)


def strict(*pages):
    usual, purl = "http://schemas.openxmlformats.org", "http://purl.oclc.org/ooxml"
    return edited(
        xlsx(*pages),
        (f"{usual}/spreadsheetml/2006/main", f"{purl}/spreadsheetml/main"),
        (f"{usual}/officeDocument/2006/relationships", f"{purl}/officeDocument/relationships"),
    )


def xls(*pages):
    book = xlwt.Workbook()
    for number, page in enumerate(pages):
        sheet = book.add_sheet(f"Sheet {number}", cell_overwrite_ok=True)
        sheet.visibility = int(page.hidden)
        for merge in page.merges:
            sheet.merge(*merge)
        for y, x, cell in page.cells():
            if isinstance(cell, Number):
                sheet.write(y, x, cell.value, xlwt.easyxf(num_format_str=cell.format))
            elif cell == "#N/A":
                sheet.row(y).set_cell_error(x, 0x2A)
            else:
                sheet.write(y, x, cell)
    book.save(file := BytesIO())
    return file.getvalue()


def ods(*pages):
    def cell(page, y, x, value):
        spans = ""
        for top, bottom, left, right in page.merges:
            if (y, x) == (top, left):
                spans = f'table:number-rows-spanned="{bottom - top + 1}" '
                spans += f'table:number-columns-spanned="{right - left + 1}"'
            elif top <= y <= bottom and left <= x <= right:
                return "<table:covered-table-cell/>"
        text = value.shown if isinstance(value, Number) else "" if value is None else str(value)
        return f"<table:table-cell {spans}><text:p>{escape(text)}</text:p></table:table-cell>"

    def table(page):
        # LibreOffice fills a styled sheet out to its last column and row.
        rest = '<table:table-cell table:number-columns-repeated="16000"/></table:table-row>'
        rows = "".join(
            f"<table:table-row>{''.join(cell(page, y, *each) for each in enumerate(row))}{rest}"
            for y, row in enumerate(page.rows)
        )
        rows += f'<table:table-row table:number-rows-repeated="1048000">{rest}'
        return f'<table:table table:style-name="hidden{page.hidden}">{rows}</table:table>'

    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "style", "table", "text")
    )
    content = (
        f"<office:document-content {spaces}><office:automatic-styles>"
        '<style:style style:name="hiddenTrue"><style:table-properties table:display="false"/>'
        "</style:style></office:automatic-styles><office:body><office:spreadsheet>"
        f"{''.join(map(table, pages))}</office:spreadsheet></office:body></office:document-content>"
    )
    return zipped(
        {"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content}
    )

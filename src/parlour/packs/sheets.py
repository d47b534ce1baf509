"""The cells of a table, from text or from a workbook."""

import csv
import warnings
from collections.abc import Iterable, Iterator
from datetime import datetime
from io import BytesIO, StringIO
from itertools import islice
from zipfile import ZipFile

from charset_normalizer import from_bytes

from parlour.packs.limits import LARGEST_UNPACKED_TABLE, MB, MOST_ROWS
from parlour.packs.notes import Unusable

Sheet = list[list[str] | None]
"""Rows as a spreadsheet numbers them. None is one whose quotation mark is never closed."""

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
ANY_MESS = 9.0  # a list of file names is not prose, so no reading is too odd
DELIMITERS = ",;\t|"
MOST_COLUMNS = 60
LAST_LINE = "the end"
ZIPPED, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def sheets_of(content: bytes) -> Iterator[Sheet]:
    """A workbook's sheets, or a text as each delimiter would divide it."""
    if content.startswith(OLD_OFFICE):
        raise Unusable("it is an old or locked Excel file; save it as .xlsx or CSV")
    if content.startswith(ZIPPED):
        yield from _in_workbook(content)
        return
    text = from_bytes(content, cp_isolation=ENCODINGS, threshold=ANY_MESS).best()
    if text is None:
        raise Unusable("it is not text; save it as CSV UTF-8")
    for delimiter in DELIMITERS:
        yield _divided(str(text), delimiter)


def _divided(text: str, delimiter: str) -> Sheet:
    lines = StringIO(f"{text}\n{LAST_LINE}", newline=None)
    try:
        *rows, last = _not_too_many(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise Unusable(f"it cannot be read as a table ({error})") from error
    return [*rows] if last == [LAST_LINE] else [*rows, None]


def _not_too_many(rows: Iterable[list[str]]) -> list[list[str]]:
    kept, filled = [], 0
    for row in rows:
        filled += any(row)
        kept.append(row if any(row) else [])
        if filled > MOST_ROWS + 1:
            raise Unusable(f"it has more than {MOST_ROWS:,} rows")
    return kept


def _in_workbook(content: bytes) -> list[Sheet]:
    from openpyxl import load_workbook  # slow to load, and most tables are text

    sheets: list[Sheet] = []
    try:
        with ZipFile(BytesIO(content)) as parts:
            if sum(part.file_size for part in parts.infolist()) > LARGEST_UNPACKED_TABLE:
                raise Unusable(f"it unpacks to more than {LARGEST_UNPACKED_TABLE // MB} MB")
        with warnings.catch_warnings(action="ignore"):  # about styles that it does not know
            book = load_workbook(BytesIO(content), read_only=True, data_only=True)
            for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
                sheet.reset_dimensions()  # some programs misstate them
                rows = sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True)
                # Styling a whole column makes a million empty rows.
                texts = ([*map(_as_text, row)] for row in islice(rows, 2 * MOST_ROWS))
                sheets.append([*_not_too_many(texts)])
    except Unusable:
        raise
    except Exception as error:  # openpyxl lets out whatever its parsers raise
        raise Unusable("it cannot be read as a workbook; save it as .xlsx or CSV") from error
    return sheets


def _as_text(value: object) -> str:
    if isinstance(value, datetime):
        return str(value).removesuffix(" 00:00:00")
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else str(value)

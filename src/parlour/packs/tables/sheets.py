"""The cells of a table, from text or from a workbook."""

import csv
import re
from collections.abc import Iterator
from io import StringIO

from parlour.engine.messages import Message
from parlour.packs.notes import Unusable, because, quoted
from parlour.packs.tables.cells import Sheet, not_too_many, untyped_cell
from parlour.packs.tables.workbook import is_workbook, sheets_in
from parlour.packs.text import encoding_of

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
DELIMITERS = ",;\t|"
LAST_LINE = "the end"


def sheets_of(content: bytes, code_page: str) -> tuple[Iterator[Sheet], Message | None]:
    """A workbook's sheets, or a text as each delimiter would divide it.

    With them comes what to say if the text's encoding is ambiguous.
    """
    if is_workbook(content):
        return iter(sheets_in(content)), None
    try:
        text = content.decode(encoding := encoding_of(content, UNICODE, code_page))
    except UnicodeError as error:
        raise Unusable("encoding") from error
    sheets = (_divided(text, delimiter) for delimiter in DELIMITERS)
    if encoding in UNICODE or text.isascii():
        return sheets, None
    read = next(cell for cell in re.split(f"[\r\n{DELIMITERS}]", text) if not cell.isascii())
    return sheets, because("ambiguous_text", read=quoted(read.strip('" ')))


def _divided(text: str, delimiter: str) -> Sheet:
    lines = StringIO(f"{text}\n{LAST_LINE}", newline=None)
    try:
        texts = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
        *rows, last = not_too_many(map(untyped_cell, row) for row in texts)
    except csv.Error as error:
        raise Unusable("bad_table", cause=str(error)) from error
    return [*rows] if last == [LAST_LINE] else [*rows, None]

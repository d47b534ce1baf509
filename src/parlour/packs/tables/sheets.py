"""The cells of a table, from text or from a workbook."""

import csv
import re
from collections.abc import Iterator
from io import StringIO

from parlour.engine.messages import Message
from parlour.packs.notes import Unusable, because, quoted
from parlour.packs.tables.cells import Sheet, not_too_many, untyped_cell
from parlour.packs.tables.workbook import is_workbook, sheets_in
from parlour.packs.text import UNICODE, encoding_of

DELIMITERS = ",;\t|"
LAST_LINE = "the end"
# Each East Asian code page, with the standard that holds its everyday characters.
EVERYDAY = {"gb18030": "gb2312", "cp949": "euc_kr", "big5hkscs": "big5"}
MOST_BY_CHANCE = 8  # different characters; about one in four has the bytes of a letter in UTF-8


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
    if text.isascii():
        return sheets, None
    read = _first_beyond_ascii(text)
    others = _east_asian_pages_of(text) if encoding == "utf-8" else []
    if code_page in others:
        other = read.encode().decode(EVERYDAY[code_page])
        raise Unusable("two_encodings", one=quoted(other), other=quoted(read))
    if encoding in UNICODE and not others:
        return sheets, None
    return sheets, because("ambiguous_text", read=quoted(read))


def _first_beyond_ascii(text: str) -> str:
    cells = re.split(f"[\r\n{DELIMITERS}]", text)
    return next(cell for cell in cells if not cell.isascii()).strip('" ')


def _east_asian_pages_of(text: str) -> list[str]:
    """Chinese Windows writes 猫 as the bytes of è. Beside a plain letter, è is what was meant."""
    others = {each.encode() for each in set(text) if not each.isascii()}
    if len(others) > MOST_BY_CHANCE or re.search(r"[A-Za-z][^\0-\x7f]|[^\0-\x7f][A-Za-z]", text):
        return []
    return [
        page
        for page, everyday in EVERYDAY.items()
        if all(len(each.decode(everyday, "replace")) == 1 for each in others)
    ]


def _divided(text: str, delimiter: str) -> Sheet:
    lines = StringIO(f"{text}\n{LAST_LINE}", newline=None)
    try:
        texts = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
        *rows, last = not_too_many(map(untyped_cell, row) for row in texts)
    except csv.Error as error:
        raise Unusable("bad_table", cause=str(error)) from error
    return [*rows] if last == [LAST_LINE] else [*rows, None]

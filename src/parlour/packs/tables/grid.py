"""What the readers of workbooks share: shown values, and merged cells."""

import re
from typing import NamedTuple

from parlour.packs.limits import MOST_ROWS
from parlour.packs.notes import because
from parlour.packs.tables.cells import Cell, Sheet, Unreadable, text_of
from parlour.packs.tables.headings import columns_of

MOST_COLUMNS = 60
LAST_ROW = 2 * MOST_ROWS  # styling a whole column makes a million empty rows


class Merge(NamedTuple):
    """Counted from 0."""

    rows: range
    columns: range


class Grid(NamedTuple):
    rows: list[list[Cell]]
    """Each is empty, or has MOST_COLUMNS cells."""
    merges: list[Merge]

    def unmerged(self) -> Sheet:
        """A merged cell counts in each of its rows, and a heading for categories in each column."""
        for rows, columns in self.merges:
            covered = self.rows[rows.start : rows.stop]
            if not covered or columns.start >= len(covered[0]):
                continue
            cell = covered[0][columns.start]
            across = columns_of([text_of(cell)]) == ["categories"]
            for row in filter(None, covered):
                for place in range(MOST_COLUMNS)[columns.start : columns.stop]:
                    row[place] = cell if across or place == columns.start else ""
        return [*self.rows]


def date_cell(value: object) -> Cell:
    return Unreadable(str(value), because("cell.date"))


def shown(value: object, number_format: str) -> Cell:
    """Excel stores 1/2, 50% and 12:00 alike, and how it shows them depends on the country."""
    if isinstance(value, bool):
        return Unreadable(str(value).upper(), because("cell.truth"))
    if not isinstance(value, int | float):
        return date_cell(value)
    plain = f"{value:.15g}"
    if number_format.lower() in ("general", "@"):
        return plain
    if plain.isdigit() and re.fullmatch("0+", number_format):
        return plain.zfill(len(number_format))
    return Unreadable(plain, because("cell.formatted"))

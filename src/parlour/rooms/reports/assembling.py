"""Puts a report together from a game's grid. It is the same for a lesson and a homework."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import asdict, replace

from parlour.engine.grid import Cell, Grid, Mark, Row
from parlour.rooms.reports.messages import Attempt, Pupil, ReportCell, ReportSummary, ReportWord
from parlour.store.shelf.reports import WHOLE_ROOM, ReportRow, Tally

KNEW = (Mark.RIGHT, Mark.SLOW)


class Sheet(Struct, frozen=True):
    columns: tuple[ReportWord, ...]
    rows: tuple[Pupil, ...]

    def tally(self, finished: bool) -> Tally:
        asked, knew = sum(w.asked for w in self.columns), sum(w.knew for w in self.columns)
        return Tally(finished, len(self.rows), len(self.columns), asked, knew)


def summary_of(row: ReportRow) -> ReportSummary:
    is_homework = row.number == WHOLE_ROOM
    return ReportSummary(
        id=row.room if is_homework else f"{row.room}-{row.number}",
        kind="homework" if is_homework else "lesson",
        table=row.room,
        name=row.name,
        made=int(row.made),
        **asdict(row.tally),
    )


def columns_of(grid: Grid, seats: Sequence[int]) -> tuple[ReportWord, ...]:
    """The hardest first, for these seats alone. A word that none of them was asked comes last."""

    def column(row: Row) -> ReportWord:
        asked, knew = _counts(row.cells[seat].mark for seat in seats)
        return ReportWord(row.id, row.word, row.translation, row.picture, asked, knew)

    def ease(row: Row) -> tuple[float, int]:
        word, slow = column(row), sum(row.cells[seat].mark == Mark.SLOW for seat in seats)
        return word.knew / word.asked if word.asked else 2, -slow

    return tuple(map(column, sorted(grid.rows, key=ease)))


def attempt_of(
    grid: Grid, seat: int, columns: Sequence[ReportWord], finished: bool = True
) -> Attempt:
    rows: Mapping[int, Row] = {row.id: row for row in grid.rows}
    cells = tuple(_both_askings(rows[word.id], seat) for word in columns)
    asked, knew = _counts(cell.mark for cell in cells)
    return Attempt(cells, asked, knew, grid.scores[seat], finished)


def _counts(marks: Iterable[Mark]) -> tuple[int, int]:
    there = [mark for mark in marks if mark != Mark.ABSENT]
    return len(there), sum(mark in KNEW for mark in there)


def _both_askings(row: Row, seat: int) -> ReportCell:
    first = _cell(row.cells[seat])
    came_back = row.again and row.again[seat].mark != Mark.ABSENT
    return replace(first, again=_cell(row.again[seat])) if came_back else first


def _cell(cell: Cell) -> ReportCell:
    return ReportCell(
        cell.mark,
        after=cell.taps[0].after if cell.taps else None,
        instead=tuple(tap.picture for tap in cell.taps if not tap.right),
        found=any(tap.right for tap in cell.taps[1:]),
    )

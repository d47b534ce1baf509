"""A report as a CSV, with a row for each pupil."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from datetime import date

from parlour.engine.messages import Message, Param, text_of
from parlour.rooms.reports.messages import Attempt, Pupil, Report, ReportCell

Value = str | int | date

_MONTHS = (
    "jan|jän|ene|f[eé][bv]|m[aäe]r|mrt|a[pvb]r|ma[iy]|mei|ju[nl]|jui|aug|ao[uû]|ago|sep|o[ck]t|nov"
    "|d[eéi][cz]"
)
# What a spreadsheet would take for a formula, a number, a date, a truth value or an error.
_NOT_TEXT = re.compile(
    rf"""(?!\d\d?[a-z]\Z)  # a class, such as 7B
    (?!\d[\d/.]*[^\W\d]{{0,3}}\d?\ (?!{_MONTHS})[^\W\d]{{4}})  # or 7B French
    \s*(?:
        [-+=@\uff0d\uff0b\uff1d\uff20] | [(.,$€£\s]*\d | \#[^\W\d]
        | (?:{_MONTHS})[^\W\d]*[-./,\s]*\d[-./,\s\d]*$
        | (?:true|false|wahr|falsch|vrai|faux|verdadero|falso|waar|onwaar)\s*$
    )""",
    re.IGNORECASE | re.VERBOSE,
)
# Where the list separator is a semicolon, one in a text may begin a cell.
_FORMULA_WITHIN = re.compile(r'([;\t\r\n][\s"]*)(?=[-+=@])')


def plain_csv(report: Report, language: str) -> bytes:
    """RFC 4180. The byte order mark tells Excel that it is UTF-8."""
    return _written(report, language, csv.excel).encode("utf-8-sig")


def excel_csv(report: Report, language: str) -> bytes:
    """UTF-16 with tabs, the one form that Excel splits whatever the country's list separator.

    A first line of `sep=,` would too, but makes it ignore UTF-8's byte order mark.
    """
    return ("\ufeff" + _written(report, language, csv.excel_tab)).encode("utf-16-le")


def as_text(text: str) -> str:
    text = _FORMULA_WITHIN.sub(r"\1'", text)
    return f"'{text}" if _NOT_TEXT.match(text) else text


def _day_of(report: Report) -> date:
    """Where the server is."""
    return date.fromtimestamp(report.made)


def _register_order(pupil: Pupil) -> tuple[int, list[str | int]]:
    """Élodie comes before Eva, and #2 before #10."""
    letters = unicodedata.normalize("NFKD", pupil.name.casefold())
    parts = re.split(r"(\d+)", "".join(c for c in letters if not unicodedata.combining(c)))
    return pupil.team or 0, [int(part) if part.isdecimal() else part for part in parts]


def _written(report: Report, language: str, dialect: type[csv.Dialect]) -> str:
    file, table = io.StringIO(), _Table(report, language)
    csv.writer(file, dialect).writerows(
        [as_text(value) if isinstance(value, str) else value for value in row]
        for row in table.rows()
    )
    return file.getvalue()


def _percent(attempt: Attempt) -> Value:
    """Blank until a homework is finished, since one right word would be full marks."""
    marked = attempt.asked and attempt.finished
    return int(100 * attempt.knew / attempt.asked + 0.5) if marked else ""


class _Table:
    def __init__(self, report: Report, language: str) -> None:
        self._report, self._language = report, language

    def rows(self) -> Iterator[tuple[Value, ...]]:
        headings, values = zip(*self._columns(), strict=True)
        yield headings
        yield from zip(*values, strict=True)

    def _say(self, id: str, **params: Param) -> str:
        return text_of("report", Message(id, params), self._language)

    def _columns(self) -> Iterator[tuple[str, list[Value]]]:
        """A score is in whole numbers, since 3/5 would be a date and 0.6 is not read anywhere."""
        say, report = self._say, self._report
        pupils = sorted(report.rows, key=_register_order)
        first, best = [p.first for p in pupils], [p.best or p.first for p in pupils]
        is_homework = report.kind == "homework"
        yield say("pupil"), [pupil.name for pupil in pupils]
        if not is_homework:
            yield say("class"), [report.table_name or report.table for _ in pupils]
            yield say("date"), [_day_of(report) for _ in pupils]
        if any(pupil.team is not None for pupil in pupils):
            yield say("team"), ["" if p.team is None else p.team + 1 for p in pupils]
        yield say("knew"), [each.knew for each in first]
        yield say("asked"), [each.asked for each in first]
        yield say("percent"), [_percent(each) for each in first]
        yield say("points"), [each.points for each in first]
        if is_homework:
            yield say("best", what=say("knew")), [each.knew for each in best]
            yield say("tries"), [pupil.tries for pupil in pupils]
        for place, word in enumerate(report.columns):
            yield word.word, [self._mark(each.cells[place]) for each in first]
        if any(notes := [self._note(pupil) for pupil in pupils]):
            yield say("note"), [*notes]

    def _mark(self, cell: ReportCell) -> str:
        if cell.instead:
            return self._say("wrong", instead=", ".join(each.name for each in cell.instead))
        not_reached = cell.mark == "absent" and self._report.kind == "homework"
        return self._say("not_reached" if not_reached else cell.mark)

    def _note(self, pupil: Pupil) -> str:
        if pupil.removed:
            return self._say("removed")
        if pupil.now_called:
            return self._say("now_called", name=pupil.now_called)
        if pupil.late:
            return self._say("late")
        return "" if pupil.first.finished else self._say("unfinished")

"""A homework's report: each pupil's first try and their best."""

from collections.abc import Sequence

from msgspec.structs import asdict

from parlour.rooms.homework.setting import listed
from parlour.rooms.homework.stored import Unpacked
from parlour.rooms.reports.assembling import Sheet, attempt_of, columns_of
from parlour.rooms.reports.messages import Pupil, Report
from parlour.store.shelf import pupils
from parlour.store.shelf.homework import StoredHomework


def homework_report(
    homework: StoredHomework, stored: Sequence[pupils.Pupil], set_is_there: bool
) -> Report:
    """Slow, for a large one."""
    unpacked = Unpacked(homework)
    progress = [unpacked.progress(each.progress) for each in stored]
    first, best = (unpacked.rules.grid(unpacked.task, progress, which) for which in (False, True))
    columns = columns_of(first, range(len(stored)))
    rows = tuple(
        Pupil(
            seat,
            each.name,
            attempt_of(first, seat, columns, each.standing.tries > 0),
            attempt_of(best, seat, columns, each.standing.tries > 0),
            tries=each.standing.tries,
            late=each.late,
        )
        for seat, each in enumerate(listed(homework, stored))
    )
    return Report(
        id=homework.id,
        kind="homework",
        table=homework.id,
        name=homework.name,
        made=homework.made,
        **asdict(Sheet(columns, rows).tally(homework.closed)),
        table_name=None,
        game=homework.game,
        set=homework.set if set_is_there else None,
        language=first.language,
        material="",
        columns=columns,
        rows=rows,
    )

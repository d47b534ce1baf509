"""A lesson's report: who is in it, and under what name."""

from collections.abc import Sequence
from functools import reduce
from itertools import count

from msgspec import json
from msgspec.structs import asdict, replace

from parlour.engine.grid import Grid
from parlour.engine.match import Entry
from parlour.engine.types import Finished
from parlour.games.registry import GAMES
from parlour.rooms.lobby.seats import free_number, is_number, look_of
from parlour.rooms.play.play import Play, entries_of
from parlour.rooms.record import Chair, Header, Record
from parlour.rooms.reports.assembling import Sheet, attempt_of, columns_of, summary_of
from parlour.rooms.reports.messages import Pupil, Report
from parlour.store.shelf.reports import NewTally, ReportRow
from parlour.store.store import StoredGame


def with_names_of(play: Play, record: Record) -> Play:
    """Names are noted while a lesson is on the table, so that they outlast their seats.

    A number replaces no name, so that turning typed names off loses nobody's results.
    """
    if play.match.game.reports is None:
        return play
    names = {chair.id: chair.name for chair in record.chairs if not is_number(chair.name)}
    chairs = tuple(replace(c, name=names.get(c.id, c.name)) for c in play.header.chairs)
    if chairs == play.header.chairs:
        return play
    return replace(play, header=replace(play.header, chairs=chairs))


def tally_due(play: Play, entry: Entry, record: Record) -> NewTally | None:
    """What the list is to say, if this entry has changed it."""
    reports = play.match.game.reports
    if reports is None or not any(map(reports.changes_tally, entry.events)):
        return None
    sheet = _sheet(reports.grid(play.match.state), play.header.chairs, record)
    return NewTally(play.number, sheet.tally(play.finished))


def lesson_report(row: ReportRow, stored: StoredGame, record: Record) -> Report:
    """Slow: it replays the log."""
    header = json.decode(stored.header, type=Header)
    game = GAMES[header.game]
    assert game.reports
    events = (event for entry in entries_of(game.id, stored) for event in entry.events)
    state = reduce(game.evolve, events, game.unpack(stored.material))
    grid = game.reports.grid(state)
    sheet = _sheet(grid, header.chairs, record)
    tally = sheet.tally(isinstance(game.status(state), Finished))
    return Report(
        **asdict(summary_of(replace(row, tally=tally))),
        table_name=record.name,
        game=game.id,
        set=row.set,
        language=grid.language,
        material=stored.material.hash,
        columns=sheet.columns,
        rows=sheet.rows,
    )


def _sheet(grid: Grid, chairs: Sequence[Chair], record: Record) -> Sheet:
    def is_pupil(seat: int, chair: Chair) -> bool:
        """The owner is one only if she played."""
        tapped = (row.cells[seat].taps for row in grid.rows)
        return not chair.bot and (chair.person != record.owner or any(tapped))

    seats = [seat for seat, chair in enumerate(chairs) if is_pupil(seat, chair)]
    columns, names = columns_of(grid, seats), _names(chairs, record)
    now = {chair.id: chair.name for chair in record.chairs}

    def pupil(seat: int) -> Pupil:
        chair = chairs[seat]
        called = now.get(chair.id)
        return Pupil(
            chair.id,
            names[seat],
            attempt_of(grid, seat, columns),
            team=grid.teams[seat] if grid.teams else None,
            removed=chair.id in record.removed_chairs,
            now_called=None if called in (chair.name, names[seat]) else called,
        )

    return Sheet(columns, tuple(map(pupil, seats)))


def _names(chairs: Sequence[Chair], record: Record) -> list[str]:
    """As they were at the lesson, since a seat may have passed to another pupil with its device."""
    shown, now = list(chairs), {chair.id: chair.name for chair in record.chairs}
    for seat, chair in enumerate(chairs):
        is_guest = chair.person != record.owner
        hidden = chair.id in record.removed_chairs or (is_guest and not record.typed_names)
        if hidden and not is_number(chair.name):
            number = now.get(chair.id) or free_number((*shown, *record.chairs))
            shown[seat] = replace(chair, name=number)
    names, taken = [], set[str]()
    for chair in shown:  # a latecomer may have the name of someone who had left
        spellings = (chair.name if n == 1 else f"{chair.name} ({n})" for n in count(1))
        names.append(name := next(each for each in spellings if look_of(each) not in taken))
        taken.add(look_of(name))
    return names

"""A shelf's reports. They are read from the store, so any node can answer."""

import re
from functools import partial

from msgspec import MsgspecError, json

from parlour.engine.refusal import Refusal
from parlour.rooms.record import Record
from parlour.rooms.reports.assembling import summary_of
from parlour.rooms.reports.homework import homework_report
from parlour.rooms.reports.lessons import lesson_report
from parlour.rooms.reports.messages import Report, ReportSummary
from parlour.rooms.services.services import Services
from parlour.store.shelf.homework import StoredHomework, is_homework_id
from parlour.store.shelf.reports import WHOLE_ROOM, ReportRow
from parlour.store.tables import room_rows

ID = re.compile(r"([A-Z0-9]+)(?:-([1-9][0-9]{0,8}))?")


def no_such_report() -> Refusal:
    return Refusal("no_such_report")


async def listed(services: Services, shelf: str) -> list[ReportSummary]:
    return [summary_of(row) for row in await services.store.reports.on_shelf(shelf)]


async def report(services: Services, shelf: str, id: str) -> Report:
    if is_homework_id(id):
        homework, store = await _homework(services, shelf, id), services.store
        pupils, its_set = await store.pupils.of(id), await store.sets.one(shelf, homework.set)
        work = partial(homework_report, homework, pupils, its_set is not None)
        return await services.workers.do_aside(work)
    row = await _row(services, shelf, id)
    stored = await services.store.game(row.room, row.number)
    for room in await room_rows(services.store, [row.room]):
        record = json.decode(room.record, type=Record)
        return await services.workers.do_aside(partial(lesson_report, row, stored, record))
    raise no_such_report()


async def delete(services: Services, shelf: str, id: str) -> None:
    """With its game, which leaves the table if it is still on it."""
    if is_homework_id(id):
        await services.store.homework.delete((await _homework(services, shelf, id)).id)
        await services.store.cleanup.sweep()
        return
    row, store = await _row(services, shelf, id), services.store
    if not await store.reports.delete(shelf, row.room, row.number, partial(_cleared, row.number)):
        raise no_such_report()
    await store.cleanup.sweep()


async def _homework(services: Services, shelf: str, id: str) -> StoredHomework:
    if (homework := await services.store.homework.one(id)) and homework.shelf == shelf:
        return homework
    raise no_such_report()


async def _row(services: Services, shelf: str, id: str) -> ReportRow:
    if parts := ID.fullmatch(id):
        room, number = parts[1], int(parts[2] or WHOLE_ROOM)
        if row := await services.store.reports.one(shelf, room, number):
            return row
    raise no_such_report()


def _cleared(number: int, stored: bytes) -> bytes | None:
    try:
        record = json.decode(stored, type=Record)
    except MsgspecError:  # a damaged room shows no game
        return None
    if not (record.in_game and record.games == number):
        return None
    return json.encode(json.decode(stored) | {"in_game": False, "stand_ins": [], "progress": None})

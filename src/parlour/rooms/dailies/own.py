"""One shelf's calendar, streak and best. They are read from the store, so any node can answer."""

from collections.abc import Sequence
from datetime import date

from msgspec import json

from parlour.engine.results import SoloResult
from parlour.rooms.dailies.messages import Calendar, FirstGo, SoloStanding
from parlour.rooms.play.days import FURTHEST_BACK, longest_streak, streak
from parlour.rooms.services.services import Services
from parlour.store.shelf.solo_games import SoloRow


def first_go(row: SoloRow) -> FirstGo:
    assert row.day
    if row.result is None:
        return FirstGo(row.day, row.late, None, row.room)
    return FirstGo(row.day, row.late, json.decode(row.result, type=SoloResult))


def _on_time(rows: Sequence[SoloRow]) -> set[date]:
    return {row.day for row in rows if row.day and not row.late}


async def calendar(services: Services, shelf: str | None, game: str) -> Calendar:
    today = services.today()
    rows = await services.store.solo_games.first_goes(shelf, game) if shelf else []
    first, on_time = today - FURTHEST_BACK, _on_time(rows)
    goes = tuple(first_go(row) for row in rows if row.day and row.day >= first)
    return Calendar(today, first, goes, streak(on_time, today), longest_streak(on_time))


async def standing(services: Services, shelf: str, code: str, number: int) -> SoloStanding | None:
    """None if that game is not this shelf's."""
    games = services.store.solo_games
    if (found := await games.find(shelf, code, number)) is None:
        return None
    id, game, counts = found
    best, on_time = await games.best(shelf, game), _on_time(await games.first_goes(shelf, game))
    return SoloStanding(
        repeat=not counts,
        best=best.merit if best else None,
        is_best=best is not None and best.id == id,
        streak=streak(on_time, services.today()),
    )

"""Rooms as a list shows them. They are read from the store, so any node can answer."""

import asyncio
import logging
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Literal

from cachetools import LRUCache
from msgspec import MsgspecError, Struct

from parlour.engine.types import Occasion
from parlour.rooms.expiry import played_alone
from parlour.rooms.lobby.roles import Right, may, role_of
from parlour.rooms.lobby.upgrade import read_record
from parlour.rooms.play.play import Play
from parlour.rooms.play.progress import Progress, progress_in
from parlour.rooms.record import Record
from parlour.rooms.services.limits import MOST_REMEMBERED
from parlour.store.cluster import Unavailable
from parlour.store.store import Store
from parlour.store.tables import RoomRow, room_rows, rows_on_shelf

log = logging.getLogger(__name__)

TableState = Literal["lobby", "playing", "paused", "finished", "damaged"]
UNFINISHED = ("playing", "paused")


class TableSeat(Struct, frozen=True):
    name: str
    badge: int
    bot: bool
    mine: bool


class TableSummary(Struct, frozen=True):
    code: str
    name: str | None
    game: str
    owner: bool
    seats: tuple[TableSeat, ...]
    state: TableState
    chapter: int
    """The turn or round that its game has reached, or 0."""
    your_move: bool
    occasion: Occasion | None
    day: date | None
    casual: bool
    """Whether it has only ever been one person's dailies, solo games and first games."""
    changed: int
    """Unix time."""


class Place(Struct, frozen=True):
    """One person's, in a stored room."""

    row: RoomRow
    record: Record
    person: int
    token_hash: str

    @property
    def is_listed(self) -> bool:
        return may(role_of(self.record, self.person), Right.PLAY, self.record)


class Tables:
    def __init__(self, store: Store, is_playing: Callable[[RoomRow, Progress], bool]) -> None:
        self._store, self._is_playing = store, is_playing
        self._replayed = LRUCache[tuple[str, float], Progress | None](MOST_REMEMBERED)

    async def places(self, hashes: Mapping[str, Sequence[str]]) -> list[Place]:
        """For each room, that of the first of these tokens that it knows."""
        places = []
        for row in await room_rows(self._store, hashes):
            # A guess is not worth decoding a record for, and the time would show that there is one.
            if not any(each.encode() in row.record for each in hashes[row.code]):
                continue
            if (record := await self._record(row)) is None:
                continue
            for token_hash in hashes[row.code]:
                if holder := record.holder(token_hash):
                    places.append(Place(row, record, holder.id, token_hash))
                    break
        return places

    async def on_shelf(self, shelf: str) -> list[Place]:
        """The owner's."""
        places = []
        for row in await rows_on_shelf(self._store, shelf):
            record = await self._record(row)
            if record and (owner := record.person(record.owner)):
                places.append(Place(row, record, owner.id, owner.token_hash))
        return places

    async def _record(self, row: RoomRow) -> Record | None:
        try:
            return await read_record(self._store, row.record)
        except MsgspecError as error:
            log.error("Room %s cannot be listed: %r", row.code, error)
            return None

    async def listed(self, places: Sequence[Place]) -> list[TableSummary]:
        """Without a watcher's, and without dailies and the like that are over.

        Of a game's unfinished dailies only the latest is listed. Its calendar has the others.
        """
        summaries = await self.summaries([place for place in places if place.is_listed])
        tables = [table for table in summaries if not (table.casual and table.state == "finished")]
        dailies = [table for table in tables if table.casual and table.day]
        latest = {table.game: table.code for table in reversed(dailies)}
        hidden = {table.code for table in dailies}.difference(latest.values())
        return [table for table in tables if table.code not in hidden]

    async def summaries(self, places: Sequence[Place]) -> list[TableSummary]:
        """Unfinished games come first, casual ones after their like, and otherwise the latest."""
        casual = await self._casual([place.record for place in places])
        latest_first = sorted(places, key=lambda place: -place.row.changed)
        tables = [await self._summary(each, each.row.code in casual) for each in latest_first]
        return sorted(tables, key=lambda table: (table.state not in UNFINISHED, table.casual))

    async def _summary(self, place: Place, casual: bool) -> TableSummary:
        row, record, person = place.row, place.record, place.person
        progress = await self._progress(row, record) if record.in_game else None
        state, known = self._state(row, record, progress), progress or Progress()
        return TableSummary(
            code=record.code,
            name=record.name,
            game=record.game,
            owner=person == record.owner,
            seats=tuple(
                TableSeat(chair.name, chair.badge, bool(chair.bot), chair.person == person)
                for chair in record.chairs
            ),
            state=state,
            chapter=known.chapter,
            your_move=person in known.awaited,
            occasion=known.occasion,
            day=known.day,
            casual=casual,
            changed=int(row.changed),
        )

    def _state(self, row: RoomRow, record: Record, progress: Progress | None) -> TableState:
        if progress is None:
            return "damaged" if record.in_game else "lobby"
        if progress.finished:
            return "finished"
        return "playing" if self._is_playing(row, progress) else "paused"

    async def _progress(self, row: RoomRow, record: Record) -> Progress | None:
        """A record from an earlier release does not say, so its game is replayed, once."""
        if noted := progress_in(row.record):
            return noted
        if (key := (row.code, row.changed)) not in self._replayed:
            try:
                game = await self._store.game(row.code, record.games)
                play = await asyncio.to_thread(Play.restored, record.games, game)
                self._replayed[key] = Progress.of(play)
            except Unavailable:
                raise
            except Exception as error:
                log.error("Room %s cannot be restored: %r", row.code, error)
                self._replayed[key] = None
        return self._replayed[key]

    async def _casual(self, records: Sequence[Record]) -> set[str]:
        codes = {record.code for record in records if _may_be_casual(record)}
        return await played_alone(self._store, codes)


def _may_be_casual(record: Record) -> bool:
    cared_for = record.name or record.private or record.has_words
    return record.games > 0 and len(record.chairs) <= 1 and not cared_for

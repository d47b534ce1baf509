"""Tables' histories, worked out from their stored games and kept for the next who asks."""

import asyncio
import logging
from collections import deque
from collections.abc import Hashable, Mapping
from functools import partial
from math import ceil
from typing import NamedTuple
from weakref import WeakValueDictionary

from cachetools import LRUCache

from parlour.engine.pack import digest_of
from parlour.rooms.history.messages import HistoryPage, TableRecord
from parlour.rooms.history.summary import Summary, card_picture, summaries_of
from parlour.rooms.history.totals import Best, Totals, totals_of
from parlour.rooms.record import Record
from parlour.rooms.room import Room
from parlour.rooms.services.services import Services
from parlour.store.cluster import Unavailable
from parlour.store.store import StoredGame, StoreError

log = logging.getLogger(__name__)

GAMES_ON_A_PAGE = 10
MOST_SIDES_KEPT = 100_000  # in summaries, and as many in totals; each is a few hundred bytes
MOST_CARDS_KEPT = 1000  # about 4 kB each
# Of one job, so that a worker is soon free again.
MOST_GAMES_AT_ONCE, MOST_LINES_AT_ONCE = 8, 5000


class Kept(NamedTuple):
    basis: Hashable
    """All of the room that the totals depend on."""
    totals: Totals


def _summary_size(summary: Summary) -> int:
    return 2 + (len(summary.outcome.sides) if summary.outcome else 0)


def _totals_size(kept: Kept) -> int:
    """One that is larger than the cache has it all to itself."""
    return min(1 + sum(len(game.sides) for game in kept.totals.games), MOST_SIDES_KEPT)


class HistoryCache:
    def __init__(self, services: Services) -> None:
        self._store, self._workers = services.store, services.workers
        # A header has a random seed, so a room that is given an old code finds none of these.
        self._summaries = LRUCache[tuple[str, int, str], Summary](MOST_SIDES_KEPT, _summary_size)
        self._totals = LRUCache[str, Kept](MOST_SIDES_KEPT, _totals_size)
        self._cards = LRUCache[tuple[str, int, int, Hashable], bytes](MOST_CARDS_KEPT)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        # Tables take turns, so that all of them together use one worker and one thread.
        self._summing, self._adding = asyncio.Lock(), asyncio.Lock()

    async def page(self, room: Room, page: int) -> HistoryPage:
        """From 1. One past the last has no games."""
        # Everyone at a table asks at once, and all but the first find it done.
        async with self._locks.setdefault(room.code, asyncio.Lock()):
            totals = await self._totals_of(room)
            records = tuple([await self._record(room.code, best) for best in totals.bests])
        if room.closed:  # it may have been deleted meanwhile
            self.forget(room.code)
        return HistoryPage(
            total=len(totals.games),
            unreadable=totals.unreadable,
            page=page,
            pages=ceil(len(totals.games) / GAMES_ON_A_PAGE),
            games=totals.games[(page - 1) * GAMES_ON_A_PAGE : page * GAMES_ON_A_PAGE],
            tally=totals.tally,
            together=totals.together,
            records=records,
        )

    def forget(self, code: str) -> None:
        """Its names and pictures. Summaries have neither, and stay for the table's next evening."""
        self._totals.pop(code, None)
        for key in [key for key in self._cards if key[0] == code]:
            del self._cards[key]

    async def _totals_of(self, room: Room) -> Totals:
        if not (last := room.record.games - room.under_way):
            return Totals()
        if (kept := self._totals.get(room.code)) and kept.basis == (last, *naming(room.record)):
            return kept.totals
        headers = await self._store.headers(room.code, last)
        summaries = await self._summaries_of(room.code, headers)
        unread = {number: Summary(damage="unread") for number in headers.keys() - summaries.keys()}
        async with self._adding:
            record = room.record  # someone may have been removed meanwhile
            totals = await asyncio.to_thread(totals_of, headers, summaries | unread, record)
        if not unread:
            self._totals[room.code] = Kept((last, *naming(record)), totals)
        return totals

    async def _summaries_of(self, code: str, headers: Mapping[int, bytes]) -> dict[int, Summary]:
        """Without those that the store could not give just now."""
        keys = {number: (code, number, digest_of(header)) for number, header in headers.items()}
        found = {n: self._summaries[key] for n, key in keys.items() if key in self._summaries}
        due = deque(number for number in keys if number not in found)
        while due:
            async with self._summing:
                games = await self._next_games(code, due)
                made = await self._workers.do_aside(partial(summaries_of, [*games.values()]))
            for number, summary in zip(games, made, strict=True):
                found[number] = self._summaries[keys[number]] = summary
                if summary.damage:
                    log.error("Room %s cannot sum up game %d: %s", code, number, summary.damage)
        return found

    async def _next_games(self, code: str, due: deque[int]) -> dict[int, StoredGame]:
        games, lines = dict[int, StoredGame](), 0
        while due and len(games) < MOST_GAMES_AT_ONCE and lines < MOST_LINES_AT_ONCE:
            if stored := await self._game(code, number := due.popleft()):
                games[number] = stored
                lines += len(stored.lines)
        return games

    async def _game(self, code: str, number: int) -> StoredGame | None:
        try:
            return await self._store.game(code, number)
        except Unavailable:
            raise
        except StoreError as error:
            log.error("Room %s cannot read game %d: %s", code, number, error)
            return None

    async def _record(self, code: str, best: Best) -> TableRecord:
        feat = best.feat
        card = None if feat.card is None else await self._card(code, best.number, feat.card)
        return TableRecord(feat.kind, best.number, best.players, feat.amount, feat.photo, card)

    async def _card(self, code: str, number: int, card: int) -> bytes | None:
        """The store is asked each time, since a command or another node may erase a picture."""
        key = (code, number, card, await self._store.materials.revision_in(code, number))
        if key not in self._cards:
            if (stored := await self._game(code, number)) is None:
                return None
            self._cards[key] = await self._workers.do_aside(partial(card_picture, stored, card))
        return self._cards[key] or None


def naming(record: Record) -> tuple[Hashable, ...]:
    """All of a record that says who is who, and what they are called."""
    return (record.chairs, record.removed_chairs, record.typed_names, record.owner)

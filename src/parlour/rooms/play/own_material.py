"""Material with a room's own pictures or words, which is begun while people wait in the lobby."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Protocol

from parlour.engine.game import AnyGame
from parlour.engine.pack import Pack
from parlour.engine.refusal import Refusal
from parlour.engine.types import Player
from parlour.rooms.commit.queue import Queue
from parlour.rooms.lobby.chosen_pack import chosen_pack, pack_for
from parlour.rooms.record import Record
from parlour.rooms.services.clock import Timer
from parlour.rooms.services.services import Services
from parlour.store.store import StoreError

QUIET = 1500  # ms with no change, since choices come in runs


class Room(Protocol):
    code: str
    closed: bool
    queue: Queue

    @property
    def record(self) -> Record: ...

    @property
    def under_way(self) -> bool: ...


def is_own(game: AnyGame, options: Any) -> bool:
    return game.custom_material is not None and game.custom_material.needed(options)


def key_of(game: AnyGame, options: Any, players: Sequence[Player], pack: Pack | None) -> object:
    """All that it is made from, so that nothing deleted or changed meanwhile is dealt."""
    custom = game.custom_material
    assert custom
    return game.id, custom.pack(options), custom.depends_on(options, players), hash(pack)


class OwnMaterial:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._timer = Timer(services.clock)
        self._seen: object = None

    def review(self, room: Room) -> None:
        """After anything that may have changed what the next game needs."""
        if room.closed or room.under_way or not is_own(room.record.rules, room.record.all_options):
            self._timer.clear()
            self._forget(room)
        else:
            when = self._services.clock.now() + QUIET
            self._timer.set(when, lambda _: room.queue.add(partial(self._expect, room)))

    def _forget(self, room: Room) -> None:
        self._seen = None
        self._services.materials.forget_own(room.code)

    async def _expect(self, room: Room) -> None:
        store = self._services.store
        record = room.record
        game, options, players = record.rules, record.all_options, record.players
        if room.closed or room.under_way or not game.custom_material:
            return
        with suppress(StoreError, Refusal):
            seen = key_of(game, options, players, None), await self._contents(room)
            if seen != self._seen:
                self._forget(room)
                pack = await pack_for(store, record)
                prepare = partial(game.custom_material.prepare, options, players, pack)
                key = key_of(game, options, players, pack)
                self._services.materials.expect_own(room.code, key, prepare)
                self._seen = seen

    async def _contents(self, room: Room) -> object:
        """Of the chosen pack, without reading its pictures."""
        store = self._services.store
        name = chosen_pack(room.record)
        id = name and await store.sets.known_as(room.code, name)
        return id and (await store.packs.index(id), await store.packs.words(id))

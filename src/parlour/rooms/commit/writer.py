"""Writes one room's changes, for as long as this server's copy of the room is the true one."""

import asyncio
import logging
from collections.abc import Callable

from parlour.engine.refusal import Refusal
from parlour.rooms.services.limits import in_doubt, moved, not_stored
from parlour.store.cluster import InDoubt, Unavailable
from parlour.store.store import Change, Overtaken, Store, StoreError

log = logging.getLogger(__name__)

LetGo = Callable[[Refusal], None]
"""What the room does when its copy proves to be out of date."""


class Writer:
    def __init__(self, store: Store, revision: int) -> None:
        self.revision = revision
        self.outdated = False
        self._store = store
        self._writing = asyncio.Lock()

    async def commit(self, change: Change, let_go: LetGo) -> None:
        if self.outdated:
            raise moved()
        async with self._writing:
            try:
                await self._store.commit(change)
            except Overtaken as error:
                raise self._give_up(moved(), let_go) from error
            except InDoubt as error:
                # Only a copy that is restored afresh can tell, by whether it has the receipt.
                raise self._give_up(in_doubt(), let_go) from error
            except StoreError as error:
                if not isinstance(error, Unavailable):  # which the store logs once, for all rooms
                    log.error("Room %s: %s", change.room, error)
                raise not_stored() from error
            self.revision += 1

    async def compare(self, stored: int, before: int, let_go: LetGo) -> None:
        """`before` was this copy's revision when the store was asked for its own."""
        if not before <= stored <= self.revision:
            async with self._writing:  # the store may have counted a change that is on its way back
                if not before <= stored <= self.revision:
                    self._give_up(moved(), let_go)

    def _give_up(self, why: Refusal, let_go: LetGo) -> Refusal:
        self.outdated = True
        let_go(why)
        return why

"""What a pupil does. A name proves nothing: whoever gives one is a new pupil, with a new token."""

import secrets
import time
from collections.abc import Callable
from typing import Any

from msgspec import Struct

from parlour.engine.homework import Tap
from parlour.engine.refusal import Refusal
from parlour.rooms.homework.stored import Unpacked, find_homework
from parlour.rooms.lobby.seats import checked
from parlour.rooms.lobby.tokens import hashed, new_token
from parlour.rooms.services.limits import Allowance
from parlour.rooms.services.services import Services
from parlour.store.shelf.homework import StoredHomework


class Desk(Struct, frozen=True):
    name: str
    closed: bool
    view: Any
    """The game's."""


def is_key(homework: StoredHomework, key: str | None) -> bool:
    return secrets.compare_digest(hashed(key or ""), hashed(homework.key))


def bad_link() -> Refusal:
    return Refusal("bad_link.homework")


def not_a_pupil() -> Refusal:
    return Refusal("not_a_pupil")


def _closed() -> Refusal:
    return Refusal("homework_closed")


def _check_entry(homework: StoredHomework, key: str | None) -> None:
    if not is_key(homework, key):
        raise bad_link()
    if homework.closed:
        raise _closed()


class Doing:
    """No limit here is an address's, so a pest in the same school uses up nobody else's."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._store = services.store
        self._changes = Allowance(services.limits.messages, services.clock)

    async def join(self, id: str, key: str | None, typed: str) -> str:
        """Returns their token."""
        services, store = self._services, self._store
        _check_entry(homework := await find_homework(store, id), key)
        name, unpacked, token = checked(typed), Unpacked(homework), new_token()
        services.quota.check_disk()
        work = unpacked.work(unpacked.rules.begin(unpacked.task, None, services.chance))
        most = services.limits.homework_pupils
        if await store.pupils.add(homework, name, hashed(token), work.progress, most):
            return token
        _check_entry(await find_homework(store, id), key)
        raise Refusal("homework_full", most=most)

    async def look(self, id: str, token: str) -> Desk:
        return await self._change(id, token, None)

    async def tap(self, id: str, token: str, tap: Tap) -> Desk:
        now, chance = int(time.time()), self._services.chance
        return await self._change(
            id, token, lambda it, progress: it.rules.tap(it.task, progress, tap, now, chance)
        )

    async def try_again(self, id: str, token: str) -> Desk:
        chance = self._services.chance
        return await self._change(
            id, token, lambda it, progress: it.rules.begin(it.task, progress, chance)
        )

    async def _change(
        self, id: str, token: str, change: Callable[[Unpacked, Any], Any] | None
    ) -> Desk:
        """Shows only what is stored. If another request gets in first, it is judged afresh."""
        while found := await self._store.pupils.holder(id, hashed(token)):
            homework, pupil = found
            if change and homework.closed:
                raise _closed()
            unpacked = Unpacked(homework)
            before = unpacked.progress(pupil.progress)
            after = unpacked.rules.resume(unpacked.task, before, self._services.chance)
            after = change(unpacked, after) if change else after
            if after is not before and not self._changes.spend(pupil.id):
                raise Refusal("too_busy.taps")
            if after is before or await self._store.pupils.save(pupil, unpacked.work(after)):
                return Desk(pupil.name, homework.closed, unpacked.rules.view(unpacked.task, after))
        await find_homework(self._store, id)
        raise not_a_pupil()

"""A stored homework with its game's rules. Nothing of it stays in memory between requests."""

from collections.abc import Collection
from typing import Any

from msgspec import msgpack

from parlour.engine.homework import AnyHomework
from parlour.engine.pack import PACK_PREFIX
from parlour.engine.refusal import Refusal
from parlour.games.registry import GAMES
from parlour.store.shelf.homework import StoredHomework
from parlour.store.shelf.pupils import Work
from parlour.store.store import Store


def rules_of(game: str) -> AnyHomework:
    rules = GAMES[game].homework
    assert rules
    return rules


class Unpacked:
    def __init__(self, homework: StoredHomework) -> None:
        self.rules = rules_of(homework.game)
        self.task = self.rules.unpack(homework.secret)

    def progress(self, stored: bytes) -> Any:
        return msgpack.decode(stored, type=self.rules.progress_type)

    def work(self, progress: Any) -> Work:
        return Work(msgpack.encode(progress), self.rules.standing(progress).finished)


def no_such_homework() -> Refusal:
    return Refusal("no_such_homework")


async def find_homework(store: Store, id: str) -> StoredHomework:
    if found := await store.homework.one(id):
        return found
    raise no_such_homework()


async def erase_from_homework(store: Store, pack: str | None = None) -> None:
    """Deleted pictures, of one set or of all. A crash only puts it off until the next clean-up."""

    def erase(game: str, secret: bytes, files: Collection[str]) -> bytes:
        return rules_of(game).erase(secret, [PACK_PREFIX + file for file in files])

    await store.homework.erase_deleted(erase, pack)

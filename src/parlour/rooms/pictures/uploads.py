"""How much may be uploaded or exported, and when. The files are read in packs/upload.py."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from msgspec.structs import replace

from parlour.engine.refusal import Refusal
from parlour.jobs.unnamed import UnnamedFile
from parlour.packs.code_pages import code_pages
from parlour.packs.labels import Label, categories_in, spelled_alike, tidied
from parlour.packs.limits import LONGEST_NAME, MOST_CATEGORIES
from parlour.packs.upload import Taken, Tell, Upload
from parlour.rooms.services.limits import SHARES, SharedAllowance, Spender
from parlour.rooms.services.services import Services

T = TypeVar("T")


class Uploads:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._allowance = SharedAllowance(services.limits.uploaded_files, services.clock)
        self._busy: dict[str, Spender] = {}  # by set, or for an import by shelf
        self._exports = SharedAllowance(services.limits.exports, services.clock)
        self._exporting = 0
        self._turn = asyncio.Lock()

    async def do(self, work: Callable[[], T]) -> T:
        """All uploads share one worker, so that games always have the others."""
        async with self._turn:
            return await self._services.workers.do(work)

    @contextmanager
    def under_way(self, pack: str, spender: Spender) -> Iterator[None]:
        if pack in self._busy:
            raise Refusal("too_busy.room_upload")
        sure_of_one = spender.owner is not None and spender not in self._busy.values()
        if len(self._busy) >= self._services.limits.uploads_at_once + SHARES * sure_of_one:
            raise Refusal("too_busy.uploads")
        self.spend(spender)
        self._busy[pack] = spender
        try:
            yield
        finally:
            del self._busy[pack]

    @contextmanager
    def exporting(self, spender: Spender) -> Iterator[None]:
        if self._exporting >= self._services.limits.uploads_at_once or not self._exports.spend(
            spender
        ):
            raise Refusal("too_busy.exports")
        self._exporting += 1
        try:
            yield
        finally:
            self._exporting -= 1

    def spend(self, spender: Spender) -> None:
        if not self._allowance.spend(spender):
            raise Refusal("too_busy.pictures")

    async def take(
        self, pack: str, name: str, sent: UnnamedFile, spender: Spender, tell: Tell, language: str
    ) -> Taken:
        """`language` is the sender's."""

        async def count_and_tell(done: int, total: int) -> None:
            await tell(done, total)
            self.spend(spender)

        packs, most = self._services.store.packs, self._services.limits.set_pictures
        pages = code_pages(await packs.language(pack), language)
        return await Upload(self, packs, pack, most, count_and_tell, pages).take(name, sent)

    async def relabel(
        self, pack: str, file: str, name: str | None, categories: Sequence[str] | None
    ) -> None:
        """None leaves it as it is."""
        packs = self._services.store.packs
        others = {each.file: each for each in await packs.index(pack)}
        if (picture := others.pop(file, None)) is None:
            raise no_such_picture()
        if name is not None:
            picture = replace(picture, name=_checked_name(name))
        if categories is not None:
            known = (category for each in others.values() for category in each.categories)
            (label,) = spelled_alike([Label(file, "", _checked_categories(categories))], known)
            picture = replace(picture, categories=label.categories)
        await packs.relabel(pack, [picture])


def _checked_name(typed: str) -> str:
    if not 0 < len(name := tidied(typed)) <= LONGEST_NAME:
        raise Refusal("bad_name.picture", most=LONGEST_NAME)
    return name


def _checked_categories(typed: Sequence[str]) -> tuple[str, ...]:
    """They are divided as in a table's cell, so that an export reads back the same."""
    categories = categories_in("\n".join(typed))
    if len(categories) > MOST_CATEGORIES or any(len(each) > LONGEST_NAME for each in categories):
        raise Refusal("bad_name.categories", most=MOST_CATEGORIES, longest=LONGEST_NAME)
    return categories


def no_such_picture() -> Refusal:
    return Refusal("no_such_picture")

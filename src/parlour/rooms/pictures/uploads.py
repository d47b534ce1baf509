"""How much rooms may upload, and when. The files are read in packs/upload.py."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from msgspec.structs import replace

from parlour.engine.refusal import Refusal
from parlour.jobs.unnamed import UnnamedFile
from parlour.packs.labels import tidied
from parlour.packs.limits import LONGEST_NAME
from parlour.packs.upload import Taken, Tell, Upload
from parlour.rooms.lobby.chosen_pack import UPLOADED
from parlour.rooms.services.limits import SHARES, SharedAllowance, Spender
from parlour.rooms.services.services import Services
from parlour.store.packs import PackId

T = TypeVar("T")


class Uploads:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._allowance = SharedAllowance(services.limits.uploaded_files, services.clock)
        self._busy: dict[str, Spender] = {}  # by room
        self._turn = asyncio.Lock()

    async def do(self, work: Callable[[], T]) -> T:
        """All uploads share one worker, so that games always have the others."""
        async with self._turn:
            return await self._services.workers.do(work)

    @contextmanager
    def under_way(self, code: str, spender: Spender) -> Iterator[None]:
        if code in self._busy:
            raise Refusal("too_busy.room_upload")
        sure_of_one = spender.owner is not None and spender not in self._busy.values()
        if len(self._busy) >= self._services.limits.uploads_at_once + SHARES * sure_of_one:
            raise Refusal("too_busy.uploads")
        self._spend(spender)
        self._busy[code] = spender
        try:
            yield
        finally:
            del self._busy[code]

    def _spend(self, spender: Spender) -> None:
        if not self._allowance.spend(spender):
            raise Refusal("too_busy.pictures")

    async def take(
        self, code: str, name: str, sent: UnnamedFile, spender: Spender, tell: Tell
    ) -> Taken:
        async def count_and_tell(done: int, total: int) -> None:
            await tell(done, total)
            self._spend(spender)

        packs, most = self._services.store.packs, self._services.limits.room_pictures
        return await Upload(self, packs, PackId(UPLOADED, code), most, count_and_tell).take(
            name, sent
        )

    async def rename(self, code: str, file: str, typed: str) -> None:
        pack, packs, name = PackId(UPLOADED, code), self._services.store.packs, tidied(typed)
        if not 0 < len(name) <= LONGEST_NAME:
            raise Refusal("bad_name.picture", most=LONGEST_NAME)
        if not (meant := [each for each in await packs.index(pack) if each.file == file]):
            raise no_such_picture()
        await packs.relabel(pack, [replace(meant[0], name=name)])


def no_such_picture() -> Refusal:
    return Refusal("no_such_picture")

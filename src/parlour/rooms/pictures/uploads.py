"""A room's own pictures, which arrive one file at a time: a picture, a table or a zip."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import PurePosixPath
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from parlour.engine.pack import OwnPicture, digest_of
from parlour.engine.refusal import Refusal
from parlour.jobs.unnamed import UnnamedFile
from parlour.packs.files import PICTURES, File, plain_path
from parlour.packs.labels import Label, label_from_path, spelled_alike, tidied, unused
from parlour.packs.limits import LONGEST_NAME, LONGEST_PATH
from parlour.packs.notes import Note, Unusable, because, quoted
from parlour.packs.pack_reader import opened, read_picture
from parlour.packs.survey import survey
from parlour.packs.tables.matching import labelled_by
from parlour.packs.tables.table import TABLES, read_table
from parlour.rooms.lobby.chosen_pack import UPLOADED
from parlour.rooms.services.limits import SHARES, SharedAllowance, Spender
from parlour.rooms.services.services import Services
from parlour.store.packs import PackId, StoredPicture

T = TypeVar("T")

Tell = Callable[[int, int], Awaitable[None]]
"""Is told how many pictures have been read, and of how many."""


class Taken(Struct, frozen=True):
    added: int
    notes: Sequence[Note]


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
        """Nothing is stored until all of the file has been read."""
        pack = PackId(UPLOADED, code)
        file = File(PurePosixPath(plain_path(name)).name, sent)
        here = await self._services.store.packs.index(pack)
        try:
            if len(file.name) > LONGEST_PATH:
                raise Unusable("name_long", most=LONGEST_PATH)
            if file.suffix == ".zip":
                return await self._take_zip(pack, here, file, spender, tell)
            if file.suffix in TABLES:
                return await self._take_table(pack, here, file)
            if file.suffix in PICTURES:
                return await self._take_picture(pack, here, file)
            raise Unusable("not_a_picture")
        except Unusable as error:
            return Taken(0, [Note("left_out", file.name[:LONGEST_PATH], error.cause)])

    def _check_space(self, pictures: int) -> None:
        if pictures > (most := self._services.limits.room_pictures):
            raise Unusable("room_full", count=pictures, most=most)

    async def _read_if_new(
        self, here: list[StoredPicture], file: File, label: Label
    ) -> OwnPicture | Note:
        picture = await read_picture(self, file, label)
        if isinstance(picture, OwnPicture):
            digest = digest_of(picture.image)
            if twin := next((each for each in here if each.digest == digest), None):
                return Note("left_out", file.name, because("here_already", twin=quoted(twin.name)))
        return picture

    async def _take_picture(self, pack: PackId, here: list[StoredPicture], file: File) -> Taken:
        label = label_from_path(unused(file.name, {each.file for each in here}))
        picture = await self._read_if_new(here, file, label)
        if isinstance(picture, Note):
            raise Unusable.of(picture.cause)
        self._check_space(len(here) + 1)
        await self._services.store.packs.add(pack, [picture])
        return Taken(1, [])

    async def _take_zip(
        self, pack: PackId, here: list[StoredPicture], file: File, spender: Spender, tell: Tell
    ) -> Taken:
        found = await opened(self, partial(survey, file.source, {each.file for each in here}))
        if not found.pictures and not found.notes:
            raise Unusable("no_pictures")
        if len(found.pictures) > (most := self._services.limits.room_pictures):
            raise Unusable("many_for_room", count=len(found.pictures), most=most)
        pictures: list[OwnPicture] = []
        notes = list(found.notes)
        for done, (member, label) in enumerate(found.pictures):
            await tell(done, len(found.pictures))
            self._spend(spender)
            match await self._read_if_new(here, member, label):
                case Note() as note:
                    notes.append(note)
                case picture:
                    pictures.append(picture)
        self._check_space(len(here) + len(pictures))  # only reading tells which are new
        await self._services.store.packs.add(pack, pictures)
        return Taken(len(pictures), notes)

    async def _take_table(self, pack: PackId, here: list[StoredPicture], file: File) -> Taken:
        if not here:
            raise Unusable("nothing_to_name")
        before = [Label(each.file, each.name, each.categories) for each in here]
        labels, notes = await opened(self, partial(_labelled, file, before))
        named = [
            replace(picture, name=label.name, categories=label.categories)
            for picture, label in zip(here, spelled_alike(labels), strict=True)
        ]
        await self._services.store.packs.relabel(pack, named)
        return Taken(0, notes)

    async def rename(self, code: str, file: str, typed: str) -> None:
        pack, packs, name = PackId(UPLOADED, code), self._services.store.packs, tidied(typed)
        if not 0 < len(name) <= LONGEST_NAME:
            raise Refusal("bad_name.picture", most=LONGEST_NAME)
        if not (meant := [each for each in await packs.index(pack) if each.file == file]):
            raise no_such_picture()
        await packs.relabel(pack, [replace(meant[0], name=name)])


def no_such_picture() -> Refusal:
    return Refusal("no_such_picture")


def _labelled(table: File, labels: list[Label]) -> tuple[list[Label], list[Note]]:
    return labelled_by(read_table(table), labels, numbered=True)

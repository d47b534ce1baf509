"""Adds one uploaded file to a pack: a picture, a table or a zip."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import PurePosixPath

from msgspec import Struct, json
from msgspec.structs import replace

from parlour.engine.pack import OwnPicture, digest_of
from parlour.jobs.pool import JobRunner
from parlour.jobs.unnamed import UnnamedFile
from parlour.packs.code_pages import CodePages
from parlour.packs.files import PICTURES, File, plain_path
from parlour.packs.labels import Label, label_from_path, spelled_alike, unused
from parlour.packs.limits import LONGEST_PATH
from parlour.packs.notes import Note, Unusable, because, quoted
from parlour.packs.pack_reader import opened, read_picture
from parlour.packs.survey import survey
from parlour.packs.tables.matching import labelled_by, rows_for
from parlour.packs.tables.table import TABLES, read_table
from parlour.packs.tables.waiting import Waiting, named_by, read_waiting
from parlour.store.shelf.packs import PackStore, StoredPicture

Tell = Callable[[int, int], Awaitable[None]]
"""Is told before each picture of a zip how many have been read, and of how many. It may refuse."""


class Taken(Struct, frozen=True):
    added: int
    notes: Sequence[Note]
    files: Sequence[str] = ()
    """What its pictures are stored as. For a single one that was here already, that one's."""


@dataclass(frozen=True)
class Upload:
    workers: JobRunner
    store: PackStore
    pack: str
    most: int
    """Pictures in the pack."""
    tell: Tell
    pages: CodePages

    async def take(self, name: str, sent: UnnamedFile) -> Taken:
        """Nothing is stored until all of the file has been read."""
        file = File(PurePosixPath(plain_path(name)).name, sent)
        here = await self.store.index(self.pack)
        try:
            if len(file.name) > LONGEST_PATH:
                raise Unusable("name_long", most=LONGEST_PATH)
            if file.suffix == ".zip":
                return await self._take_zip(here, file)
            if file.suffix in TABLES:
                return await self._take_table(here, file)
            if file.suffix in PICTURES:
                return await self._take_picture(here, file)
            raise Unusable("not_a_picture")
        except Unusable as error:
            return Taken(0, [Note("left_out", file.name[:LONGEST_PATH], error.cause)])

    def _check_space(self, pictures: int) -> None:
        if pictures > self.most:
            raise Unusable("set_full", count=pictures, most=self.most)

    async def _read_if_new(
        self, here: list[StoredPicture], file: File, label: Label
    ) -> OwnPicture | Note | StoredPicture:
        """Or the one that it is a copy of."""
        picture = await read_picture(self.workers, file, label)
        if isinstance(picture, OwnPicture):
            digest = digest_of(picture.image)
            if twin := next((each for each in here if each.digest == digest), None):
                return twin
        return picture

    async def _take_picture(self, here: list[StoredPicture], file: File) -> Taken:
        label = label_from_path(unused(file.name, {each.file for each in here}))
        picture = await self._read_if_new(here, file, label)
        if isinstance(picture, Note):
            raise Unusable.of(picture.cause)
        if isinstance(picture, StoredPicture):
            return Taken(0, [_here_already(file, picture)], [picture.file])
        self._check_space(len(here) + 1)
        return await self._add(here, [picture], [])

    async def _add(
        self, here: list[StoredPicture], pictures: list[OwnPicture], notes: list[Note]
    ) -> Taken:
        categories = [category for each in here for category in each.categories]
        waiting = read_waiting(await self.store.waiting(self.pack))
        pictures, faults, waiting = named_by(waiting, pictures, categories)
        await self.store.add(self.pack, pictures, json.encode(waiting))
        return Taken(len(pictures), notes + faults, [each.file for each in pictures])

    async def _take_zip(self, here: list[StoredPicture], file: File) -> Taken:
        taken = {each.file for each in here}
        found = await opened(
            self.workers, partial(survey, file.source, taken, file.name, self.pages)
        )
        if not found.pictures and not found.notes:
            raise Unusable("no_pictures")
        if len(found.pictures) > self.most:
            raise Unusable("many_for_set", count=len(found.pictures), most=self.most)
        pictures: list[OwnPicture] = []
        notes = list(found.notes)
        for done, (member, label) in enumerate(found.pictures):
            await self.tell(done, len(found.pictures))
            match await self._read_if_new(here, member, label):
                case Note() as note:
                    notes.append(note)
                case StoredPicture() as twin:
                    notes.append(_here_already(member, twin))
                case picture:
                    pictures.append(picture)
        self._check_space(len(here) + len(pictures))  # only reading tells which are new
        return await self._add(here, pictures, notes)

    async def _take_table(self, here: list[StoredPicture], file: File) -> Taken:
        before = [Label(each.file, each.name, each.categories) for each in here]
        labels, notes, waiting = await opened(
            self.workers, partial(_labelled, file, before, self.pages)
        )
        named = [
            replace(picture, name=label.name, categories=label.categories)
            for picture, label in zip(here, spelled_alike(labels), strict=True)
        ]
        await self.store.relabel(self.pack, named, json.encode(waiting) if waiting else None)
        return Taken(0, notes)


def _here_already(file: File, twin: StoredPicture) -> Note:
    return Note("left_out", file.name, because("here_already", twin=quoted(twin.name)))


def _labelled(
    file: File, labels: list[Label], pages: CodePages
) -> tuple[list[Label], list[Note], Waiting | None]:
    """Its rows for pictures that are not here take the place of any that were waiting."""
    table = read_table(file, pages)
    if not table.rows:
        if not table.notes:
            raise Unusable("no_rows")
        return labels, list(table.notes), None
    due, later = rows_for(table.rows, labels)
    if due:
        return *labelled_by(table, labels, numbered=True), Waiting(table.file, later)
    waits = Note("remark", table.file, because("waits", count=len(later)))
    return labels, [*table.notes, waits], Waiting(table.file, later)

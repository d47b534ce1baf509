"""Adds a zip's sets to a shelf: all of them, or none."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from parlour.engine.pack import PACK_PREFIX, OwnPicture, Pack
from parlour.engine.refusal import Refusal
from parlour.games.registry import GAMES
from parlour.jobs.unnamed import UnnamedFile
from parlour.packs.exports.reading import ExportedSet, finished_stickers, read_export
from parlour.packs.limits import LONGEST_NAME
from parlour.packs.notes import Note, Unusable, because, quoted
from parlour.packs.pack_reader import opened, read_picture
from parlour.packs.upload import Taken, Tell
from parlour.rooms.pictures.uploads import Uploads
from parlour.rooms.services.limits import Spender
from parlour.rooms.services.services import Services
from parlour.rooms.shelves.contents import SET_BYTES, check_space
from parlour.store.store import StoreError
from parlour.wordlists.limits import MOST_WORDS

AT_ONCE = 100  # pictures in one turn of the uploads' worker
WORD_BYTES = 100
ZIP = "import.zip"


def catalogue_ids() -> set[str]:
    customs = (game.custom_material for game in GAMES.values() if game.custom_material)
    return {id for custom in customs for id in custom.vocabulary.names()}


def exported_sets(source: Path | UnnamedFile) -> list[ExportedSet] | None:
    return read_export(source, catalogue_ids())


@dataclass
class Import:
    services: Services
    uploads: Uploads
    shelf: str
    spender: Spender
    tell: Tell
    language: str
    """The sender's."""
    _staged: list[str] = field(default_factory=list)
    _done: int = 0
    _total: int = 0

    async def take(self, name: str, sent: UnnamedFile) -> Taken:
        """An export, or else any zip of pictures, which makes one set with this name."""
        store = self.services.store
        try:
            sets = await opened(self.uploads, partial(exported_sets, sent))
            notes = await (self._stage_pack(name, sent) if sets is None else self._stage_all(sets))
            await check_space(self.services, self.shelf, sets=len(self._staged))
            await store.sets.shelve(self.shelf, self._staged)
        except BaseException as error:
            with suppress(StoreError):  # a later sweep finds them
                await store.sets.discard_staged(self._staged)
                await store.cleanup.sweep()
            if isinstance(error, Unusable):
                raise Refusal("bad_import", cause=error.cause) from error
            raise
        return Taken(len(self._staged), notes)

    async def _stage_pack(self, name: str, sent: UnnamedFile) -> Sequence[Note]:
        await check_space(self.services, self.shelf, sets=1)
        self._staged.append(
            id := await self.services.store.sets.create(None, name[:LONGEST_NAME], "")
        )
        taken = await self.uploads.take(id, ZIP, sent, self.spender, self.tell, self.language)
        if not taken.added:
            of_zip = [note.cause for note in taken.notes if note.file == ZIP]
            raise Unusable.of(of_zip[-1]) if of_zip else Unusable("no_pictures")
        return taken.notes

    async def _stage_all(self, sets: Sequence[ExportedSet]) -> list[Note]:
        store, most = self.services.store, self.services.limits.set_pictures
        for each in sets:
            if len(each.pictures) > most or len(each.words) > MOST_WORDS:
                raise Unusable("large_set", name=quoted(each.name), pictures=most, words=MOST_WORDS)
        here, notes = await store.sets.on_shelf(self.shelf), []
        new = Counter(each.name for each in sets) - Counter(each.name for each in here)
        await check_space(self.services, self.shelf, sets=new.total())
        self._total = sum(_steps(each) for each in sets)
        for each in sets:
            pack = Pack("", tuple(await self._pictures(each)), tuple(each.words), each.language)
            if await self._is_among(pack, [other.id for other in here if other.name == each.name]):
                notes.append(Note("left_out", each.name, because("on_shelf")))
            else:
                await self._stage(each.name, pack)
        return notes

    async def _pictures(self, exported: ExportedSet) -> list[OwnPicture]:
        pictures = []
        await self._advance(1)
        for start in range(0, len(exported.pictures), AT_ONCE):
            some = exported.pictures[start : start + AT_ONCE]
            images = await opened(self.uploads, partial(finished_stickers, [f for f, _ in some]))
            for (file, label), image in zip(some, images, strict=True):
                if image:
                    pictures.append(OwnPicture(label.file, label.name, label.categories, image))
                    continue
                self.uploads.spend(self.spender)
                await self.tell(self._done, self._total)
                if isinstance(read := await read_picture(self.uploads, file, label), Note):
                    raise Unusable("in_file", file=quoted(file.name), cause=read.cause)
                pictures.append(read)
            await self._advance(len(some))
        return pictures

    async def _advance(self, steps: int) -> None:
        self._done += steps
        await self.tell(self._done, self._total)

    async def _is_among(self, pack: Pack, ids: Sequence[str]) -> bool:
        for id in ids:
            other = await self.services.store.packs.whole(id) or Pack("", (), (), pack.language)
            if _content(other) == _content(pack):
                return True
        return False

    async def _stage(self, name: str, pack: Pack) -> None:
        store = self.services.store
        size = sum(len(picture.image) for picture in pack.pictures) + WORD_BYTES * len(pack.words)
        self.services.quota.spend(self.spender, SET_BYTES + size)
        self._staged.append(id := await store.sets.create(None, name, pack.language))
        if pack.pictures:
            await store.packs.add(id, pack.pictures)
        if pack.words:
            await store.packs.add_words(id, pack.words)


def _steps(exported: ExportedSet) -> int:
    return 1 + len(exported.pictures)


def _content(pack: Pack) -> object:
    """Without the files' names and the words' ids, which an export does not keep."""
    images: dict[str | None, bytes] = {PACK_PREFIX + p.file: p.image for p in pack.pictures}
    words = [(w.word, w.translation, images.get(w.picture, w.picture), w.sure) for w in pack.words]
    return pack.language, words, sorted((p.name, p.categories, p.image) for p in pack.pictures)

"""What of a pack the next game would leave out, worked out before it is dealt."""

from collections.abc import Sequence
from functools import partial

from cachetools import LRUCache

from parlour.engine.pack import Fault, Omission, PictureFacts
from parlour.rooms.record import Record
from parlour.rooms.registry import Registry
from parlour.store.shelf.packs import StoredPicture

AT_ONCE = 50  # images in memory, and in one turn of the uploads' worker
MOST_REMEMBERED = 10_000

# By game and digest. The lobby asks again after every change, and decoding is the slow part.
_faults = LRUCache[tuple[str, str], Fault | None](MOST_REMEMBERED)


async def omissions(
    registry: Registry, record: Record, pack: str, stored: Sequence[StoredPicture]
) -> list[Omission]:
    if (custom_material := record.rules.custom_material) is None:
        return []
    keys = {picture.file: (record.game, picture.digest) for picture in stored}
    faults = {file: _faults[key] for file, key in keys.items() if key in _faults}
    unseen = [file for file in keys if file not in faults]
    for start in range(0, len(unseen), AT_ONCE):
        files = unseen[start : start + AT_ONCE]
        read = {file: await registry.services.store.packs.image(pack, file) for file in files}
        images = {file: image for file, image in read.items() if image}  # or deleted meanwhile
        found = await registry.uploads.do(partial(custom_material.faults, list(images.values())))
        for file, fault in zip(images, found, strict=True):
            faults[file] = _faults[keys[file]] = fault
    facts = [PictureFacts(p.file, p.categories, faults[p.file]) for p in stored if p.file in faults]
    return list(
        await registry.uploads.do(partial(custom_material.omissions, record.all_options, facts))
    )

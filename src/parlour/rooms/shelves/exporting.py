"""Writes sets to a zip that an import is sure to take."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from typing import IO

from parlour.engine.pack import Pack
from parlour.engine.refusal import Refusal
from parlour.packs.exports.workbook import write_workbook
from parlour.packs.exports.writing import ExportWriter
from parlour.packs.limits import MB, MOST_EXPORTED
from parlour.rooms.pictures.uploads import Uploads
from parlour.rooms.services.services import Services
from parlour.store.shelf.sets import SetSummary

ROW_BYTES = 600  # at most, for a picture's place in the zip and the workbook


async def export_sets(
    services: Services,
    uploads: Uploads,
    sets: Sequence[SetSummary],
    file: IO[bytes],
    getting_on: Callable[[], None],
) -> None:
    store, most = services.store, services.limits.upload_bytes
    pictures, words = sum(each.pictures for each in sets), sum(each.words for each in sets)
    size = ROW_BYTES * (pictures + words) + sum([await store.sets.size(each.id) for each in sets])
    if size > most or max(pictures, words) > MOST_EXPORTED:
        raise Refusal("too_large.export", most=most / MB, count=MOST_EXPORTED)
    try:
        with closing(ExportWriter(file, one_set=len(sets) == 1)) as writer:
            for each in reversed(sets):  # so that an import makes the latest last
                pack = await store.packs.whole(each.id) or Pack(each.id, (), (), each.language)
                await asyncio.to_thread(writer.add, each.name, pack)
                getting_on()
            workbook = await uploads.do(partial(write_workbook, writer.sheets))
            await asyncio.to_thread(writer.finish, workbook)
    except OSError as error:
        raise Refusal("not_stored.file", cause=str(error.strerror)) from error

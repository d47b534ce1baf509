"""The routes that export a shelf's sets as a zip, and import one."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import PurePosixPath
from tempfile import TemporaryFile
from typing import IO
from urllib.parse import quote

from starlette.requests import ClientDisconnect, Request
from starlette.responses import StreamingResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from parlour.jobs.unnamed import unnamed_file
from parlour.packs.exports.writing import file_stem
from parlour.packs.files import plain_path
from parlour.rooms.shelves.exporting import export_sets
from parlour.rooms.shelves.importing import Import
from parlour.server.routes.api import admission_of, registry_of
from parlour.server.routes.sets.access import set_in_path, shelf_of
from parlour.server.routes.sets.receiving import STRIDE, Lines, language_of, receive_file
from parlour.server.routes.sets.upload import check_uploads_are_on
from parlour.store.shelf.sets import SetSummary

FEW = 100  # pictures and sets in an import that is answered in one piece
UNNAMED = "Parlour"


async def export_shelf(request: Request) -> ASGIApp:
    sets = await registry_of(request).services.store.sets.on_shelf((await shelf_of(request)).id)
    return partial(_export, request, sets, UNNAMED)


async def export_set(request: Request) -> ASGIApp:
    _, meant = await set_in_path(request)
    return partial(_export, request, [meant], meant.name)


async def _export(
    request: Request,
    sets: Sequence[SetSummary],
    name: str,
    scope: Scope,
    receive: Receive,
    send: Send,
) -> None:
    registry, spender = registry_of(request), admission_of(request).spender(request)
    with TemporaryFile() as file:
        with registry.uploads.exporting(spender):
            more_time = request.state.more_time
            await export_sets(registry.services, registry.uploads, sets, file, more_time)
        encoded = quote(file_stem(name), safe="")
        headers = {
            "cache-control": "no-store",
            "content-length": str(file.tell()),
            "content-disposition": f"attachment; filename*=UTF-8''{encoded}.zip",
        }

        async def sending(message: Message) -> None:
            more_time()
            await send(message)

        await StreamingResponse(_chunks(file), 200, headers, "application/zip")(
            scope, receive, sending
        )


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    file.seek(0)
    return iter(partial(file.read, STRIDE), b"")


async def import_sets(request: Request) -> ASGIApp:
    return partial(_import, request)


async def _import(request: Request, scope: Scope, receive: Receive, send: Send) -> None:
    registry, spender = registry_of(request), admission_of(request).spender(request)
    shelf, lines = await shelf_of(request), Lines(request, send)
    check_uploads_are_on(request)
    name = PurePosixPath(plain_path(request.query_params.get("file", ""))).stem or UNNAMED

    async def tell(done: int, total: int) -> None:
        request.state.more_time()
        if total > FEW:
            await lines.tell(done, total)
        elif await request.is_disconnected():
            raise ClientDisconnect

    with registry.uploads.under_way(shelf.id, spender), unnamed_file() as sent:
        await receive_file(request, sent)
        importing = Import(
            registry.services, registry.uploads, shelf.id, spender, tell, language_of(request)
        )
        last = await lines.outcome(importing.take(name, sent))
    await lines.say(last)

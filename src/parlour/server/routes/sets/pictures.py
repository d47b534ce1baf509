"""The routes by which an owner looks at a set's pictures and tidies them."""

from functools import partial

from starlette.requests import Request
from starlette.responses import Response

from parlour.engine.pack import PACK_PREFIX, UPLOADED, needs_a_name
from parlour.packs.tables.waiting import read_waiting
from parlour.rooms.lobby.chosen_pack import chosen_pack, no_such_pack
from parlour.rooms.pictures.deleting import delete_pictures
from parlour.rooms.pictures.uploads import no_such_picture
from parlour.rooms.record import Record
from parlour.server.routes.api import body_of, json_response, registry_of
from parlour.server.routes.sets import messages as m
from parlour.server.routes.sets.access import meant_set, named_in_query, owners_room
from parlour.server.routes.sets.omissions import omissions
from parlour.store.shelf.packs import PackStore, StoredPicture

# A browser's cache does not ask whose token a request has.
NEVER_KEPT = {"cache-control": "no-store"}


def _packs(request: Request) -> PackStore:
    return registry_of(request).services.store.packs


async def _index(request: Request, record: Record, name: str | None) -> list[StoredPicture]:
    id = name and await registry_of(request).services.store.sets.known_as(record.code, name)
    return await _packs(request).index(id) if id else []


async def pack_list(request: Request) -> Response:
    async with owners_room(request) as room:
        own = await _index(request, room.record, UPLOADED)
    sizes, services = await _packs(request).sizes(), registry_of(request).services
    uploads, largest = request.app.state.uploads, services.limits.upload_bytes
    on_shelf = await services.store.shelves.has_room(room.code)
    reports = await services.store.reports.count_in(room.code)
    return json_response(m.PackList(sizes, len(own), uploads, largest, on_shelf, reports))


async def listing(request: Request) -> Response:
    packs = _packs(request)
    async with meant_set(request, any_pack=True) as meant:
        id, record = meant.id, meant.room.record if meant.room else None
    waiting = len(read_waiting(await packs.waiting(id)).rows) if id else 0
    if id is None or (record and not waiting and await packs.is_empty(id)):
        raise no_such_pack(named_in_query(request, "pack"))
    stored, old = await packs.index(id), await packs.on_old_boards(id)
    pictures = [
        m.ListedPicture(p.file, p.name, p.categories, p.digest, needs_a_name(p.name), p.file in old)
        for p in stored
    ]
    if record is None or "left_out" not in request.query_params:
        return json_response(m.Listing(pictures, waiting))
    left_out = await omissions(registry_of(request), record, id, stored)
    return json_response(m.Listing(pictures, waiting, left_out))


async def image(request: Request) -> Response:
    async with meant_set(request, any_pack=True) as meant:
        file = named_in_query(request, "file")
    if meant.id and (content := await _packs(request).image(meant.id, file)):
        return Response(content, 200, NEVER_KEPT, "image/webp")
    raise no_such_picture()


async def relabel(request: Request) -> Response:
    asked = await body_of(request, m.Relabelling)
    async with meant_set(request) as meant:
        if meant.id is None:
            raise no_such_picture()
        uploads = registry_of(request).uploads
        await uploads.relabel(meant.id, asked.file, asked.name, asked.categories)
    return json_response({})


async def discard(request: Request) -> Response:
    """Works with uploads switched off, so that what is there can always be taken away."""
    registry, file = registry_of(request), request.query_params.get("file")
    async with meant_set(request) as meant:
        if meant.id:
            rooms = await registry.running()
            await delete_pictures(registry.services, rooms, meant.id, meant.table, file)
    return json_response({})


async def words(request: Request) -> Response:
    async with owners_room(request) as room:
        custom = room.record.rules.custom_material
        own = await _index(request, room.record, chosen_pack(room.record))
    names = {PACK_PREFIX + picture.file: picture.name for picture in own}
    names |= custom.vocabulary.names() if custom else {}
    return json_response(m.Words([m.Word(*word) for word in names.items()]))


async def word_picture(request: Request) -> Response:
    async with owners_room(request) as room:
        custom, word = room.record.rules.custom_material, named_in_query(request, "id")
    if custom is None or word not in custom.vocabulary.names():
        raise no_such_picture()
    content = await registry_of(request).uploads.do(partial(custom.vocabulary.picture, word))
    return Response(content, 200, NEVER_KEPT, "image/png")

"""The routes by which an owner looks at packs and words, and tidies the room's own pictures."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from starlette.requests import Request
from starlette.responses import Response

from parlour.engine.pack import PACK_PREFIX
from parlour.engine.refusal import Refusal
from parlour.packs.labels import needs_a_name
from parlour.rooms.lobby.chosen_pack import UPLOADED, chosen_pack, no_such_pack, pack_id
from parlour.rooms.lobby.roles import Right
from parlour.rooms.pictures.deleting import delete_pictures
from parlour.rooms.pictures.uploads import no_such_picture
from parlour.rooms.room import Room
from parlour.server.routes import pack_messages as m
from parlour.server.routes.api import admission_of, body_of, json_response, registry_of, visit
from parlour.server.routes.pack_omissions import omissions
from parlour.store.packs import PackStore

# A browser's cache does not ask whose token a request has.
NEVER_KEPT = {"cache-control": "no-store"}


@asynccontextmanager
async def owners_room(request: Request) -> AsyncIterator[Room]:
    admission_of(request).check_origin(request)
    async with visit(request, Right.PICTURES_AND_WORDS) as caller:
        yield caller.room


def _packs(request: Request) -> PackStore:
    return registry_of(request).services.store.packs


def named_in_query(request: Request, name: str) -> str:
    if not (value := request.query_params.get(name)):
        raise Refusal("malformed.query", name=name)
    return value


async def pack_list(request: Request) -> Response:
    async with owners_room(request) as room:
        own = await _packs(request).index(pack_id(room.record, UPLOADED))
    sizes, limits = await _packs(request).sizes(), registry_of(request).services.limits
    return json_response(
        m.PackList(sizes, len(own), request.app.state.uploads, limits.upload_bytes)
    )


async def listing(request: Request) -> Response:
    async with owners_room(request) as room:
        record = room.record
    pack = pack_id(record, named_in_query(request, "pack"))
    if not (stored := await _packs(request).index(pack)):
        raise no_such_pack(pack)
    old = await _packs(request).on_old_boards(pack)
    pictures = [
        m.ListedPicture(p.file, p.name, p.categories, p.digest, needs_a_name(p.name), p.file in old)
        for p in stored
    ]
    if "left_out" not in request.query_params:
        return json_response(m.Listing(pictures))
    left_out = await omissions(registry_of(request), record, pack, stored)
    return json_response(m.Listing(pictures, left_out))


async def pack_picture(request: Request) -> Response:
    async with owners_room(request) as room:
        pack = pack_id(room.record, named_in_query(request, "pack"))
    if image := await _packs(request).image(pack, named_in_query(request, "file")):
        return Response(image, 200, NEVER_KEPT, "image/webp")
    raise no_such_picture()


async def rename(request: Request) -> Response:
    asked = await body_of(request, m.Renaming)
    async with owners_room(request) as room:
        await registry_of(request).uploads.rename(room.record.code, asked.file, asked.name)
    return json_response({})


async def discard(request: Request) -> Response:
    """Works with uploads switched off, so that what is there can always be taken away."""
    async with owners_room(request) as room:
        store = registry_of(request).services.store
        await delete_pictures(store, room, request.query_params.get("file"))
    return json_response({})


async def words(request: Request) -> Response:
    async with owners_room(request) as room:
        custom, pack = room.record.rules.custom_material, chosen_pack(room.record)
    own = await _packs(request).index(pack) if pack else []
    names = {PACK_PREFIX + picture.file: picture.name for picture in own}
    names |= custom.vocabulary.names() if custom else {}
    return json_response(m.Words([m.Word(*word) for word in names.items()]))


async def word_picture(request: Request) -> Response:
    async with owners_room(request) as room:
        custom, word = room.record.rules.custom_material, named_in_query(request, "id")
    if custom is None or word not in custom.vocabulary.names():
        raise no_such_picture()
    image = await registry_of(request).uploads.do(partial(custom.vocabulary.picture, word))
    return Response(image, 200, NEVER_KEPT, "image/png")

"""Which set a request means, and whether its caller may edit it.

A shelf's key reaches any of its sets, and a room's owner the room's own.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from msgspec import Struct
from starlette.requests import Request

from parlour.engine.pack import UPLOADED
from parlour.engine.refusal import Refusal
from parlour.rooms.lobby.roles import Right
from parlour.rooms.room import Room
from parlour.rooms.shelves.keys import Shelf, open_shelf
from parlour.server.admission import bearer_of
from parlour.server.cookies import shelf_key
from parlour.server.routes.api import admission_of, registry_of, visit
from parlour.store.shelf.sets import SetSummary


class Meant(Struct, frozen=True):
    id: str | None
    """None if the room has no set of that name."""
    table: str | None
    """The code of the room that knows it as its own."""
    room: Room | None = None
    """The one through which it was asked for."""


async def shelf_of(request: Request) -> Shelf:
    """A header goes before the cookie."""
    admission_of(request).check_origin(request)
    store = registry_of(request).services.store
    return await open_shelf(store, bearer_of(request) or shelf_key(request))


async def set_in_path(request: Request) -> tuple[Shelf, SetSummary]:
    shelf = await shelf_of(request)
    sets = registry_of(request).services.store.sets
    if found := await sets.one(shelf.id, request.path_params["id"]):
        return shelf, found
    raise Refusal("no_such_set")


@asynccontextmanager
async def owners_room(request: Request) -> AsyncIterator[Room]:
    admission_of(request).check_origin(request)
    async with visit(request, Right.PICTURES_AND_WORDS) as caller:
        yield caller.room


@asynccontextmanager
async def meant_set(request: Request, *, any_pack: bool = False) -> AsyncIterator[Meant]:
    """Through a room it is the room's own, or with `any_pack` the one that the query names."""
    if "id" in request.path_params:
        _, found = await set_in_path(request)
        yield Meant(found.id, found.table)
        return
    async with owners_room(request) as room:
        name = named_in_query(request, "pack") if any_pack else UPLOADED
        id = await registry_of(request).services.store.sets.known_as(room.code, name)
        yield Meant(id, room.code if name == UPLOADED else None, room)


def named_in_query(request: Request, name: str) -> str:
    if not (value := request.query_params.get(name)):
        raise Refusal("malformed.query", name=name)
    return value

"""The routes for a table's history, and for a finished game's replay, photos and drawings."""

from functools import partial
from mimetypes import guess_type
from typing import Annotated

from msgspec import Meta, Struct, ValidationError, convert, json
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from parlour.engine.refusal import Refusal
from parlour.rooms.lobby.roles import Right
from parlour.rooms.replays.drawings import delete_drawing
from parlour.server.routes.api import FOR_GOOD, for_members, registry_of, visit

LONGEST_NUMBER = 9  # digits


class _HistoryQuery(Struct):
    page: Annotated[int, Meta(ge=1, lt=10**LONGEST_NUMBER)] = 1


async def history(request: Request) -> Response:
    async with visit(request, Right.WATCH) as caller:
        try:
            query = convert(dict(request.query_params), _HistoryQuery, strict=False)
        except ValidationError as error:
            raise Refusal("malformed.fields", what="query", cause=str(error)) from error
        page = await registry_of(request).replays.history.page(caller.room, query.page)
    return Response(json.encode(page), 200, {"cache-control": "no-store"}, "application/json")


def game_number(request: Request) -> int:
    return _number(request.path_params["number"])


def _number(number: str) -> int:
    if not number.isdecimal() or len(number) > LONGEST_NUMBER:
        raise HTTPException(404)
    return int(number)


async def replay(request: Request) -> Response:
    number = game_number(request)
    async with visit(request, Right.WATCH) as caller:
        content = await registry_of(request).replays.replay(caller.room, number, caller.person)
    if content is None:
        raise Refusal("no_replay")
    return Response(content, 200, {"cache-control": "no-store"}, "application/json")


async def remove_drawing(request: Request) -> Response:
    number, seat = game_number(request), _number(request.path_params["seat"])
    registry = registry_of(request)
    store = registry.services.store
    async with visit(request, Right.PICTURES_AND_WORDS) as caller:
        await caller.room.queue.add(partial(delete_drawing, store, caller.room, number, seat))
        registry.replays.forget(caller.room.code)
    await store.cleanup.sweep()
    return Response(status_code=204)


async def picture(request: Request) -> Response:
    number, name = game_number(request), request.path_params["name"]
    async with visit(request, Right.WATCH) as caller:
        content = await registry_of(request).replays.picture(
            caller.room, number, name, caller.person
        )
    if content is None:
        raise HTTPException(404)
    if caller.room.record.members_only:
        return for_members(request, content, name)
    keep = FOR_GOOD.replace("public", "private")
    return Response(content, 200, {"cache-control": keep}, guess_type(name)[0])

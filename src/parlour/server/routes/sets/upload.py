"""The route that adds a file to a set."""

from contextlib import ExitStack
from functools import partial

from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from parlour.engine.messages import Message, text_of
from parlour.engine.pack import UPLOADED
from parlour.engine.refusal import Refusal
from parlour.jobs.unnamed import unnamed_file
from parlour.rooms.lobby.privacy import make_private
from parlour.rooms.pictures.deleting import users_of
from parlour.rooms.registry import Registry
from parlour.rooms.room import Room
from parlour.server.language import accepted_language
from parlour.server.routes.api import admission_of, registry_of
from parlour.server.routes.sets.access import meant_set, named_in_query
from parlour.server.routes.sets.receiving import Lines, language_of, receive_file


async def upload(request: Request) -> ASGIApp:
    """A plain response could not keep the room and the file for as long as it is being sent."""
    return partial(_take, request)


def check_uploads_are_on(request: Request) -> None:
    if not request.app.state.uploads:
        raise Refusal("uploads_off")


async def _take(request: Request, scope: Scope, receive: Receive, send: Send) -> None:
    registry, spender = registry_of(request), admission_of(request).spender(request)
    uploads, lines = registry.uploads, Lines(request, send)
    async with meant_set(request) as meant:
        check_uploads_are_on(request)
        name = named_in_query(request, "file")
        pack = meant.id or await _new_set(registry, meant.room, accepted_language(request))
        with uploads.under_way(pack, spender), unnamed_file() as sent, ExitStack() as waiting:
            for room, _ in users_of(await registry.running(), pack, meant.table):
                waiting.enter_context(room.taking_upload())
            await receive_file(request, sent)
            if meant.room:
                await meant.room.update(make_private)
            await lines.begin()
            taking = uploads.take(pack, name, sent, spender, lines.tell, language_of(request))
            last = await lines.outcome(taking, with_files=meant.room is None)
    await lines.say(last)  # only now, since the next file may follow at once


async def _new_set(registry: Registry, room: Room | None, language: str) -> str:
    """A room's own, which its first upload makes."""
    assert room
    sets = registry.services.store.sets
    registry.services.quota.check_disk()
    unnamed = text_of("sets", Message("of_room", {"code": room.code}), language)
    await sets.create_for_room(room.code, room.record.name or unnamed)
    if id := await sets.known_as(room.code, UPLOADED):
        return id
    raise Refusal("no_such_set")

"""The routes that make, name, copy, give and delete a shelf's sets."""

import re

from msgspec.structs import asdict
from starlette.requests import Request
from starlette.responses import Response

from parlour.engine.pack import Word
from parlour.engine.refusal import Refusal
from parlour.rooms.lobby.tokens import new_token
from parlour.rooms.pictures.deleting import delete_pictures
from parlour.rooms.shelves import contents
from parlour.rooms.shelves.keys import Shelf
from parlour.rooms.shelves.word_lists import Caller
from parlour.server.messages import GIFT_FRAGMENT
from parlour.server.routes.api import admission_of, body_of, json_response, registry_of
from parlour.server.routes.links import private_link
from parlour.server.routes.sets.access import set_in_path, shelf_of
from parlour.server.routes.shelf import messages as m
from parlour.store.shelf.sets import Sets, SetSummary

_FIRST_LANGUAGE = re.compile(r"\s*([A-Za-z]{2,3})\b")


def _sets(request: Request) -> Sets:
    return registry_of(request).services.store.sets


def caller_of(request: Request) -> Caller:
    """Their language is the first that Accept-Language names, which a page can set to its own."""
    first = _FIRST_LANGUAGE.match(request.headers.get("accept-language", ""))
    return Caller(admission_of(request).spender(request), first[1].lower() if first else "en")


async def set_view(request: Request, shelf: Shelf, id: str, status: int = 200) -> Response:
    if (summary := await _sets(request).one(shelf.id, id)) is None:
        raise Refusal("no_such_set")
    words = await registry_of(request).services.store.packs.words(id)
    return json_response(m.SetView(**asdict(summary), entries=words), status)


async def create(request: Request) -> Response:
    asked, shelf = await body_of(request, m.NewSet), await shelf_of(request)
    registry, caller = registry_of(request), caller_of(request)
    name, language = contents.checked_name(asked.name), contents.checked_language(asked.language)
    words: list[Word] = []
    if asked.words.strip():
        words, language = await registry.word_lists.read(
            caller, asked.words, asked.reading, language
        )
    id = await contents.new_set(registry.services, shelf, caller.spender, name, language, words)
    return await set_view(request, shelf, id, 201)


async def view(request: Request) -> Response:
    return await set_view(request, await shelf_of(request), request.path_params["id"])


async def change(request: Request) -> Response:
    asked, (shelf, meant) = await body_of(request, m.SetChange), await set_in_path(request)
    name = None if asked.name is None else contents.checked_name(asked.name)
    language = None if asked.language is None else contents.checked_language(asked.language)
    if language is not None:
        await registry_of(request).word_lists.set_language(caller_of(request), meant.id, language)
    await _sets(request).describe(meant.id, name, None)
    return await set_view(request, shelf, meant.id)


async def delete(request: Request) -> Response:
    (_, meant), registry = await set_in_path(request), registry_of(request)
    await _sets(request).delete(meant.id)
    await delete_pictures(registry.services, await registry.running(), meant.id, meant.table, None)
    return Response(status_code=204)


async def _copy(request: Request, shelf: Shelf, source: SetSummary, name: str | None) -> Response:
    services, spender = registry_of(request).services, admission_of(request).spender(request)
    id = await contents.copy_set(services, shelf, spender, source, name or source.name)
    return await set_view(request, shelf, id, 201)


async def duplicate(request: Request) -> Response:
    asked = await body_of(request, m.SetChange, may_be_empty=True)
    return await _copy(request, *await set_in_path(request), asked.name)


async def give(request: Request) -> Response:
    _, meant = await set_in_path(request)
    gift = await _sets(request).give(meant.id, new_token())
    return json_response(private_link(request, "shelf", GIFT_FRAGMENT + gift))


async def stop_giving(request: Request) -> Response:
    _, meant = await set_in_path(request)
    await _sets(request).stop_giving(meant.id)
    return Response(status_code=204)


async def _gift(request: Request) -> SetSummary:
    if given := await _sets(request).given_as((await body_of(request, m.Key)).key):
        return given
    raise Refusal("bad_link.gift")


async def look_at_gift(request: Request) -> Response:
    given = await _gift(request)
    return json_response(m.Gift(given.name, given.language, given.pictures, given.words))


async def take_gift(request: Request) -> Response:
    return await _copy(request, await shelf_of(request), await _gift(request), None)

"""The HTTP routes that programs use."""

from contextlib import AbstractAsyncContextManager
from io import BytesIO
from mimetypes import guess_type
from typing import TypeVar
from urllib.parse import quote

import segno
from msgspec import json
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse, Response

from parlour.engine.refusal import Refusal
from parlour.rooms.answers import brief
from parlour.rooms.house import House
from parlour.rooms.limits import in_doubt
from parlour.rooms.room import Room
from parlour.rooms.view import Problem
from parlour.server import messages as m
from parlour.server.addresses import other_links, site_for_guests
from parlour.server.decoding import LARGEST_MESSAGE, decoded
from parlour.server.porter import Misspelt, Porter, token_of
from parlour.store.shared import InDoubt
from parlour.store.store import StoreError

T = TypeVar("T")

FOR_GOOD = "public, max-age=31536000, immutable"
LONGEST_NUMBER = 9  # digits
LONGEST_LINK = 400  # characters; it holds whatever Host was sent
INK = "#241c1a"
STATUS_FOR = {
    "no_such_room": 404,
    "no_replay": 404,
    "no_such_pack": 404,
    "no_such_picture": 404,
    "not_host": 403,
    "uploads_off": 403,
    "room_locked": 403,
    "password_needed": 403,
    "wrong_password": 403,
    "bad_origin": 403,
    "room_full": 409,
    "room_spent": 409,
    "seat_claimed": 409,
    "too_large": 413,
    "too_busy": 429,
    "damaged_room": 500,
    "not_stored": 503,
    "house_full": 503,
    "closing": 503,
}


def json_response(value: object, status: int = 200) -> Response:
    return Response(json.encode(value), status, {"cache-control": "no-store"}, "application/json")


def problem(request: Request, error: Exception) -> Response:
    match error:
        case Misspelt():
            return RedirectResponse(_respelt(request, error.meant), 308)
        case InDoubt():
            return problem(request, in_doubt())
        case Refusal():
            _porter(request).note(request, error)
            return json_response(
                Problem(error.code, brief(error).reason), STATUS_FOR.get(error.code, 400)
            )
        case HTTPException(status_code=404):
            return json_response(Problem("not_found", "There is nothing at this address."), 404)
        case HTTPException():
            response = json_response(Problem("bad_request", f"{error.detail}."), error.status_code)
            response.headers.update(error.headers or {})
            return response
        case ClientDisconnect():
            return json_response(Problem("malformed", "That request was cut short."), 400)
        case StoreError():
            return json_response(Problem("not_stored", str(error)), STATUS_FOR["not_stored"])
    return json_response(
        Problem("server_fault", "The server could not do that; its log says why."), 500
    )


def _respelt(request: Request, code: str) -> str:
    """The same address with this code. It is relative, so that it holds under any sub-path."""
    beyond = request.scope["path"].split("/")[4:]  # what follows /api/rooms/{code}
    path = "../" * len(beyond) + quote("/".join((code, *beyond)))
    query = request.scope["query_string"].decode("latin-1")
    return f"{path}?{query}" if query else path


async def body_of(request: Request, kind: type[T]) -> T:
    _porter(request).check_origin(request)
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > LARGEST_MESSAGE:
            raise Refusal("too_large", f"A request may hold at most {LARGEST_MESSAGE} bytes.")
    return decoded(body, json.Decoder(kind))


def _house(request: Request) -> House:
    house: House = request.app.state.house
    return house


def _porter(request: Request) -> Porter:
    porter: Porter = request.app.state.porter
    return porter


def _visit(request: Request) -> AbstractAsyncContextManager[Room]:
    return _porter(request).visit(request, token_of(request))


def _link(request: Request, room: Room) -> str:
    state = request.app.state
    site = site_for_guests(request.base_url, state.public_url, state.bound_to)
    return f"{site}r/{room.record.code}"


async def health(request: Request) -> Response:
    return json_response({"status": "ready"})


async def open_room(request: Request) -> Response:
    asked = await body_of(request, m.NewRoom)
    room, token = await _porter(request).open_room(request, asked)
    return json_response(m.Admission(room.record.code, token), 201)


async def take_seat(request: Request) -> Response:
    asked = await body_of(request, m.NewSeat)
    async with _visit(request) as room:
        _porter(request).count_entry(request, room)
        token = await room.admit(asked.name, asked.phone)
    return json_response(m.Admission(room.record.code, token), 201)


async def claim_seat(request: Request) -> Response:
    asked = await body_of(request, m.Claim)
    async with _visit(request) as room:
        _porter(request).count_entry(request, room)
        token = await room.admit_claimant(asked.chair, asked.phone)
    return json_response(m.Admission(room.record.code, token), 201)


async def doorplate(request: Request) -> Response:
    async with _visit(request) as room:
        record = room.record
    link, state = _link(request, room), request.app.state
    others = other_links(link, state.public_url, state.bound_to)
    people = tuple(m.NameTag(c.id, c.name, c.badge) for c in record.chairs if not c.bot)
    return json_response(
        m.Doorplate(
            record.code,
            record.game,
            link,
            room.under_way,
            record.locked,
            people,
            others,
            record.typed_names,
        )
    )


async def qr_code(request: Request) -> Response:
    drawing = BytesIO()
    async with _visit(request) as room:
        link = _link(request, room)
    if len(link) > LONGEST_LINK:
        raise Refusal("too_large", "This server's address is too long for a QR code.")
    code = segno.make(link, error="m", micro=False)
    code.save(drawing, kind="svg", dark=INK, border=2, omitsize=True)
    return Response(drawing.getvalue(), 200, {"cache-control": "no-cache"}, "image/svg+xml")


async def material_file(request: Request) -> Response:
    material, name = request.path_params["hash"], request.path_params["name"]
    content = await _house(request).services.store.file(material, name)
    if content is None:
        raise HTTPException(404)
    return Response(content, 200, {"cache-control": FOR_GOOD}, guess_type(name)[0])


def _game_number(request: Request) -> int:
    number = request.path_params["number"]
    if not number.isdecimal() or len(number) > LONGEST_NUMBER:
        raise HTTPException(404)
    return int(number)


async def replay(request: Request) -> Response:
    number = _game_number(request)
    async with _visit(request) as room:
        content = await _house(request).album.replay(room, number)
    if content is None:
        raise Refusal("no_replay", "This room has no finished game with that number.")
    return Response(content, 200, {"cache-control": "no-store"}, "application/json")


async def picture(request: Request) -> Response:
    number, name = _game_number(request), request.path_params["name"]
    async with _visit(request) as room:
        content = await _house(request).album.picture(room, number, name)
    if content is None:
        raise HTTPException(404)
    keep = FOR_GOOD.replace("public", "private")
    return Response(content, 200, {"cache-control": keep}, guess_type(name)[0])

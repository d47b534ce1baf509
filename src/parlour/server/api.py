"""The HTTP routes that programs use."""

from io import BytesIO
from mimetypes import guess_type
from typing import TypeVar

import segno
from msgspec import MsgspecError, json
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from parlour.engine.refusal import Refusal
from parlour.rooms.house import House
from parlour.rooms.room import Room
from parlour.rooms.view import Problem
from parlour.server import messages as m
from parlour.server.addresses import other_links, site_for_guests
from parlour.store.store import StoreError

T = TypeVar("T")

LARGEST_MESSAGE = 64 * 1024  # bytes, of a request's body or a socket's message
FOR_GOOD = "public, max-age=31536000, immutable"
INK = "#241c1a"
STATUS_FOR = {
    "no_such_room": 404,
    "room_locked": 403,
    "room_full": 409,
    "seat_claimed": 409,
    "too_large": 413,
    "damaged_room": 500,
    "not_stored": 503,
    "house_full": 503,
}


def _json(value: object, status: int = 200) -> Response:
    return Response(json.encode(value), status, {"cache-control": "no-store"}, "application/json")


def problem(request: Request, error: Exception) -> Response:
    match error:
        case Refusal():
            return _json(Problem(error.code, error.reason), STATUS_FOR.get(error.code, 400))
        case HTTPException(status_code=404):
            return _json(Problem("not_found", "There is nothing at this address."), 404)
        case HTTPException():
            response = _json(Problem("bad_request", f"{error.detail}."), error.status_code)
            response.headers.update(error.headers or {})
            return response
        case ClientDisconnect():
            return _json(Problem("malformed", "That request was cut short."), 400)
        case StoreError():
            return _json(Problem("not_stored", str(error)), STATUS_FOR["not_stored"])
    return _json(Problem("server_fault", "The server could not do that; its log says why."), 500)


async def _body(request: Request, kind: type[T]) -> T:
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > LARGEST_MESSAGE:
            raise Refusal("too_large", f"A request may hold at most {LARGEST_MESSAGE} bytes.")
    try:
        return json.decode(body, type=kind)
    except (MsgspecError, RecursionError, UnicodeError) as error:
        raise Refusal("malformed", f"That request could not be read: {error}.") from error


def _house(request: Request) -> House:
    house: House = request.app.state.house
    return house


async def _room(request: Request) -> Room:
    return await _house(request).room(request.path_params["code"])


def _link(request: Request, room: Room) -> str:
    state = request.app.state
    site = site_for_guests(request.base_url, state.public_url, state.bound_to)
    return f"{site}r/{room.record.code}"


async def health(request: Request) -> Response:
    return _json({"status": "ready"})


async def open_room(request: Request) -> Response:
    asked = await _body(request, m.NewRoom)
    room, token = await _house(request).open_room(asked.game, asked.name, asked.phone)
    return _json(m.Admission(room.record.code, token), 201)


async def take_seat(request: Request) -> Response:
    room, asked = await _room(request), await _body(request, m.NewSeat)
    return _json(m.Admission(room.record.code, await room.admit(asked.name, asked.phone)), 201)


async def claim_seat(request: Request) -> Response:
    room, asked = await _room(request), await _body(request, m.Claim)
    token = await room.admit_claimant(asked.chair, asked.phone)
    return _json(m.Admission(room.record.code, token), 201)


async def doorplate(request: Request) -> Response:
    room = await _room(request)
    record = room.record
    link, state = _link(request, room), request.app.state
    others = other_links(link, state.public_url, state.bound_to)
    people = tuple(m.NameTag(c.id, c.name, c.badge) for c in record.chairs if not c.bot)
    return _json(
        m.Doorplate(record.code, record.game, link, room.under_way, record.locked, people, others)
    )


async def qr_code(request: Request) -> Response:
    drawing = BytesIO()
    code = segno.make(_link(request, await _room(request)), error="m", micro=False)
    code.save(drawing, kind="svg", dark=INK, border=2, omitsize=True)
    return Response(drawing.getvalue(), 200, {"cache-control": "no-cache"}, "image/svg+xml")


async def material_file(request: Request) -> Response:
    material, name = request.path_params["hash"], request.path_params["name"]
    content = await _house(request).services.store.file(material, name)
    if content is None:
        raise HTTPException(404)
    return Response(content, 200, {"cache-control": FOR_GOOD}, guess_type(name)[0])


async def picture(request: Request) -> Response:
    code, number, name = (request.path_params[part] for part in ("code", "number", "name"))
    content = await _house(request).picture(code, number, name)
    if content is None:
        raise HTTPException(404)
    keep = FOR_GOOD.replace("public", "private")
    return Response(content, 200, {"cache-control": keep}, guess_type(name)[0])

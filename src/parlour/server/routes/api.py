"""What the HTTP routes share, and the one for health."""

from contextlib import AbstractAsyncContextManager
from mimetypes import guess_type
from typing import TypeVar
from urllib.parse import quote

from msgspec import json
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse, Response

from parlour.engine.pack import digest_of
from parlour.engine.refusal import Problem, Refusal
from parlour.rooms.commit.receipts import brief
from parlour.rooms.lobby.roles import Right
from parlour.rooms.registry import Registry
from parlour.rooms.services.limits import in_doubt
from parlour.rooms.services.quota import disk_full
from parlour.server.admission import Admission, MisspeltCode, Visit, proof_of
from parlour.server.decoding import LARGEST_MESSAGE, decoded
from parlour.store.cluster import InDoubt
from parlour.store.store import StoreError

T = TypeVar("T")

FOR_GOOD = "public, max-age=31536000, immutable"
STATUS_FOR = {
    "no_such_room": 404,
    "no_replay": 404,
    "no_such_pack": 404,
    "no_such_picture": 404,
    "no_such_report": 404,
    "no_such_set": 404,
    "no_such_word": 404,
    "no_such_homework": 404,
    "no_such_shelf": 403,
    "not_a_pupil": 403,
    "homework_closed": 403,
    "homework_full": 409,
    "not_host": 403,
    "not_owner": 403,
    "not_computers_owner": 403,
    "watching": 403,
    "members_only": 403,
    "bad_link": 403,
    "not_invited": 403,
    "not_from_afar": 403,
    "no_tunnel": 409,
    "uploads_off": 403,
    "room_locked": 403,
    "password_needed": 403,
    "wrong_password": 403,
    "bad_origin": 403,
    "room_full": 409,
    "shelf_full": 409,
    "uploading": 409,
    "seat_claimed": 409,
    "too_large": 413,
    "too_busy": 429,
    "damaged_room": 500,
    "not_stored": 503,
    "disk_full": 503,
    "house_full": 503,
    "closing": 503,
}


def json_response(value: object, status: int = 200) -> Response:
    return Response(json.encode(value), status, {"cache-control": "no-store"}, "application/json")


def problem(request: Request, error: Exception) -> Response:
    match error:
        case MisspeltCode():
            return RedirectResponse(_respelt(request, error.meant), 308)
        case InDoubt():
            return problem(request, in_doubt())
        case Refusal():
            admission_of(request).note(request, error)
            return _refused(brief(error))
        case HTTPException(status_code=404):
            return _refused(Refusal("not_found"), 404)
        case HTTPException():
            response = _refused(Refusal("bad_request", cause=error.detail), error.status_code)
            response.headers.update(error.headers or {})
            return response
        case ClientDisconnect() | StoreError():
            return _refused(refusal_for(error))
    return _refused(Refusal("server_fault"), 500)


def refusal_for(error: Refusal | ClientDisconnect | StoreError) -> Refusal:
    if isinstance(error, StoreError):
        return Refusal("not_stored.store", cause=str(error))
    return error if isinstance(error, Refusal) else Refusal("malformed.cut_short")


def _refused(refusal: Refusal, status: int | None = None) -> Response:
    return json_response(Problem.of(refusal), status or STATUS_FOR.get(refusal.code, 400))


def _respelt(request: Request, code: str) -> str:
    """The same address with this code. It is relative, so that it holds under any sub-path."""
    beyond = request.scope["path"].split("/")[4:]  # what follows /api/rooms/{code}
    path = "../" * len(beyond) + quote("/".join((code, *beyond)))
    query = request.scope["query_string"].decode("latin-1")
    return f"{path}?{query}" if query else path


async def body_of(request: Request, kind: type[T], *, may_be_empty: bool = False) -> T:
    admission_of(request).check_origin(request)
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > LARGEST_MESSAGE:
            raise Refusal("too_large.request", most=LARGEST_MESSAGE)
    return decoded(b"{}" if may_be_empty and not body else body, json.Decoder(kind))


def registry_of(request: Request) -> Registry:
    registry: Registry = request.app.state.registry
    return registry


def admission_of(request: Request) -> Admission:
    admission: Admission = request.app.state.admission
    return admission


def visit(
    request: Request, right: Right, key: str | None = None
) -> AbstractAsyncContextManager[Visit]:
    return admission_of(request).visit(request, proof_of(request), right, key)


def for_members(request: Request, content: bytes, name: str) -> Response:
    """A browser may keep it, but must ask each time whether it may still show it."""
    headers = {"cache-control": "private, no-cache", "etag": f'"{digest_of(content)}"'}
    if headers["etag"] in request.headers.get("if-none-match", ""):
        return Response(None, 304, headers)
    return Response(content, 200, headers, guess_type(name)[0])


async def health(request: Request) -> Response:
    quota = registry_of(request).services.quota
    if quota.disk_is_full():
        raise disk_full()
    return json_response({"status": "low_on_space" if quota.disk_is_low() else "ready"})

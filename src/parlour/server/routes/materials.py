"""The route for a board's faces and a game's cut-outs. Any node answers it, from the database."""

from contextlib import suppress
from mimetypes import guess_type

from msgspec import MsgspecError, json
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from parlour.rooms.lobby.roles import Right, may, members_only, role_of
from parlour.rooms.lobby.tokens import hashed
from parlour.rooms.record import Record
from parlour.server.admission import token_of
from parlour.server.routes.api import FOR_GOOD, for_members, registry_of


async def material_file(request: Request) -> Response:
    material, name = request.path_params["hash"], request.path_params["name"]
    services = registry_of(request).services
    audience = await services.store.materials.audience(material)
    if not audience.public and not audience.records:
        raise HTTPException(404)
    if not audience.public and not any(_may_see(request, each) for each in audience.records):
        raise members_only()
    if (content := await services.files.file(material, name)) is None:
        raise HTTPException(404)
    if audience.public:
        return Response(content, 200, {"cache-control": FOR_GOOD}, guess_type(name)[0])
    return for_members(request, content, name)


def _may_see(request: Request, stored: bytes) -> bool:
    with suppress(MsgspecError):  # a damaged room must not keep the others from their board
        record = json.decode(stored, type=Record)
        token = token_of(request, record.code)
        holder = record.holder(hashed(token)) if token else None
        return holder is not None and may(role_of(record, holder.id), Right.WATCH, record)
    return False

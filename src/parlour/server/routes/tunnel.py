"""The routes by which a room's owner invites people far away, and stops."""

from starlette.requests import Request
from starlette.responses import Response

from parlour.engine.refusal import Problem, Refusal
from parlour.rooms.lobby.roles import Right
from parlour.rooms.record import Record
from parlour.server import messages as m
from parlour.server.routes.api import admission_of, body_of, json_response, registry_of, visit
from parlour.server.routes.computer.access import is_computers_owner
from parlour.server.routes.links import qr_svg
from parlour.server.tunnel.program import installer, not_installed
from parlour.server.tunnel.tunnel import Tunnel


def _tunnel_of(request: Request) -> Tunnel:
    tunnel: Tunnel | None = request.app.state.tunnel
    if tunnel is None:
        raise Refusal("no_tunnel")
    return tunnel


async def _may_invite(request: Request) -> bool:
    return _tunnel_of(request).settings.for_all_owners or await is_computers_owner(request)


async def _invitation(request: Request, record: Record) -> Response:
    tunnel, may_invite = _tunnel_of(request), await _may_invite(request)
    status = tunnel.status if record.code in registry_of(request).services.far_rooms.codes else None
    trouble, link, program = status and status.trouble, None, tunnel.settings.program
    if status and status.site and record.key:
        address = f"{status.site}r/{record.code}#{record.key}"
        link = m.PrivateLink(address, qr_svg(address).decode())
    missing = may_invite and not link and program.find() is None
    downloads = missing and program.download is not None and await is_computers_owner(request)
    package = None
    if missing and not downloads:
        trouble, package = not_installed(), installer()
    problem = Problem.of(trouble) if trouble else None
    state = status.state if status else None
    return json_response(m.FarInvitation(state, link, problem, may_invite, downloads, package))


async def view(request: Request) -> Response:
    async with visit(request, Right.OWN) as caller:
        return await _invitation(request, caller.room.record)


async def invite(request: Request) -> Response:
    asked = await body_of(request, m.NewFarInvitation, may_be_empty=True)
    async with visit(request, Right.OWN) as caller:
        if not await _may_invite(request):
            raise Refusal("no_tunnel.owner")
        admission_of(request).count_entry(request, caller.room, caller.token_hash)
        download = asked.download and await is_computers_owner(request)
        await _tunnel_of(request).invite(caller.room, download)
        return await _invitation(request, caller.room.record)


async def withdraw(request: Request) -> Response:
    admission_of(request).check_origin(request)
    async with visit(request, Right.OWN) as caller:
        await _tunnel_of(request).withdraw(caller.room)
    return Response(status_code=204)

"""The routes by which people open a room, find one and get into it, and name or delete it."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response

from parlour.engine.refusal import Refusal
from parlour.rooms.lobby import joining, privacy, seats
from parlour.rooms.lobby.roles import Right, Role, may
from parlour.rooms.lobby.tokens import ending_of, hashed, new_token
from parlour.rooms.record import Record
from parlour.rooms.room import Room
from parlour.server import cookies
from parlour.server import messages as m
from parlour.server.addresses import other_links
from parlour.server.admission import Visit, bearer_of, is_far
from parlour.server.routes.api import admission_of, body_of, json_response, registry_of, visit
from parlour.server.routes.links import private_link, qr_svg, site_of
from parlour.store.links import Link


def _invitation(request: Request, record: Record) -> str:
    """A fragment reaches no server's log."""
    return f"{site_of(request)}r/{record.code}" + (f"#{record.key}" if record.key else "")


def _new_token(request: Request, room: Room, token: str) -> Response:
    code = room.record.code
    response = json_response(m.NewToken(code, token), 201)
    cookies.set_token(request, response, code, token, private=room.record.private)
    return response


async def open_room(request: Request) -> Response:
    asked = await body_of(request, m.NewRoom)
    return _new_token(request, *await admission_of(request).open_room(request, asked))


async def _enter(request: Request, room: Room, way: Callable[[Record], Record]) -> None:
    """The browser drops its earlier token for the new one, so no claim may wait on that."""
    # Not by a cookie, since one program may use its jar for many people.
    replaced = hashed(bearer) if (bearer := bearer_of(request)) else None
    await room.update(lambda old: joining.forgetting_seatless(way(old), replaced))


async def _let_in(
    request: Request,
    way: Callable[[Record, joining.Newcomer], Record],
    phone: bool = False,
    key: str | None = None,
) -> Response:
    token = new_token()
    async with visit(request, Right.KNOCK, key) as caller:
        newcomer = joining.Newcomer(hashed(token), phone, key, caller.token_hash)
        invited = privacy.is_key(caller.room.record, key)
        admission_of(request).count_entry(request, caller.room, invited=invited)
        await _enter(request, caller.room, lambda old: way(old, newcomer))
    return _new_token(request, caller.room, token)


async def take_seat(request: Request) -> Response:
    asked = await body_of(request, m.NewSeat)
    return await _let_in(request, partial(joining.admit, name=asked.name), asked.phone, asked.key)


async def watch(request: Request) -> Response:
    asked = await body_of(request, m.NewWatcher)
    return await _let_in(
        request, partial(joining.watch, big_screen=asked.big_screen), key=asked.key
    )


async def claim_seat(request: Request) -> Response:
    match await body_of(request, m.Claim):
        case m.Claim(chair=int(chair), name=None, phone=phone):
            return await _let_in(request, partial(joining.claim, chair_id=chair), phone)
        case m.Claim(chair=None, name=str(name), phone=phone):
            return await _let_in(request, partial(joining.claim_by_name, name=name), phone)
    raise Refusal("malformed.whose_seat")


async def make_link(request: Request) -> Response:
    asked, key = await body_of(request, m.NewLink), new_token()
    async with visit(request, Right.OWN if asked.owner else Right.PLAY) as caller:
        record = caller.room.record
        admission_of(request).count_entry(request, caller.room, caller.token_hash)
        tokens = [token for person in record.people for token in person.tokens]
        link = Link(record.code, caller.token_hash or "?", asked.owner)
        await registry_of(request).services.store.links.add(hashed(key), link, tokens)
    # From afar, the other device needs the invitation's key too, to reach the room at all.
    fragment = m.DEVICE_FRAGMENT + key + (f"&{record.key}" if is_far(request) else "")
    return json_response(private_link(request, f"r/{record.code}", fragment), 201)


async def follow_link(request: Request) -> Response:
    asked, token = await body_of(request, m.NewDevice), new_token()
    links = registry_of(request).services.store.links
    async with visit(request, Right.KNOCK) as caller:
        room = caller.room
        link = await links.take(room.record.code, hashed(asked.key))
        try:
            await _enter(
                request,
                room,
                lambda old: joining.follow_link(old, hashed(token), link, asked.phone),
            )
        except Refusal as refusal:
            if link and refusal.code != "bad_link":  # it has not been used after all
                await links.add(hashed(asked.key), link, None)
            raise
    return _new_token(request, room, token)


async def room_info(request: Request) -> Response:
    async with visit(request, Right.KNOCK) as caller:
        response = json_response(_room_info(request, caller))
    if caller.token and caller.role > Role.VISITOR:
        record = caller.room.record
        cookies.set_token(request, response, record.code, caller.token, private=record.private)
    return response


def _room_info(request: Request, caller: Visit) -> m.RoomInfo:
    room, record, state = caller.room, caller.room.record, request.app.state
    sees = may(caller.role, Right.WATCH, record)
    key = record.key if sees else request.headers.get(m.KEY_HEADER)
    knocks = joining.must_knock(record, key, caller.token_hash)
    # Whoever could walk in may see who is there, to pick their own seat.
    told = sees or not (knocks or record.locked)
    link = _invitation(request, record) if sees else ""
    ended = ending_of(record, caller.token_hash)
    here = room.presence.players
    tags = (
        m.NameTag(c.id, c.name, c.badge, c.person in here, c.person == record.owner)
        for c in record.chairs
        if told and not c.bot
    )
    return m.RoomInfo(
        code=record.code,
        game=record.game,
        link=link,
        under_way=told and room.under_way,
        locked=record.locked,
        people=tuple(tags),
        other_links=other_links(link, state.public_url, state.bound_to),
        typed_names=record.typed_names,
        private=record.private,
        knock=knocks,
        invitation=record.invitation if sees else 0,
        role=m.ROLE_NAMES[caller.role],
        ended=ended.why if ended else None,
        has_tunnel=sees and state.tunnel is not None,
    )


async def qr_code(request: Request) -> Response:
    async with visit(request, Right.WATCH) as caller:
        drawing = qr_svg(_invitation(request, caller.room.record))
    return Response(drawing, 200, {"cache-control": "no-store"}, "image/svg+xml")


async def name_room(request: Request) -> Response:
    asked = await body_of(request, m.TableName)
    async with visit(request, Right.OWN) as caller:
        name = seats.checked(asked.name) if asked.name.strip() else None
        admission_of(request).count_entry(request, caller.room, caller.token_hash)
        await caller.room.update(lambda record: replace(record, name=name))
    return Response(status_code=204)


async def delete_room(request: Request) -> Response:
    admission_of(request).check_origin(request)
    async with visit(request, Right.OWN) as caller:
        await registry_of(request).delete(caller.room)
        if tunnel := request.app.state.tunnel:
            await tunnel.withdraw(caller.room)
    response = Response(status_code=204)
    cookies.drop_token(request, response, caller.room.record.code)
    return response

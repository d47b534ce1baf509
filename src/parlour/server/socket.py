"""A socket's beginning and end: who it is, whether it is let in, and why it is hung up on."""

import asyncio
from contextlib import suppress
from functools import partial

from msgspec import json
from starlette.websockets import WebSocket, WebSocketDisconnect
from uvicorn.protocols.utils import ClientDisconnected

from parlour.engine.refusal import Refusal
from parlour.rooms.door import hashed, holder_of
from parlour.rooms.house import House
from parlour.rooms.room import Room
from parlour.server import messages as m
from parlour.server.connection import FROM_CLIENT, Connection, receive
from parlour.server.decoding import decoded
from parlour.server.porter import Porter
from parlour.store.store import StoreError

HELLO_SECONDS = 10
POLICY_VIOLATION = 1008


async def serve_socket(socket: WebSocket) -> None:
    house: House = socket.app.state.house
    porter: Porter = socket.app.state.porter
    with suppress(WebSocketDisconnect, ClientDisconnected):
        await socket.accept()
        try:
            hello = await _hello(socket)
            porter.check_origin(socket)
            async with porter.visit(socket, hello.token) as room:
                token_hash = _checked_token(room, hello)
                with porter.socket(socket, room, token_hash):
                    note = partial(porter.note, socket)
                    await Connection(socket, room, house.services, note, token_hash, hello).serve()
        except (Refusal, StoreError) as error:
            refusal = error if isinstance(error, Refusal) else Refusal("not_stored", str(error))
            porter.note(socket, refusal)
            await socket.send_text(json.encode(m.Goodbye(refusal.code, refusal.reason)).decode())
            await socket.close(POLICY_VIOLATION)


async def _hello(socket: WebSocket) -> m.Hello:
    with suppress(TimeoutError, Refusal):
        hello = decoded(await asyncio.wait_for(receive(socket), HELLO_SECONDS), FROM_CLIENT)
        if isinstance(hello, m.Hello):
            return hello
    raise Refusal("malformed", 'Open with {"type": "hello"}, and your token if you have a seat.')


def _checked_token(room: Room, hello: m.Hello) -> str | None:
    """Its hash."""
    if hello.token is None:
        return None
    if holder_of(room.record, token_hash := hashed(hello.token)):
        return token_hash
    raise Refusal("bad_token", "That seat is no longer yours: join the room again.")

"""A socket's beginning and end: who it is, whether it is let in, and why it is hung up on."""

import asyncio
from contextlib import suppress
from functools import partial

from msgspec import json
from msgspec.structs import replace
from starlette.websockets import WebSocket, WebSocketDisconnect
from uvicorn.protocols.utils import ClientDisconnected

from parlour.engine.messages import Message, text_of
from parlour.engine.refusal import Refusal
from parlour.rooms.lobby.joining import forgetting_seatless
from parlour.rooms.lobby.roles import Right, Role, require
from parlour.rooms.lobby.tokens import hashed
from parlour.rooms.registry import Registry
from parlour.rooms.sync.presence import bad_token
from parlour.server import messages as m
from parlour.server.admission import Admission, Proof, Visit, proof_of
from parlour.server.decoding import decoded
from parlour.server.language import accepted_language
from parlour.server.socket.connection import FROM_CLIENT, Connection, receive
from parlour.store.store import StoreError

HELLO_SECONDS = 10
POLICY_VIOLATION = 1008


async def serve_socket(socket: WebSocket) -> None:
    registry: Registry = socket.app.state.registry
    admission: Admission = socket.app.state.admission
    with suppress(WebSocketDisconnect, ClientDisconnected):
        await socket.accept()
        try:
            hello = await _hello(socket)
            admission.check_origin(socket)
            _check_page(socket, hello)
            by_cookie = hello.cookie and not hello.token
            proof = proof_of(socket) if by_cookie else Proof(hello.token, hello.token)
            async with admission.visit(socket, proof, Right.KNOCK) as visit:
                _check_token(visit, hello)
                await _end_superseded_wait(visit, proof)
                with admission.socket(socket, visit):
                    note, spender = (
                        partial(admission.note, socket),
                        admission.spender(socket, visit.token_hash),
                    )
                    await Connection(socket, visit, registry.services, note, spender, hello).serve()
        except Refusal as refusal:
            await _hang_up(socket, refusal)
        except StoreError as error:
            await _hang_up(socket, Refusal("not_stored.store", cause=str(error)))


async def _hang_up(socket: WebSocket, why: Refusal) -> None:
    socket.app.state.admission.note(socket, why)
    goodbye = m.Goodbye.of(why)
    if why.code == "old_page":  # such a page has no translation of it, and shows what it is sent
        message = text_of("refusals", Message(why.message_id), accepted_language(socket))
        goodbye = replace(goodbye, message=message)
    await socket.send_text(json.encode(goodbye).decode())
    await socket.close(POLICY_VIOLATION)


async def _hello(socket: WebSocket) -> m.Hello:
    with suppress(TimeoutError, Refusal):
        hello = decoded(await asyncio.wait_for(receive(socket), HELLO_SECONDS), FROM_CLIENT)
        if isinstance(hello, m.Hello):
            return hello
    raise Refusal("malformed.hello")


def _check_page(socket: WebSocket, hello: m.Hello) -> None:
    """A page that knows nothing of the cookie could not fetch a private room's boards."""
    is_browser = socket.headers.get("user-agent", "").startswith("Mozilla/")
    if is_browser and "origin" in socket.headers and hello.cookie is None:
        raise Refusal("old_page")


async def _end_superseded_wait(visit: Visit, proof: Proof) -> None:
    """A browser that its shelf's key lets in has dropped the token with which it was waiting."""
    dropped = hashed(proof.token) if proof.token and visit.token is None else None
    if (person := visit.room.record.holder(dropped)) and not person.is_member:
        with suppress(Refusal):  # an owner must get in on a full disk too
            await visit.room.update(lambda old: forgetting_seatless(old, dropped))


def _check_token(visit: Visit, hello: m.Hello) -> None:
    """Someone who waits needs a socket to hear the answer on, and is shown nothing meanwhile."""
    if visit.role is Role.VISITOR:
        if hello.token is not None or hello.cookie:
            raise bad_token()
        require(visit.role, Right.WATCH, visit.room.record)

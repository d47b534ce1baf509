"""One browser's connection to a room."""

import asyncio
import secrets
from collections import deque
from contextlib import suppress
from itertools import count
from statistics import median_low
from typing import Any

from msgspec import MsgspecError, Struct, json
from starlette.websockets import WebSocket, WebSocketDisconnect

from parlour.engine.refusal import Refusal
from parlour.engine.table import Millis
from parlour.rooms.clock import Clock
from parlour.rooms.door import hashed, holder_of
from parlour.rooms.house import House
from parlour.rooms.presence import Visitor
from parlour.rooms.room import Order, Room
from parlour.server import messages as m
from parlour.server.patches import difference
from parlour.store.store import StoreError

HELLO_SECONDS = 10
PING_SECONDS = 4
FIRST_PINGS, FIRST_PING_SECONDS = 3, 0.3  # so that the round trip is known before any race
PREVIEW_SECONDS = 0.1  # between answers
ROUND_TRIPS_KEPT = 5
MOST_UNSENT = 512  # messages; a reader further behind than this reconnects and starts afresh
MOST_UNANSWERED = 64
POLICY_VIOLATION = 1008

_decoder: "json.Decoder[m.FromClient]" = json.Decoder(m.FromClient)


class _Identified(Struct):
    id: m.ActionId


async def serve_socket(socket: WebSocket) -> None:
    house: House = socket.app.state.house
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            hello = await _hello(socket)
            room = await house.room(socket.path_params["code"])
            token_hash = _checked_token(room, hello)
        except (Refusal, StoreError) as error:
            code = error.code if isinstance(error, Refusal) else "not_stored"
            await socket.send_text(json.encode(m.Goodbye(code, str(error))).decode())
            await socket.close(POLICY_VIOLATION)
        else:
            await Connection(socket, room, house.services.clock).serve(token_hash, hello.big_screen)


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _hello(socket: WebSocket) -> m.Hello:
    with suppress(TimeoutError, MsgspecError, RecursionError, UnicodeError):
        hello = _decoder.decode(await asyncio.wait_for(_receive(socket), HELLO_SECONDS))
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


class Connection:
    def __init__(self, socket: WebSocket, room: Room, clock: Clock) -> None:
        self._socket = socket
        self._room = room
        self._clock = clock
        self._outbox: asyncio.Queue[m.FromServer] = asyncio.Queue()
        self._behind = asyncio.Event()
        self._shown: Any = None
        self._previews: deque[m.Preview] = deque(maxlen=1)
        self._asked = asyncio.Event()
        self._pings: dict[int, Millis] = {}
        self._round_trips: deque[Millis] = deque(maxlen=ROUND_TRIPS_KEPT)
        self._answering: set[asyncio.Task[None]] = set()

    async def serve(self, token_hash: str | None, big_screen: bool) -> None:
        visitor = Visitor(token_hash, big_screen, self._show)
        self._room.enter(visitor)
        jobs = (
            self._read(visitor),
            self._write(),
            self._preview(visitor),
            self._ping(),
            self._behind.wait(),
        )
        tasks = [asyncio.create_task(job) for job in jobs]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in done:
                with suppress(WebSocketDisconnect):
                    task.result()
        finally:
            self._room.exit(visitor)
            for task in tasks:
                task.cancel()

    @property
    def _round_trip(self) -> Millis:
        return median_low(self._round_trips or [0])

    def _send(self, message: m.FromServer) -> None:
        if self._outbox.qsize() < MOST_UNSENT:
            self._outbox.put_nowait(message)
        else:
            self._behind.set()

    def _show(self, version: int, view: Any) -> None:
        if self._shown is None:
            self._send(m.WholeView(version, view, self._clock.now()))
        elif changes := difference(self._shown, view):
            self._send(m.Patch(version, changes))
        self._shown = view

    async def _write(self) -> None:
        while True:
            await self._socket.send_text(json.encode(await self._outbox.get()).decode())

    async def _preview(self, visitor: Visitor) -> None:
        while await self._asked.wait():
            self._asked.clear()
            asked = self._previews.pop()
            try:
                answer = self._room.preview(visitor, asked.seat, asked.query)
            except Refusal as refusal:
                self._send(m.Refused(asked.id, refusal.code, refusal.reason))
            else:
                self._send(m.Previewed(asked.id, answer))
            await asyncio.sleep(PREVIEW_SECONDS)

    async def _ping(self) -> None:
        for sent in count():
            await asyncio.sleep(FIRST_PING_SECONDS if sent < FIRST_PINGS else PING_SECONDS)
            if len(self._pings) >= ROUND_TRIPS_KEPT:
                del self._pings[next(iter(self._pings))]
            ping = m.Ping(secrets.randbits(31), self._clock.now(), self._round_trip)
            self._pings[ping.id] = ping.now
            self._send(ping)

    async def _read(self, visitor: Visitor) -> None:
        while True:
            text = await _receive(self._socket)
            try:
                message = _decoder.decode(text)
            except (MsgspecError, RecursionError, UnicodeError) as error:
                self._send(m.Refused(_id_in(text), "malformed", f"That is not a message: {error}."))
                continue
            match message:
                case m.Act():
                    await self._act(visitor, message)
                case m.Preview():
                    self._previews.append(message)
                    self._asked.set()
                case m.Pong(id) if id in self._pings:
                    self._round_trips.append(self._clock.now() - self._pings.pop(id))
                case m.Hello():
                    self._send(m.Refused(None, "malformed", "Say hello only once."))

    async def _act(self, visitor: Visitor, act: m.Act) -> None:
        """Reads on without waiting for the answer, so that the next tap is timed on arrival."""
        order = Order(
            json.encode(act.id).decode(), act.action, act.seat, act.reaction, self._round_trip
        )
        outcome = self._room.act(visitor, order)

        async def answer() -> None:
            refusal = await outcome
            self._send(
                m.Refused(act.id, refusal.code, refusal.reason) if refusal else m.Done(act.id)
            )

        task = asyncio.create_task(answer())
        self._answering.add(task)
        task.add_done_callback(self._answering.discard)
        if len(self._answering) >= MOST_UNANSWERED:
            await asyncio.wait([task])


def _id_in(text: str | bytes) -> str | int | None:
    with suppress(MsgspecError, RecursionError, UnicodeError):
        return json.decode(text, type=_Identified).id
    return None

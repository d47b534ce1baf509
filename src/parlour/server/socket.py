"""One browser's connection to a room."""

import asyncio
import secrets
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from statistics import median_low
from typing import Any

from msgspec import Struct, json
from starlette.websockets import WebSocket, WebSocketDisconnect
from uvicorn.protocols.utils import ClientDisconnected

from parlour.engine.refusal import Refusal
from parlour.engine.table import Millis
from parlour.rooms.answers import brief
from parlour.rooms.door import hashed, holder_of
from parlour.rooms.house import House
from parlour.rooms.limits import Allowance, too_busy
from parlour.rooms.patches import difference
from parlour.rooms.presence import Visitor
from parlour.rooms.room import Order, Room
from parlour.rooms.services import Services
from parlour.server import messages as m
from parlour.server.decoding import decoded
from parlour.server.outbox import Outbox
from parlour.server.porter import Porter
from parlour.store.store import StoreError

HELLO_SECONDS = 10
PING_SECONDS = 4
FIRST_PINGS, FIRST_PING_SECONDS = 3, 0.3  # so that the round trip is known before any race
PREVIEW_SECONDS = 0.1  # between answers
ROUND_TRIPS_KEPT = 5
LAST_ANSWERS_SECONDS = 1
TOO_FAST = "That is too many messages at once: slow down."
MOST_UNANSWERED = 64
POLICY_VIOLATION = 1008

_decoder: "json.Decoder[m.FromClient]" = json.Decoder(m.FromClient)


class _Identified(Struct):
    id: m.ActionId


_id_decoder = json.Decoder(_Identified)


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
                    connection = Connection(socket, room, house.services, note)
                    await connection.serve(token_hash, hello.big_screen)
        except (Refusal, StoreError) as error:
            refusal = error if isinstance(error, Refusal) else Refusal("not_stored", str(error))
            porter.note(socket, refusal)
            await socket.send_text(json.encode(m.Goodbye(refusal.code, refusal.reason)).decode())
            await socket.close(POLICY_VIOLATION)


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _hello(socket: WebSocket) -> m.Hello:
    with suppress(TimeoutError, Refusal):
        hello = decoded(await asyncio.wait_for(_receive(socket), HELLO_SECONDS), _decoder)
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
    def __init__(
        self, socket: WebSocket, room: Room, services: Services, note: Callable[[Refusal], None]
    ) -> None:
        self._socket = socket
        self._room = room
        self._clock = services.clock
        self._note = note
        self._outbox = Outbox(socket, services.limits.unsent_bytes)
        self._messages = Allowance(services.limits.messages, self._clock)
        self._refused_messages = Allowance(services.limits.refused_messages, self._clock)
        self._dismissal: Refusal | None = None
        self._dismissed = asyncio.Event()
        self._shown: Any = None
        self._previews: deque[m.Preview] = deque(maxlen=1)
        self._asked = asyncio.Event()
        self._pings: dict[int, Millis] = {}
        self._round_trips: deque[Millis] = deque(maxlen=ROUND_TRIPS_KEPT)
        self._answering: set[asyncio.Task[None]] = set()

    async def serve(self, token_hash: str | None, big_screen: bool) -> None:
        """Returns when the client hangs up, and raises a Refusal if the server is to."""
        visitor = Visitor(token_hash, big_screen, self._show, self._dismiss)
        self._room.enter(visitor)
        jobs = (
            self._read(visitor),
            self._outbox.deliver(),
            self._preview(visitor),
            self._ping(),
            self._last_answers(),
        )
        tasks = [asyncio.create_task(job) for job in jobs]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for error in [task.exception() for task in done]:
                if error:
                    raise error
        finally:
            self._room.exit(visitor)
            for task in tasks:
                task.cancel()
        if self._dismissal:
            raise self._dismissal

    def _dismiss(self, why: Refusal) -> None:
        self._dismissal = self._dismissal or why
        self._dismissed.set()

    async def _last_answers(self) -> None:
        await self._dismissed.wait()
        with suppress(TimeoutError):
            async with asyncio.timeout(LAST_ANSWERS_SECONDS):
                if self._answering:
                    await asyncio.wait(self._answering)
                await self._outbox.emptied()

    @property
    def _round_trip(self) -> Millis:
        return median_low(self._round_trips or [0])

    def _send(self, message: m.FromServer) -> None:
        if not self._outbox.put(message):
            self._dismiss(too_busy("This connection is too slow to keep up with the room."))

    def _refuse(self, id: str | int | None, refusal: Refusal) -> None:
        self._note(refusal)
        self._send(m.Refused(id, refusal.code, brief(refusal).reason))

    def _show(self, version: int, view: Any) -> None:
        if self._shown is None:
            self._send(m.WholeView(version, view, self._clock.now()))
        elif changes := difference(self._shown, view):
            self._send(m.Patch(version, changes))
        self._shown = view

    async def _preview(self, visitor: Visitor) -> None:
        while await self._asked.wait():
            self._asked.clear()
            asked = self._previews.pop()
            try:
                answer = self._room.preview(visitor, asked.seat, asked.query)
            except Refusal as refusal:
                self._refuse(asked.id, refusal)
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
            if self._dismissal or self._room.closed:
                await asyncio.Future()  # an unanswered action is sent again on the next socket
            elif self._messages.spend():
                await self._take(visitor, text, None)
            elif self._refused_messages.spend():
                await self._take(visitor, text, Refusal("too_fast", TOO_FAST))
            else:
                self._dismiss(too_busy("This device sent too many messages, and was cut off."))

    async def _take(self, visitor: Visitor, text: str | bytes, barred: Refusal | None) -> None:
        try:
            message = decoded(text, _decoder)
        except Refusal as refusal:
            self._refuse(_id_in(text), barred or refusal)
            return
        match message:
            case m.Act():
                await self._act(visitor, message, barred)
            case _ if barred:
                self._refuse(_id_in(text), barred)
            case m.Preview():
                self._previews.append(message)
                self._asked.set()
            case m.Pong(id) if id in self._pings:
                self._round_trips.append(self._clock.now() - self._pings.pop(id))
            case m.Hello():
                self._refuse(None, Refusal("malformed", "Say hello only once."))

    async def _act(self, visitor: Visitor, act: m.Act, barred: Refusal | None) -> None:
        """Reads on without waiting for the answer, so that the next tap is timed on arrival."""
        id = json.encode(act.id).decode()
        order = Order(id, act.action, act.seat, act.reaction, self._round_trip, barred)
        outcome = self._room.act(visitor, order)

        async def answer() -> None:
            if refusal := await outcome:
                self._refuse(act.id, refusal)
            else:
                self._send(m.Done(act.id))

        task = asyncio.create_task(answer())
        self._answering.add(task)
        task.add_done_callback(self._answering.discard)
        if len(self._answering) >= MOST_UNANSWERED:
            await asyncio.wait([task])


def _id_in(text: str | bytes) -> str | int | None:
    with suppress(Refusal):
        return decoded(text, _id_decoder).id
    return None

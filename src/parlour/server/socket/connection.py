"""One browser's connection to a room."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from statistics import median_low
from typing import Any

from msgspec import Struct, json
from starlette.websockets import WebSocket, WebSocketDisconnect

from parlour.engine.refusal import Refusal
from parlour.engine.types import Millis
from parlour.rooms.actions import Actions, IncomingAction
from parlour.rooms.commit.receipts import brief
from parlour.rooms.services.limits import Allowance, Spender
from parlour.rooms.services.services import Services
from parlour.rooms.sync.patches import Change
from parlour.rooms.sync.presence import CheerName, Session
from parlour.server import messages as m
from parlour.server.admission import Visit, is_far
from parlour.server.decoding import decoded
from parlour.server.protocols import Socket
from parlour.server.socket.outbox import Outbox

PING_SECONDS = 4  # of silence, so that a client or a proxy can tell a dead line
BUSY_PING_SECONDS = 12  # while other messages show that it is alive
FIRST_PINGS, FIRST_PING_SECONDS = 3, 0.3  # so that the round trip is known before any race
TIMER_SLACK = 0.1  # seconds
PREVIEW_SECONDS = 0.1  # between answers
ROUND_TRIPS_KEPT = 5
LAST_ANSWERS_SECONDS = 1
MOST_UNANSWERED = 64

FROM_CLIENT: "json.Decoder[m.FromClient]" = json.Decoder(m.FromClient)


class _Identified(Struct):
    id: m.ActionId


_id_decoder = json.Decoder(_Identified)


async def receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


class Connection:
    """It runs on callbacks and timers, which cost less time and memory than tasks."""

    def __init__(
        self,
        socket: WebSocket,
        visit: Visit,
        services: Services,
        note: Callable[[Refusal], None],
        spender: Spender,
        hello: m.Hello,
    ) -> None:
        self._socket = socket
        self._wire: Socket = socket.state.wire
        self._room = visit.room
        self._session = Session(
            visit.token_hash, hello.big_screen, self, spender, hello.watching, is_far(socket)
        )
        self._actions = Actions(visit.room, services, self._session)
        self._clock = services.clock
        self._loop = asyncio.get_running_loop()
        self._note = note
        self._outbox = Outbox(self._wire, services.limits.unsent_bytes)
        self._messages = Allowance(services.limits.messages, self._clock)
        self._refused_messages = Allowance(services.limits.refused_messages, self._clock)
        self._stay: asyncio.Timeout | None = None
        self._dismissal: Refusal | None = None
        self._unanswered = 0
        self._asked: m.Preview | None = None
        self._next_preview: asyncio.Handle | None = None
        self._pings: dict[int, Millis] = {}
        self._next_ping = self._loop.call_later(FIRST_PING_SECONDS, self._ping, 1)
        self._round_trips: list[Millis] = []
        self._round_trip: Millis = 0

    async def serve(self) -> None:
        """Raises WebSocketDisconnect when the client hangs up, or a Refusal if the server is to."""
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(None) as self._stay:
                    self._room.enter(self._session)
                    while True:
                        self._hear(await receive(self._socket))
        finally:
            self._stay = self._asked = None
            self._next_ping.cancel()
            self._room.exit(self._session)
            self._outbox.send()
            self._wire.hold_back(False)
            del self._session, self._actions  # which refer back to this: see gc.py
        assert self._dismissal
        raise brief(self._dismissal)  # a copy, since its traceback will refer to this

    def show(self, version: int, view: Any) -> None:
        self._send(m.WholeView(version, view, self._clock.now(), self._socket.app.state.build))

    def patch(self, version: int, changes: list[Change]) -> None:
        self._send(m.Patch(version, changes))

    def cheer(self, cheer: CheerName, chair: int | None) -> None:
        self._send(m.Cheered(cheer, chair))

    def dismiss(self, why: Refusal) -> None:
        if not self._dismissal:
            self._dismissal = brief(why)
            self._leave_in(LAST_ANSWERS_SECONDS if self._unanswered else 0)

    def _leave_in(self, seconds: float) -> None:
        if self._stay and not self._stay.expired():
            self._stay.reschedule(self._loop.time() + seconds)

    def _send(self, message: m.FromServer) -> None:
        if self._stay and not self._outbox.put(message):
            self.dismiss(Refusal("too_busy.slow"))

    def _refuse(self, id: str | int | None, refusal: Refusal) -> None:
        self._note(refusal)
        self._send(m.Refused.of(brief(refusal), id=id))

    def _hear(self, text: str | bytes) -> None:
        if self._dismissal or self._room.closed:
            self._wire.hold_back(True)  # an unanswered action is sent again on the next socket
        elif self._messages.spend():
            self._take(text, None)
        elif self._refused_messages.spend():
            self._take(text, Refusal("too_fast"))
        else:
            self.dismiss(Refusal("too_busy.cut_off"))

    def _take(self, text: str | bytes, barred: Refusal | None) -> None:
        try:
            message = decoded(text, FROM_CLIENT)
        except Refusal as refusal:
            self._refuse(_id_in(text), barred or refusal)
            return
        match message:
            case m.Act():
                self._act(message, barred)
            case _ if barred:
                self._refuse(_id_in(text), barred)
            case m.Preview():
                self._asked = message
                self._next_preview = self._next_preview or self._loop.call_soon(self._preview)
            case m.Cheer(cheer, chair):
                try:
                    self._room.cheers.send(self._room.record, self._session, cheer, chair)
                except Refusal as refusal:
                    self._refuse(None, refusal)
            case m.Pong(id) if id in self._pings:
                self._round_trips.append(self._clock.now() - self._pings.pop(id))
                del self._round_trips[:-ROUND_TRIPS_KEPT]
                self._round_trip = median_low(self._round_trips)
            case m.Hello():
                self._refuse(None, Refusal("malformed.hello_twice"))

    def _act(self, act: m.Act, barred: Refusal | None) -> None:
        """Reading goes on without the answer, so that the next tap is timed on arrival."""
        id = json.encode(act.id).decode()
        incoming = IncomingAction(
            id, act.action, act.seat, act.reaction, self._round_trip, barred, act.game
        )
        self._unanswered += 1
        if self._unanswered >= MOST_UNANSWERED:
            self._wire.hold_back(True)
        self._actions.act(incoming, partial(self._answer, act.id))

    def _answer(self, id: str | int, refusal: Refusal | None) -> None:
        if refusal is None:
            self._send(m.Done(id))
        elif refusal.code != "closing":  # which leaves it to be sent again on the next socket
            self._refuse(id, refusal)
        self._unanswered -= 1
        if self._dismissal and not self._unanswered:
            self._leave_in(0)
        elif self._unanswered == MOST_UNANSWERED - 1:
            self._wire.hold_back(False)

    def _preview(self) -> None:
        asked, self._asked, self._next_preview = self._asked, None, None
        if asked:
            self._next_preview = self._loop.call_later(PREVIEW_SECONDS, self._preview)
            try:
                answer = self._actions.preview(asked.seat, asked.query)
            except Refusal as refusal:
                self._refuse(asked.id, refusal)
            else:
                self._send(m.Previewed(asked.id, answer))

    def _ping(self, number: int) -> None:
        if len(self._pings) >= ROUND_TRIPS_KEPT:
            del self._pings[next(iter(self._pings))]
        ping = m.Ping(secrets.randbits(31), self._clock.now(), self._round_trip)
        self._pings[ping.id] = ping.now
        self._send(ping)
        pause = FIRST_PING_SECONDS if number < FIRST_PINGS else PING_SECONDS
        latest = self._loop.time() + (pause if number < FIRST_PINGS else BUSY_PING_SECONDS)
        self._next_ping = self._loop.call_later(pause, self._ping_if_due, number + 1, latest)

    def _ping_if_due(self, number: int, latest: float) -> None:
        due = min(self._outbox.last_sent + PING_SECONDS, latest)
        if due > self._loop.time() + TIMER_SLACK:
            self._next_ping = self._loop.call_at(due, self._ping_if_due, number, latest)
        else:
            self._ping(number)


def _id_in(text: str | bytes) -> str | int | None:
    with suppress(Refusal):
        return decoded(text, _id_decoder).id
    return None

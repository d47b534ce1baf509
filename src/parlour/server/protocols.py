"""uvicorn's protocols, with what an app cannot do because it never sees the connection.

Most of this guards against clients that stall or flood. What is marked as tuning has its figure
under "Tuning" in docs/reference/performance.md. All of it relies on internals of uvicorn and
websockets, so pyproject.toml pins both: before raising either, read its changes and run
tests/server.
"""

import asyncio
import logging
import sys
from collections.abc import Iterable
from functools import partial
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.utils import ClientDisconnected
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory
from websockets.frames import Frame, Opcode

from parlour.rooms.services.clock import SteadyClock
from parlour.rooms.services.limits import Allowance, Rate

EXCHANGE_SECONDS = 60  # for a request to arrive and be answered
STALL_SECONDS = 30  # for a socket's reader to take what has been sent
CLOSE_REPLY_SECONDS = 2  # for a socket to agree that it is closed
BARE_FRAMES = Rate(500, 10)  # pings, pongs and fragments, which are not messages
SLICE = 4096  # bytes parsed at a time, so that a flood is cut off early
MOST_QUEUED = 4_000_000  # bytes, once inflated, that the app has yet to read
NOISE = ("Invalid HTTP request", "Invalid UTF-8", "Unsupported upgrade", "No supported WebSocket")

# Tuning: a patch is much like the last few, so a window of 2 kB does most of what a larger would,
# in less memory. What clients send is small, and nothing is remembered for it.
DEFLATE = ServerPerMessageDeflateFactory(
    client_no_context_takeover=True,
    server_max_window_bits=11,
    compress_settings={"level": 6, "memLevel": 2},
)
WORTH_DEFLATING = 80  # bytes. Tuning: answers and pings would push patches out of the window


def is_worth_logging(record: logging.LogRecord) -> bool:
    """Strangers send nonsense all day, and none of it is a fault of the server's."""
    return not str(record.msg).startswith(NOISE)


class _Timeout:
    """Cuts a connection off. Merely closing it would wait for good on a peer that never reads."""

    _timer: asyncio.TimerHandle | None = None

    def start(self, transport: asyncio.Transport, seconds: float) -> None:
        self.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, transport.abort)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()


def _more_time(timeout: _Timeout, transport: asyncio.Transport) -> None:
    if not transport.is_closing():
        timeout.start(transport, EXCHANGE_SECONDS)


def _forget_protocol(transport: asyncio.BaseTransport) -> None:
    """Only Windows' transports keep theirs once closed, which is a reference cycle: see gc.py."""
    if sys.platform == "win32":
        transport.set_protocol(asyncio.Protocol())


class Http(H11Protocol):
    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._timeout = _Timeout()
        self._timeout.start(transport, EXCHANGE_SECONDS)
        # It reaches the app in each request's state, for an upload that is getting on.
        more_time = partial(_more_time, self._timeout, transport)
        self.app_state = {**self.app_state, "more_time": more_time}

    def on_response_complete(self) -> None:
        self._timeout.start(self.transport, EXCHANGE_SECONDS)
        super().on_response_complete()

    def handle_websocket_upgrade(self, event: Any) -> None:
        self._timeout.cancel()
        super().handle_websocket_upgrade(event)

    def connection_lost(self, exc: Exception | None) -> None:
        self._timeout.cancel()
        super().connection_lost(exc)
        _forget_protocol(self.transport)


class Socket(WebSocketsSansIOProtocol):
    """The app finds it in the socket's state, as `wire`."""

    _held_back = False
    _queued = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.close_timeout = CLOSE_REPLY_SECONDS
        self.transport.set_write_buffer_limits(0)  # so that any backlog starts the timeout
        self._timeout = _Timeout()
        self._bare_frames = Allowance(BARE_FRAMES, SteadyClock())
        self.conn.available_extensions = [DEFLATE]
        self.app_state = {**self.app_state, "wire": self}

    @property
    def backlog(self) -> int:
        """Bytes that are written, and that the peer has had no room for."""
        return 0 if self.writable.is_set() else self.transport.get_write_buffer_size()

    def write(self, messages: Iterable[bytes]) -> None:
        """Tuning: through ASGI, each message would wake a task and be a write of its own."""
        if not self.close_sent and not self.transport.is_closing():
            self.transport.write(b"".join(map(self._framed, messages)))

    def _framed(self, message: bytes) -> bytes:
        extensions = self.conn.extensions if len(message) >= WORTH_DEFLATING else None
        return Frame(Opcode.TEXT, message).serialize(mask=False, extensions=extensions)

    def hold_back(self, hold: bool) -> None:
        self._held_back = hold
        if not self.transport.is_closing():
            (self.transport.pause_reading if hold else self.transport.resume_reading)()

    async def receive(self) -> Any:
        message = await super().receive()
        if self._held_back:  # uvicorn starts reading again whenever its queue is empty
            self.hold_back(True)
        return message

    def pause_writing(self) -> None:
        self._timeout.start(self.transport, STALL_SECONDS)
        super().pause_writing()

    def resume_writing(self) -> None:
        self._timeout.cancel()
        super().resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        self._timeout.cancel()
        super().connection_lost(exc)
        _forget_protocol(self.transport)
        # These would be reference cycles: see gc.py.
        self.app_state = {}
        self.conn.parser.close()

    def on_task_complete(self, task: "asyncio.Task[None]") -> None:
        super().on_task_complete(task)
        del self.scope["state"]["wire"]

    def data_received(self, data: bytes) -> None:
        for start in range(0, len(data), SLICE):
            if not self.transport.is_closing():
                super().data_received(data[start : start + SLICE])

    def handle_ping(self) -> None:
        if self._is_allowed():
            super().handle_ping()

    def handle_pong(self, event: Any) -> None:
        if self._is_allowed():
            super().handle_pong(event)

    def handle_cont(self, event: Any) -> None:
        if self._is_allowed():
            super().handle_cont(event)

    def send_receive_event_to_app(self) -> None:
        # One read can inflate a thousandfold, and is all queued before the app counts any of it.
        self._queued = (0 if self.queue.empty() else self._queued) + sum(map(len, self.frames))
        if self._queued > MOST_QUEUED:
            self.transport.abort()
        # Once the app has hung up, nothing else counts what goes on arriving.
        elif not self.close_sent or self._is_allowed():
            super().send_receive_event_to_app()

    def _is_allowed(self) -> bool:
        if not self._bare_frames.spend():
            self.transport.abort()
        return not self.transport.is_closing()

    async def send(self, message: Any) -> None:
        """uvicorn would blame the app for writing to a socket that it has itself just closed."""
        await self.writable.wait()
        if self.close_sent or self.transport.is_closing():
            self.handshake_complete = True
            raise ClientDisconnected
        await super().send(message)
        if message["type"] == "websocket.accept":  # tuning: they are never read again
            self.request.headers.clear()
            self.response.headers.clear()

"""A client that gets back in whenever it is cut off, and sends again what was not answered."""

import asyncio
from contextlib import suppress

from msgspec import json
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidMessage

from testkit.client.protocol import Client, pong, socket_path, verdict
from testkit.site import LOOPBACK, PATIENCE

RECONNECT_SECONDS = 0.05


def always(port):
    """For a server that keeps its port."""
    return lambda: asyncio.sleep(0, port)


class ReconnectingClient(Client):
    def __init__(self, port, code, token, pong_delay=0, *, tls=None, excuses=()):
        """`port` is an async function, as a server comes back on another.

        `excuses` are the codes with which the server may hang up.
        """
        super().__init__(token)
        self.code = code
        self.answered = []
        """Each `act` that was sent, with "done" or the code of its refusal."""
        self.unanswered = {}
        self.resent = self.drops = self.joins = 0
        self._port, self._pong_delay = port, pong_delay
        self._tls, self._excuses = tls, excuses
        self._news = asyncio.Event()
        self._socket = None

    async def stay_connected(self):
        scheme = "wss" if self._tls else "ws"
        while True:
            address = f"{scheme}://{LOOPBACK}:{await self._port()}{socket_path(self.code)}"
            with suppress(OSError, ConnectionClosed, InvalidMessage):
                socket = await connect(
                    address, ssl=self._tls, proxy=None, ping_interval=None, open_timeout=PATIENCE
                )
                try:
                    async with asyncio.TaskGroup() as pongs:
                        await self._listen(socket, pongs)
                finally:
                    self._socket = self.view = None
                    socket.transport.abort()
            await asyncio.sleep(RECONNECT_SECONDS)

    def drop(self, after):
        """Hears nothing from now on, and loses the connection `after` so many seconds."""
        if socket := self._socket:
            self._socket = self.view = None
            self.drops += 1
            asyncio.get_running_loop().call_later(after, socket.transport.abort)

    async def until(self, condition):
        while not (self.view and condition(self.view)):
            await self.news()
        return self.view

    async def news(self):
        self._news.clear()
        await self._news.wait()

    async def post(self, action, **fields):
        """Sends an action, and returns the future of its answer."""
        act = self.act_message(action, **fields)
        answer = asyncio.get_running_loop().create_future()
        self.unanswered[act["id"]] = act, answer
        if self._socket:
            await _send(self._socket, act)
        return answer

    async def act(self, action, **fields):
        return await (await self.post(action, **fields))

    async def _listen(self, socket, pongs):
        await _send(socket, self.hello_message())
        with suppress(ConnectionClosed):
            async for text in socket:
                message = json.decode(text)
                if message["type"] == "view":
                    self._socket = socket
                    self.take(message)
                    self.joins += 1
                    for act, _ in tuple(self.unanswered.values()):
                        self.resent += 1
                        await _send(socket, act)
                elif message["type"] == "error" and message["error"] not in self._excuses:
                    raise RuntimeError(f"Room {self.code} turned a player away: {message}")
                elif message["type"] == "ping":
                    pongs.create_task(self._pong(socket, message))
                elif socket is self._socket:
                    self.take(message)
                self._news.set()

    async def _pong(self, socket, ping):
        await asyncio.sleep(self._pong_delay)
        await _send(socket, pong(ping))

    def take(self, message):
        super().take(message)
        if message["type"] in ("done", "refused"):
            act, answer = self.unanswered.pop(message["id"])
            self.answered.append((act, verdict(message)))
            if not answer.cancelled():
                answer.set_result(verdict(message))


async def _send(socket, message):
    with suppress(ConnectionClosed):
        await socket.send(json.encode(message).decode())

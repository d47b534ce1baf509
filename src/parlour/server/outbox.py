"""What waits to be sent on one socket, so that a room never waits for a reader."""

import asyncio

from msgspec import json
from starlette.websockets import WebSocket

from parlour.server.messages import FromServer


class Outbox:
    def __init__(self, socket: WebSocket, most_bytes: int) -> None:
        self._socket = socket
        self._space = most_bytes
        self._waiting: asyncio.Queue[bytes] = asyncio.Queue()
        self._overflowed = False

    def put(self, message: FromServer) -> bool:
        """Once one message does not fit, none does: a patch is no use after a gap."""
        data = json.encode(message)
        self._overflowed = self._overflowed or len(data) > self._space
        if not self._overflowed:
            self._space -= len(data)
            self._waiting.put_nowait(data)
        return not self._overflowed

    async def deliver(self) -> None:
        while True:
            data = await self._waiting.get()
            await self._socket.send_text(data.decode())
            self._space += len(data)
            self._waiting.task_done()

    async def emptied(self) -> None:
        await self._waiting.join()

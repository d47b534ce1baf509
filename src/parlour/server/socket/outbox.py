"""What waits to be sent on one socket, so that a room never waits for a reader."""

import asyncio

from msgspec import json

from parlour.server.messages import FromServer
from parlour.server.protocols import Socket


class Outbox:
    """All that is put in during one turn of the event loop leaves in one write."""

    def __init__(self, wire: Socket, most_bytes: int) -> None:
        self._wire = wire
        self._most_bytes = most_bytes
        self._loop = asyncio.get_running_loop()
        self._waiting: list[bytes] = []
        self._size = 0
        self._overflowed = False
        self.last_sent = 0.0
        """On the event loop's clock."""

    def put(self, message: FromServer) -> bool:
        """Once one message does not fit, none does: a patch is no use after a gap."""
        data = json.encode(message)
        self._size += len(data)
        if self._overflowed or self._size + self._wire.backlog > self._most_bytes:
            self._overflowed = True
            return False
        if not self._waiting:
            self._loop.call_soon(self.send)
        self._waiting.append(data)
        return True

    def send(self) -> None:
        waiting, self._waiting, self._size = self._waiting, [], 0
        self.last_sent = self._loop.time()
        self._wire.write(waiting)

"""Just enough WebSocket to cost less than the server does, and to count every byte."""

import asyncio
import os
import zlib
from base64 import b64encode
from collections.abc import Callable

from testkit.client.http import END_OF_HEAD, BadAnswer
from testkit.site import LOOPBACK

TEXT, BINARY, PING, PONG = 0x81, 0x82, 0x89, 0x8A  # first bytes of whole frames
DEFLATED = 0x40  # a flag in that byte
FLUSH = b"\0\0\xff\xff"  # ends every deflated message, and so is not sent
LENGTH_BYTES = {126: 2, 127: 8}


class RawSocket(asyncio.Protocol):
    """A WebSocket client, for servers that do not fragment. It offers deflate, as browsers do."""

    def __init__(self, hear: Callable[[bytes], None], lost: Callable[[], None]) -> None:
        self.received = 0
        self._hear, self._lost = hear, lost
        self._unread = b""
        self._deflating = False
        self._inflater = zlib.decompressobj(-zlib.MAX_WBITS)
        self._mask = os.urandom(4)
        self._transport: asyncio.Transport | None = None

    async def connect(self, port: int, path: str) -> None:
        loop = asyncio.get_running_loop()
        self._upgraded = loop.create_future()
        self._transport, _ = await loop.create_connection(lambda: self, LOOPBACK, port)
        head = (
            f"GET {path} HTTP/1.1\r\nHost: {LOOPBACK}:{port}\r\nConnection: Upgrade\r\n"
            "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Extensions: permessage-deflate; client_max_window_bits\r\n"
            f"Sec-WebSocket-Key: {b64encode(os.urandom(16)).decode()}"
        )
        self._transport.write(head.encode() + END_OF_HEAD)
        if not (status := await self._upgraded).startswith(b"HTTP/1.1 101"):
            raise BadAnswer(f"{path} answered {status[:40]!r}")

    def send(self, payload: bytes, kind: int = TEXT) -> None:
        if self._transport.is_closing():
            return
        if self._deflating and kind != PONG:
            kind, payload = kind | DEFLATED, _deflated(payload)
        size = len(payload)
        head = bytes((kind, 0x80 | size)) if size < 126 else bytes((kind, 0xFE)) + size.to_bytes(2)
        mask = int.from_bytes((self._mask * (size // 4 + 1))[:size])
        self._transport.write(head + self._mask + (int.from_bytes(payload) ^ mask).to_bytes(size))

    def close(self) -> None:
        self._lost = lambda: None
        if self._transport:
            self._transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        if not self._upgraded.done():
            self._upgraded.set_result(b"nothing")
        self._lost()

    def data_received(self, data: bytes) -> None:
        self.received += len(data)
        data = self._unread + data
        if not self._upgraded.done():
            head, found, rest = data.partition(END_OF_HEAD)
            if not found:
                self._unread = data
                return
            self._upgraded.set_result(head)
            self._deflating, data = b"permessage-deflate" in head, rest
        self._unread = data[self._read_frames(data) :]

    def _read_frames(self, data: bytes) -> int:
        """Where the whole frames end."""
        at = 0
        while at + 2 <= len(data):
            kind, size, start = data[at], data[at + 1], at + 2
            if size in LENGTH_BYTES:
                start += LENGTH_BYTES[size]
                size = int.from_bytes(data[at + 2 : start])
            if (end := start + size) > len(data):
                break
            if kind in (TEXT, BINARY):
                self._hear(data[start:end])
            elif kind in (TEXT | DEFLATED, BINARY | DEFLATED):
                self._hear(self._inflater.decompress(data[start:end] + FLUSH))
            elif kind == PING:
                self.send(data[start:end], PONG)
            elif kind != PONG:
                self._transport.abort()
            at = end
        return at


def _deflated(payload: bytes) -> bytes:
    """With the smallest window and no memory, which any server must accept."""
    deflater = zlib.compressobj(1, wbits=-9, memLevel=1)
    return (deflater.compress(payload) + deflater.flush(zlib.Z_SYNC_FLUSH)).removesuffix(FLUSH)

"""Just enough asynchronous HTTP to cost less than the server does."""

import asyncio
from ssl import SSLContext
from typing import Any

from msgspec import json

from testkit.site import LOOPBACK

END_OF_HEAD = b"\r\n\r\n"
NAMES = ("Ada", "Bo", "Cy", "Di")


class BadAnswer(Exception):
    """The server did not answer as it should."""


async def fetch(port: int, path: str, body: bytes = b"", tls: SSLContext | None = None) -> bytes:
    """In HTTP/1.0, so that the answer is never chunked. With a body it is a POST."""
    head = (
        f"{'POST' if body else 'GET'} {path} HTTP/1.0\r\nHost: {LOOPBACK}:{port}\r\n"
        f"Content-Type: application/json\r\nContent-Length: {len(body)}"
    )
    reader, writer = await asyncio.open_connection(LOOPBACK, port, ssl=tls)
    try:
        writer.write(head.encode() + END_OF_HEAD + body)
        status, _, answer = (await reader.read()).partition(END_OF_HEAD)
    finally:
        writer.close()
    if not status.partition(b" ")[2].startswith(b"2"):
        raise BadAnswer(f"{path} answered {status[:20]!r} {answer[:200]!r}")
    return answer


async def post(port: int, path: str, tls: SSLContext | None = None, **fields: Any) -> Any:
    return json.decode(await fetch(port, path, json.encode(fields), tls))


async def open_room(
    port: int, game: str, people: int, tls: SSLContext | None = None
) -> tuple[str, list[str]]:
    """The room's code, and a token for each person."""
    host = await post(port, "/api/rooms", tls, game=game, name=NAMES[0])
    seats = f"/api/rooms/{host['code']}/seats"
    guests = [await post(port, seats, tls, name=name) for name in NAMES[1:people]]
    return host["code"], [admitted["token"] for admitted in (host, *guests)]

"""Taking a file. A zip is slow to read, so the answer may be a line for each step."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import IO

from msgspec import UNSET, json
from starlette.requests import ClientDisconnect, Request
from starlette.types import Send

from parlour.engine.refusal import Refusal
from parlour.jobs.unnamed import UnnamedFile
from parlour.packs.limits import MB
from parlour.packs.upload import Taken
from parlour.server.routes.api import refusal_for, registry_of
from parlour.server.routes.sets import messages as m
from parlour.store.store import StoreError

STRIDE = 256 * 1024  # bytes, each of which earns the sender another minute
MOST_NOTES = 500
HEADERS = [
    (b"content-type", b"application/x-ndjson"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),  # or nginx would hold the lines back
]


class Lines:
    """Until the first is sent, a refusal can still have its own status."""

    def __init__(self, request: Request, send: Send) -> None:
        self._request, self._send = request, send
        self._begun = False

    async def begin(self) -> None:
        self._request.state.more_time()
        if not self._begun:
            self._begun = True
            await self._send({"type": "http.response.start", "status": 200, "headers": HEADERS})

    async def say(self, news: m.UploadNews) -> None:
        await self.begin()
        line, more = json.encode(news) + b"\n", isinstance(news, m.Reading)
        await self._send({"type": "http.response.body", "body": line, "more_body": more})

    async def tell(self, done: int, total: int) -> None:
        if await self._request.is_disconnected():
            raise ClientDisconnect
        await self.say(m.Reading(done, total))

    async def outcome(self, reading: Awaitable[Taken], *, with_files: bool = False) -> m.UploadNews:
        """The last line, for `say`."""
        try:
            return _stored(await reading, with_files)
        except (Refusal, StoreError, ClientDisconnect) as error:
            if not self._begun:
                raise
            return m.Failed.of(refusal_for(error))


def _stored(taken: Taken, with_files: bool) -> m.Stored:
    remarks = [
        m.Remark(
            note.kind, note.file, note.row, str(note), note.cause.message_id, note.cause.params
        )
        for note in taken.notes[:MOST_NOTES]
    ]
    return m.Stored(taken.added, remarks, list(taken.files) if with_files else UNSET)


def language_of(request: Request) -> str:
    """The browser's first, which tells in what code page its computer writes."""
    return request.headers.get("accept-language", "").partition(",")[0].partition(";")[0].strip()


async def receive_file(request: Request, sent: UnnamedFile) -> None:
    services = registry_of(request).services
    most = services.limits.upload_bytes
    too_large = Refusal("too_large.upload", most=most / MB)
    if (length := int(request.headers.get("content-length", 0))) > most:
        raise too_large
    services.quota.check_disk(length)  # the temporary folder is often on the same one
    await write_body(request, partial(sent.open, "wb"), most, too_large)


async def write_body(
    request: Request, opening: Callable[[], IO[bytes]], most: int, too_large: Refusal
) -> None:
    size, held = 0, bytearray()
    try:
        with await asyncio.to_thread(opening) as file:
            async for chunk in request.stream():
                size += len(chunk)
                if size > most:
                    raise too_large
                held += chunk
                if len(held) >= STRIDE:
                    await asyncio.to_thread(file.write, held)
                    held = bytearray()
                    request.state.more_time()
            await asyncio.to_thread(file.write, held)
    except OSError as error:
        raise Refusal("not_stored.file", cause=str(error.strerror)) from error

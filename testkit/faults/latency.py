"""A TCP proxy on loopback that holds each byte back for half of a round trip, each way."""

import asyncio
from contextlib import asynccontextmanager, suppress

from testkit.site import LOOPBACK

CHUNK = 65_536


@asynccontextmanager
async def delaying_proxy(port, round_trip):
    """Yields its own port. `round_trip` is in milliseconds."""
    links = set()

    async def link(near_reader, near_writer):
        links.add(asyncio.current_task())
        with suppress(asyncio.CancelledError):
            far_reader, far_writer = await asyncio.open_connection(LOOPBACK, port)
            await asyncio.gather(
                _carry(near_reader, far_writer, round_trip / 2000),
                _carry(far_reader, near_writer, round_trip / 2000),
            )

    async with await asyncio.start_server(link, LOOPBACK, 0) as proxy:
        try:
            yield proxy.sockets[0].getsockname()[1]
        finally:
            for task in links:
                task.cancel()
            await asyncio.gather(*links)


async def _carry(reader, writer, delay):
    """Reads on while earlier bytes are held, so that delays do not add up."""
    clock, held = asyncio.get_running_loop().time, asyncio.Queue()

    async def take():
        with suppress(ConnectionError):
            while data := await reader.read(CHUNK):
                held.put_nowait((clock() + delay, data))
        held.put_nowait(None)

    async def give():
        while parcel := await held.get():
            due, data = parcel
            await asyncio.sleep(due - clock())
            if not writer.is_closing():
                writer.write(data)
        writer.close()

    try:
        await asyncio.gather(take(), give())
    finally:
        writer.close()

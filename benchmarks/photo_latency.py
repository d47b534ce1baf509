"""Whether `hard` bots that think in many rooms delay the taps of another room.

    python -m benchmarks.photo_latency [--rooms 20]

It runs `parlour serve` on loopback, with its worker processes and the real clock. In one room a
player moves a figure twenty times a second, and times each from sending to the acknowledgement,
which follows the store's sync. Each other room plays Pickpocket with three `hard` bots, and all
turn the sand together. Exits with 1 if the 99th percentile rises by over 20 ms while they search.
"""

import argparse
import asyncio
import sys
import time
from collections.abc import Awaitable
from itertools import count
from statistics import quantiles
from tempfile import TemporaryDirectory
from typing import Any

from testkit.client.http import open_room
from testkit.client.reconnecting import ReconnectingClient, always
from testkit.process.command import parlour_serve

BOTS = 3
BETWEEN_TAPS = 0.05  # seconds
QUIET = 25  # seconds, before the other rooms start and again after their photos
LONGEST_RUN = 900
MOST_DELAY = 20  # ms
HOST = 0  # the person's seat


async def opened(
    port: int, links: list[asyncio.Task[None]], levels: list[str]
) -> ReconnectingClient:
    code, (token,) = await open_room(port, "picture-perfect", 1)
    client = ReconnectingClient(always(port), code, token)
    links.append(asyncio.create_task(client.stay_connected()))
    for level in levels:
        await does(client, "add_bot", level=level)
    await does(client, "set_options", options={"mode": "pickpocket", "sand": 120})
    return client


async def does(client: ReconnectingClient, kind: str, **fields: Any) -> None:
    if (answer := await client.act({"type": kind, **fields})) != "done":
        raise RuntimeError(f"Room {client.code} refused {kind}: {answer}")


async def up_to_the_sand(client: ReconnectingClient) -> None:
    """The host does the least, and stops when only their "ready" is wanted for the theft."""
    await does(client, "start")
    while True:
        view = await client.until(lambda v: v["play"] and HOST in v["play"]["view"]["awaited"])
        game = view["play"]["view"]
        offers, ask = game["desk"]["offers"], game["phase"].get("ask")
        if game["round"] > game["rounds"]:
            await client.until(lambda view: view["play"]["view"]["awaited"] == [HOST])
            return
        if "stash" in offers:
            await does(client, "stash", envelope=game["desk"]["readable"][0])
        elif "choose" in offers:
            await does(client, "choose", picks=list(range(ask["count"])))
        elif "divide" in offers:
            items = [item for choice in ask["choices"] for item in choice["items"]]
            await does(client, "divide", stacks=[items[::2], items[1::2]])
        else:
            await does(client, "ready")


async def through_the_photos(client: ReconnectingClient) -> None:
    await does(client, "ready")
    await client.until(lambda view: len(view["play"]["view"]["phase"].get("finished", ())) == BOTS)


async def taps_during(client: ReconnectingClient, meanwhile: Awaitable[object]) -> list[float]:
    """In milliseconds."""
    waiting, times = asyncio.ensure_future(meanwhile), []
    for number in count():
        if waiting.done():
            break
        mat = {"poses": [{"figure": "ruby", "space": "A1", "nudge": number % 4}], "stacks": []}
        began = time.perf_counter()
        await does(client, "arrange", mat=mat)
        times.append(1000 * (time.perf_counter() - began))
        await asyncio.sleep(BETWEEN_TAPS)
    await waiting
    return times


async def run(port: int, rooms: int) -> tuple[list[float], list[float], list[float]]:
    links: list[asyncio.Task[None]] = []
    async with asyncio.timeout(LONGEST_RUN):
        tapper = await opened(port, links, ["easy"])
        others = [await opened(port, links, ["hard"] * BOTS) for _ in range(rooms)]
        await does(tapper, "start")
        await asyncio.sleep(QUIET)  # a new server first makes its spare boards
        quiet = await taps_during(tapper, asyncio.sleep(QUIET))
        playing = await taps_during(tapper, asyncio.gather(*map(up_to_the_sand, others)))
        searching = await taps_during(tapper, asyncio.gather(*map(through_the_photos, others)))
        quiet += await taps_during(tapper, asyncio.sleep(QUIET))
        for link in links:
            link.cancel()
    return quiet, playing, searching


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rooms", type=int, default=20)
    names, tails = ("idle", "playing their rounds", "searching for photos"), []
    rooms = parser.parse_args().rooms
    with TemporaryDirectory() as folder, parlour_serve(folder) as (_, url):
        samples = asyncio.run(run(int(url.rpartition(":")[2]), rooms))
    print(f"{'The other rooms are':24} taps  p50 ms  p99 ms  worst ms")
    for name, times in zip(names, samples, strict=True):
        marks = quantiles(times, n=100, method="inclusive")
        tails.append(marks[98])
        print(f"{name:24}{len(times):5}{marks[49]:8.1f}{marks[98]:8.1f}{max(times):10.1f}")
    return int(tails[-1] - tails[0] > MOST_DELAY)


if __name__ == "__main__":
    sys.exit(main())

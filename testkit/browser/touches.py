"""Fingers on a touch screen.

Touches go straight to Chromium's own socket. Sent through Playwright they take a quarter of a
core, which on a small machine the page would have to do without.
"""

import asyncio
import json
import math
import time
from collections.abc import Iterator, Sequence

import numpy as np
from playwright.async_api import CDPSession
from websockets.asyncio.client import connect

from testkit.hosting import free_port
from testkit.site import LOOPBACK

GESTURE = 2  # seconds
TOUCHES_A_SECOND = 120
SLOP = 16  # px that a finger slides before a browser takes it to be moving
PORT = free_port()
OPEN_TO_TOUCHES = f"--remote-debugging-port={PORT}"

Point = tuple[float, float]


async def touch_address(tools: CDPSession) -> str:
    """The address at which a page takes touches."""
    target = await tools.send("Target.getTargetInfo")
    return f"ws://{LOOPBACK}:{PORT}/devtools/page/{target['targetInfo']['targetId']}"


async def gesture(address: str, fingers: Sequence[list[Point]]) -> None:
    """Like a real screen, it does not wait for the page to deal with one touch before the next."""
    touches = list(_touches(fingers))
    async with connect(address, proxy=None, compression=None, max_queue=None) as socket:
        began = time.monotonic()
        for step, kind, points in touches:
            await asyncio.sleep(began + step / TOUCHES_A_SECOND - time.monotonic())
            tips = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
            touch = {"type": kind, "touchPoints": tips}
            await socket.send(
                json.dumps({"id": step, "method": "Input.dispatchTouchEvent", "params": touch})
            )
        for _ in touches:
            if error := json.loads(await socket.recv()).get("error"):
                raise RuntimeError(f"Chromium refused a touch: {error}")


def _touches(fingers: Sequence[list[Point]]) -> Iterator[tuple[int, str, list[Point]]]:
    steps, moving = GESTURE * TOUCHES_A_SECOND, False
    yield 0, "touchStart", [path[0] for path in fingers]
    for step in range(1, steps + 1):
        points = [_along(path, step / steps) for path in fingers]
        if moving := moving or math.dist(points[0], fingers[0][0]) > SLOP:
            yield step, "touchMove", points
    yield steps + 1, "touchEnd", []


def _along(path: list[Point], share: float) -> Point:
    marks = np.linspace(0, 1, len(path))
    x, y = (float(np.interp(share, marks, axis)) for axis in zip(*path, strict=True))
    return x, y

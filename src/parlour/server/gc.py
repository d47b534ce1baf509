"""Collects garbage a little and often, so that no table waits for it.

Python collects when the number of objects has grown. Play only replaces old objects with new, so
a busy server would go many seconds without, and then stop every table for a fifth of a second.
Its own schedule is switched off, since it also searches the whole heap more often. "Tuning" in
docs/reference/performance.md has what this saves.
"""

import asyncio
import gc
import sys

YOUNG_SECONDS = 0.25
YOUNG_BETWEEN_COUNTS = 40
COUNTS_BETWEEN_FULL = 60
GROWTH = 1.25  # of the heap, that is worth a full collection


async def collect_garbage() -> None:
    """For a process that is the server's own. It runs until it is cancelled."""
    gc.collect()
    gc.freeze()
    gc.disable()
    try:
        while True:
            await _collect_young_until_full_is_due(sys.getallocatedblocks())
            gc.collect()
    finally:
        gc.enable()


async def _collect_young_until_full_is_due(blocks: int) -> None:
    for _ in range(COUNTS_BETWEEN_FULL):
        for _ in range(YOUNG_BETWEEN_COUNTS):
            await asyncio.sleep(YOUNG_SECONDS)
            gc.collect(1)
        if sys.getallocatedblocks() > GROWTH * blocks:
            return

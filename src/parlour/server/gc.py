"""Collects garbage so that tables seldom wait for it.

A full collection stops every table, for a time that grows with their number. So a busy server
collects only young objects, often, and what lives longer has to go by its reference count alone:
no room, socket or request may be left in a reference cycle. See tests/server/test_cycles.py.
"""

import asyncio
import gc
import sys
from collections.abc import Sized

import psutil

YOUNG_SECONDS = 0.25
YOUNG_BETWEEN_LOOKS = 40
LOOKS_BETWEEN_FULL = 60
BUSY = 200  # connections, from which people would notice a full collection

# However busy it is, so that a cycle that nobody foresaw cannot fill the memory. Small objects are
# counted as well, because the memory that they gave back stays with the process.
MOST_NEW_BYTES = 256_000_000
MOST_NEW_OBJECTS = 4_000_000
BYTES_A_CONNECTION = 100_000  # allowed on top, since a server that fills up has no more garbage


async def collect_garbage(connections: Sized) -> None:
    """For a process that is the server's own. It runs until it is cancelled."""
    gc.collect()
    gc.freeze()
    gc.disable()
    try:
        while True:
            await _collect_young_until_full_is_due(connections)
            gc.collect()
    finally:
        gc.enable()


async def _collect_young_until_full_is_due(connections: Sized) -> None:
    process, looks = psutil.Process(), 0
    most_bytes = process.memory_info().rss + MOST_NEW_BYTES
    most_objects = sys.getallocatedblocks() + MOST_NEW_OBJECTS
    while looks < LOOKS_BETWEEN_FULL or len(connections) >= BUSY:
        for _ in range(YOUNG_BETWEEN_LOOKS):
            await asyncio.sleep(YOUNG_SECONDS)
            gc.collect(1)
        held = process.memory_info().rss - BYTES_A_CONNECTION * len(connections)
        if held > most_bytes or sys.getallocatedblocks() > most_objects:
            return
        looks += 1

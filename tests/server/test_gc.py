"""It takes over a process's collector, so each case has a process of its own."""

import subprocess
import sys

import pytest

from parlour.server.gc import BUSY

SCRIPT = """
import asyncio, gc, weakref
from parlour.server import gc as collector

collector.YOUNG_SECONDS = 0.001
collector.YOUNG_BETWEEN_LOOKS = collector.LOOKS_BETWEEN_FULL = 2
collector.MOST_NEW_BYTES, collector.MOST_NEW_OBJECTS = 50_000_000, 100_000

class Cycle:
    def __init__(self):
        self.itself = self

async def main():
    task = asyncio.create_task(collector.collect_garbage(range({connections})))
    await asyncio.sleep(0)
    cycle = Cycle()
    seen = weakref.ref(cycle)
    {meanwhile}
    del cycle
    young = gc.get_stats()[1]["collections"]
    while gc.get_stats()[1]["collections"] < young + 20:
        await asyncio.sleep(0.001)
    print("collected" if seen() is None else "kept")
    task.cancel()
    await asyncio.wait([task])
    assert gc.isenabled()

asyncio.run(main())
"""
GROWN_OLD = "gc.collect()"


def fate(connections, meanwhile):
    script = SCRIPT.format(connections=connections, meanwhile=meanwhile)
    return subprocess.check_output([sys.executable, "-c", script], text=True, timeout=60).strip()


def test_young_garbage_goes_without_a_full_collection():
    assert fate(BUSY, "pass") == "collected"


def test_old_garbage_goes_in_time_unless_the_server_is_busy():
    assert [fate(each, GROWN_OLD) for each in (BUSY - 1, BUSY)] == ["collected", "kept"]


@pytest.mark.parametrize("more", ["[str(n) for n in range(200_000)]", "b'x' * 100_000_000"])
def test_old_garbage_goes_on_a_busy_server_whose_memory_has_grown(more):
    assert fate(BUSY, f"{GROWN_OLD}; more = {more}") == "collected"


def test_growth_that_its_connections_explain_stops_no_table():
    assert fate(2000, f"{GROWN_OLD}; more = b'x' * 100_000_000") == "kept"

"""It takes over a process's collector, so each case has a process of its own."""

import subprocess
import sys

SCRIPT = """
import asyncio, gc, weakref
from parlour.server import gc as collector

collector.YOUNG_SECONDS = 0.001

class Cycle:
    def __init__(self):
        self.itself = self

async def until(condition):
    while not condition():
        await asyncio.sleep(0.001)

async def main():
    task = asyncio.create_task(collector.collect_garbage())
    await until(lambda: not gc.isenabled())
    cycle = Cycle()
    seen = weakref.ref(cycle)
    {meanwhile}
    del cycle
    await until(lambda: seen() is None)
    task.cancel()
    await until(gc.isenabled)
    print("collected")

asyncio.run(main())
"""
GROWN_OLD = "gc.collect()"
NO_ROUTINE_FULL = "collector.COUNTS_BETWEEN_FULL = 10**9"


def is_collected(meanwhile, setting=""):
    script = SCRIPT.format(meanwhile=meanwhile).replace("class Cycle", f"{setting}\nclass Cycle")
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    return done.stdout.strip() == b"collected"


def test_young_garbage_goes_without_a_full_collection():
    assert is_collected("pass", NO_ROUTINE_FULL)


def test_old_garbage_goes_when_the_heap_has_grown():
    assert is_collected(f"{GROWN_OLD}; more = [str(n) for n in range(10**6)]", NO_ROUTINE_FULL)


def test_old_garbage_goes_in_time_though_nothing_grows():
    assert is_collected(GROWN_OLD, "collector.COUNTS_BETWEEN_FULL = 2")

"""Sweeping takes over a process's collector, so each case has a process of its own."""

import subprocess
import sys

SWEPT = """
import asyncio, gc, weakref
from parlour.server import sweeping

sweeping.SWEEP_SECONDS = 0.001

class Knot:
    def __init__(self):
        self.itself = self

async def until(condition):
    while not condition():
        await asyncio.sleep(0.001)

async def main():
    task = asyncio.create_task(sweeping.sweep())
    await until(lambda: not gc.isenabled())
    knot = Knot()
    seen = weakref.ref(knot)
    {meanwhile}
    del knot
    await until(lambda: seen() is None)
    task.cancel()
    await until(gc.isenabled)
    print("collected")

asyncio.run(main())
"""
GROWN_OLD = "gc.collect()"
NO_ROUTINE_SEARCH = "sweeping.COUNTS_BETWEEN_SEARCHES = 10**9"


def swept(meanwhile, setting=""):
    script = SWEPT.format(meanwhile=meanwhile).replace("class Knot", f"{setting}\nclass Knot")
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    return done.stdout.strip() == b"collected"


def test_young_garbage_goes_without_a_search():
    assert swept("pass", NO_ROUTINE_SEARCH)


def test_old_garbage_goes_when_the_heap_has_grown():
    assert swept(f"{GROWN_OLD}; more = [str(n) for n in range(10**6)]", NO_ROUTINE_SEARCH)


def test_old_garbage_goes_in_time_though_nothing_grows():
    assert swept(GROWN_OLD, "sweeping.COUNTS_BETWEEN_SEARCHES = 2")

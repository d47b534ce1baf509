"""Prints the longest time for which all tables stood still, as a ratio to another checkout's.

python -m benchmarks.stall PATH [--rooms 500] [--seconds 630]

PATH has been built with `make .venv/tools`. Each checkout runs its own `benchmarks.load evening`,
one after the other. Meanwhile the host of one more room locks and unlocks it, again and again. Each
of those waits for the event loop and for the store, so the longest time between two answers is a
little more than the longest stall.
"""

import argparse
import gc
import subprocess
import sys
import time
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace

import psutil

from testkit.party import Party
from testkit.process.server import ROOT

PAUSE = 0.01  # seconds, so that this room adds only a tenth to the load
MARK = "timing"


def gaps(pid: int, seconds: float) -> list[float]:
    """The longest first."""
    sockets = psutil.Process(pid).net_connections()
    host, port = next(each.laddr for each in sockets if each.status == psutil.CONN_LISTEN)
    with closing(Party(SimpleNamespace(url=f"http://{host}:{port}"))) as party:
        ada, answers = party.join("Ada"), [time.perf_counter()]
        while answers[-1] < answers[0] + seconds:
            ada.does("lock", locked=bool(len(answers) % 2))
            answers.append(time.perf_counter())
            time.sleep(PAUSE)
    return sorted((later - earlier for earlier, later in pairwise(answers)), reverse=True)


def longest_stall(python: str, checkout: Path, rooms: int, seconds: int) -> float:
    line = [python, "-u", "-m", "benchmarks.load", "evening", f"--rooms={rooms}"]
    line += [f"--seconds={seconds + 5}", f"--watch=echo {MARK} {{pid}}"]
    with subprocess.Popen(line, cwd=checkout, stdout=subprocess.PIPE, text=True) as load:
        pid = next(int(each.split()[1]) for each in load.stdout if each.startswith(MARK))
        found = gaps(pid, seconds)
        print(load.stdout.read())
    longest = ", ".join(f"{1000 * gap:.0f}" for gap in found[:5])
    print(f"{checkout}: the longest of {len(found):,} gaps were {longest} ms\n", flush=True)
    return found[0]


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare stalls with those of another checkout.")
    parser.add_argument("path", type=Path)
    parser.add_argument("--rooms", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=630)
    given = parser.parse_args()
    gc.disable()  # a collection here would be taken for one of the server's
    other, size = given.path.absolute(), (given.rooms, given.seconds)
    theirs = longest_stall(str(other / ".venv/bin/python"), other, *size)
    print(f"Ratio: {longest_stall(sys.executable, ROOT, *size) / theirs:.2f}")


if __name__ == "__main__":
    main()

"""Kills the server again and again under rooms in play, and checks that no game is the worse.

python -m benchmarks.faults [--rooms 100] [--kills 50] [--seed 1]

It runs the real app on loopback, and exits with 1 if an acknowledged action is lost, an action is
applied twice or a game does not finish.
"""

import argparse
import asyncio
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from testkit.faults.crashes import crash_repeatedly

SPEED = 10  # of the server's clock
THINKING = 0.4  # real seconds, at most, before each move
FAULTS_SHOWN = 10


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rooms", type=int, default=100)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()

    began = time.monotonic()
    with TemporaryDirectory() as folder:
        run = crash_repeatedly(Path(folder), speed=SPEED, thinking=THINKING, **vars(asked))
        faults, counts = asyncio.run(run)
    print(f"{asked.rooms} rooms, {time.monotonic() - began:.0f} s")
    kinds = Counter({"lost": 0, "applied twice": 0, "unfinished": 0})
    kinds.update(kind for kind, _ in faults)
    for name, count in (*sorted(counts.items()), *kinds.items()):
        print(f"{count:8,}  {name}")
    for kind, description in faults[:FAULTS_SHOWN]:
        print(f"{kind}: {description}", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())

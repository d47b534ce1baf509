"""Kills one of three nodes under rooms in play, and times how soon they carry on.

python -m benchmarks.nodes [--rooms 60] [--rounds 5]

It runs `parlour serve` three times, with PostgreSQL and nginx, all on loopback. It exits with 1 if
an acknowledged action is lost, one is applied twice, or a room takes more than 10 s.
"""

import argparse
import asyncio
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from testkit.faults.failover import Failover
from testkit.postgres import Postgres
from testkit.process.cluster import Cluster

THINKING = 2  # seconds, at most, before each move
LONGEST = 10  # seconds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rooms", type=int, default=60)
    parser.add_argument("--rounds", type=int, default=5)
    asked = vars(parser.parse_args())

    with (
        TemporaryDirectory() as folder,
        Postgres() as postgres,
        Cluster(Path(folder), postgres.url()) as cluster,
    ):
        failover = Failover(cluster, THINKING)
        faults = asyncio.run(failover.run(**asked))
    driver, seconds = failover.driver, failover.seconds
    print(f"{len(driver.rooms)} rooms, {len(failover.at(failover.victim))} on the node killed")
    print(f"{sum(room.moves for room in driver.rooms):,} moves acknowledged")
    print(f"{sum(client.resent for client in driver.clients):,} actions sent again")
    for stage, times in seconds.items():
        print(f"Node {stage}: {median(times):.2f} s median, {max(times):.2f} s at worst")
    print(f"{len(faults)} faults")
    for fault in faults:
        print(*fault, sep=": ", file=sys.stderr)
    return 1 if faults or max(map(max, seconds.values())) > LONGEST else 0


if __name__ == "__main__":
    sys.exit(main())

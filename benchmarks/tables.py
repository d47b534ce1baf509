"""Times the home page's one request, for tables that each hold a paused game of four.

    python -m benchmarks.tables [--tables 30 100 300 1000]

It fails if a table costs half as much again in a longer list as in the first.
"""

import argparse
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import httpx

from testkit.party import Party, http_client
from testkit.site import Site

REQUESTS = 21


def paused_table(site: Site) -> tuple[str, str]:
    """Its code, and its owner's token."""
    with closing(Party(site)) as party:
        ada, _ = party.start(bots=2)
        ada.does("pause")
        return party.code, ada.token


def timed(http: httpx.Client, tokens: dict[str, str]) -> tuple[float, int]:
    """Milliseconds and bytes."""
    began = time.perf_counter()
    reply = http.post("/api/tables", json={"tokens": tokens})
    took = time.perf_counter() - began
    assert [table["state"] for table in reply.json()["tables"]] == ["paused"] * len(tokens)
    return took * 1000, len(reply.content)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the home page's list of tables.")
    parser.add_argument("--tables", type=int, nargs="+", default=[30, 100, 300, 1000])
    counts = parser.parse_args().tables
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site:
        held = [paused_table(site) for _ in range(max(counts))]
        site.restart()  # so that none is in memory
        with http_client(site.url) as http:
            # In turn, so that a busy moment falls on all alike.
            rounds = [[timed(http, dict(held[:n])) for n in counts] for _ in range(REQUESTS)]
    print("tables  median ms  ms a table  answer kB")
    costs = []
    for count, runs in zip(counts, zip(*rounds, strict=True), strict=True):
        median = statistics.median(took for took, _ in runs)
        costs.append(median / count)
        print(f"{count:6} {median:10.1f} {costs[-1]:11.3f} {runs[0][1] / 1000:10.0f}")
    if max(costs) > 1.5 * costs[0]:
        sys.exit("The cost is more than linear.")


if __name__ == "__main__":
    main()

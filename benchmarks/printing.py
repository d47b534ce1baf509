"""Times `parlour print` from a cold start, and weighs what it writes.

    python -m benchmarks.printing [--seeds 3]

It fails if a set takes over 30 s or 25 MB. CPU time and memory are not measured on Windows.
"""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from parlour.games.pictureka.board.board import Density

MOST_SECONDS, MOST_MEGABYTES = 30, 25


def measure(seed: int, density: Density) -> tuple[float, float, float, float]:
    """Wall seconds, CPU seconds, and the megabytes of the file and of peak memory."""
    with TemporaryDirectory() as folder:
        out = Path(folder, "set.pdf")
        flags = ["--out", str(out), "--seed", str(seed), "--density", density]
        started = time.perf_counter()
        command = [sys.executable, "-m", "parlour", "print", *flags]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
            cpu = memory = float("nan")
            if sys.platform != "win32":
                usage = os.wait4(process.pid, 0)[2]
                cpu = usage.ru_utime + usage.ru_stime
                memory = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
        return time.perf_counter() - started, cpu, out.stat().st_size / 1e6, memory


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure print and play.")
    parser.add_argument("--seeds", type=int, default=3, help="sets to make for each row")
    parser.add_argument("--density", type=Density, action="append", help="by default, crowded")
    arguments = parser.parse_args()
    print("| Density | Wall s | CPU s | File MB | Peak MB |\n|---|---|---|---|---|")
    within = True
    for density in arguments.density or [Density.CROWDED]:
        runs = [measure(seed, density) for seed in range(arguments.seeds)]
        columns = list(zip(*runs, strict=True))
        cells = (f"{median(each):.1f} ({max(each):.1f})" for each in columns)
        print(f"| {density} | {' | '.join(cells)} |", flush=True)
        within &= max(columns[0]) <= MOST_SECONDS and max(columns[2]) <= MOST_MEGABYTES
    if not within:
        sys.exit(f"A set took over {MOST_SECONDS} s or {MOST_MEGABYTES} MB.")


if __name__ == "__main__":
    main()

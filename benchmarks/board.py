"""Prints what a board costs at each density, each one made in a cold process.

    python benchmarks/board.py [--seeds 5]

CPU time includes starting Python and importing. Peak memory is not measured on Windows.
"""

import argparse
import json
import subprocess
import sys
import time
from statistics import mean, median

from parlour.games.pictureka.board.board import Density


def peak_megabytes() -> float:
    if sys.platform == "win32":
        return float("nan")
    import resource

    bytes_per_unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * bytes_per_unit / 1e6


def measure_here(seed: int, density: Density, drawn: bool) -> dict[str, float]:
    from parlour.games.pictureka.board.make import make_board

    board, faces = make_board(seed, density, drawn=drawn)
    return {
        "seconds": time.process_time(),
        "megabytes": peak_megabytes(),
        "face": mean(map(len, faces.values())) / 1000 if drawn else 0,
        "card": mean(len(card.image) for card in board.cards) / 1000,
    }


def measure_cold(seed: int, density: Density, drawn: bool) -> dict[str, float]:
    command = [sys.executable, __file__, "--one", json.dumps([seed, density, drawn])]
    figures: dict[str, float] = json.loads(subprocess.check_output(command))
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the board maker.")
    parser.add_argument("--seeds", type=int, default=5, help="boards to make for each row")
    parser.add_argument("--one", type=json.loads, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.one:
        seed, density, drawn = arguments.one
        print(json.dumps(measure_here(seed, Density(density), drawn)))
        return
    print("density   drawn  CPU s: median (range)  peak MB  kB a face  kB a card")
    for density in Density:
        for drawn in (True, False):
            runs = [measure_cold(seed, density, drawn) for seed in range(arguments.seeds)]
            seconds, megabytes, face, card = (
                [run[figure] for run in runs] for figure in ("seconds", "megabytes", "face", "card")
            )
            print(
                f"{density:9} {'yes' if drawn else 'no':5} "
                f"{median(seconds):10.2f} ({min(seconds):.2f}-{max(seconds):.2f}) "
                f"{max(megabytes):8.0f} {mean(face):10.0f} {mean(card):10.1f}"
            )


if __name__ == "__main__":
    main()

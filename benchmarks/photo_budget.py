"""How near the standard search for the best photo comes to one with thirty times the budget.

    python -m benchmarks.photo_budget [--cases 12]

The cases are the envelopes at the end of two-player games, classic and Pickpocket in turn. Exits
with 1 if in any of them the standard search scores under 95% of the long one.
"""

import argparse
import sys
from collections.abc import Callable
from functools import partial
from statistics import median
from time import process_time

from msgspec.structs import replace

from benchmarks.photo_optimum import Case
from benchmarks.picture_perfect import ended
from parlour.engine.types import Level
from parlour.games.picture_perfect.model.actions import Snap
from parlour.games.picture_perfect.pieces.decorations import set_for
from parlour.games.picture_perfect.pieces.options import Mode, Options
from parlour.games.picture_perfect.solver.best import STANDARD, best_photo
from parlour.games.picture_perfect.solver.brief import Belief, Brief
from parlour.games.picture_perfect.solver.composing import shoot

# Thirty times the tries: six fresh starts, each five times as long.
LONG = replace(
    STANDARD,
    seating=5 * STANDARD.seating,
    framing=5 * STANDARD.framing,
    finishing=5 * STANDARD.finishing,
    runs=6 * STANDARD.runs,
)
ENOUGH = 0.95


def timed(search: Callable[[], Snap]) -> tuple[Snap, float]:
    began = process_time()
    return search(), process_time() - began


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--cases", type=int, default=12)
    rows = []
    print("mode        standard  30 times   share   CPU s  CPU s, 30 times")
    for number in range(parser.parse_args().cases):
        mode = (Mode.CLASSIC, Mode.PICKPOCKET)[number % 2]
        state = ended(Options(mode), [Level.EASY] * 2, number).state
        case, kit, owned = Case(state.envelopes, state.thieves), state.kit, set_for(0)
        guests, letters, thieves = tuple(case.envelopes), case.letters, case.thieves
        quick, seconds = timed(partial(best_photo, kit, letters, thieves, owned, number))
        brief = Brief(kit, guests, thieves, owned, letters, Belief(), LONG, -1 - number)
        slow, longer = timed(partial(shoot, brief))
        standard, long = (case.photographed(kit, s.mat, s.camera) for s in (quick, slow))
        rows.append((standard, long, standard / long, seconds))
        print(
            f"{mode:12}{standard:8}{long:10}{standard / long:8.1%}{seconds:8.1f}{longer:17.1f}",
            flush=True,
        )
    standards, longs, shares, times = zip(*rows, strict=True)
    print(
        f"In all {sum(standards) / sum(longs):.1%}, and at worst {min(shares):.1%}; "
        f"a standard search takes a median of {median(times):.1f} CPU seconds."
    )
    return int(min(shares) < ENOUGH)


if __name__ == "__main__":
    sys.exit(main())

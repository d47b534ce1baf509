"""Times the replay and the restoring of long Pictureka! games: 40 seats, 30 taps a second.

    python -m benchmarks.replay [--entries 805 1606 3169 80000] [--kinds race buzzes]

Memory is the most that Python holds while it makes the replay, beyond the log.
"""

import argparse
import time
import tracemalloc
from collections.abc import Callable

from msgspec import json

from parlour.games.pictureka.game import PICTUREKA
from parlour.rooms.play.play import Play
from parlour.rooms.replays.replay import replay_of
from parlour.store.store import StoredGame
from testkit.games.logs import stored_game
from testkit.games.long_games import KINDS, long_game


def cpu_seconds(read: Callable[[int, StoredGame], object], stored: StoredGame) -> float:
    began = time.process_time()
    read(1, stored)
    return time.process_time() - began


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure replays of long games.")
    parser.add_argument("--entries", type=int, nargs="+", default=[805, 1606, 3169, 80_000])
    parser.add_argument("--kinds", nargs="+", choices=list(KINDS), default=list(KINDS))
    arguments = parser.parse_args()
    material = PICTUREKA.material.prepare("standard", 1, True)
    print("kind               entries  replay s  peak MB   steps  JSON MB  restore s")
    for kind in arguments.kinds:
        for length in arguments.entries:
            players, entries = long_game(PICTUREKA.unpack(material), kind, length)
            stored = stored_game(PICTUREKA, material, players, entries)
            replaying, restoring = (
                cpu_seconds(read, stored) for read in (replay_of, Play.restored)
            )
            tracemalloc.start()
            replay = replay_of(1, stored)
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            assert replay
            steps = len(json.decode(replay)["steps"])
            print(
                f"{kind:17} {len(entries):8} {replaying:9.2f} {peak / 1e6:8.1f} {steps:7} "
                f"{len(replay) / 1e6:8.2f} {restoring:10.2f}",
                flush=True,
            )


if __name__ == "__main__":
    main()

"""Parlour as `parlour serve` builds it, with its limits lifted and the toy game added.

python -m benchmarks.load.launcher DATA_FOLDER SPEED [MATERIALS_FILE]

Without materials, boards come from the real pool. Like the peers, it prints its loopback port,
collects its garbage at each line of standard input, and ends when that input does.
"""

import gc
import os
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import closing
from itertools import cycle
from pathlib import Path

from msgspec import msgpack

from parlour.engine.chance import Chance
from parlour.engine.game import AnyGame
from parlour.engine.material import Material
from parlour.engine.types import Millis
from parlour.games.registry import GAMES
from parlour.jobs.materials import MaterialPool
from parlour.jobs.pool import WorkerPool
from parlour.rooms.registry import Registry
from parlour.rooms.services.clock import Alarm, SteadyClock
from parlour.rooms.services.services import Services
from parlour.server.app import build_app, web_server
from parlour.store.sqlite.store import SqliteStore
from testkit.client.raw_socket import LOOPBACK
from testkit.limits import LIFTED
from testkit.load.toy_game import QUILT


class HurriedClock:
    """Shortens a game's pauses, so that a few rooms can keep the server busy."""

    def __init__(self, speed: int) -> None:
        self._speed, self._steady = speed, SteadyClock()

    def now(self) -> Millis:
        return self._steady.now() * self._speed

    def call_at(self, when: Millis, ring: Callable[[], object]) -> Alarm:
        return self._steady.call_at(-(-when // self._speed), ring)


class FileMaterials:
    """Hands out in turn the materials that the players have been shown."""

    def __init__(self, path: Path) -> None:
        materials = msgpack.decode(path.read_bytes(), type=dict[str, list[Material]])
        self._turns = {game: cycle(each) for game, each in materials.items()}

    def expect(self, game: AnyGame, recipe: str) -> None:
        pass

    async def take(self, game: AnyGame, recipe: str, room: str) -> Material:
        return next(self._turns[game.id])


def _heed_parent() -> None:
    for _ in sys.stdin:
        gc.collect()
        print("collected", flush=True)
    os._exit(0)


def serve(folder: Path, speed: int, materials: Path | None) -> None:
    GAMES[QUILT.id] = QUILT
    threading.Thread(target=_heed_parent, daemon=True).start()
    listener = socket.create_server((LOOPBACK, 0), backlog=1024)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    with listener, closing(SqliteStore(folder)) as store, closing(WorkerPool()) as workers:
        chance = Chance()
        source = FileMaterials(materials) if materials else MaterialPool(workers, chance, store)
        clock = SteadyClock() if speed == 1 else HurriedClock(speed)
        registry = Registry(Services(store, source, workers, clock, chance, limits=LIFTED))
        server = web_server(build_app(registry, LOOPBACK))
        print(listener.getsockname()[1], flush=True)
        server.run([listener])


if __name__ == "__main__":
    serve(Path(sys.argv[1]), int(sys.argv[2]), Path(sys.argv[3]) if sys.argv[3:] else None)

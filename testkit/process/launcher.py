"""The real app as a process of its own, with ready-made material and a clock of any speed.

python -m testkit.process.launcher DATA_FOLDER MATERIALS_FILE SPEED

It prints its loopback port, and ends when its standard input does.
"""

import asyncio
import logging
import os
import socket
import sys
import threading
import time
from contextlib import closing
from pathlib import Path

from msgspec import msgpack

from parlour.engine.chance import Chance
from parlour.engine.material import Material
from parlour.rooms.registry import Registry
from parlour.rooms.services.clock import SteadyClock
from parlour.rooms.services.services import Services
from parlour.server.app import build_app, web_server
from parlour.store.sqlite.folder_lock import folder_locked
from parlour.store.sqlite.store import SqliteStore
from testkit.materials import ThreadRunner
from testkit.site import LOOPBACK


class FastClock:
    def __init__(self, speed):
        self._rate = speed * 1000  # of its milliseconds to a real second
        self._origin = time.monotonic()

    def now(self):
        return int((time.monotonic() - self._origin) * self._rate)

    def call_at(self, when, ring):
        return asyncio.get_running_loop().call_later(max(when - self.now(), 0) / self._rate, ring)


class FileMaterials:
    """One material for each game, read from a file so that a restart makes nothing."""

    def __init__(self, path):
        self._materials = msgpack.decode(path.read_bytes(), type=dict[str, Material])

    def expect(self, game, recipe):
        pass

    async def take(self, game, recipe, room):
        return self._materials[game.id]


def _end_with_parent():
    sys.stdin.read()
    os._exit(1)


def serve(folder, materials, speed):
    logging.basicConfig(level=logging.WARNING)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    clock = SteadyClock() if speed == 1 else FastClock(speed)
    listener = socket.create_server((LOOPBACK, 0), backlog=1024)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    with listener, closing(SqliteStore(folder)) as store, folder_locked(folder):
        registry = Registry(
            Services(store, FileMaterials(materials), ThreadRunner(), clock, Chance())
        )
        server = web_server(build_app(registry, LOOPBACK))
        print(listener.getsockname()[1], flush=True)
        server.run([listener])


if __name__ == "__main__":
    serve(Path(sys.argv[1]), Path(sys.argv[2]), float(sys.argv[3]))

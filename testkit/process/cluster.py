"""Three `parlour serve` processes on one database, behind nginx as docs/host/nodes.md has it."""

import asyncio
import subprocess
from contextlib import ExitStack, closing, suppress
from itertools import product

import httpx
from msgspec.structs import replace

from parlour.games.registry import GAMES
from parlour.jobs.materials import label
from parlour.store.postgres.store import PostgresStore
from parlour.store.store import Change, NewGame
from testkit.hosting import eventually, free_port
from testkit.materials import RECIPES, material
from testkit.nginx import Proxy
from testkit.party import http_client
from testkit.process.command import serve_command
from testkit.site import LOOPBACK

ADDRESSES = ("10.0.0.1:8920", "10.0.0.2:8920", "10.0.0.3:8920")  # on the page; never dialled
COPIES = 10  # of each game's material, as a room borrows none twice


class Node:
    def __init__(self, folder, database):
        self.port = free_port()
        self.process = None
        self._command = [*serve_command(folder, self.port), "--database", database]
        self._log = folder / f"{self.port}.errors"

    @property
    def errors(self):
        return self._log.read_text(encoding="utf-8")

    def start(self):
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(self._command, stdout=subprocess.DEVNULL, stderr=log)

    def is_ready(self):
        assert self.process.poll() is None, self.errors
        with http_client(f"http://{LOOPBACK}:{self.port}") as http, suppress(httpx.TransportError):
            return http.get("/healthz").is_success
        return False

    def come_back(self):
        self.start()
        eventually(self.is_ready)

    def kill(self):
        """SIGKILL, so that nothing is flushed or closed."""
        self.process.kill()
        self.process.wait()


class Cluster:
    """The nodes share one data folder, and start at once on an empty database."""

    def __init__(self, folder, database):
        self.database = database
        self.nodes = [Node(folder, database) for _ in ADDRESSES]
        ports = (node.port for node in self.nodes)
        self.proxy = Proxy("host/nodes.md", dict(zip(ADDRESSES, ports, strict=True)))

    def __enter__(self):
        with ExitStack() as stack:
            for node in self.nodes:
                node.start()
                stack.callback(node.kill)
            stack.enter_context(self.proxy)
            self.http = stack.enter_context(http_client(self.proxy.url))
            for node in self.nodes:
                eventually(node.is_ready)
            self._lend_materials()
            self._running = stack.pop_all()
        return self

    def __exit__(self, *error):
        self._running.close()

    def _lend_materials(self):
        """So that no game waits for the nodes to draw, which a busy machine puts last."""
        with closing(PostgresStore(self.database)) as store:
            for (game, recipe), copy in product(RECIPES.items(), range(COPIES)):
                made = replace(material(game, recipe, 1, False), hash=f"{copy}{game}")
                lent = NewGame(1, b"", made, label(GAMES[game], recipe))
                asyncio.run(store.commit(Change(made.hash, 0, b"{}", lent)))

    def node_of(self, code):
        """The one that answers for this room now."""
        tried = self.http.get(f"/api/rooms/{code}").raise_for_status().headers["x-tried"]
        return next(node for node in self.nodes if tried.endswith(f":{node.port}"))

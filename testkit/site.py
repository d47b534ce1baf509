"""The real app on a loopback port, with the test's own clock, chance and materials."""

import asyncio
import os
import socket
import sys
import threading
from concurrent.futures import Future, wait
from contextlib import closing
from datetime import date
from traceback import format_stack

from parlour.engine.chance import Chance
from parlour.rooms.registry import Registry
from parlour.rooms.services.services import Services
from parlour.rooms.services.sleep import SleepWatch
from parlour.server.app import build_app, web_server
from parlour.store.sqlite.store import SqliteStore
from testkit.clock import HandClock
from testkit.limits import LIFTED
from testkit.materials import ReadyMaterials, ThreadRunner

LOOPBACK = "127.0.0.1"
PATIENCE = int(os.environ.get("TEST_PATIENCE", 60))  # seconds; only a failing test waits so long


class Site:
    """`bound_to` is what the app is told. It always listens on loopback alone.

    Rates are lifted unless `limits` are given, because a hand clock never refills an allowance.
    `settings` are further arguments of `build_app`.
    """

    def __init__(
        self,
        folder,
        clock=None,
        chance=None,
        materials=None,
        *,
        public_url=None,
        bound_to=LOOPBACK,
        limits=LIFTED,
        keep_days=None,
        **settings,
    ):
        self.folder = folder
        self.clock = clock or HandClock()
        self.chance = chance or Chance(1)
        self.materials = materials or ReadyMaterials(drawn=False)
        self.workers = ThreadRunner()
        self.port = 0
        self.public_url = public_url
        self.limits = limits
        self.machine_times = (0, 0)  # monotonic and wall, in seconds; a jump is a sleep
        self.today = date(2027, 3, 14)
        self._keep_days = keep_days
        self._settings = {"bound_to": bound_to, **settings}
        self._thread = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()

    @property
    def url(self):
        """With no closing slash."""
        return f"http://{LOOPBACK}:{self.port}"

    def advance(self, ms):
        """Moves the hand clock, and returns once all that fell due has happened."""
        self.run(self.clock.advance(ms))

    def room(self, code):
        """The server's own Room: `.play.match.state` holds the answers."""
        return self.run(self.registry.room(code))

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    def restart(self):
        self.stop()
        self.start()

    def start(self):
        ready = Future()
        self._thread = threading.Thread(target=self._serve, args=(ready,), daemon=True)
        self._thread.start()
        if not wait([ready], PATIENCE).done:
            stack = format_stack(sys._current_frames()[self._thread.ident])
            raise TimeoutError(f"The server's start is stuck at\n{''.join(stack)}")
        self._loop, self._closing = ready.result()

    def stop(self):
        if thread := self._thread:
            self._thread = None
            self._loop.call_soon_threadsafe(self._closing.set)
            thread.join(PATIENCE)
            assert not thread.is_alive(), "the server did not close"

    def _serve(self, ready):
        async def until_stopped():
            stopping = asyncio.Event()
            ready.set_result((asyncio.get_running_loop(), stopping))
            await stopping.wait()

        try:
            listener = socket.create_server((LOOPBACK, self.port))
            with listener, closing(SqliteStore(self.folder)) as store:
                self.port = listener.getsockname()[1]
                sleep = SleepWatch(lambda: self.machine_times)
                services = Services(
                    store,
                    self.materials,
                    self.workers,
                    self.clock,
                    self.chance,
                    self.limits,
                    sleep,
                    lambda: self.today,
                )
                self.registry = Registry(services, self._keep_days)
                app = build_app(self.registry, public_url=self.public_url, **self._settings)
                self.server = server = web_server(app)
                server.main_loop = until_stopped  # uvicorn's own looks up only ten times a second
                server.run([listener])
                assert ready.done(), "the server ended before it served"
        except BaseException as error:
            if ready.done():
                raise
            ready.set_exception(error)

"""The line from a server to its PostgreSQL, which a test can break at the worst moment."""

import socket
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from urllib.parse import urlsplit

import pytest

from testkit.site import LOOPBACK

CHUNK = 65_536


class Wire(ThreadingTCPServer):
    """`url` is the database's, by way of this. `sent` has all that went to it."""

    daemon_threads = True

    def __init__(self, database):
        super().__init__((LOOPBACK, 0), _Link)
        self.far_port = urlsplit(database).port
        self.url = database.replace(f":{self.far_port}/", f":{self.server_address[1]}/")
        self.sent = []
        self.fault = None
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def cut_at(self, words, *, delivered):
        """Once, when these words are next sent: before they arrive, or before their answer does."""
        self.fault = (words, delivered)


class _Link(BaseRequestHandler):
    doomed = False

    def handle(self):
        wire = self.server
        with socket.create_connection((LOOPBACK, wire.far_port)) as far, suppress(OSError):
            threading.Thread(target=self._carry_back, args=(far,), daemon=True).start()
            while data := self.request.recv(CHUNK):
                if (fault := wire.fault) and fault[0] in data:
                    wire.fault, self.doomed = None, True
                    if not fault[1]:
                        break
                wire.sent.append(data)
                far.sendall(data)
            far.shutdown(socket.SHUT_RDWR)

    def _carry_back(self, far):
        with suppress(OSError):
            while (data := far.recv(CHUNK)) and not self.doomed:
                self.request.sendall(data)
            self.request.shutdown(socket.SHUT_RDWR)


@pytest.fixture
def wire(database):
    with Wire(database) as wire:
        yield wire

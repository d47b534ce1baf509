"""A program that talks to a room as a browser does."""

import json
from contextlib import ExitStack
from copy import deepcopy
from itertools import count

from websockets.sync.client import connect

from testkit.site import PATIENCE

_ids = count(1)


def patched(view, changes):
    """Written from docs/interfaces.md, and as strict as it allows."""
    root = [deepcopy(view)]
    for path, *value in changes:
        holder, key = root, 0
        for step in path:
            holder, key = holder[key], step
        if not value:
            assert isinstance(holder, dict)
            del holder[key]
        elif isinstance(holder, list) and key == len(holder):
            holder.append(*value)
        else:
            (holder[key],) = value
    return root[0]


class Device:
    """An open socket. It answers pings only when the test says so."""

    def __init__(self, url, code, token=None, **how):
        """`how` goes to `connect`: an origin, headers, TLS or a socket."""
        self.token = token
        self.heard = []
        self.version = self.view = None
        self._open = ExitStack()
        address = f"{url.replace('http', 'ws', 1)}/api/rooms/{code}/socket"
        self.socket = self._open.enter_context(connect(address, proxy=None, max_queue=None, **how))

    def close(self):
        self._open.close()

    def hello(self, **fields):
        """The server's first message."""
        self.send({"type": "hello", "token": self.token, **fields})
        return self.receive()

    def send(self, message):
        self.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))

    def receive(self):
        text = self.socket.recv(PATIENCE)
        self.heard.append(text)
        message = json.loads(text)
        if message["type"] == "view":
            self.version, self.view = message["version"], message["view"]
        elif message["type"] == "patch":
            assert message["version"] > self.version
            self.version, self.view = message["version"], patched(self.view, message["changes"])
        return message

    def next(self, *types):
        while (message := self.receive())["type"] not in types:
            pass
        return message

    def until(self, condition):
        while not condition(self.view):
            self.receive()
        return self.view

    def post(self, kind, /, *, id=None, seat=None, reaction=None, **fields):
        """Sends an action without waiting for its answer."""
        id = f"action-{next(_ids)}" if id is None else id
        action = {"type": kind, **fields}
        self.send({"type": "act", "id": id, "action": action, "seat": seat, "reaction": reaction})
        return id

    def answer(self, id):
        """Either "done" or the code of the refusal."""
        message = self.next("done", "refused")
        assert message["id"] == id, f"{message} is not the answer to {id}"
        if message["type"] == "done":
            return "done"
        assert message["message"].endswith(".")
        return message["error"]

    def tries(self, kind, /, **fields):
        return self.answer(self.post(kind, **fields))

    def does(self, kind, /, **fields):
        answer = self.tries(kind, **fields)
        assert answer == "done", f"{kind} was refused: {answer}"

    def look(self):
        """The view, once all that the server has sent so far is read."""
        self.send({"id": "look"})  # not a message, so it is answered at once and does nothing
        assert self.answer("look") == "malformed"
        return self.view

    @property
    def phase(self):
        return self.look()["play"]["view"]["phase"]

    @property
    def clock(self):
        return self.look()["play"]["clock"]

    @property
    def names(self):
        return [seat["name"] for seat in self.look()["seats"]]

    def chair(self, name):
        return next(seat["chair"] for seat in self.look()["seats"] if seat["name"] == name)

"""A client's side of the socket, with no I/O. It is as strict as the Interfaces page."""

from itertools import count


def apply_patch(view, changes):
    """In place, as a copy of each view is too slow for hundreds of clients. Returns the view."""
    root = [view]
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


def socket_path(code):
    return f"/api/rooms/{code}/socket"


def pong(ping):
    return {"type": "pong", "id": ping["id"]}


def verdict(answer):
    """Either "done" or the code of the refusal."""
    return answer.get("error", "done")


class Client:
    """Makes the messages to send, and keeps the view that those received add up to."""

    def __init__(self, token=None):
        self.token = token
        self.version = self.view = None
        self._ids = count(1)

    def hello_message(self, **fields):
        return {"type": "hello", "token": self.token, **fields}

    def act_message(self, action, id=None, **fields):
        id = next(self._ids) if id is None else id
        return {"type": "act", "id": id, "action": action, **fields}

    def take(self, message):
        if message["type"] == "view":
            self.version, self.view = message["version"], message["view"]
        elif message["type"] == "patch":
            assert message["version"] > self.version
            self.version, self.view = message["version"], apply_patch(self.view, message["changes"])

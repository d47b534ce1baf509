"""Servers with settings of their own, and callers from other addresses."""

import socket
import time
from contextlib import ExitStack, closing

import pytest

from parlour.rooms.services.limits import DAY
from testkit.party import Party
from testkit.site import LOOPBACK, PATIENCE, Site


@pytest.fixture
def hosted(tmp_path, caplog):
    """Starts a Site with these settings and gives a Party at it. It may log no traceback."""
    with ExitStack() as stack:

        def start(**settings):
            site = stack.enter_context(Site(tmp_path / "data", **settings))
            return stack.enter_context(closing(Party(site)))

        yield start
    records = caplog.get_records("call") + caplog.records
    assert [caplog.handler.format(record) for record in records if record.exc_info] == []


def free_port():
    """For a program that must be told its port."""
    with socket.create_server((LOOPBACK, 0)) as probe:
        return probe.getsockname()[1]


def forwarded(address):
    """What a proxy on loopback would add. Nothing ever connects to the address."""
    return {"x-forwarded-for": address}


def outcome(reply):
    """The code of a refusal, or else the status."""
    return reply.json()["error"] if reply.is_error else reply.status_code


def greeting(device):
    """Either "view" or the code of the refusal."""
    message = device.hello()
    return message.get("error", message["type"])


def growing_old(days, code=None):
    """The SQL that makes one room, or all, so much older."""
    older = f"changed = changed - {days * DAY}, changed_at_age = changed_at_age - {days * DAY}"
    return f"UPDATE rooms SET {older}" + (f" WHERE code = '{code}'" if code else "")


def eventually(condition):
    """For what the server does without telling anyone."""
    patience_ends = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < patience_ends, "it never came true"
        time.sleep(0.002)

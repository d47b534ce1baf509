"""Clients that send too much, or read too little."""

import json
import socket
from contextlib import contextmanager, suppress
from dataclasses import replace

import pytest
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from parlour.rooms.services.limits import Limits, Rate
from parlour.server import protocols
from parlour.server.decoding import DEEPEST
from testkit.hosting import eventually, outcome
from testkit.limits import LIFTED
from testkit.site import LOOPBACK, PATIENCE

STRICT = Limits(messages=Rate(5, 1), refused_messages=Rate(3, 60))


@contextmanager
def bare_socket(party, token=None):
    """Gives a socket that has said hello and reads no more, and a way to write frames on it."""
    wire = ClientProtocol(parse_uri(f"ws://{LOOPBACK}/api/rooms/{party.code}/socket"))
    with socket.socket() as line:
        line.settimeout(PATIENCE)
        line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        line.connect((LOOPBACK, party.site.port))

        def write(kind, *arguments, **how):
            getattr(wire, f"send_{kind}")(*arguments, **how)
            line.sendall(b"".join(wire.data_to_send()))

        write("request", wire.connect())
        while not wire.events_received():
            wire.receive_data(line.recv(4096))
        write("text", json.dumps({"type": "hello", "token": token}).encode())
        yield line, write


def sockets_of(site):
    return [c for c in tuple(site.server.server_state.connections) if type(c) is protocols.Socket]


def await_hang_up(line):
    with suppress(ConnectionError):
        while line.recv(65536):
            pass


@pytest.mark.parametrize(
    "message",
    [
        {"type": "act", "action": {"type": "resume"}},
        {"type": "preview", "query": {}},
        {"type": "pong"},
        {"type": "nonsense"},
    ],
    ids=lambda message: message["type"],
)
def test_a_flood_of_anything_is_refused_and_then_dropped(hosted, message, caplog):
    party = hosted(limits=STRICT)
    ada, bo = party.join("Ada"), party.join("Bo")
    for id in range(5 + 3 + 1):
        bo.send(message | {"id": id})
    assert bo.next("error")["error"] == "too_busy"
    heard = map(json.loads, bo.heard)
    assert [each["id"] for each in heard if each.get("error") == "too_fast"] == [5, 6, 7]
    with pytest.raises(ConnectionClosed):
        bo.receive()
    ada.does("add_bot")
    assert caplog.text.count("slow down") == caplog.text.count("was cut off") == 1


def test_a_hasty_action_may_be_sent_again_and_a_hasty_repeat_keeps_its_answer(hosted):
    party = hosted(limits=STRICT)
    ada = party.join("Ada")
    for id in range(5):
        ada.does("add_bot", id=id)
    before = party.stored()
    assert [ada.tries("add_bot", id=id) for id in (5, 4)] == ["too_fast", "done"]
    assert party.stored() == before
    party.site.advance(200)
    ada.does("add_bot", id=5)


@pytest.mark.parametrize("kind", ["ping", "pong", "continuation"])
def test_a_flood_of_frames_that_are_not_messages_is_dropped(party, kind):
    ada = party.join("Ada")
    with bare_socket(party) as (line, write):
        ada.until(lambda view: view["spectators"] == 1)
        write("text", b"[", fin=False)
        with suppress(ConnectionError):
            for _ in range(protocols.BARE_FRAMES.burst * 4):
                write(kind, b"", **({"fin": False} if kind == "continuation" else {}))
            write("continuation", b"", fin=True)  # which would be answered, were it read
            while heard := line.recv(65536):
                assert b"malformed" not in heard
    ada.until(lambda view: view["spectators"] == 0)


def test_only_so_much_may_wait_for_the_app_at_once(party, site, monkeypatch):
    monkeypatch.setattr(protocols, "MOST_QUEUED", 2000)
    ada, text = party.join("Ada"), "x" * 900
    for _ in range(3):
        ada.send(text)
        assert ada.next("refused")["error"] == "malformed"
    with bare_socket(party) as (line, _):
        line.sendall(Frame(Opcode.TEXT, text.encode()).serialize(mask=True) * 3)
        eventually(lambda: len(sockets_of(site)) == 1)


def test_text_that_is_not_utf_8_closes_its_socket_quietly(party, caplog):
    party.knock("Ada")
    with bare_socket(party) as (line, write):
        write("text", b"\xff")
        await_hang_up(line)
    party.site.stop()
    assert caplog.text == ""


def test_a_socket_that_is_held_back_stays_so_when_the_app_has_caught_up(party, site):
    ada = party.join("Ada")
    (held,) = sockets_of(site)

    async def hold_with_a_message_read():
        held.hold_back(True)
        held.data_received(Frame(Opcode.TEXT, b'{"id": "last"}').serialize(mask=True))

    site.run(hold_with_a_message_read())
    assert ada.answer("last") == "malformed"
    assert not held.transport.is_reading()


def clog(party, ada, until):
    """Ada changes the room, while a spectator's socket is as narrow as it can be."""
    ada.until(lambda view: view["spectators"] == 1)
    for each in sockets_of(party.site):
        each.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1)
    for round in range(2000):
        ada.does("choose_game", game=("picture-perfect", "pictureka")[round % 2])
        if until():
            return
    raise AssertionError("The reader was never dropped.")


def test_a_reader_that_falls_too_far_behind_is_dropped_and_holds_nobody_up(hosted, caplog):
    party = hosted(limits=replace(LIFTED, unsent_bytes=4000))
    ada = party.join("Ada")
    with bare_socket(party) as (line, _):
        clog(party, ada, lambda: ada.view["spectators"] == 0)
        heard = b""
        while b"too_busy" not in heard:
            heard += (more := line.recv(65536))
            assert more
    assert "too slow" in caplog.text


def test_a_reader_that_never_reads_again_gives_its_connection_back(party, site, monkeypatch):
    monkeypatch.setattr(protocols, "STALL_SECONDS", 0.05)
    ada = party.join("Ada")
    with bare_socket(party):
        clog(party, ada, lambda: ada.view["spectators"] == 0)
        eventually(lambda: len(sockets_of(site)) == 1)


@pytest.mark.parametrize(
    "begun",
    [
        b"",
        b"GET / HT",
        b"POST /api/rooms HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{",
        b"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\nGET / HT",
    ],
)
def test_a_request_that_never_ends_is_cut_off(site, monkeypatch, begun):
    monkeypatch.setattr(protocols, "EXCHANGE_SECONDS", 0.05)
    with socket.create_connection((LOOPBACK, site.port), PATIENCE) as line:
        line.sendall(begun)
        await_hang_up(line)


def test_a_socket_outlives_the_limit_on_a_request(party, site, monkeypatch):
    token = party.knock("Ada").json()["token"]
    monkeypatch.setattr(protocols, "EXCHANGE_SECONDS", 0.5)
    ada = party.connect(token)
    with socket.create_connection((LOOPBACK, site.port), PATIENCE) as later:
        await_hang_up(later)
    ada.does("add_bot")


def test_nesting_is_limited_and_brackets_in_text_are_not_nesting(party):
    def nested(depth):
        return json.loads("[" * depth + "]" * depth)

    assert outcome(party.knock("Ada", extra=nested(DEEPEST))) == "malformed"
    ada = party.join('\\"' + "[" * 20, extra=nested(DEEPEST - 1))
    ada.send({"type": "hello", "extra": nested(DEEPEST)})
    assert "nests" in ada.next("refused")["message"]


def test_a_refusal_does_not_quote_at_length(party):
    ada, long = party.join("Ada"), "x" * 60_000
    assert ada.tries("lock", **{long: 1}) == "malformed"
    assert ada.tries("set_options", options={long: 1}) == "bad_option"
    ada.send({"type": long, "id": 1})
    assert ada.answer(1) == "malformed"
    reply = party.http.post("/api/rooms", json={"game": long, "name": "Bo"})
    heard = (*ada.heard, reply.text)
    assert not any("x" * 300 in each for each in heard)
    assert max(len(each) for each in heard if not each.startswith('{"type":"view"')) < 1000


def test_a_peer_that_has_vanished_is_dropped_and_one_that_only_listens_is_not(party, site):
    token = party.knock("Ada").json()["token"]
    site.server.config.ws_ping_interval, site.server.config.ws_ping_timeout = 0.05, 2
    ada = party.connect(token)
    with bare_socket(party):
        ada.until(lambda view: view["spectators"] == 1)
        ada.until(lambda view: view["spectators"] == 0)
    ada.does("add_bot")

"""`parlour serve` up to the moment when it would start answering."""

import re
import socket
import sqlite3
from contextlib import closing
from importlib import import_module

import ifaddr
import pytest

from parlour.server.routes import pages
from parlour.store.sqlite.folder_lock import folder_locked
from parlour.store.sqlite.formats import FORMAT
from parlour.store.sqlite.store import FILE_NAME, SqliteStore
from testkit.command import run
from testkit.process.server import ROOT
from tests.cli.serve_command import (
    MODULE,
    foreign,
    newer,
    not_a_database,
    scribbled_on,
    serve,
    while_serving,
)

__all__ = ["serve", "while_serving"]


def test_it_prints_its_address_a_qr_code_and_where_games_are_kept(serve, while_serving, tmp_path):
    ports = []
    while_serving(lambda listener: ports.append(listener.getsockname()[1]))
    status, out, err = serve()
    assert (status, err) == (0, "")
    assert f"http://127.0.0.1:{ports[0]}/" in out
    assert "Only this computer" in out
    assert "█" in out
    assert str(tmp_path) in out


def test_the_bare_command_serves_and_each_flag_is_a_variable(
    capsys, monkeypatch, tmp_path, while_serving
):
    settings = {"HOST": "127.0.0.1", "PORT": 0, "DATA": tmp_path, "PUBLIC_URL": "https://a.test/b"}
    for name, value in settings.items():
        monkeypatch.setenv(f"PARLOUR_{name}", str(value))
    bound = []
    while_serving(lambda listener: bound.append(listener.getsockname()[0]))
    assert "open at https://a.test/b/" in run(capsys).out
    assert bound == ["127.0.0.1"]
    assert (tmp_path / FILE_NAME).exists()
    assert "open at https://c.test/" in run(capsys, "--public-url", "https://c.test").out


@pytest.mark.parametrize(("host", "both_families"), [("0.0.0.0", False), ("::", True)])
def test_on_every_interface_it_announces_a_lan_address_that_it_listens_on(
    serve, monkeypatch, host, both_families
):
    create_server, asked = socket.create_server, {}

    def on_loopback(address, **how):
        asked.update(how)
        return create_server(("127.0.0.1", 0))

    wi_fi = ifaddr.Adapter("wlan0", "wlan0", [ifaddr.IP("192.168.1.23", 24, "wlan0")])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [wi_fi])
    monkeypatch.setattr(socket, "create_server", on_loopback)
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: True)
    assert "open at http://192.168.1.23:" in serve("--host", host).out
    assert asked.get("dualstack_ipv6", False) == both_families


def test_small_messages_are_not_held_back(serve, while_serving):
    def look(listener):
        with socket.create_connection(listener.getsockname()), listener.accept()[0] as accepted:
            settings.append(bool(accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)))

    settings = []
    while_serving(look)
    serve()
    assert settings == [True]


def test_a_port_in_use_says_what_to_do(serve):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        outcome = serve("--port", port)
    assert outcome.status == 1
    assert f"Port {port} is in use" in outcome.complaint
    assert "--port" in outcome.complaint


def test_two_servers_cannot_share_a_folder(serve, while_serving, monkeypatch):
    monkeypatch.setattr("parlour.store.sqlite.folder_lock.WAIT_SECONDS", 0)
    outcomes = []
    while_serving(lambda listener: outcomes.append(serve()))
    serve()
    assert outcomes[0].status == 1
    assert "Another Parlour" in outcomes[0].err
    assert "--data" in outcomes[0].err
    assert serve().status == 0


def test_a_second_server_does_not_touch_the_database(serve, tmp_path, monkeypatch):
    monkeypatch.setattr("parlour.store.sqlite.folder_lock.WAIT_SECONDS", 0)
    (tmp_path / FILE_NAME).touch()  # format 0, which opening it would migrate
    with folder_locked(tmp_path):
        assert "Another Parlour" in serve().complaint
    assert (tmp_path / FILE_NAME).read_bytes() == b""


def test_the_settings_for_hosting_reach_the_app(serve, monkeypatch):
    def note(registry, host, public_url, password, proxies, uploads, far_away):
        assert far_away is None
        seen.append((registry._keep_days, password, proxies, uploads))

    seen = []
    monkeypatch.setattr(import_module(MODULE), "build_app", note)
    serve()
    proxies = "10.0.0.0/8, 192.0.2.1"
    serve("--password", "flag", "--keep-days", 0, "--trusted-proxies", proxies, "--no-uploads")
    settings = {"PASSWORD": "variable", "KEEP_DAYS": "7", "TRUSTED_PROXIES": "::1", "UPLOADS": "no"}
    for name, value in settings.items():
        monkeypatch.setenv(f"PARLOUR_{name}", value)
    serve()
    assert seen == [
        (None, None, ["127.0.0.1/32", "::1/128"], True),
        (0, "flag", ["10.0.0.0/8", "192.0.2.1/32"], False),
        (7, "variable", ["::1/128"], False),
    ]


@pytest.mark.parametrize("inside", ["", "data"])
def test_a_data_folder_that_cannot_be_made_says_what_to_do(serve, tmp_path, inside):
    (tmp_path / "file").touch()
    outcome = serve("--data", tmp_path / "file" / inside)
    assert outcome.status == 1
    assert str(tmp_path / "file") in outcome.complaint
    assert "--data" in outcome.complaint


def newer_and_crashed(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute(f"PRAGMA user_version = {FORMAT + 1}")
        left = {file: file.read_bytes() for file in (path, path.with_name(f"{path.name}-wal"))}
    for file, content in left.items():
        file.write_bytes(content)


def damaged_backup(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA journal_mode = DELETE")
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'rooms'").fetchone()
    with path.open("r+b") as file:
        file.seek(4096 * (page - 1))
        file.write(b"\xff" * 4096)


def cut_short(path):
    path.write_bytes(path.read_bytes()[:6000])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (foreign, "not Parlour's"),
        (newer, "upgrade Parlour"),
        (newer_and_crashed, "upgrade Parlour"),
        (damaged_backup, "damaged"),
        (not_a_database, "damaged"),
        (cut_short, "damaged"),
        (scribbled_on, "damaged"),
    ],
)
def test_a_database_that_cannot_be_used_is_named_and_left_alone(serve, tmp_path, spoil, cause):
    SqliteStore(tmp_path).close()
    spoil(path := tmp_path / FILE_NAME)
    before = path.read_bytes()
    outcome = serve()
    assert outcome.status == 1
    for part in (str(path), cause, "--data"):
        assert part in outcome.complaint
    assert path.read_bytes() == before


def test_a_client_that_is_not_built_says_what_to_do(serve, monkeypatch):
    monkeypatch.setattr(pages, "is_built", lambda: False)
    outcome = serve()
    assert outcome.status == 1
    assert "make run" in outcome.complaint


@pytest.mark.parametrize(
    "flags",
    [
        "--port 70000",
        "--port http",
        "--public-url example.org",
        "--public-url http://[",
        "--public-url http://example.org:port",
        "--public-url http://example.org/?page=1",
        "--keep-days -1",
        "--trusted-proxies everyone",
        "--password \udcff",
        "--loud",
    ],
)
def test_wrong_usage_names_the_flag_and_exits_2(serve, flags):
    outcome = serve(*flags.split())
    assert outcome.status == 2
    assert flags.split()[0] in outcome.complaint


def test_help_lists_the_commands_and_an_unknown_one_exits_2(capsys):
    status, out, _ = run(capsys, "--help")
    assert status == 0
    assert all(command in out for command in ("serve", "board", "simulate"))
    outcome = run(capsys, "dance")
    assert outcome.status == 2
    assert "dance" in outcome.complaint


def test_the_version_is_the_newest_in_the_changelog(capsys):
    newest = re.search(r"(?m)^## (\d\S+)", (ROOT / "CHANGELOG.md").read_text(encoding="utf-8"))[1]
    assert run(capsys, "--version") == (0, f"Parlour {newest}\n", "")

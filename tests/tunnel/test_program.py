"""Finding cloudflared, and fetching it. What is fetched here is the stand-in, from loopback."""

import os
import sys
from pathlib import Path

import pytest

from parlour.cli import tunnel as command
from parlour.engine.refusal import Refusal
from parlour.server.tunnel import program
from testkit.command import run
from testkit.site import LOOPBACK


def test_a_download_is_kept_for_next_time(stand_in, offered):
    missing = stand_in.settings(installed=False, download=offered()).program
    assert missing.find() is None
    assert missing.fetch() == missing.find()
    assert missing.find().read_bytes() == stand_in.path.read_bytes()
    assert stand_in.settings().program.find() == stand_in.path


@pytest.mark.parametrize("fault", ["hash", "download"])
def test_a_wrong_or_missing_download_leaves_nothing(stand_in, offered, fault):
    missing = stand_in.settings(installed=False, download=offered()).program
    stand_in.path.write_bytes(b"another") if fault == "hash" else stand_in.path.unlink()
    with pytest.raises(Refusal) as refused:
        missing.fetch()
    assert refused.value.message_id == f"no_tunnel.{fault}"
    assert not missing.data_folder.exists()


def test_it_is_looked_for_beyond_a_short_path_but_never_in_the_working_folder(
    monkeypatch, tmp_path
):
    monkeypatch.setenv("PATH", os.pathsep.join((".", "", str(tmp_path))))
    first, *others = program.usual_folders()
    assert first == tmp_path
    assert Path.home() / ("scoop/shims" if sys.platform == "win32" else ".local/bin") in others


@pytest.mark.parametrize(
    ("system", "machine", "build", "advice"),
    [
        ("Windows", "AMD64", "windows-amd64.exe", "winget install"),
        ("Darwin", "arm64", None, "brew install"),
        ("Linux", "x86_64", None, "cloudflared/releases"),
    ],
)
def test_each_system_has_advice_and_only_windows_a_download(
    monkeypatch, system, machine, build, advice
):
    monkeypatch.setattr(program.platform, "system", lambda: system)
    monkeypatch.setattr(program.platform, "machine", lambda: machine)
    download = program.pinned_download()
    assert (download and download.url.partition(f"/{program.VERSION}/cloudflared-")[2]) == build
    assert advice in program.not_installed().reason


def test_the_flag_downloads_only_after_a_yes(stand_in, offered, monkeypatch, tmp_path):
    missing = stand_in.settings(installed=False, download=offered()).program
    monkeypatch.setattr(command, "Program", lambda folder: missing)
    storage = command.Storage(tmp_path, None)
    for at_terminal, agrees in ((False, True), (True, False), (True, True)):
        assert missing.find() is None
        monkeypatch.setattr(sys.stdin, "isatty", lambda answer=at_terminal: answer)
        monkeypatch.setattr(command.typer, "confirm", lambda _, answer=agrees: answer)
        if at_terminal and agrees:
            assert command.tunnel_settings(storage).program.find()
        else:
            with pytest.raises(command.Failure, match="This needs Cloudflare's program"):
                command.tunnel_settings(storage)


def test_the_flag_is_not_for_nodes(capsys):
    ran = run(
        capsys, "serve", "--tunnel", "--host", LOOPBACK, "--database", "postgresql://127.0.0.1/b"
    )
    assert "cannot go with --database" in ran.complaint


@pytest.mark.parametrize(
    ("system", "machine", "tool", "file"),
    [
        ("Darwin", "arm64", None, "cloudflared-arm64.pkg"),
        ("Darwin", "x86_64", "dpkg", "cloudflared-amd64.pkg"),
        ("Linux", "x86_64", "dpkg", "cloudflared-linux-amd64.deb"),
        ("Linux", "aarch64", "dpkg", "cloudflared-linux-arm64.deb"),
        ("Linux", "x86_64", "rpm", "cloudflared-linux-x86_64.rpm"),
        ("Linux", "x86_64", None, None),
        ("Linux", "riscv64", "dpkg", None),
    ],
)
def test_the_installer_is_the_one_for_this_computer(monkeypatch, system, machine, tool, file):
    monkeypatch.setattr(program.platform, "system", lambda: system)
    monkeypatch.setattr(program.platform, "machine", lambda: machine)
    monkeypatch.setattr(program.shutil, "which", lambda name: name == tool)
    assert program.installer() == (file and f"{program.LATEST}/{file}")

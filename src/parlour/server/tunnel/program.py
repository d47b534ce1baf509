"""Where `cloudflared` is on this computer, and how to get it if it is not."""

import os
import platform
import shutil
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from parlour.engine.refusal import Refusal

NAME = "cloudflared.exe" if sys.platform == "win32" else "cloudflared"
VERSION = "2026.9.1"
RELEASE = f"https://github.com/cloudflare/cloudflared/releases/download/{VERSION}"
LATEST = "https://github.com/cloudflare/cloudflared/releases/latest/download"
# From winget's manifest. No other system's is known at first hand, so those install it themselves.
WINDOWS_HASH = "2837888cc0f5d58f15b6dc478376de90b4d3ba5241c7947455d1e0a0df429712"
WINDOWS_MACHINES = ("AMD64", "ARM64")  # Windows 11 emulates the first on the second
LARGEST = 100_000_000  # bytes; more is not read, and so fails the check
SILENCE_SECONDS = 30

# An app that is started from an icon has a short PATH.
WINDOWS_FOLDERS = (
    r"%ProgramFiles(x86)%\cloudflared",
    r"%ProgramFiles%\cloudflared",
    r"%LOCALAPPDATA%\Microsoft\WinGet\Links",
    r"%ProgramData%\chocolatey\bin",
    r"~\scoop\shims",
)
UNIX_FOLDERS = ("/opt/homebrew/bin", "/usr/local/bin", "/opt/local/bin", "/usr/bin", "~/.local/bin")


@dataclass(frozen=True)
class Download:
    url: str
    sha256: str


def pinned_download() -> Download | None:
    if platform.system() == "Windows" and platform.machine() in WINDOWS_MACHINES:
        return Download(f"{RELEASE}/cloudflared-windows-amd64.exe", WINDOWS_HASH)
    return None


def installer() -> str | None:
    """The address of Cloudflare's package for this computer, for its owner to download and open."""
    machine = platform.machine()
    chip = {"x86_64": "amd64", "aarch64": "arm64", "arm64": "arm64"}.get(machine)
    if chip and platform.system() == "Darwin":
        return f"{LATEST}/cloudflared-{chip}.pkg"
    if chip and shutil.which("dpkg"):
        return f"{LATEST}/cloudflared-linux-{chip}.deb"
    if chip and shutil.which("rpm"):
        return f"{LATEST}/cloudflared-linux-{machine}.rpm"
    return None


def usual_folders() -> list[Path]:
    installed = WINDOWS_FOLDERS if sys.platform == "win32" else UNIX_FOLDERS
    named = (*os.get_exec_path(), *map(os.path.expanduser, map(os.path.expandvars, installed)))
    return [folder for folder in map(Path, named) if folder.is_absolute()]


@dataclass(frozen=True)
class Program:
    data_folder: Path
    folders: Sequence[Path] = field(default_factory=usual_folders)
    download: Download | None = field(default_factory=pinned_download)

    @property
    def _own_folder(self) -> Path:
        return self.data_folder.absolute() / f"cloudflared-{VERSION}"

    def find(self) -> Path | None:
        """One that was installed goes first, since whoever installed it can keep it up to date."""
        paths = (folder / NAME for folder in (*self.folders, self._own_folder))
        return next((p for p in paths if os.access(p, os.X_OK) and p.is_file()), None)

    def fetch(self) -> Path:
        """It blocks. Nothing is written until the hash is known to be right."""
        if self.download is None:
            raise not_installed()
        try:
            with urlopen(self.download.url, timeout=SILENCE_SECONDS) as answer:
                content = answer.read(LARGEST)
            if sha256(content).hexdigest() != self.download.sha256:
                raise Refusal("no_tunnel.hash")
            self._own_folder.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=self._own_folder) as folder:
                whole = Path(folder, NAME)
                whole.write_bytes(content)
                whole.chmod(0o700)
                return whole.replace(self._own_folder / NAME)
        except (OSError, HTTPException) as error:
            cause = str(getattr(error, "reason", error))
            raise Refusal("no_tunnel.download", cause=cause) from error


def not_installed() -> Refusal:
    return Refusal("no_tunnel.program", system=platform.system().lower())

"""The hardware and versions that a run's figures belong to."""

import os
import platform
import subprocess
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from statistics import median
from time import perf_counter

import psutil
from msgspec import json

from benchmarks.load.servers import PEERS

SYNCS, PAGE = 200, bytes(4096)


def describe(folder: Path, with_peers: bool) -> str:
    software = [f"Python {platform.python_version()}", f"Parlour {version('parlour')}"]
    if with_peers:
        node = subprocess.run(["node", "--version"], capture_output=True, text=True, check=True)
        software.append(f"Node.js {node.stdout.strip().lstrip('v')}")
        software += [f"{name} {_installed(name)}" for name in ("boardgame.io", "@colyseus/core")]
    return (
        f"{_processor()}, {os.cpu_count()} cores, {psutil.virtual_memory().total / 2**30:.0f} GiB, "
        f"{platform.system()}; {', '.join(software)}; "
        f"a 4 kB write and fsync takes {1000 * _sync_seconds(folder):.2f} ms (median)."
    )


def _processor() -> str:
    with suppress(OSError):
        for line in Path("/proc/cpuinfo").read_text(encoding="utf-8").splitlines():
            if line.startswith("model name"):
                return line.partition(":")[2].strip()
    return platform.processor() or platform.machine()


def _installed(package: str) -> str:
    return json.decode((PEERS / "node_modules" / package / "package.json").read_bytes())["version"]


def _sync_seconds(folder: Path) -> float:
    times = []
    with (folder / "synced").open("wb", buffering=0) as file:
        for _ in range(SYNCS):
            began = perf_counter()
            file.write(PAGE)
            os.fsync(file.fileno())
            times.append(perf_counter() - began)
    return median(times)

"""A server in a process of its own, which can be measured, killed and started again."""

import asyncio
import os
import sys
from asyncio.subprocess import PIPE
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import psutil
from msgspec import msgpack

from parlour.engine.material import Material
from testkit.site import PATIENCE

ROOT = Path(__file__).parents[2]
COLLECTIONS, COLLECTION_SECONDS = 6, 0.3

Materials = Mapping[str, Sequence[Material]]
"""By game."""


@dataclass(frozen=True)
class Usage:
    server: float
    workers: float


class Server:
    """The command must behave as `launcher.py` does. Without a `log`, its errors are shown."""

    def __init__(self, *command: str, log: Path | None = None, **variables: str) -> None:
        self._command, self._log, self._variables = command, log, variables
        self._up = asyncio.Event()

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.kill()

    @property
    def log(self) -> str:
        return self._log.read_text(encoding="utf-8") if self._log else ""

    async def port_when_up(self) -> int:
        """Waits while the server is down, as its old port may be another program's by now."""
        while not self._up.is_set():
            await self._up.wait()
        return self.port

    async def start(self) -> None:
        environment = os.environ | self._variables
        with self._log.open("ab") if self._log else nullcontext() as log:
            self._process = await asyncio.create_subprocess_exec(
                *self._command, cwd=ROOT, env=environment, stdin=PIPE, stdout=PIPE, stderr=log
            )
        try:
            self.port = int(await asyncio.wait_for(self._process.stdout.readline(), PATIENCE))
        except (TimeoutError, ValueError) as error:
            await self.kill()
            raise RuntimeError(f"{' '.join(self._command)} did not start.\n{self.log}") from error
        self.pid = self._process.pid
        self._up.set()

    async def kill(self) -> None:
        """SIGKILL, so that nothing is flushed or closed. Its workers end with it."""
        self._up.clear()
        with suppress(ProcessLookupError):
            self._process.kill()
        await self._process.wait()
        self._process.stdin.close()

    def cpu(self) -> Usage:
        """Seconds so far, in all threads and in the kernel."""
        return self._usage(lambda process: sum(process.cpu_times()[:2]))

    def memory(self) -> Usage:
        """Resident bytes. Libraries that processes share are counted in each."""
        return self._usage(lambda process: process.memory_info().rss)

    def _usage(self, of: Callable[[psutil.Process], float]) -> Usage:
        server, workers = psutil.Process(self.pid), 0.0
        for worker in server.children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                workers += of(worker)
        return Usage(of(server), workers)

    async def memory_without_garbage(self) -> float:
        """V8 takes several collections to compact its heap, and gives pages back a while later."""
        for _ in range(COLLECTIONS):
            self._process.stdin.write(b"\n")
            await self._process.stdout.readline()
            await asyncio.sleep(COLLECTION_SECONDS)
        return self.memory().server


def parlour(
    folder: Path, materials: Materials | None, speed: int = 1, *, for_load: bool = False
) -> Server:
    """Without `materials` it makes its own. `launcher.py` says what `for_load` changes."""
    flags = ["--speed", str(speed), *["--for-load"] * for_load]
    if materials:
        (path := folder / "materials.msgpack").write_bytes(msgpack.encode(materials))
        flags += ["--materials", str(path)]
    log = None if for_load else folder / "errors.log"
    return Server(sys.executable, "-m", "testkit.process.launcher", str(folder), *flags, log=log)

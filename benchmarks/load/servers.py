"""A server in a process of its own, and what that process has used."""

import asyncio
import os
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil
from msgspec import msgpack

from parlour.engine.material import Material
from testkit.client.raw_socket import BadAnswer

ROOT = Path(__file__).parents[2]
PEERS = Path(__file__).parent / "peers"
STARTING_SECONDS = 60
COLLECTIONS, COLLECTION_SECONDS = 6, 0.3
FAST = 20
"""A speed for Parlour's clock at which games' pauses do not keep a few rooms from saturating it."""


@dataclass(frozen=True)
class Usage:
    server: float
    workers: float


class Server:
    def __init__(self, process: Process, port: int) -> None:
        self.pid, self.port = process.pid, port
        self._process = process
        self._watched = psutil.Process(process.pid)

    def cpu(self) -> Usage:
        """Seconds so far, in all threads and in the kernel."""
        return self._usage(lambda process: sum(process.cpu_times()[:2]))

    def memory(self) -> Usage:
        """Resident bytes. Libraries that processes share are counted in each."""
        return self._usage(lambda process: process.memory_info().rss)

    def _usage(self, of: Callable[[psutil.Process], float]) -> Usage:
        workers = 0.0
        for worker in self._watched.children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                workers += of(worker)
        return Usage(of(self._watched), workers)

    async def memory_without_garbage(self) -> float:
        """V8 takes several collections to compact its heap, and gives pages back a while later."""
        for _ in range(COLLECTIONS):
            self._process.stdin.write(b"\n")
            await self._process.stdout.readline()
            await asyncio.sleep(COLLECTION_SECONDS)
        return self.memory().server


@asynccontextmanager
async def _running(*command: str, **variables: str) -> AsyncIterator[Server]:
    process = await asyncio.create_subprocess_exec(
        *command, cwd=ROOT, env=os.environ | variables, stdin=PIPE, stdout=PIPE
    )
    try:
        line = await asyncio.wait_for(process.stdout.readline(), STARTING_SECONDS)
        if not line.strip().isdigit():
            raise BadAnswer(f"{' '.join(command)} did not start")
        yield Server(process, int(line))
    finally:
        with suppress(ProcessLookupError):
            process.kill()  # its workers end with it
        await process.wait()


def parlour(
    folder: Path, materials: Mapping[str, Sequence[Material]] | None, speed: int = 1
) -> AbstractAsyncContextManager[Server]:
    """Without `materials`, by game, it makes its own."""
    arguments = [str(folder), str(speed)]
    if materials:
        (path := folder / "materials.msgpack").write_bytes(msgpack.encode(materials))
        arguments.append(str(path))
    return _running(sys.executable, "-m", "benchmarks.load.launcher", *arguments)


def peer(script: str) -> AbstractAsyncContextManager[Server]:
    return _running("node", "--expose-gc", str(PEERS / script), NODE_ENV="production")

"""A file with no name, which the system removes however its processes end."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import reduction
from tempfile import TemporaryFile
from typing import IO, Any, Literal

if sys.platform == "win32":
    import _winapi
    import msvcrt


class UnnamedFile:
    """All who hold it share one position in it, so only one may have it open at a time."""

    def __init__(self, held: IO[bytes]) -> None:
        self._held = held

    def open(self, mode: Literal["rb", "wb"]) -> IO[bytes]:
        self._held.seek(0)
        return open(self._held.fileno(), mode, closefd=False)

    def close(self) -> None:
        self._held.close()

    def send(self, pipe: Any, pid: int | None) -> None:
        """To the process at the other end of a multiprocessing pipe."""
        if sys.platform == "win32":
            # send_handle would give it no right to read.
            handle = msvcrt.get_osfhandle(self._held.fileno())
            pipe.send(reduction.DupHandle(handle, _winapi.FILE_GENERIC_READ, pid))
        else:
            try:
                reduction.send_handle(pipe, self._held.fileno(), pid)
            except RuntimeError as error:  # macOS waits for an answer, and none came
                raise BrokenPipeError from error


@contextmanager
def unnamed_file() -> Iterator[UnnamedFile]:
    with TemporaryFile(buffering=0) as held:
        yield UnnamedFile(held)


def received(pipe: Any) -> UnnamedFile:
    descriptor = reduction.recv_handle(pipe)
    if sys.platform == "win32":
        descriptor = msvcrt.open_osfhandle(descriptor, os.O_RDONLY)
    return UnnamedFile(os.fdopen(descriptor, "rb", buffering=0))

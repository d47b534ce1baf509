"""One process that does slow work.

A ProcessPoolExecutor would fail every job when one process dies, and cannot be stopped in mid-job.
"""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")

NICENESS = 10


class WorkerDied(RuntimeError):
    pass


class Worker:
    def __init__(self) -> None:
        # A forked worker would keep the port open after the server is killed.
        spawn = multiprocessing.get_context("spawn")
        self._pipe, far_end = spawn.Pipe()
        self._process = spawn.Process(target=_work_for, args=(far_end,), daemon=True)
        with far_end:
            self._process.start()

    def do(self, work: Callable[[], T]) -> T:
        """Blocks until the work is done."""
        result: T
        try:
            self._pipe.send(work)
            result, error = self._pipe.recv()
        except (EOFError, OSError) as lost:
            raise WorkerDied("A worker process died; the machine may be out of memory.") from lost
        if error:
            raise error
        return result

    def stop(self) -> None:
        self._process.kill()
        self._process.join()


def _work_for(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to deal with
    if sys.platform != "win32":
        os.nice(NICENESS)  # taps, and the host's own browser, go before the next board
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_outcome(pipe.recv()))


def _outcome(work: Callable[[], T]) -> tuple[T | None, Exception | None]:
    try:
        return work(), None
    except Exception as error:
        error.add_note(f"In the worker: {traceback.format_exc()}")  # pickling drops a traceback
        return None, error


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)

"""A cap on memory, for work whose needs no header tells."""

import multiprocessing
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

if sys.platform == "linux":
    import resource


@contextmanager
def memory_capped(more: int) -> Iterator[None]:
    """A worker that asks for so many more bytes dies or gets MemoryError. Only Linux can do it."""
    if sys.platform == "linux" and multiprocessing.parent_process():
        pages = int(Path("/proc/self/statm").read_bytes().split()[5])  # of data and stack
        before, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if before == resource.RLIM_INFINITY:  # or the server's owner has set one
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a dump would hold the original
            resource.setrlimit(resource.RLIMIT_DATA, (pages * resource.getpagesize() + more, hard))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_DATA, (before, hard))
    else:
        yield

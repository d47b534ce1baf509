"""Windows' event loop, made to outlast a phone that drops off the network.

asyncio's own closes the listening socket at any error in accepting (CPython's gh-93821), and
its selector loop stops at 512 sockets.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

T = TypeVar("T")

RETRY_SECONDS = 0.01  # so that a lack of memory does not take a whole core


async def next_caller(accept: Callable[[], Awaitable[T]], listener: socket.socket) -> T:
    """Fails only once the listener is closed."""
    while True:
        try:
            return await accept()
        except OSError:
            if listener.fileno() == -1:
                raise
        await asyncio.sleep(RETRY_SECONDS)


class _Connection(socket.socket):
    def shutdown(self, how: int) -> None:
        """If this failed, asyncio would neither close the socket nor stop waiting for it."""
        with suppress(OSError):
            super().shutdown(how)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(next_caller(partial(super().accept, listener), listener))

        def _get_accept_socket(self, family: int) -> socket.socket:
            # asyncio sets TCP_NODELAY only where the protocol is named.
            connection = _Connection(family, proto=socket.IPPROTO_TCP)
            connection.setblocking(False)
            return connection

    class WindowsLoop(asyncio.ProactorEventLoop):
        def __init__(self) -> None:
            super().__init__(_Proactor())

        def default_exception_handler(self, context: dict[str, Any]) -> None:
            """A task of asyncio's own also waits on each accept, and nobody reads its error."""
            task = context.get("future")
            if not (isinstance(task, asyncio.Task) and "accept_coro" in repr(task.get_coro())):
                super().default_exception_handler(context)

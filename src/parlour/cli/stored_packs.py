"""The server's packs, for commands. A server may be using them meanwhile."""

import asyncio

from parlour.cli.failure import Failure
from parlour.cli.storage import Storage
from parlour.engine.pack import Pack
from parlour.store.shelf.packs import PackSize


def stored_sizes(storage: Storage) -> list[PackSize]:
    """Looking makes no file where there is none."""
    if not storage.exists:
        return []
    with storage.opened() as store:
        return asyncio.run(store.packs.sizes())


def stored_name(storage: Storage, typed: str) -> str:
    """The name of the pack that is meant, in any letter case."""
    names = [pack.name for pack in stored_sizes(storage)]
    for name in names:
        if name.casefold() == typed.casefold():
            return name
    cure = f"choose one of {', '.join(names)}" if names else "add one with `parlour pack add`"
    raise Failure(f"There is no pack called {typed!r} in {storage}: {cure}.")


def stored_pack(storage: Storage, name: str) -> Pack:
    name = stored_name(storage, name)
    with storage.opened() as store:
        if pack := asyncio.run(store.packs.whole(name)):
            return pack
    raise Failure(f"The pack {name!r} has just been removed.")

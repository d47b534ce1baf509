"""The server's packs, for commands. A server may be using the same folder meanwhile."""

import asyncio
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from parlour.cli.data_folder import data_folder
from parlour.cli.failure import Failure
from parlour.engine.pack import Pack
from parlour.store.packs import PackId, PackSize, PackStore
from parlour.store.sqlite import FILE_NAME, SqliteStore
from parlour.store.store import StoreError


@contextmanager
def pack_store(data: Path | None) -> Iterator[PackStore]:
    try:
        with closing(SqliteStore(data_folder(data))) as store:
            yield store.packs
    except StoreError as error:
        raise Failure(str(error)) from error


def stored_sizes(data: Path | None) -> list[PackSize]:
    """Looking makes no database where there is none."""
    if not (data_folder(data) / FILE_NAME).exists():
        return []
    with pack_store(data) as packs:
        return asyncio.run(packs.sizes())


def stored_name(data: Path | None, typed: str) -> str:
    """The name of the pack that is meant, in any letter case."""
    names = [pack.name for pack in stored_sizes(data)]
    for name in names:
        if name.casefold() == typed.casefold():
            return name
    cure = f"choose one of {', '.join(names)}" if names else "add one with `parlour pack add`"
    raise Failure(f"There is no pack called {typed!r} in {data_folder(data)}: {cure}.")


def stored_pack(data: Path | None, name: str) -> Pack:
    name = stored_name(data, name)
    with pack_store(data) as packs:
        if pack := asyncio.run(packs.whole(PackId(name))):
            return pack
    raise Failure(f"The pack {name!r} has just been removed.")

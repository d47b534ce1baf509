"""`parlour keys`: who gets in to a database that was put back from a backup."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Annotated

import typer

from parlour.cli.failure import Failure, WrongUsage
from parlour.cli.output import counted
from parlour.cli.storage import DatabaseOption, DataOption, Storage, failing_plainly
from parlour.rooms.restoring import access_after_restore
from parlour.store.access import Access, read_access, write_access
from parlour.store.sqlite.folder_lock import folder_locked
from parlour.store.store import Store

keys = typer.Typer(help="Who gets in to a restored database. Stop every server first.")

WAY_BACK = "`parlour shelves link` and `parlour rooms link` let their owners back in."


@keys.command()
def copy(
    source: Annotated[
        str, typer.Argument(metavar="OLD", help="The URL or data folder that was in use until now.")
    ],
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Take tokens, keys and links from the old database, so that those that ended stay ended."""
    storage = Storage(data, database)
    if ("://" in source) != bool(database):
        raise WrongUsage("OLD must be a URL if --database is given, and otherwise a data folder.")
    old = Storage(None, source) if database else Storage(Path(source), None)
    if source == database or (not database and old.folder.resolve() == storage.folder.resolve()):
        raise WrongUsage("OLD is the restored database itself: name the one that it replaces.")
    with _stopped(old) as store:
        live = _access_in(store)
    with _stopped(storage) as store:
        restored = _access_in(store)
        _set_access(store, access_after_restore(restored, live))
    print(f"{storage} now has the tokens, keys and links of {old}.")
    if restored.rooms.keys() - live.rooms.keys() or restored.shelves.keys() - live.shelves.keys():
        print(f"Rooms and shelves that were deleted there have none. {WAY_BACK}")


@keys.command()
def end(data: DataOption = None, database: DatabaseOption = None) -> None:
    """End every token, key and link, and make every room private. Nothing is deleted."""
    with _stopped(Storage(data, database)) as store:
        access = _access_in(store)
        _set_access(store, access_after_restore(access, Access()))
    rooms, shelves = len(access.rooms), len(access.shelves)
    print(
        f"Ended every token, key and link of {counted(rooms, 'room')} "
        f"and {counted(shelves, 'shelf', 'shelves')}. {WAY_BACK}"
    )


@contextmanager
def _stopped(storage: Storage) -> Iterator[Store]:
    """Only a data folder can tell that its server is running."""
    if not storage.exists:
        raise Failure(f"There is no database in {storage}.")
    lock = nullcontext() if storage.database else folder_locked(storage.folder)
    with failing_plainly(), lock, storage.opened() as store:
        yield store


def _access_in(store: Store) -> Access:
    return asyncio.run(store.transact(read_access))


def _set_access(store: Store, access: Access) -> None:
    asyncio.run(store.transact(lambda db: write_access(db, access)))

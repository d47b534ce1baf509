"""`parlour shelves`: what whoever runs the server can do to any shelf, running or not."""

import asyncio
import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Annotated, Any

import typer

from parlour.cli.commands.serve import (
    DEFAULT_PORT,
    HostOption,
    PortOption,
    PublicUrlOption,
)
from parlour.cli.failure import Failure
from parlour.cli.links import print_link
from parlour.cli.output import AsJson, print_table
from parlour.cli.storage import DatabaseOption, DataOption, Storage
from parlour.rooms.erasure import erase_from_outside
from parlour.rooms.lobby.tokens import hashed, new_token
from parlour.rooms.shelves.descriptions import ShelfDescription, described
from parlour.server.messages import SHELF_FRAGMENT
from parlour.store.store import Store

shelves = typer.Typer(help="People's shelves of tables and sets. The server may be running.")

ShelfId = Annotated[str, typer.Argument(metavar="ID", help="From `parlour shelves list`.")]


@shelves.command("list")
def list_shelves(
    as_json: AsJson = False, data: DataOption = None, database: DatabaseOption = None
) -> None:
    """List the shelves, the latest first."""
    storage, listed = Storage(data, database), []
    if storage.exists:
        with storage.opened() as store:
            listed = [_fields(each) for each in asyncio.run(described(store))]
    if as_json:
        print(json.dumps({"shelves": listed}))
    elif listed:
        rows = [
            [
                e["id"],
                e["made"],
                e["owner"] or "-",
                str(e["tables"]),
                str(e["sets"]),
                ", ".join(e["names"]),
            ]
            for e in listed
        ]
        print_table(("Id", "Made", "Owner", "Tables", "Sets", "Such as"), rows)
    else:
        print(f"There are no shelves in {storage}.")


def _fields(shelf: ShelfDescription) -> dict[str, Any]:
    return {
        "id": shelf.id,
        "made": date.fromtimestamp(shelf.made).isoformat(),
        "owner": shelf.owner,
        "tables": shelf.tables,
        "sets": shelf.sets,
        "names": shelf.names,
    }


@shelves.command()
def link(
    id: ShelfId,
    host: HostOption = "0.0.0.0",
    port: PortOption = DEFAULT_PORT,
    public_url: PublicUrlOption = None,
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Print one more private link to a shelf.

    For the right address, give the server's --host and --port, or its --public-url.
    """
    key = new_token()
    with _holding(Storage(data, database), id := id.strip().lower()) as store:
        asyncio.run(store.shelves.add_key(id, hashed(key)))
    print_link(f"shelf#{SHELF_FRAGMENT}{key}", host, port, public_url)


@shelves.command()
def remove(id: ShelfId, data: DataOption = None, database: DatabaseOption = None) -> None:
    """Delete a shelf for good, with its tables, sets and homework."""
    with _holding(Storage(data, database), id := id.strip().lower()) as store:
        asyncio.run(store.shelves.delete(id))
        asyncio.run(store.cleanup.sweep())
        # Its pictures may be in the games of tables that were handed on, and so outlive it.
        asyncio.run(erase_from_outside(store, asyncio.to_thread))
        asyncio.run(store.cleanup.sweep())
    print(f"Removed {id}.")


@contextmanager
def _holding(storage: Storage, id: str) -> Iterator[Store]:
    """The store, if it has that shelf."""
    if storage.exists and id.isascii():
        with storage.opened() as store:
            if asyncio.run(store.shelves.summary(id)):
                yield store
                return
    raise Failure(f"There is no shelf {id!a} in {storage}: see `parlour shelves list`.")

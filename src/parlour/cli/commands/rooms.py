"""`parlour rooms`: what whoever runs the server can do to any room, running or not."""

import asyncio
import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Annotated, Any

import typer
from msgspec import MsgspecError

from parlour.cli.commands.serve import (
    DEFAULT_PORT,
    HostOption,
    PortOption,
    PublicUrlOption,
)
from parlour.cli.failure import Failure
from parlour.cli.links import print_link
from parlour.cli.output import AsJson, counted, print_table
from parlour.cli.storage import DatabaseOption, DataOption, Storage
from parlour.rooms.lobby.codes import as_meant
from parlour.rooms.lobby.tokens import hashed, new_token
from parlour.rooms.lobby.upgrade import read_record
from parlour.server.messages import DEVICE_FRAGMENT
from parlour.store.cleanup import RoomSummary
from parlour.store.links import COMMAND_LINE, Link
from parlour.store.store import Store

rooms = typer.Typer(help="This server's rooms. It may be running.")

COLUMNS = ("code", "game", "owner", "players", "games", "pictures", "private", "changed")


@rooms.command("list")
def list_rooms(
    as_json: AsJson = False, data: DataOption = None, database: DatabaseOption = None
) -> None:
    """List the rooms, the latest first."""
    storage, listed = Storage(data, database), []
    if storage.exists:
        with storage.opened() as store:
            listed = asyncio.run(_described(store))
    if as_json:
        print(json.dumps({"rooms": listed}))
    elif listed:
        rows = [[_as_text(room[column]) for column in COLUMNS] for room in listed]
        print_table([column.capitalize() for column in COLUMNS], rows)
    else:
        print(f"There are no rooms in {storage}.")


async def _described(store: Store) -> list[dict[str, Any]]:
    return [await _description(store, room) for room in await store.cleanup.rooms()]


async def _description(store: Store, room: RoomSummary) -> dict[str, Any]:
    known = dict.fromkeys(COLUMNS) | {
        "code": room.code,
        "pictures": room.pictures,
        "changed": date.fromtimestamp(room.changed).isoformat(),
    }
    try:
        record = await read_record(store, room.record)
    except MsgspecError:  # a damaged room is listed, so that it can be removed
        return known
    return known | {
        "game": record.game,
        "owner": next((chair.name for chair in record.chairs_of(record.owner)), None),
        "players": sum(not chair.bot for chair in record.chairs),
        "games": record.games,
        "private": record.private,
    }


def _as_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "-" if value is None else str(value)


@rooms.command()
def link(
    code: Annotated[str, typer.Argument(help="The room's four letters.")],
    host: HostOption = "0.0.0.0",
    port: PortOption = DEFAULT_PORT,
    public_url: PublicUrlOption = None,
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Print a link that makes one more device the room's owner.

    For the right address, give the server's --host and --port, or its --public-url.
    """
    key = new_token()
    with _holding(Storage(data, database), code := as_meant(code)) as store:
        asyncio.run(store.links.add(hashed(key), Link(code, COMMAND_LINE, owner=True), None))
    print_link(f"r/{code}#{DEVICE_FRAGMENT}{key}", host, port, public_url)


@rooms.command()
def remove(
    code: Annotated[str, typer.Argument(help="The room's four letters.")],
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Delete a room for good, with its games. If it is on a shelf, its pictures stay there."""
    with _holding(Storage(data, database), code := as_meant(code)) as store:
        shelved = asyncio.run(store.shelves.pictures_of_room(code))
        asyncio.run(store.cleanup.delete_room(code))
        asyncio.run(store.cleanup.sweep())
    print(f"Removed {code}.")
    if shelved:
        shelf, name, pictures = shelved
        print(
            f"Its set {name!r}, with {counted(pictures, 'picture')}, stays on shelf {shelf}. "
            f"To delete the set, open the link from `parlour shelves link {shelf}`. "
            f"`parlour shelves remove {shelf}` deletes the whole shelf."
        )


@contextmanager
def _holding(storage: Storage, code: str) -> Iterator[Store]:
    """The store, if it has that room."""
    if storage.exists:
        with storage.opened() as store:
            if asyncio.run(store.room(code)):
                yield store
                return
    raise Failure(f"There is no room {code!a} in {storage}: see `parlour rooms list`.")

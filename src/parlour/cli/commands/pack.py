"""`parlour pack`: people's own pictures, for every room of this server."""

import asyncio
import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer
from msgspec import to_builtins

from parlour.cli.failure import Failure, WrongUsage
from parlour.cli.output import AsJson, print_table, printable
from parlour.cli.pack_reading import counted, read_pack
from parlour.cli.storage import DatabaseOption, DataOption, Storage
from parlour.cli.stored_packs import stored_name, stored_sizes
from parlour.engine.pack import UPLOADED, OwnPicture, Pack, digest_of
from parlour.packs.labels import language_tag, tidied
from parlour.packs.limits import LONGEST_NAME
from parlour.rooms.erasure import erase_from_outside
from parlour.store.shelf.sets import is_set_id
from parlour.store.store import Store

pack = typer.Typer(help="Own pictures, for every room of this server.")

Source = Annotated[Path, typer.Argument(metavar="PATH", help="A folder or a zip of pictures.")]
Language = Annotated[str, typer.Option(metavar="TAG", help="Of the pictures' names, such as pl.")]


@pack.command()
def check(source: Source, language: Language = "", as_json: AsJson = False) -> None:
    """Say how a pack is understood, and what is left out and why."""
    # Imported here so that other commands do not wait for NumPy and Pillow.
    from parlour.games.pictureka.board.select.pack_pictures import left_out

    with read_pack(source, _tag(language)) as reading:
        labels = reading.labels
        remarks = [*reading.remarks, *left_out(Pack(source.name, tuple(reading.pictures())))]
    if as_json:
        print(json.dumps({"pictures": to_builtins(labels)}))
    else:
        rows = [(each.file, each.name, ", ".join(each.categories)) for each in labels]
        print_table(("File", "Name", "Categories"), rows)
        print(f"The pack has {reading.size}.")
    for remark in remarks:
        print(remark, file=sys.stderr)


@pack.command()
def add(
    source: Source,
    name: Annotated[str | None, typer.Option(help="By default, the folder's or zip's.")] = None,
    replace: Annotated[bool, typer.Option("--replace", help="If the name is in use.")] = False,
    language: Language = "",
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Add a pack, for everyone who may open a room. The server may be running."""
    whole, storage = source.resolve(), Storage(data, database)
    name = _checked((whole.name if whole.is_dir() else whole.stem) if name is None else name)
    for other in stored_sizes(storage):
        if other.name.casefold() == name.casefold():
            if not replace:
                raise Failure(f"There is a pack called {other.name!r}: use --replace or --name.")
            name = other.name
    with read_pack(source, _tag(language)) as reading, storage.opened() as store:
        _warn_of_old_boards(store, name, reading.pictures())
        asyncio.run(store.packs.share(name, reading.pictures(), reading.words, reading.language))
        asyncio.run(_erase(store))
    for remark in reading.remarks:
        print(remark, file=sys.stderr)
    print(printable(f"Added {name}, with {reading.size}."))
    print("Everyone who may open a room on this server can see and print it.")


@pack.command("list")
def list_packs(
    as_json: AsJson = False, data: DataOption = None, database: DatabaseOption = None
) -> None:
    """List the packs."""
    sizes = stored_sizes(Storage(data, database))
    if as_json:
        print(json.dumps({"packs": to_builtins(sizes)}))
    elif sizes:
        print_table(("Name", "Pictures"), [(each.name, str(each.pictures)) for each in sizes])
    else:
        print("There are no packs. Add one with `parlour pack add PATH`.")


@pack.command()
def remove(name: str, data: DataOption = None, database: DatabaseOption = None) -> None:
    """Remove a pack. Games under way go on without its pictures, and replays show blanks."""
    storage = Storage(data, database)
    name = stored_name(storage, tidied(name))
    with storage.opened() as store:
        _warn_of_old_boards(store, name, ())
        asyncio.run(store.packs.remove(name))
        asyncio.run(store.sets.delete(name))
        asyncio.run(_erase(store))
    print(printable(f"Removed {name}."))


def _warn_of_old_boards(store: Store, name: str, staying: Iterable[OwnPicture]) -> None:
    """Someone at a terminal can still say no."""
    if not (shown := asyncio.run(store.packs.on_old_boards(name))):
        return
    stored = {each.file: each.digest for each in asyncio.run(store.packs.index(name))}
    if shown := shown - {p.file for p in staying if stored.get(p.file) == digest_of(p.image)}:
        print(
            f"Boards that an earlier Parlour dealt show {counted(len(shown))} of these. "
            "Each face that shows one is deleted too, and is bare paper in replays.",
            file=sys.stderr,
        )
        if sys.stdin.isatty():
            typer.confirm("Go on?", abort=True, err=True)


async def _erase(store: Store) -> None:
    await erase_from_outside(store, asyncio.to_thread)
    await store.cleanup.sweep()


def _tag(typed: str) -> str:
    if (tag := language_tag(typed)) is None:
        raise WrongUsage(f"--language takes a tag such as pl or zh-TW, not {typed!r}.")
    return tag


def _checked(typed: str) -> str:
    name = tidied(typed.encode(errors="replace").decode())
    if not 0 < len(name) <= LONGEST_NAME:
        raise WrongUsage(f"A pack's name has 1 to {LONGEST_NAME} characters: give one with --name.")
    if name.casefold() == UPLOADED:
        raise WrongUsage(f"{name!r} means a room's own upload: give another name with --name.")
    if is_set_id(name):
        raise WrongUsage(f"{name!r} reads as the id of a set: give another name with --name.")
    return name

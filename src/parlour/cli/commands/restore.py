"""`parlour restore`"""

from pathlib import Path
from typing import Annotated

import typer

from parlour.cli.failure import Failure
from parlour.cli.output import counted
from parlour.cli.storage import DatabaseOption, DataOption, Storage, failing_plainly
from parlour.rooms.restoring import access_after_restore
from parlour.store.sqlite.contents import Contents
from parlour.store.sqlite.folder_lock import folder_locked
from parlour.store.sqlite.restore import REPLACED, Outcome, restore_file


def restore(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="The backup.")],
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Put a backup in the database's place. Keys and links that have ended there stay ended."""
    if database:
        raise Failure(
            "With --database or PARLOUR_DATABASE the rooms are in PostgreSQL: "
            "restore them with `pg_restore`, and then run `parlour keys copy`."
        )
    storage = Storage(data, None)
    folder, had_one = storage.folder, storage.exists
    with failing_plainly(), folder_locked(folder):
        outcome = restore_file(file, folder, access_after_restore)
    print(f"Restored {file} to {folder}.")
    _print_changes(outcome, had_one)
    if outcome.upgraded:
        print("It is now in this release's format, which an older Parlour cannot open.")
    if outcome.before is None:
        print(
            "The old database could not be read, so every token, key and link has ended: "
            "see `parlour shelves link` and `parlour rooms link`."
        )
    elif outcome.keys_unchecked:
        print(
            "Every token, key and link in the backup works here, even one that has ended since. "
            "Unless the backup is fresh, run `parlour keys copy OLD_FOLDER` on this folder before "
            "you start the server, or `parlour keys end` if the old one is lost."
        )
    if had_one:
        print(
            "The old database, with all its names and pictures, stays until you delete it, "
            f"and is kept in {folder / REPLACED}."
        )


def _print_changes(outcome: Outcome, had_one: bool) -> None:
    before, after = outcome.before, outcome.after
    if before is None or not had_one:
        rooms, pictures = counted(len(after.rooms), "room"), counted(len(after.pictures), "picture")
        print(f"It has {rooms} and {pictures}.")
        return
    if back := _only_in(after, before):
        print(f"Back again: {back}.")
    if gone := _only_in(before, after):
        print(f"Gone, since the backup lacks them: {gone}.")


def _only_in(these: Contents, those: Contents) -> str:
    rooms = [f"room {code}" for code in sorted(these.rooms - those.rooms)]
    places = sorted(these.pictures_missing_from(those).items())
    pictures = [f"{counted(number, 'picture')} of {place}" for place, number in places]
    return ", ".join(rooms + pictures)

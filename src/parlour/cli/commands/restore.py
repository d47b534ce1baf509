"""`parlour restore`"""

from pathlib import Path
from typing import Annotated

import typer

from parlour.cli.commands.keys import WAY_BACK
from parlour.cli.failure import Failure
from parlour.cli.output import counted
from parlour.cli.storage import DatabaseOption, DataOption, Storage, failing_plainly
from parlour.rooms.restoring import access_after_restore
from parlour.store.sqlite.contents import Contents
from parlour.store.sqlite.folder_lock import folder_locked
from parlour.store.sqlite.restore import REPLACED, Decide, Outcome, restore_file


def restore(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="The backup.")],
    keep_keys: Annotated[
        bool,
        typer.Option(
            "--keep-keys",
            help="For moving with a fresh backup: all of its tokens, keys and links work here.",
        ),
    ] = False,
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Put a backup in the database's place. No key or link that has ended works again."""
    if database:
        raise Failure(
            "With --database or PARLOUR_DATABASE the rooms are in PostgreSQL: "
            "restore them with `pg_restore`, and then run `parlour keys copy`."
        )
    storage = Storage(data, None)
    folder, had_one = storage.folder, storage.exists
    decide: Decide = (lambda backup, _: backup) if keep_keys else access_after_restore
    with failing_plainly(), folder_locked(folder):
        outcome = restore_file(file, folder, decide)
    print(f"Restored {file} to {folder}.")
    _print_changes(outcome, had_one)
    if outcome.upgraded:
        print("It is now in this release's format, which an older Parlour cannot open.")
    if outcome.before is None:
        print("The old database could not be read.")
    if outcome.keys_ended:
        print(
            "What this folder lacked has come back with no tokens, keys or links, since they may "
            f"have ended after the backup. {WAY_BACK} "
            "If none has ended, as when you move with a fresh backup, run this again with "
            "--keep-keys."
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

"""`parlour restore`"""

from pathlib import Path
from typing import Annotated

import typer

from parlour.cli.failure import Failure
from parlour.cli.storage import DatabaseOption, DataOption, Storage, failing_plainly
from parlour.rooms.restoring import access_after_restore
from parlour.store.sqlite.folder_lock import folder_locked
from parlour.store.sqlite.restore import REPLACED, restore_file


def restore(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="The backup.")],
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Put a backup in the database's place. Keys and links that have ended there stay ended."""
    if database:
        raise Failure(
            "With --database or PARLOUR_DATABASE the rooms are in PostgreSQL: "
            "restore them with `pg_restore`."
        )
    storage = Storage(data, None)
    folder, had_one = storage.folder, storage.exists
    with failing_plainly(), folder_locked(folder):
        restore_file(file, folder, access_after_restore)
    kept = f" What was there is kept in {folder / REPLACED}." if had_one else ""
    print(f"Restored {file} to {folder}.{kept}")

"""`parlour backup`"""

from pathlib import Path
from typing import Annotated

import typer

from parlour.cli.data_folder import DataOption, data_folder
from parlour.cli.failure import Failure
from parlour.store.backup import back_up
from parlour.store.store import StoreError


def backup(
    file: Annotated[Path, typer.Argument(help="The copy to make.")], data: DataOption = None
) -> None:
    """Copy every room to one file. The server may be running."""
    try:
        rooms = back_up(data_folder(data), file)
    except StoreError as error:
        raise Failure(str(error)) from error
    print(f"Copied {rooms} {'room' if rooms == 1 else 'rooms'} to {file}.")

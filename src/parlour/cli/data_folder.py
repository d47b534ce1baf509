"""Where games are kept."""

from pathlib import Path
from typing import Annotated

import platformdirs
import typer

DataOption = Annotated[
    Path | None,
    typer.Option(envvar="PARLOUR_DATA", help="Where games are kept; by default, your data folder."),
]


def data_folder(chosen: Path | None) -> Path:
    return chosen or platformdirs.user_data_path("parlour", appauthor=False)

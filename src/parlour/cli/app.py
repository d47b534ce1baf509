"""The commands, and how each kind of failure ends one."""

import re
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from parlour.cli import INTERRUPTED
from parlour.cli.commands.backup import backup
from parlour.cli.commands.board import board
from parlour.cli.commands.desktop import desktop
from parlour.cli.commands.keys import keys
from parlour.cli.commands.pack import pack
from parlour.cli.commands.printing import print_set
from parlour.cli.commands.restore import restore
from parlour.cli.commands.rooms import rooms
from parlour.cli.commands.score import score
from parlour.cli.commands.serve import serve
from parlour.cli.commands.shelves import shelves
from parlour.cli.commands.simulate import simulate
from parlour.cli.failure import Failure

DATABASE_URL = re.compile(r"(postgres(?:ql)?://).*")  # it may hold a password
OWN_FLAGS = ("--help", "--version")  # any other is for `serve`

app = typer.Typer(
    help="A table for picture games, played from phones. With no command, it serves.",
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (serve, backup, restore, board, score, simulate):
    app.command()(command)
app.command("app")(desktop)
app.command("print")(print_set)
app.add_typer(keys, name="keys")
app.add_typer(pack, name="pack")
app.add_typer(rooms, name="rooms")
app.add_typer(shelves, name="shelves")


def _print_version(asked: bool) -> None:
    if asked:
        print(f"Parlour {version('parlour')}")
        raise typer.Exit


@app.callback()
def _options(
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


def run(arguments: list[str]) -> int | None:
    """Returns the exit status."""
    status: int | None
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in OWN_FLAGS):
        arguments = ["serve", *arguments]
    try:
        status = app(arguments, prog_name="parlour", standalone_mode=False)
    except Failure as failure:
        print(failure, file=sys.stderr)
        status = failure.status
    except typer.TyperException as error:
        print(DATABASE_URL.sub(r"\1...", error.format_message()), file=sys.stderr)
        status = error.exit_code
    except typer.Abort:
        status = INTERRUPTED
    return status

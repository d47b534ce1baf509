"""`parlour score`: scores Picture Perfect photos that are described in files."""

import codecs
import json
import sys
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from parlour.cli.failure import Failure
from parlour.engine.refusal import Refusal
from parlour.games.picture_perfect.scenes import Scene, read_scene
from parlour.packs.code_pages import WESTERN
from parlour.packs.text import UNICODE, encoding_of

LARGEST_SCENE = 1024 * 1024  # bytes; all twenty guests take two thousand


def score(
    scenes: Annotated[list[str], typer.Argument(metavar="SCENE...", help="Scene files, in TOML.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one line for each file.")] = False,
) -> None:
    """Score Picture Perfect photos that are described in scene files."""
    failed = False
    for file in scenes:
        name = file if file.isprintable() else repr(file)
        try:
            scene = _read(Path(file))
        except (Failure, Refusal) as cause:
            print(f"{name}: {cause}", file=sys.stderr)
            failed = True
            continue
        if as_json:
            print(_json(scene), flush=True)
        else:
            _print_table(name, scene)
    if failed:
        raise typer.Exit(Failure.status)


def _read(path: Path) -> Scene:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_SCENE + 1)
    except OSError as error:
        cause = "it is a folder" if path.is_dir() else error.strerror
        raise Failure(f"cannot be read ({cause}).") from error
    if len(content) > LARGEST_SCENE:
        raise Failure("this is too large to be a scene.")
    return scene_in(content)


def scene_in(content: bytes) -> Scene:
    content = content.removeprefix(codecs.BOM_UTF8)  # which an editor may leave before any text
    encoding = encoding_of(content, [*UNICODE, "utf-32"], WESTERN.text)
    return read_scene(content.decode(encoding, "replace"))


def _json(scene: Scene) -> str:
    scored = scene.score()
    guests = {
        guest: {"met": sum(worth.met), "points": worth.points}
        for guest, worth in scored.guests.items()
    }
    return json.dumps({"guests": guests, "stolen": len(scored.robberies), "total": scored.total})


def _print_table(name: str, scene: Scene) -> None:
    console, scored = Console(markup=False, emoji=False, highlight=False), scene.score()
    cross, tick = "✗✓" if console.encoding.startswith("utf") else "x+"
    table = Table("Guest", "At", "Wishes", box=None, pad_edge=False)
    table.add_column("Points", justify="right")
    for guest, worth in scored.guests.items():
        envelope = scene.envelopes[guest]
        wishes = zip(envelope.wishes, worth.met, strict=True)
        lines = [f"{tick if met else cross} {wish}" for wish, met in wishes]
        if worth.beside_thief:
            lines.append("less 1, next to a pickpocket")
        if envelope.vips:
            lines.append(f"times {1 + envelope.vips}, as a VIP")
        table.add_row(guest, scene.photo.spaces[guest], "\n".join(lines), str(worth.points))
    if scene.photo.theft:
        thefts = "\n".join(f"{each.thief} robs {each.victim}" for each in scored.robberies)
        table.add_row("Theft", "", thefts or "nothing is stolen", str(scored.loot))
    if scored.decorations:
        table.add_row("Decorations", "", "", str(scored.decorations))
    table.add_row("Total", "", "", str(scored.total), style="bold")
    print(name.encode(console.encoding, "backslashreplace").decode(console.encoding))
    console.print(table)
    print(flush=True)

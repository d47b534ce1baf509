"""The pictures that can be on a board, and the categories that missions ask for."""

import csv
import tomllib
from functools import cache
from pathlib import Path

from msgspec import Struct

DATA = Path(__file__).parent / "data"


class Picture(Struct, frozen=True):
    id: str
    name: str
    look_alikes: frozenset[str]
    """The names of its groups. Pictures that share a group could be taken for each other."""


class Category(Struct, frozen=True):
    id: str
    text: str
    emblem: str
    yes: tuple[str, ...]
    arguable: tuple[str, ...]
    needs_colour: bool = False
    """Whether a player has to tell colours apart to play it."""


class Catalogue(Struct, frozen=True):
    """Both tables are in order of id, so that moving a line in a file changes no board."""

    pictures: dict[str, Picture]
    categories: dict[str, Category]


@cache
def load_catalogue() -> Catalogue:
    categories = [
        category for file in (DATA / "categories").glob("*.toml") for category in _categories(file)
    ]
    return Catalogue(
        pictures={each.id: each for each in sorted(_pictures(), key=lambda each: each.id)},
        categories={each.id: each for each in sorted(categories, key=lambda each: each.id)},
    )


def _pictures() -> list[Picture]:
    with (DATA / "pictures.csv").open(encoding="utf-8", newline="") as file:
        return [
            Picture(row["id"], row["name"], frozenset(row["look_alikes"].split()))
            for row in csv.DictReader(file)
        ]


def _categories(file: Path) -> list[Category]:
    return [
        Category(
            id=name,
            text=table["text"],
            emblem=table["emblem"],
            yes=tuple(sorted(table["yes"].split())),
            arguable=tuple(sorted(table.get("arguable", "").split())),
            needs_colour=table.get("needs_colour", False),
        )
        for name, table in tomllib.loads(file.read_text(encoding="utf-8")).items()
    ]

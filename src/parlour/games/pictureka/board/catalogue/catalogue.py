"""The pictures that can be on a board, and the categories that missions ask for."""

import csv
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from parlour.games.pictureka.board.catalogue.odd import OddPicture, load_odd_pictures

DATA = Path(__file__).parents[1] / "data"
MAKE_BELIEVE = "make-believe"
"""The category that any odd picture can be argued into."""


class Picture(Struct, frozen=True):
    id: str
    name: str
    look_alikes: frozenset[str]
    """The names of its groups. Pictures that share a group could be taken for each other."""
    parts: tuple[str, ...] = ()
    """The plain pictures that an odd one is made of. It is in all their groups."""


class Category(Struct, frozen=True):
    id: str
    text: str
    emblem: str
    yes: tuple[str, ...]
    arguable: tuple[str, ...]
    needs_colour: bool = False
    """Whether a player has to tell colours apart to play it."""
    of_the_whole: bool = False
    """Whether it asks of all of a picture, as colour, shape and size do, and not of any part."""
    unknown: tuple[str, ...] = ()
    """With a pack, the pictures of which nobody has said whether they are in it."""


class Catalogue(Struct, frozen=True):
    """Both tables are in order of id, so that moving a line in a file changes no board."""

    pictures: dict[str, Picture]
    categories: dict[str, Category]


@cache
def load_catalogue() -> Catalogue:
    plain = {picture.id: picture for picture in _pictures()}
    odd = load_odd_pictures()
    pictures = [*plain.values(), *(_odd_picture(name, each, plain) for name, each in odd.items())]
    categories = [
        _with_odd_pictures(category, odd)
        for file in (DATA / "categories").glob("*.toml")
        for category in _categories(file)
    ]
    return Catalogue(
        pictures={each.id: each for each in sorted(pictures, key=lambda each: each.id)},
        categories={each.id: each for each in sorted(categories, key=lambda each: each.id)},
    )


@cache
def familiar_pictures() -> frozenset[str]:
    """Those that a four-year-old knows, and the odd pictures that are made only of them."""
    plain = set((DATA / "familiar.txt").read_text(encoding="utf-8").split())
    odd = {name for name, each in load_odd_pictures().items() if plain.issuperset(each.parts)}
    return frozenset(plain | odd)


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
            of_the_whole=table.get("of_the_whole", False),
        )
        for name, table in tomllib.loads(file.read_text(encoding="utf-8")).items()
    ]


def _odd_picture(name: str, odd: OddPicture, plain: Mapping[str, Picture]) -> Picture:
    groups = frozenset(group for part in odd.parts for group in plain[part].look_alikes)
    return Picture(name, odd.name, groups, odd.parts)


def _with_odd_pictures(category: Category, odd: Mapping[str, OddPicture]) -> Category:
    """An odd picture is tagged as the better of its parts, unless its own table says otherwise.

    Nothing makes it a no where a part would count: whoever taps it may have meant that part.
    """
    yes, arguable = set(category.yes), set(category.arguable)
    for name, picture in odd.items():
        parts = picture.parts
        if category.id in picture.yes.split():
            yes.add(name)
        elif category.id in picture.arguable.split():
            arguable.add(name)
        elif not yes.isdisjoint(parts):
            (arguable if category.of_the_whole else yes).add(name)
        elif not arguable.isdisjoint(parts) or category.id == MAKE_BELIEVE:
            arguable.add(name)
    return replace(category, yes=tuple(sorted(yes)), arguable=tuple(sorted(arguable)))

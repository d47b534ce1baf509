"""Draws a board's blue targets, and works out what else may share the board with them."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from parlour.games.pictureka.board.board import Density
from parlour.games.pictureka.board.catalogue import Catalogue, Picture
from parlour.games.pictureka.cards import DECK_SIZES, Colour

ODD_TARGETS = 15
"""Of the 50 blue cards."""


class Targets(NamedTuple):
    targets: list[str]
    decoys: list[str]
    """The plain parts of the odd targets, which must be on the board. A light board has none."""
    others: list[str]
    """The plain pictures that may be on it, shuffled."""


def draw_targets(catalogue: Catalogue, density: Density, random: Random) -> Targets:
    pictures = list(catalogue.pictures.values())
    random.shuffle(pictures)
    plain = [picture for picture in pictures if not picture.parts]
    chosen = _Chosen()
    chosen.take((picture for picture in pictures if picture.parts), until=ODD_TARGETS)
    chosen.take(plain, until=DECK_SIZES[Colour.BLUE])
    targets = [picture.id for picture in chosen.pictures]
    # They are dealt round the tiles in order, which would otherwise space the odd ones evenly.
    random.shuffle(targets)
    parts = [part for picture in chosen.pictures for part in picture.parts]
    return Targets(
        targets,
        decoys=[] if density is Density.LIGHT else parts,
        others=[picture.id for picture in plain if chosen.is_unlike(picture)],
    )


class _Chosen:
    """Targets, no two of which are alike, share a part, or are one a part of the other."""

    def __init__(self) -> None:
        self.pictures: list[Picture] = []
        self.drawings: set[str] = set()
        self.groups: set[str] = set()

    def take(self, pictures: Iterable[Picture], until: int) -> None:
        for picture in pictures:
            if len(self.pictures) < until and self.is_unlike(picture):
                self.pictures.append(picture)
                self.drawings |= {picture.id, *picture.parts}
                self.groups |= picture.look_alikes

    def is_unlike(self, picture: Picture) -> bool:
        drawings = picture.id, *picture.parts
        return self.drawings.isdisjoint(drawings) and self.groups.isdisjoint(picture.look_alikes)

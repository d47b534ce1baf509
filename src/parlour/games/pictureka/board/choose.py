"""Chooses a board's missions, and which pictures go on which face so that all can be met."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from msgspec import Struct

from parlour.games.pictureka.board.board import TILES, Density
from parlour.games.pictureka.board.catalogue import Catalogue, Category
from parlour.games.pictureka.board.odd import load_odd_pictures
from parlour.games.pictureka.board.targets import draw_targets
from parlour.games.pictureka.cards import DECK_SIZES, Colour

PICTURES_PER_FACE = {Density.LIGHT: 30, Density.STANDARD: 48, Density.CROWDED: 70}
CAST = {Density.LIGHT: 300, Density.STANDARD: 255, Density.CROWDED: 420}
"""How many different drawings a board aims for. Rendering them is most of the cost of a board."""
GREEN_MINIMUM = 6
"""The highest roll of the die."""
RED_MINIMUMS = range(8, 17)
BROAD_CATEGORIES = 40
"""Red cards are drawn from this many of the categories, those with the most yes-pictures."""
MOST_FACES = 6
"""That one drawing may be on."""
BOTH_SIDES = 0.4
"""How often a picture is put on both faces of its tile, so that blue targets are not alone so."""
ATTEMPTS = 200


class Mission(Struct, frozen=True):
    colour: Colour
    category: Category
    minimum: int
    """The yes-matches it has at least, however the tiles lie."""


class Choice(Struct, frozen=True):
    targets: tuple[str, ...]
    """The blue cards' pictures."""
    missions: tuple[Mission, ...]
    tiles: tuple[tuple[tuple[str, ...], tuple[str, ...]], ...]


class _DeadEndError(Exception):
    """These missions and targets do not fit on one board; others will."""


def choose(
    catalogue: Catalogue, density: Density, random: Random, *, colour_missions: bool = True
) -> Choice:
    categories = [
        category
        for category in catalogue.categories.values()
        if colour_missions or not category.needs_colour
    ]
    broad = sorted(categories, key=_breadth, reverse=True)[:BROAD_CATEGORIES]
    for _ in range(ATTEMPTS):
        missions = _missions(categories, broad, random)
        targets, decoys, others = draw_targets(catalogue, density, random)
        tiles = _Tiles(missions, [*decoys, *others], PICTURES_PER_FACE[density], random)
        try:
            tiles.hide(targets)
            tiles.plant(decoys)
            tiles.meet_missions()
            tiles.fill(CAST[density] - len(targets))
        except _DeadEndError:
            continue
        return Choice(tuple(targets), tuple(missions), tiles.pictures())
    raise ValueError("The catalogue has too few pictures or matches to make a board.")


def _missions(
    categories: Sequence[Category], broad: Sequence[Category], random: Random
) -> list[Mission]:
    red = random.sample(broad, DECK_SIZES[Colour.RED])
    rest = [category for category in categories if category not in red]
    green = random.sample(rest, DECK_SIZES[Colour.GREEN])
    return [
        *(Mission(Colour.GREEN, category, GREEN_MINIMUM) for category in green),
        *(Mission(Colour.RED, category, random.choice(RED_MINIMUMS)) for category in red),
    ]


def _breadth(category: Category) -> int:
    """Odd pictures are only ever blue targets, so they cannot be added to meet a mission."""
    return sum(picture not in load_odd_pictures() for picture in category.yes)


class _Tiles:
    """The 18 faces as they fill. Face 2t is the front of tile t, and `face ^ 1` its other side.

    Tiles flip independently, so the fewest matches a mission can have is the sum, over the tiles,
    of the matches on the poorer face. That stands in for trying all 512 ways.
    """

    def __init__(
        self, missions: Sequence[Mission], others: Sequence[str], room: int, random: Random
    ) -> None:
        self.missions, self.others, self.room, self.random = missions, others, room, random
        self.allowed = set(others)
        self.faces: list[list[str]] = [[] for _ in range(2 * TILES)]
        self.uses: Counter[str] = Counter()
        self.matches = [[0] * len(self.faces) for _ in missions]
        self.lacking = [mission.minimum for mission in missions]
        self.serves: dict[str, list[int]] = {}
        for index, mission in enumerate(missions):
            for picture in mission.category.yes:
                self.serves.setdefault(picture, []).append(index)

    def hide(self, targets: Sequence[str]) -> None:
        tiles = self.random.sample(range(TILES), TILES)
        for index, target in enumerate(targets):
            for side in (0, 1):
                self._put(target, 2 * tiles[index % TILES] + side)

    def plant(self, decoys: Sequence[str]) -> None:
        """On both faces, so that no flip hides one, and on any tile, so that none is a clue."""
        for decoy in decoys:
            tile = self.random.choice([tile for tile in range(TILES) if self._has_room(2 * tile)])
            for side in (0, 1):
                self._put(decoy, 2 * tile + side)

    def meet_missions(self) -> None:
        """Narrow missions go first, since their pictures mostly serve the broad ones too."""
        for index in sorted(range(len(self.missions)), key=self._choices):
            while self.lacking[index] > 0:
                self._add_match(index)

    def fill(self, cast_size: int) -> None:
        """Fill the faces from the pictures already used and some new ones, rarest first."""
        emblems = {mission.category.emblem for mission in self.missions}
        # An emblem is rendered for its card anyway.
        ranked = sorted(self.others, key=lambda each: not (self.uses[each] or each in emblems))
        cast = ranked[:cast_size]
        while open_faces := [face for face in range(len(self.faces)) if self._has_room(face)]:
            self.random.shuffle(cast)
            fewest = min(self.uses[picture] for picture in cast)
            before = self.uses.total()
            for picture in sorted(cast, key=self.uses.__getitem__):
                if self.uses[picture] > fewest and self.uses.total() > before:
                    break
                if faces := [face for face in open_faces if self._fits(picture, face)]:
                    self._put_maybe_twice(picture, self.random.choice(faces))
            if self.uses.total() == before:
                raise _DeadEndError

    def pictures(self) -> tuple[tuple[tuple[str, ...], tuple[str, ...]], ...]:
        """Sorted, so that a thing's index says nothing of why it was chosen."""
        faces = [tuple(sorted(face)) for face in self.faces]
        return tuple(zip(faces[::2], faces[1::2], strict=True))

    def _choices(self, mission: int) -> int:
        return len(self.allowed.intersection(self.missions[mission].category.yes))

    def _add_match(self, mission: int) -> None:
        """Add to the poorer face of a tile, choosing a lopsided tile if there is one."""
        matches = self.matches[mission]
        faces = [
            face
            for face in range(len(self.faces))
            if matches[face] <= matches[face ^ 1] and self._has_room(face)
        ]
        self.random.shuffle(faces)
        faces.sort(key=lambda face: matches[face] == matches[face ^ 1])
        yes = [each for each in self.missions[mission].category.yes if each in self.allowed]
        for face in faces:
            level = matches[face] == matches[face ^ 1]
            if level and not self._has_room(face ^ 1):
                continue
            if fitting := [picture for picture in yes if self._fits(picture, face)]:
                picture = max(fitting, key=self._appeal)
                (self._put_maybe_twice if level else self._put)(picture, face)
                return
        raise _DeadEndError

    def _appeal(self, picture: str) -> float:
        """Favours pictures that are new to the board and help many missions, with some luck."""
        helped = sum(self.lacking[mission] > 0 for mission in self.serves[picture])
        return helped - self.uses[picture] + 4 * self.random.random()

    def _has_room(self, face: int) -> bool:
        return len(self.faces[face]) < self.room

    def _fits(self, picture: str, face: int) -> bool:
        return (
            self._has_room(face)
            and self.uses[picture] < MOST_FACES
            and picture not in self.faces[face]
        )

    def _put_maybe_twice(self, picture: str, face: int) -> None:
        self._put(picture, face)
        if self.random.random() < BOTH_SIDES and self._fits(picture, face ^ 1):
            self._put(picture, face ^ 1)

    def _put(self, picture: str, face: int) -> None:
        self.faces[face].append(picture)
        self.uses[picture] += 1
        for mission in self.serves.get(picture, ()):
            matches = self.matches[mission]
            self.lacking[mission] -= matches[face] < matches[face ^ 1]
            matches[face] += 1

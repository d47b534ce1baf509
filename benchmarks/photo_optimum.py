"""Whether the search for the best photo finds the optimum of cases small enough to enumerate.

    python -m benchmarks.photo_optimum [--cases 100]

A case has three figures: three guests, or two guests and one pickpocket. Their wishes are drawn
from the phrases that concern only those three, and the player owns a vase and a hatbox. The brute
force knows nothing of the search. It goes through the real `sight_of` and `score` over:

- every way to place none, some or all of the figures on the 14 spaces;
- nudges of -4, 0 and 4 for each figure;
- nine cameras: left, middle and right, at heights 1.2, 2.35 and 3.5;
- no decoration, or the vase alone or on the hatbox, unnudged, on any of the six spots.

It skips a placing only if it would not beat the best photo so far even with each face in the best
state that the grid allows it. The search is not held to the grid, so it can do better. Exits with 1
if it does worse in over 5% of the cases.
"""

import argparse
import sys
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import product
from time import process_time

from parlour.engine.chance import Chance
from parlour.games.picture_perfect.game import unpack
from parlour.games.picture_perfect.photo.camera import Camera
from parlour.games.picture_perfect.photo.cutting import cut_kit
from parlour.games.picture_perfect.photo.kit import Kit
from parlour.games.picture_perfect.photo.sight import lost_in, sight_of
from parlour.games.picture_perfect.pieces.cast import BASE, MAN, PICKPOCKETS, WOMAN, Figure
from parlour.games.picture_perfect.pieces.mat import Mat, Pose, Stack, check_mat
from parlour.games.picture_perfect.pieces.spaces import SPACES, TABLE, ZONES, Space
from parlour.games.picture_perfect.pieces.tableau import Face, Tableau
from parlour.games.picture_perfect.pieces.wishes import PHRASES, WISHES_EACH, Envelope, Want
from parlour.games.picture_perfect.scoring.scoring import score
from parlour.games.picture_perfect.solver.best import best_photo
from parlour.games.picture_perfect.view.types import Letter

OWNED = ("vase-0", "hatbox-0")
NUDGES = (0, -4, 4)
CAMERAS = [Camera(x, y) for y in (1.2, 2.35, 3.5) for x in (0, -1.5, 1.5)]
PILES = (("vase-0",), ("hatbox-0", "vase-0"))
TABLES = [(), *((Stack(spot, pile),) for spot in TABLE for pile in PILES)]
ABOUT_FACES = (Want.UPSTAGE, Want.FACE_SEEN, Want.FACE_HIDDEN, Want.FACE_SCREENED)
FACE_SHARE = 0.45  # of the wishes: twice a real deck's, as they are the hard part
# Between them, these meet every wish that a hidden or partly covered face does.
BEST_STATES = (Face.SEEN, Face.SCREENED)
ENOUGH = 0.95


@dataclass(frozen=True)
class Case:
    envelopes: dict[Figure, Envelope]
    thieves: tuple[Figure, ...]

    @property
    def figures(self) -> tuple[Figure, ...]:
        return (*self.envelopes, *self.thieves)

    @property
    def letters(self) -> tuple[Letter, ...]:
        return tuple(Letter(*each) for each in self.envelopes.items())

    def points(self, spaces: Mapping[Figure, Space], faces: Mapping[Figure, Face]) -> int:
        rich = {guest for guest, envelope in self.envelopes.items() if envelope.valuables}
        return score(Tableau(spaces, faces, rich, bool(self.thieves)), self.envelopes).total

    def photographed(self, kit: Kit, mat: Mat, camera: Camera) -> int | None:
        """None if the shutter would refuse."""
        sight = sight_of(kit, mat, camera)
        faces = {look.figure: look.face for look in sight}
        return None if lost_in(sight) else self.points(mat.spaces, faces)


def small_case(number: int) -> Case:
    chance = Chance(f"small/{number}")
    thieves = chance.shuffled(PICKPOCKETS)[: number % 2]
    guests, envelopes = chance.shuffled(BASE)[: 3 - len(thieves)], {}
    for index, guest in enumerate(guests):
        subjects = {"", *ZONES, WOMAN, MAN, *guests, *thieves} - {guest}
        wishes = [wish for wish in PHRASES.values() if wish.subject in subjects]
        faces = [wish for wish in wishes if wish.want in ABOUT_FACES]
        places = [w for w in wishes if w.want in (Want.ZONE, Want.NEXT_TO, Want.NOT_NEXT_TO)]
        drawn = (faces if chance.happens(FACE_SHARE) else places for _ in range(WISHES_EACH))
        rich = bool(thieves) and index == 0
        envelopes[guest] = Envelope(tuple(map(chance.pick, drawn)), rich, chance.happens(0.2) * 1)
    return Case(envelopes, thieves)


def placings(case: Case) -> Iterator[dict[Figure, Space]]:
    for chosen in product((None, *SPACES), repeat=len(case.figures)):
        spaces = {figure: at for figure, at in zip(case.figures, chosen, strict=True) if at}
        if len({*spaces.values()}) == len(spaces):
            yield spaces


def photos(spaces: Mapping[Figure, Space]) -> Iterator[tuple[Mat, Camera]]:
    for camera, nudges, stacks in product(CAMERAS, product(NUDGES, repeat=len(spaces)), TABLES):
        yield Mat(tuple(map(Pose, spaces, spaces.values(), nudges)), stacks), camera


def most(case: Case, spaces: Mapping[Figure, Space], states: Iterable[Iterable[Face]]) -> int:
    """What a placing would score if each face could be chosen by itself from its states."""
    faces = (dict(zip(spaces, each, strict=True)) for each in product(*states))
    return max((case.points(spaces, each) for each in faces), default=0)


@cache
def states_of(kit: Kit, figure: Figure, near: tuple[tuple[Figure, Space], ...]) -> set[Face]:
    """Those of its face in any photo of the grid, among the figures near enough to cover it."""
    states = set()
    for mat, camera in photos(dict(near)):
        sight = sight_of(kit, mat, camera)
        states |= {look.face for look in sight if look.figure == figure and not look.lost}
        if states >= {*BEST_STATES}:
            break
    return states


def in_reach(space: Space, spaces: Mapping[Figure, Space]) -> tuple[tuple[Figure, Space], ...]:
    column, row = space
    return tuple(
        (figure, at)
        for figure, at in spaces.items()
        if at[1] <= row and abs(ord(at[0]) - ord(column)) <= 1
    )


def optimum(kit: Kit, case: Case) -> int:
    hopes = [(most(case, each, [BEST_STATES] * len(each)), each) for each in placings(case)]
    best = 0  # an empty mat
    for hope, spaces in sorted(hopes, key=lambda placing: -placing[0]):
        if hope <= best:
            break
        states = [states_of(kit, figure, in_reach(at, spaces)) for figure, at in spaces.items()]
        limit = most(case, spaces, states)
        for mat, camera in photos(spaces):
            if best >= limit:
                break
            best = max(best, case.photographed(kit, mat, camera) or 0)
    return best


def found(kit: Kit, case: Case, seed: int) -> int:
    snap = best_photo(kit, case.letters, case.thieves, OWNED, seed)
    check_mat(snap.mat, case.figures, OWNED)
    points = case.photographed(kit, snap.mat, snap.camera)
    assert points is not None, "somebody is lost"
    return points


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--cases", type=int, default=100)
    cases, kit, gaps = parser.parse_args().cases, unpack(cut_kit()).kit, []
    for number in range(cases):
        case = small_case(number)
        searched, enumerated = found(kit, case, number), optimum(kit, case)
        gaps.append(searched - enumerated)
        if gaps[-1]:
            print(f"case {number}: search {searched}, brute force {enumerated}", flush=True)
    short, beyond = sum(gap < 0 for gap in gaps), sum(gap > 0 for gap in gaps)
    print(
        f"The search reached the grid's optimum in {cases - short} of {cases} cases, and beat it "
        f"in {beyond} of those. All this took {process_time():.0f} CPU seconds."
    )
    return int(cases - short < ENOUGH * cases)


if __name__ == "__main__":
    sys.exit(main())

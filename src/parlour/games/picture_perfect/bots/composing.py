"""A bot's search for a good photo: first who stands where, then what the camera sees.

Both are simulated annealing with a budget counted in tries, so that a seed gives one answer.
"""

import math
from collections.abc import Callable
from functools import cache, cached_property
from typing import TypeVar

from msgspec import Struct

from parlour.engine.chance import Chance
from parlour.games.picture_perfect.actions import Arrange, Snap
from parlour.games.picture_perfect.bots import moves
from parlour.games.picture_perfect.cast import PALM, Figure
from parlour.games.picture_perfect.decorations import Decoration
from parlour.games.picture_perfect.mat import EMPTY, Mat
from parlour.games.picture_perfect.photo.camera import Camera
from parlour.games.picture_perfect.photo.kit import Kit
from parlour.games.picture_perfect.photo.sight import Sight, sight_of
from parlour.games.picture_perfect.scoring import score
from parlour.games.picture_perfect.spaces import SPACES, Space
from parlour.games.picture_perfect.tableau import Face, Tableau
from parlour.games.picture_perfect.view_types import Letter
from parlour.games.picture_perfect.wishes import Envelope, Want, Wish

T = TypeVar("T")
Shot = tuple[Mat, Camera]

STRANGER = -0.1  # what a guest whose envelope was never read is worth, on average
LOST = -6.0
NEARLY_HIDDEN = 1.0  # a reward for each face that should be hidden and nearly is, to lead the way
LOW_CAMERA = Camera(0, 1.8)
BEHIND_THE_TABLE = ("B3", "C3", "D3", "B4", "C4", "D4")
IN_FRONT_OF = {space: space[0] + chr(ord(space[1]) - 1) for space in SPACES}


class Effort(Struct, frozen=True):
    """Tries for each of the two searches."""

    seating: int
    framing: int


class Brief(Struct, frozen=True, dict=True):
    """All that a bot has to go on."""

    kit: Kit
    guests: tuple[Figure, ...]
    thieves: tuple[Figure, ...]
    owned: tuple[Decoration, ...]
    letters: tuple[Letter, ...]
    effort: Effort
    seed: int

    @cached_property
    def valuables(self) -> set[Figure]:
        return {letter.guest for letter in self.letters if letter.envelope.valuables}

    @cached_property
    def shy(self) -> set[Figure]:
        """Those whose faces somebody wants hidden."""
        hiding = (Wish(Want.FACE_HIDDEN), Wish(Want.FACE_SCREENED))
        wishes = [(each.guest, wish) for each in self.letters for wish in each.envelope.wishes]
        return {
            *self.thieves,
            *(guest for guest, wish in wishes if wish in hiding),
            *(wish.subject for _, wish in wishes if wish.want is Want.UPSTAGE),
        }

    @cached_property
    def envelopes(self) -> dict[Figure, Envelope]:
        return {letter.guest: letter.envelope for letter in self.letters}

    def value(self, spaces: dict[Figure, Space], faces: dict[Figure, Face]) -> float:
        photo = Tableau(spaces, faces, self.valuables, bool(self.thieves))
        scored = score(photo, self.envelopes)
        strangers = [g for g in self.guests if g in photo and g not in scored.guests]
        return scored.total + sum(STRANGER - photo.has_thief_next_to(g) for g in strangers)


def arrange(brief: Brief) -> Arrange:
    """Leaves the thieves' spaces free."""
    return Arrange(_seating(brief, Chance(brief.seed)).without(brief.thieves))


def shoot(brief: Brief) -> Snap:
    chance, figures = Chance(brief.seed), brief.guests + brief.thieves

    def tried(shot: Shot) -> Shot:
        mat, camera = shot
        match chance.between(1, 20):
            case 1:
                return mat, moves.shifted(camera, chance)
            case roll if roll <= 8:
                return moves.nudged(mat, chance), camera
            case roll if roll <= 14:
                return moves.restacked(mat, brief.owned, chance), camera
        return moves.moved(mat, figures, chance), camera

    # Most tries change nothing that is scored.
    @cache
    def points(
        spaces: tuple[tuple[Figure, Space], ...], faces: tuple[tuple[Figure, Face], ...]
    ) -> float:
        return brief.value(dict(spaces), dict(faces))

    def value(shot: Shot) -> float:
        sight = sight_of(brief.kit, *shot)
        faces = tuple((look.figure, look.face) for look in sight)
        return points(tuple(shot[0].spaces.items()), faces) + _promise(brief, sight)

    start = (_seating(brief, chance), LOW_CAMERA)
    best = _anneal(start, tried, value, brief.effort.framing, 0.8, chance)
    return moves.valid_snap(brief.kit, *best)


def _seating(brief: Brief, chance: Chance) -> Mat:
    figures = brief.guests + brief.thieves
    return _anneal(
        EMPTY,
        lambda mat: moves.moved(mat, figures, chance),
        lambda mat: brief.value(mat.spaces, _guessed_faces(brief, mat)),
        brief.effort.seating,
        2.5,
        chance,
    )


def _guessed_faces(brief: Brief, mat: Mat) -> dict[Figure, Face]:
    """With no camera: a face can be hidden by the table's decorations, or by someone as tall."""
    standing, cut_outs = {pose.space: pose.figure for pose in mat.poses}, brief.kit.cut_outs
    faces = {}
    for space, figure in standing.items():
        ahead = standing.get(IN_FRONT_OF[space])
        overshadowed = ahead and cut_outs[ahead].height > cut_outs[figure].height - 0.1
        if figure in brief.shy and (space in BEHIND_THE_TABLE or ahead == PALM):
            faces[figure] = Face.SCREENED
        elif overshadowed:
            faces[figure] = Face.HIDDEN if figure in brief.shy else Face.PARTLY
        else:
            faces[figure] = Face.SEEN
    return faces


def _promise(brief: Brief, sight: Sight) -> float:
    """What a shot is worth beyond its points."""
    hopes = sum(look.face_covered for look in sight if look.figure in brief.shy)
    # Of two photos that score alike, the one that shows more faces is the nicer.
    spoilt = sum(look.face_covered for look in sight if look.figure not in brief.shy)
    return LOST * sum(look.lost for look in sight) + NEARLY_HIDDEN * hopes - spoilt / 4


def _anneal(
    start: T,
    tried: Callable[[T], T],
    value: Callable[[T], float],
    tries: int,
    heat: float,
    chance: Chance,
) -> T:
    best = current = start
    most = worth = value(start)
    for done in range(tries):
        candidate = tried(current)
        gain = value(candidate) - worth
        if gain >= 0 or chance.happens(math.exp(gain / (heat * (1.05 - done / tries)))):
            current, worth = candidate, worth + gain
            if worth > most:
                best, most = current, worth
    return best

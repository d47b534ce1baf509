"""Many photos at once, as columns of small numbers, so that NumPy can try a change in each."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from parlour.games.picture_perfect.model.actions import Snap
from parlour.games.picture_perfect.photo.camera import HIGHEST, LOWEST, SLIDE, Camera
from parlour.games.picture_perfect.pieces.cast import CAST
from parlour.games.picture_perfect.pieces.decorations import KINDS, LOW, Decoration, kind_of
from parlour.games.picture_perfect.pieces.mat import FURTHEST_NUDGE, Mat, Pose, Stack
from parlour.games.picture_perfect.pieces.spaces import SPACES, TABLE

Numbers = NDArray[np.intp]
Bits = NDArray[np.uint64]
Scores = NDArray[np.float64]
Drafts = Numbers
"""A column for each draft. The rows are named below."""

FIGURES = tuple(CAST)
NOBODY = len(FIGURES)
SEEN, PARTLY, HIDDEN, SCREENED = range(4)  # in the order of `Face`

# A face shows through the candelabra, so it is only ever an ornament.
_TOPS, _THICK = ("vase", "cake", "fruit"), ("hatbox", "giftbox", "books")
_BASES = (
    (),
    *((low,) for low in LOW),
    *(pair for pair in combinations(LOW, 2) if {*pair} & {*_THICK}),
)
PILES: tuple[tuple[str, ...], ...] = (
    (),
    *((*base, top) for top in _TOPS for base in _BASES),
    *combinations(_THICK, 2),
    _THICK,
)
"""The stacks that are tried as cover, as kinds from the table up."""
_USES = np.array([[*map(pile.count, KINDS)] for pile in PILES])

NUDGES = tuple(range(-FURTHEST_NUDGE, FURTHEST_NUDGE + 1))
SLIDES = tuple(SLIDE * quarters / 4 for quarters in range(-4, 5))
HEIGHTS = (LOWEST, 1.55, 1.95, 2.4, 2.9, HIGHEST)
CAMERAS = tuple(Camera(x, y) for y in HEIGHTS for x in SLIDES)

PLACES = (*SPACES, *TABLE)
WHO = slice(0, len(SPACES))
PILED = slice(WHO.stop, len(PLACES))
STANDING = slice(0, len(PLACES))
NUDGED = slice(len(PLACES), 2 * len(PLACES))
CAMERA, SHY = NUDGED.stop, NUDGED.stop + 1
"""`SHY` has a bit for each figure whose face the draft means to hide."""


def blank(count: int) -> Drafts:
    drafts = np.zeros((SHY + 1, count), np.intp)
    drafts[WHO], drafts[NUDGED] = NOBODY, NUDGES.index(0)
    return drafts


def is_shy(drafts: Drafts) -> Numbers:
    """1 or 0 for each space."""
    shy: Numbers = drafts[SHY] >> drafts[WHO] & 1
    return shy


def affordable(owned: Sequence[Decoration], piles: Numbers) -> NDArray[np.bool_]:
    """Whether each column of piles can be built all at once."""
    kinds = [*map(kind_of, owned)]
    enough: NDArray[np.bool_] = (_USES[piles].sum(0) <= [*map(kinds.count, KINDS)]).all(1)
    return enough


def most_piles(owned: Sequence[Decoration]) -> int:
    kinds = [*map(kind_of, owned)]
    return sum(map(kinds.count, _TOPS)) + sum(map(kinds.count, _THICK)) // 2


def snap_of(draft: Numbers, owned: Sequence[Decoration]) -> Snap:
    nudges = {place: NUDGES[n] for place, n in zip(PLACES, draft[NUDGED], strict=True)}
    standing = zip(SPACES, draft[WHO], strict=True)
    poses = tuple(Pose(FIGURES[who], at, nudges[at]) for at, who in standing if who != NOBODY)
    spare, stacks = list(owned), []
    for spot, pile in zip(TABLE, draft[PILED], strict=True):
        taken = [spare.pop([*map(kind_of, spare)].index(kind)) for kind in PILES[pile]]
        if taken:
            stacks.append(Stack(spot, tuple(taken), nudges[spot]))
    return Snap(Mat(poses, tuple(stacks)), CAMERAS[draft[CAMERA]])

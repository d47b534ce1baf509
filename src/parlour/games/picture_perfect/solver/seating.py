"""The first stage of the search: who stands where, which faces to hide, and from which camera.

It leaves out nudges and stacks, and takes each face to be as wanted if some of those could make
it so. That is hopeful, since one nudge may be needed for two things.
"""

from functools import lru_cache

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from parlour.games.picture_perfect.photo.kit import Kit
from parlour.games.picture_perfect.pieces.cast import PALM
from parlour.games.picture_perfect.pieces.spaces import SPACES, TABLE
from parlour.games.picture_perfect.solver import drafts as d
from parlour.games.picture_perfect.solver import occlusion as c
from parlour.games.picture_perfect.solver.annealing import anneal
from parlour.games.picture_perfect.solver.brief import Brief
from parlour.games.picture_perfect.solver.drafts import Bits, Drafts, Scores
from parlour.games.picture_perfect.solver.fast_score import FastScore
from parlour.games.picture_perfect.solver.looks import LOST, PER_FACE, PER_FIGURE, camera_looks

HEATS = (1.5, 0.35)  # points, at the first try and the last
CULLING = 0.02  # gentle, or the drafts all agree before they have looked about
TOO_FEW_PILES = 30.0  # points: more than hiding any face is worth
# The chance that a try includes each of these.
SECOND_MOVE, NEW_CAMERA, CHANGE_OF_MIND = 0.15, 0.1, 0.1

# What nudging can do about one cover.
CAN_HIDE, CAN_SCREEN, MUST_SPOIL, MUST_LOSE = 1, 2, 4, 8

_SLOTS = d.NOBODY + 1
_AHEAD = [
    pair
    for pair, (back, front) in enumerate(c.PAIRS)
    if front < len(SPACES) and SPACES[front][1] < SPACES[back][1]
]
# Every offset, from one figure far left of the other to far right.
_APART = (
    np.arange(2 * len(d.NUDGES) - 1) // 2,
    len(d.NUDGES) - 1 - np.arange(1, 2 * len(d.NUDGES)) // 2,
)


def _face(prospects: int, shy: int) -> int:
    if prospects & CAN_HIDE and shy:
        return d.SCREENED if prospects & CAN_SCREEN else d.HIDDEN
    return d.PARTLY if prospects & MUST_SPOIL else d.SEEN


_FACES = np.array([_face(prospects, shy) for prospects in range(16) for shy in (0, 1)])
_LOOKS = np.where(_FACES == d.SEEN, 0, -PER_FACE) - LOST * (np.arange(32) // 2 >= MUST_LOSE)
_CAMERA_LOOKS = np.array([*map(camera_looks, d.CAMERAS)])


def _prospects(covered: Bits) -> NDArray[np.uint8]:
    """The second axis holds the ways to nudge."""
    on_face, shows = covered & c.FACE, c.showing(covered) >= c.FEWEST_SHOWING
    flags = CAN_HIDE * (shows & (on_face == c.FACE)).any(1) + MUST_SPOIL * c.spoilt(covered).all(1)
    return np.asarray(flags + MUST_LOSE * ~shows.any(1), np.uint8)


@lru_cache(maxsize=1)
def _outlook(kit: Kit) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """The prospects behind a figure, by pair, camera, figure and cover.

    And the spots from which a pile can hide a face, as bits: by space, camera, figure and pile.
    """
    occlusion = c.occlusion_of(kit)
    figures = np.zeros((len(_AHEAD), len(d.CAMERAS), _SLOTS, _SLOTS), np.uint8)
    piles = np.zeros((len(SPACES), len(d.CAMERAS), _SLOTS, len(d.PILES)), np.uint8)
    for pair, (back, front) in enumerate(c.PAIRS):
        for camera in range(len(d.CAMERAS)) if pair in _AHEAD or c.IS_PILE[pair] else ():
            words = occlusion.block(pair, camera)[:, occlusion.offsets[pair, camera][_APART]]
            if c.IS_PILE[pair]:
                spot = np.uint8(1 << front - len(SPACES))
                piles[back, camera] |= (words & c.FACE == c.FACE).any(1) * spot
            else:
                table = occlusion.table[back, camera, _APART[0]].T[..., None]
                figures[_AHEAD.index(pair), camera] = _prospects(words | table)
    behind_palm = figures[..., d.FIGURES.index(PALM)]
    behind_palm |= (behind_palm & CAN_HIDE) * np.uint8(CAN_SCREEN)
    return figures, piles


def _table_plans(most: int) -> Bits:
    """For each set of spots, a bit for each way to choose `most` spots that takes one of them."""
    sets = range(1 << len(TABLE))
    plans = [plan for plan in sets if plan.bit_count() <= most]
    return np.array([sum(1 << plan for plan in plans if plan & spots) for spots in sets], np.uint64)


class Seating:
    def __init__(self, brief: Brief, fast_score: FastScore, luck: Generator) -> None:
        self._fast_score, self._luck = fast_score, luck
        self._figures = np.array([*map(d.FIGURES.index, brief.guests + brief.thieves), d.NOBODY])
        self._thieves = sum(1 << d.FIGURES.index(thief) for thief in brief.thieves)
        self._behind_figures, piles = _outlook(brief.kit)
        self.screens = piles * d.affordable(brief.owned, np.arange(len(d.PILES))[None])
        """As `_outlook` gives them, less the piles that this player cannot build."""
        spots = np.bitwise_or.reduce(self.screens, -1)
        self._behind_piles = (spots != 0) * np.uint8(CAN_HIDE | CAN_SCREEN)
        self._table_plans = _table_plans(d.most_piles(brief.owned))[spots]

    def search(self, count: int, tries: int) -> Drafts:
        luck, drafts = self._luck, d.blank(count)
        for draft in drafts.T:
            figures = luck.permutation(self._figures[:-1])[: len(SPACES)]
            draft[luck.permutation(len(SPACES))[: len(figures)]] = figures
        drafts[d.CAMERA] = luck.integers(len(d.CAMERAS), size=count)
        drafts[d.SHY] = luck.integers(1 << d.NOBODY, size=count) | self._thieves
        heats = np.geomspace(*HEATS, tries)
        return anneal(drafts, self._changed, self.merit, heats, CULLING, luck)

    def move(self, drafts: Drafts, where: NDArray[np.bool_]) -> None:
        """A figure goes to a space, changing places with whoever is there; or it is cleared."""
        (columns,) = where.nonzero()
        rolls = self._luck.random((2, len(columns)))
        spaces = (rolls[0] * len(SPACES)).astype(np.intp)
        figures = self._figures[(rolls[1] * len(self._figures)).astype(np.intp)]
        origins, moving = ((drafts[d.WHO, columns] == figures) & (figures != d.NOBODY)).nonzero()
        drafts[origins, columns[moving]] = drafts[spaces[moving], columns[moving]]
        drafts[spaces, columns] = figures

    def _changed(self, drafts: Drafts) -> Drafts:
        tried, rolls = drafts.copy(), self._luck.random((4, drafts.shape[1]))
        aiming, doubting = rolls[0] < NEW_CAMERA, rolls[0] > 1 - CHANGE_OF_MIND
        self.move(tried, ~(aiming | doubting))
        self.move(tried, rolls[1] < SECOND_MOVE)
        tried[d.CAMERA, aiming] = rolls[2, aiming] * len(d.CAMERAS)
        figures = self._figures[(rolls[3] * (len(self._figures) - 1)).astype(np.intp)]
        tried[d.SHY] ^= doubting << figures & ~self._thieves
        return tried

    def merit(self, drafts: Drafts) -> Scores:
        who = drafts[d.WHO]
        seen_from = drafts[d.CAMERA] * _SLOTS + who
        cells = (seen_from * _SLOTS)[_BACKS] + who[_FRONTS] + _PAIR_STARTS
        by_figures = np.zeros(who.shape, np.uint8)
        by_figures[_COVERED] = np.bitwise_or.reduce(self._behind_figures.take(cells)[_OF_SPACE])
        seen_from += _SPACE_STARTS
        by_piles, shy = self._behind_piles.take(seen_from), d.is_shy(drafts)
        outlook = 2 * (by_figures | by_piles) + shy
        needs_pile = shy & by_piles & ~by_figures & CAN_HIDE
        plans = np.where(needs_pile, self._table_plans.take(seen_from), ~np.uint64(0))
        looks = (_LOOKS.take(outlook) + PER_FIGURE * (who != d.NOBODY)).sum(0)
        points = self._fast_score.points(who, _FACES.take(outlook))
        points -= TOO_FEW_PILES * (np.bitwise_and.reduce(plans) == 0)
        merits: Scores = points + looks + _CAMERA_LOOKS.take(drafts[d.CAMERA])
        return merits


_BACKS, _FRONTS = c.BACKS[_AHEAD], c.FRONTS[_AHEAD]
_COVERED, _OF_SPACE = c.grouped(_BACKS)
_PAIR_STARTS = np.arange(len(_AHEAD))[:, None] * len(d.CAMERAS) * _SLOTS**2
_SPACE_STARTS = np.arange(len(SPACES))[:, None] * len(d.CAMERAS) * _SLOTS

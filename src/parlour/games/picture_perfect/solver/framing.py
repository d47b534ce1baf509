"""The second stage of the search: the nudges and stacks that give each face its wanted state."""

from functools import partial

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from parlour.games.picture_perfect.pieces.spaces import SPACES
from parlour.games.picture_perfect.solver import drafts as d
from parlour.games.picture_perfect.solver import looks
from parlour.games.picture_perfect.solver import occlusion as c
from parlour.games.picture_perfect.solver.annealing import anneal
from parlour.games.picture_perfect.solver.brief import Brief
from parlour.games.picture_perfect.solver.drafts import Drafts, Scores
from parlour.games.picture_perfect.solver.fast_score import FastScore
from parlour.games.picture_perfect.solver.seating import Seating

NEARLY = 1.0  # points for the covered share of a face that should be hidden, to lead the way
# Each part's share of the tries, first and last heats, and culling: with the seating held, with
# it free, and for looks alone.
HOLDING = (0.35, (0.4, 0.15), 0.05)
FREE = (0.55, (1.0, 0.1), 0.1)
TIDYING = (0.1, (0.01, 0.001), 0.0)
# The shares of tries. The rest move a figure, if the seating is free.
NUDGE, PAIR, PILE, CAMERA = np.cumsum((0.25, 0.2, 0.15, 0.05))

_CAMERA_LOOKS = np.array([*map(looks.camera_looks, d.CAMERAS)])
_CLUTTER = looks.PER_DECORATION * np.array([*map(len, d.PILES)])
# By how many probes show. With only just enough, the real camera may still lose the figure.
_BURIED = np.zeros(c.PROBES + 1)
_BURIED[: c.FEWEST_SHOWING + 3] = [*[looks.LOST] * c.FEWEST_SHOWING, 0.5, 0.1, 0.02]
_PILE_PAIRS = np.flatnonzero(c.IS_PILE)


class Framing:
    def __init__(
        self, brief: Brief, fast_score: FastScore, seating: Seating, luck: Generator
    ) -> None:
        self._occlusion, self._owned = c.occlusion_of(brief.kit), brief.owned
        self._fast_score, self._seating, self._luck = fast_score, seating, luck

    def search(self, drafts: Drafts, tries: int) -> Drafts:
        for stage in (HOLDING, FREE, TIDYING):
            share, heats, culling = stage
            drafts = anneal(
                drafts,
                partial(self._changed, free=stage is not HOLDING),
                partial(self.merit, leading=stage is not TIDYING),
                np.geomspace(*heats, round(share * tries)),
                culling,
                self._luck,
            )
        return drafts

    def merit(self, drafts: Drafts, leading: bool = False) -> Scores:
        who, (covered, screened) = drafts[d.WHO], self._occlusion.over(drafts)
        faces = c.faces_under(covered, screened)
        each = looks.PER_FIGURE * (who != d.NOBODY) - looks.PER_FACE * (faces != d.SEEN)
        each -= _BURIED.take(c.showing(covered))
        if leading:
            share = np.bitwise_count(covered & c.FACE) / c.PROBES
            each += NEARLY * (share - 1) * d.is_shy(drafts)
        mess = _CLUTTER.take(drafts[d.PILED]).sum(0)
        merits: Scores = each.sum(0) - mess + _CAMERA_LOOKS.take(drafts[d.CAMERA])
        return merits + self._fast_score.points(who, faces)

    def _changed(self, drafts: Drafts, free: bool) -> Drafts:
        tried, luck, count = drafts.copy(), self._luck, drafts.shape[1]
        # One kind of change for all at a time costs far fewer calls than a kind for each.
        roll, columns = luck.random() * (1 if free else CAMERA), np.arange(count)
        nudges = tried[d.NUDGED]
        if roll < NUDGE:
            nudges[luck.integers(len(d.PLACES), size=count), columns] = self._nudges(count)
        elif roll < PAIR:
            pairs = luck.integers(len(c.PAIRS), size=count)
            nudges[c.BACKS[pairs], columns] = self._nudges(count)
            nudges[c.FRONTS[pairs], columns] = self._nudges(count)
        elif roll < PILE:
            self._restack(tried)
        elif roll < CAMERA:
            rises, slides = np.divmod(tried[d.CAMERA], len(d.SLIDES))
            steps = luck.integers(-1, 2, (2, count))
            rises = np.clip(rises + steps[0], 0, len(d.HEIGHTS) - 1)
            tried[d.CAMERA] = rises * len(d.SLIDES) + np.clip(
                slides + steps[1], 0, len(d.SLIDES) - 1
            )
        else:
            self._seating.move(tried, np.ones(count, np.bool_))
        return tried

    def _nudges(self, count: int) -> NDArray[np.int64]:
        return self._luck.integers(len(d.NUDGES), size=count)

    def _restack(self, drafts: Drafts) -> None:
        """Puts up a pile that could hide a shy face behind it, or else clears the spot."""
        count = drafts.shape[1]
        columns = np.arange(count)
        shy = d.is_shy(drafts)[c.BACKS[_PILE_PAIRS]]
        pairs = _PILE_PAIRS[(self._luck.random(shy.shape) * (_IN_LINE + shy)).argmax(0)]
        backs, spots = c.BACKS[pairs], c.FRONTS[pairs]
        fits = self._seating.screens[backs, drafts[d.CAMERA], drafts[backs, columns]]
        fits = fits >> (spots - len(SPACES)).astype(np.uint8)[:, None] & 1
        piles = (fits * self._luck.random(fits.shape)).argmax(1)
        drafts[spots, columns] = piles * (self._luck.random(count) > 0.15)
        drafts[d.NUDGED][spots, columns] = self._nudges(count)
        # What it needs may be in another pile, which then comes down.
        short = ~d.affordable(self._owned, drafts[d.PILED])
        drafts[d.PILED, short] = 0
        drafts[spots[short], columns[short]] = piles[short]


# The weight of each pair in the draw for a new pile, which a shy face raises by 1.
_IN_LINE = np.array(
    [[2.0 + 0.5 * (SPACES[back][0] == d.PLACES[front][0])] for back, front in c.PAIRS]
)[_PILE_PAIRS]

"""The search for a good photo: seating, then framing, then finishing."""

from collections.abc import Iterator

import numpy as np

from parlour.engine.chance import Chance
from parlour.games.picture_perfect.model.actions import Arrange, Snap
from parlour.games.picture_perfect.solver.brief import Brief
from parlour.games.picture_perfect.solver.drafts import Drafts, snap_of
from parlour.games.picture_perfect.solver.fast_score import FastScore
from parlour.games.picture_perfect.solver.finishing import Finishing
from parlour.games.picture_perfect.solver.framing import Framing
from parlour.games.picture_perfect.solver.seating import Seating


def arrange(brief: Brief) -> Arrange:
    """Only the seating, with the thieves' spaces left free."""
    seating = Seating(brief, FastScore(brief), _luck(brief))
    drafts = seating.search(brief.effort.drafts, brief.effort.seating)
    best = drafts[:, seating.merit(drafts).argmax()]
    return Arrange(snap_of(best, brief.owned).mat.without(brief.thieves))


def shoot(brief: Brief) -> Snap:
    """Always a photo that the shutter accepts."""
    effort, fast_score, luck = brief.effort, FastScore(brief), _luck(brief)
    seating, finishing = Seating(brief, fast_score, luck), Finishing(brief, fast_score)
    framing = Framing(brief, fast_score, seating, luck)

    def run() -> Snap:
        drafts = framing.search(seating.search(effort.drafts, effort.seating), effort.framing)
        return finishing.finished(finishing.chosen(ranked(drafts)))

    def ranked(drafts: Drafts) -> Iterator[tuple[Snap, float]]:
        merits = framing.merit(drafts)
        for column in np.argsort(-merits, kind="stable"):
            yield snap_of(drafts[:, column], brief.owned), merits[column]

    return max((run() for _ in range(effort.runs)), key=finishing.merit)


def _luck(brief: Brief) -> np.random.Generator:
    return np.random.default_rng(Chance(brief.seed).seed())

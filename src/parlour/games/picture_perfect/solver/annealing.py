"""Simulated annealing of many drafts side by side, in which the better ones multiply."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from parlour.games.picture_perfect.solver.drafts import Drafts, Scores

CULL_EVERY = 25  # tries


def anneal(
    drafts: Drafts,
    changed: Callable[[Drafts], Drafts],
    merit: Callable[[Drafts], Scores],
    heats: Scores,
    culling: float,
    luck: Generator,
) -> Drafts:
    """One try for each heat, in points. Gives the best that each column has held.

    At each cull, a draft that is a point better has `exp(culling)` times as many copies.
    """
    merits = merit(drafts)
    best, most = drafts.copy(), merits.copy()
    for tries, heat in enumerate(heats, 1):
        tried = changed(drafts)
        worth = merit(tried)
        kept = worth >= merits - heat * luck.standard_exponential(len(merits))
        drafts, merits = np.where(kept, tried, drafts), np.where(kept, worth, merits)
        if (better := merits > most).any():
            best[:, better], most[better] = drafts[:, better], merits[better]
        if tries % CULL_EVERY == 0:
            shares = np.exp(culling * (merits - merits.max())).cumsum()
            marks = (np.arange(len(merits)) + luck.random()) / len(merits) * shares[-1]
            survivors = shares.searchsorted(marks)
            drafts, merits = drafts.take(survivors, 1), merits[survivors]
    return best

"""Material from fixed seeds, made in this process and kept for the whole test run."""

import asyncio
from functools import cache
from itertools import cycle

from parlour.games.registry import GAMES

SEEDS = (1, 2)


@cache
def material(game, recipe, seed, drawn):
    return GAMES[game].prepare(recipe, seed, drawn)


class ReadyStock:
    """Takes its seeds in turn, so that a rematch is on another board."""

    def __init__(self, drawn=False):
        self._drawn = drawn
        self._seeds = cycle(SEEDS)

    def expect(self, game, recipe):
        pass

    async def take(self, game, recipe):
        return await asyncio.to_thread(material, game.id, recipe, next(self._seeds), self._drawn)


class ThreadWorkshop:
    async def do(self, work):
        return await asyncio.to_thread(work)

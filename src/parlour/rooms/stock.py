"""Boards and the like, made ahead so that Start does not wait for one."""

import asyncio
from functools import partial
from typing import Protocol

from parlour.engine.chance import Chance
from parlour.engine.game import AnyGame
from parlour.engine.material import Material
from parlour.rooms.workers import Job, Workers


class Stock(Protocol):
    def expect(self, game: AnyGame, recipe: str) -> None:
        """Someone may soon take material of this kind."""

    async def take(self, game: AnyGame, recipe: str) -> Material:
        """Material that the room has never played, unless it is reusable."""

    async def copy(self, game: AnyGame, recipe: str, seed: int) -> Material:
        """The one material that this seed makes, for any number of rooms."""


class FreshStock:
    """Keeps one of each kind that has been asked about, and hands each out once unless reusable."""

    def __init__(self, workers: Workers, chance: Chance) -> None:
        self._workers = workers
        self._chance = chance
        self._shelf: dict[tuple[str, str], Job[Material]] = {}
        self._copied: dict[tuple[str, str], tuple[int, Job[Material]]] = {}

    def expect(self, game: AnyGame, recipe: str) -> None:
        if (game.id, recipe) not in self._shelf:
            work = partial(game.prepare, recipe, self._chance.seed(), True)
            self._shelf[game.id, recipe] = self._workers.submit(work, urgent=False)

    async def take(self, game: AnyGame, recipe: str) -> Material:
        self.expect(game, recipe)
        job = self._shelf.pop((game.id, recipe))
        self._workers.hurry(job)
        material = await job.result
        if material.reusable:
            self._shelf[game.id, recipe] = job
        self.expect(game, recipe)
        return material

    async def copy(self, game: AnyGame, recipe: str, seed: int) -> Material:
        """Only the latest of each kind is kept."""
        kind = (game.id, recipe)
        if kind not in self._copied or self._copied[kind][0] != seed:
            work = partial(game.prepare, recipe, seed, True)
            self._copied[kind] = (seed, self._workers.submit(work, urgent=True))
        try:
            return await asyncio.shield(self._copied[kind][1].result)
        except Exception:
            self._copied.pop(kind, None)
            raise

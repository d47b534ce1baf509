"""Bots against each other, with no server and no waiting."""

from collections.abc import Iterator, Sequence
from typing import Any

from parlour.engine.chance import Chance
from parlour.engine.game import AnyGame
from parlour.engine.match import Entry, Match
from parlour.engine.table import Level, Player

MATERIALS = 3  # they are slow to make, so a run takes these few in turn


def dealt(
    game: AnyGame,
    options: Any,
    players: Sequence[Player],
    blank: Any,
    levels: Sequence[Level | None],
    chance: Chance,
) -> tuple[Entry, Match]:
    """A match just after its deal, with bots of these levels in its seats."""
    entry = Entry(0, tuple(game.setup(options, players, blank, chance)))
    return entry, Match.blank(game, blank, levels, chance.seed()).after(entry)


def simulate(
    game: AnyGame, options: Any, levels: Sequence[Level], games: int, seed: int
) -> Iterator[Match]:
    """Each match as it ended."""
    players = [Player(bot=level) for level in levels]
    game.check(options, players)
    recipe, blanks = game.recipe(options, players), []
    for number in range(games):
        if number < MATERIALS:
            material_seed = Chance(f"{seed}/material/{number}").seed()
            blanks.append(game.unpack(game.prepare(recipe, material_seed, False)))
        chance = Chance(f"{seed}/game/{number}")
        _, match = dealt(game, options, players, blanks[number % MATERIALS], levels, chance)
        for _, latest in match.play_out(chance):
            match = latest
        yield match

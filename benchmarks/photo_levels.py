"""How Picture Perfect's bots fare against each other.

    python -m benchmarks.photo_levels [--games 200]

Every deal is played once from each seat. The figures follow from the seeds, so they do not depend
on the machine's speed. Exits with 1 if a level beats the one below less often than it should.
"""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from dataclasses import replace as altered
from statistics import fmean, stdev

from parlour.engine.capabilities import Bot
from parlour.engine.chance import Chance
from parlour.engine.simulation import dealt
from parlour.engine.types import Level, Player
from parlour.games.picture_perfect.game import PICTURE_PERFECT
from parlour.games.picture_perfect.photo.cutting import cut_kit
from parlour.games.picture_perfect.pieces.options import Mode, Options

HEIST = Options(Mode.PICKPOCKET)
PAIRINGS = (
    (Level.HARD, Level.NORMAL, 0.65),
    (Level.NORMAL, Level.EASY, 0.70),
    (Level.EASY, Level.RANDOM, 0.90),
)
Z = 1.96  # for 95% intervals


@dataclass(frozen=True)
class Result:
    """Of one bot, against a table of another."""

    won: bool
    """Outright: a shared win does not count."""
    points: int
    rivals: float
    stolen: int


def play(options: Options, bot: Bot, rival: Bot, seats: int, number: int) -> Result:
    deal, seat = divmod(number, seats)
    bots = altered(PICTURE_PERFECT.bots, make=lambda level, at: bot if at == seat else rival)
    game = altered(PICTURE_PERFECT, bots=bots)
    levels, chance = [Level.HARD] * seats, Chance(deal)
    blank = game.unpack(cut_kit())
    _, match = dealt(game, options, list(map(Player, levels)), blank, levels, chance)
    *_, (_, match) = match.play_out(chance)
    others = list(match.state.scored.scores)
    own = others.pop(seat)
    rivals = fmean(score.total for score in others)
    return Result(match.status.winners == (seat,), own.total, rivals, len(own.robberies))


def wilson(wins: int, games: int) -> tuple[float, float]:
    middle = (wins + Z**2 / 2) / (games + Z**2)
    spread = Z * (wins * (games - wins) / games + Z**2 / 4) ** 0.5 / (games + Z**2)
    return middle - spread, middle + spread


def contest(name: str, options: Options, bots: Sequence[Bot], seats: int, games: int) -> float:
    """Prints a line, and gives the share of games that the first bot won."""
    games = max(games // seats, 2) * seats
    results = [play(options, *bots, seats, number) for number in range(games)]
    wins = sum(result.won for result in results)
    low, high = wilson(wins, games)
    # The games of one deal are not independent, so the lead's interval is over deals.
    leads = [
        fmean(result.points - result.rivals for result in results[first : first + seats])
        for first in range(0, games, seats)
    ]
    print(
        f"{name:28}{wins:4} of {games:<4}{wins / games:6.1%} ({low:5.1%} to {high:6.1%})"
        f"{fmean(r.points for r in results):7.1f}{fmean(r.rivals for r in results):7.1f}"
        f"{fmean(leads):+7.1f} ± {Z * stdev(leads) / len(leads) ** 0.5:3.1f}"
        f"{fmean(r.stolen for r in results):7.2f}",
        flush=True,
    )
    return wins / games


def levels(games: int) -> bool:
    enough = True
    for stronger, weaker, least in PAIRINGS:
        bots = [PICTURE_PERFECT.bots.make(level, 0) for level in (stronger, weaker)]
        enough &= contest(f"{stronger} against {weaker}", HEIST, bots, 2, games) >= least
    return enough


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=200, help="for each line")
    asked = parser.parse_args()
    print(f"{'':28}{'won (95% Wilson interval)':36} points rivals   lead (95%) stolen")
    return int(not levels(asked.games))


if __name__ == "__main__":
    sys.exit(main())

"""Prints what Picture Perfect's slow parts cost.

    python -m benchmarks.picture_perfect [--seeds 3]

Times are CPU seconds, each with the sight's caches emptied first. Exits with 1 if one is over its
limit.
"""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from statistics import median
from time import process_time

from parlour.engine.chance import Chance
from parlour.engine.match import Match
from parlour.engine.refusal import Refusal
from parlour.engine.simulation import dealt
from parlour.engine.types import Level, Player
from parlour.games.picture_perfect.game import PICTURE_PERFECT
from parlour.games.picture_perfect.photo import kit, sight
from parlour.games.picture_perfect.photo.cutting import cut_kit
from parlour.games.picture_perfect.photo.draw import develop
from parlour.games.picture_perfect.photo.scene import pieces_of
from parlour.games.picture_perfect.pieces.cast import CAST
from parlour.games.picture_perfect.pieces.decorations import LOW, STANDING
from parlour.games.picture_perfect.pieces.mat import Mat, Pose, Stack
from parlour.games.picture_perfect.pieces.options import Mode, Options
from parlour.games.picture_perfect.pieces.spaces import SPACES, TABLE
from parlour.games.picture_perfect.solver import seating
from parlour.games.picture_perfect.solver.moves import any_camera

LEVELS = (Level.RANDOM, Level.EASY, Level.NORMAL, Level.HARD)
# The most that a bot can have to think about: 17 guests with the theft, and 20 guests.
LARGEST = (Options(Mode.PICKPOCKET, stars=True), Options(Mode.EVERYONE, stars=True))
TALKATIVE = (*LARGEST, Options(Mode.PICKPOCKET, stars=True, auctions=True))


def cold(work: Callable[[], object]) -> float:
    for cached in (kit.shape_of, sight._covered, sight._behind_the_table):
        cached.cache_clear()
    began = process_time()
    work()
    return process_time() - began


def full_mat(chance: Chance) -> Mat:
    """Fourteen figures and all ten decorations."""
    figures, tops = chance.shuffled(CAST), chance.shuffled([*STANDING, None, None])
    poses = (Pose(figures[i], space, chance.between(-4, 4)) for i, space in enumerate(SPACES))
    piles = zip(TABLE, LOW, tops, strict=True)
    stacks = (Stack(spot, (low, top) if top else (low,)) for spot, low, top in piles)
    return Mat(tuple(poses), tuple(stacks))


def game(options: Options, levels: Sequence[Level], seed: int) -> Iterator[Match]:
    chance, players = Chance(seed), list(map(Player, levels))
    blank = PICTURE_PERFECT.unpack(cut_kit())
    _, match = dealt(PICTURE_PERFECT, options, players, blank, levels, chance)
    return (latest for _, latest in match.play_out(chance))


def ended(options: Options, levels: Sequence[Level], seed: int) -> Match:
    *_, last = game(options, levels, seed)
    return last


def tables() -> Iterator[tuple[Options, int]]:
    for mode, stars, auctions, count in product(Mode, (False, True), (False, True), range(2, 7)):
        options = Options(mode, stars, auctions)
        try:
            PICTURE_PERFECT.check(options, [Player(Level.RANDOM)] * count)
        except Refusal:
            continue
        yield options, count


def arrangement(options: Options, level: Level, seed: int) -> float:
    """All of one bot's thoughts in a game, of which the photo is nearly the whole."""
    thoughts = []
    for match in game(options, [level, Level.RANDOM], seed):
        if (thought := match.thoughts.get(0)) and thought not in thoughts:
            thoughts.append(thought)
    return sum(map(cold, thoughts))


def on_the_loop(options: Options) -> Iterator[float]:
    """What a server's event loop spends on a `hard` bot after each entry of a game."""
    for match in game(options, [Level.HARD, *[Level.RANDOM] * 3], 0):
        bot, view, began = match.bots[0], match.view((0,)), process_time()
        bot.seeing(view).plan(view, match.state.kit, match.at, Chance(0))
        yield process_time() - began


def costs(seeds: int) -> bool:
    print(f"Cutting the kit, once for a server: {cold(cut_kit):.1f} s")
    material, chance = cut_kit(), Chance(0)
    cut_outs = PICTURE_PERFECT.unpack(material).kit
    tables_took = cold(partial(seating._outlook, cut_outs))
    print(f"The search's tables, once for a worker: {tables_took:.1f} s\n")
    shots = [(full_mat(chance), any_camera(chance)) for _ in range(100)]
    rows = {
        "sight of a full mat": (
            0.005,
            [cold(partial(sight.sight_of, cut_outs, *s)) for s in shots],
        ),
        "1600 px photo": (
            0.5,
            [
                cold(partial(develop, pieces_of(cut_outs, mat), camera, material.files))
                for mat, camera in shots[:10]
            ],
        ),
        "game of random bots": (
            0.25,
            [cold(partial(ended, o, [Level.RANDOM] * n, s)) for o, n in tables() for s in (0, 1)],
        ),
    }
    for level in LEVELS:
        times = [arrangement(options, level, seed) for options in LARGEST for seed in range(seeds)]
        rows[f"arrangement, {level}"] = (2, times)
    rows["hard's plan or look"] = (
        0.002,
        [t for options in TALKATIVE for t in on_the_loop(options)],
    )
    print(f"{'CPU ms':22} runs   median    worst    limit")
    for name, (limit, times) in rows.items():
        figures = "".join(f"{1000 * each:9.1f}" for each in (median(times), max(times), limit))
        print(f"{name:22} {len(times):4}{figures}{'  OVER' * (max(times) > limit)}")
    return all(max(times) <= limit for limit, times in rows.values())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seeds", type=int, default=3, help="for each level and largest party")
    return int(not costs(parser.parse_args().seeds))


if __name__ == "__main__":
    sys.exit(main())

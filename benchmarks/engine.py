"""Times random play through the engine, at tables of four people, with no server.

    python -m benchmarks.engine [--rooms 40]

Games are first played by `random` bots, untimed. They are then played again move for move, the
rooms taking turns, each Pictureka! room on its own copy of a standard board.

An action is the mover's view, `decide`, `evolve` and `status`. Deadlines are timed too, but do not
count as actions. Taking a photo, and the search for the best one, are neither timed nor counted.
It exits with 1 if a game falls short of the target.
"""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from statistics import mean
from time import process_time
from typing import Any
from unittest.mock import patch

from msgspec import msgpack
from msgspec.structs import replace

from parlour.engine.chance import Chance
from parlour.engine.game import AnyGame
from parlour.engine.match import Match, Step
from parlour.engine.material import Material
from parlour.engine.simulation import dealt
from parlour.engine.types import HOST, Level, Move, Player
from parlour.games.picture_perfect.bots import random_bot
from parlour.games.picture_perfect.game import PICTURE_PERFECT
from parlour.games.picture_perfect.model.actions import Snap
from parlour.games.picture_perfect.pieces import options as perfect
from parlour.games.pictureka.board.board import Board
from parlour.games.pictureka.board.cards import DECK_SIZES
from parlour.games.pictureka.game import PICTUREKA
from parlour.games.pictureka.model import options as pictureka

TARGET = 10_000  # actions a CPU second
PLAYERS = [Player(device=seat) for seat in range(4)]
VIEWERS = ((0, HOST), (1,), (2,), (3,))
LONG_GAMES = 4
LONG_DAWDLING = 0.97  # over ten times the usual moves
TABLES = {
    "Pictureka!": (PICTUREKA, pictureka.Options()),
    "Picture Perfect": (PICTURE_PERFECT, perfect.Options()),
    "  with expansions": (
        PICTURE_PERFECT,
        perfect.Options(perfect.Mode.PICKPOCKET, stars=True, auctions=True, notebook=True),
    ),
}

Watching = Callable[[Match, Step], object]


@dataclass(frozen=True)
class Recording:
    game: AnyGame
    options: Any
    material: Material
    seed: int
    steps: list[Step]

    def timed(self, watching: Watching) -> Iterator[tuple[Step, float]]:
        """Each step but the photos, with its CPU seconds."""
        game, chance = self.game, Chance(self.seed)
        _, match = dealt(game, self.options, PLAYERS, game.unpack(self.material), (), chance)
        for step in self.steps:
            began = process_time()
            watching(match, step)
            match = match.after(match.take(step, chance))
            _ = match.status
            took = process_time() - began
            if not (step.move and isinstance(step.move.action, Snap)):
                yield step, took


def record(game: AnyGame, options: Any, material: Material, seed: int) -> Recording:
    if game is PICTUREKA:
        board = replace(msgpack.decode(material.secret, type=Board), seed=seed)
        material = Material.of(msgpack.encode(board), {})
    chance, levels, steps = Chance(seed), [Level.RANDOM] * len(PLAYERS), []
    _, match = dealt(game, options, PLAYERS, game.unpack(material), levels, chance)
    while step := match.next_step or next(_thought_out(match), None):
        steps.append(step)
        match = match.after(match.take(step, chance))
    return Recording(game, options, material, seed, steps)


def _thought_out(match: Match) -> Iterator[Step]:
    for seat, thought in match.thoughts.items():
        yield Step(match.at, Move(seat, thought(), match.at))


def record_long(game: AnyGame, options: Any, material: Material, seed: int) -> Recording:
    """Pictureka! goes on until its decks are empty, and Picture Perfect's players dawdle."""
    if game is PICTUREKA:
        options = replace(options, cards_to_win=sum(DECK_SIZES.values()))
    with patch.object(random_bot, "DAWDLING", LONG_DAWDLING):
        return record(game, options, material, seed)


class OneStream(Chance):
    """Spares a bot the seeding that lets it be rebuilt, which is no part of choosing."""

    def fork(self, *purpose: int | str) -> Chance:
        return self


LUCK = OneStream(0)


def the_mover(match: Match, step: Step) -> Any:
    return step.move and match.view((step.move.seat,))


def the_mover_choosing(match: Match, step: Step) -> None:
    if step.move:
        bot = match.game.bots.make(Level.RANDOM, step.move.seat)
        bot.plan(the_mover(match, step), match.game.bots.eyes(match.state), match.at, LUCK)


def in_turns(rooms: Sequence[Recording], watching: Watching) -> list[tuple[Step, float]]:
    turns = zip_longest(*(room.timed(watching) for room in rooms))
    return [timed for turn in turns for timed in turn if timed]


def rate(timings: Sequence[tuple[Step, float]]) -> float:
    return sum(bool(step.move) for step, _ in timings) / sum(took for _, took in timings)


def four_views(rooms: Sequence[Recording]) -> float:
    """Mean CPU seconds, over every state."""
    took = []

    def everyone(match: Match, step: Step) -> None:
        began = process_time()
        for viewer in VIEWERS:
            match.view(viewer)
        took.append(process_time() - began)

    in_turns(rooms, everyone)
    return mean(took)


def early_and_late(rooms: Sequence[Recording]) -> tuple[float, float]:
    """Mean CPU seconds for an action in the second tenth of a game, and in the last.

    In the first, mats are still filling and tiles are being tapped for the first time.
    """
    early, late = [], []
    for room in rooms:
        took = [took for step, took in room.timed(the_mover) if step.move]
        tenth = len(took) // 10
        early += took[tenth : 2 * tenth]
        late += took[-tenth:]
    return mean(early), mean(late)


def length(rooms: Sequence[Recording]) -> float:
    return mean(sum(bool(step.move) for step in room.steps) for room in rooms)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the games' rules and views.")
    parser.add_argument("--rooms", type=int, default=40, help="games of each kind")
    count, rates = parser.parse_args().rooms, []
    print(f"{'':18}  actions a CPU s   four views  actions in a game  µs an action, long game")
    print(f"{'':18}   given  choosing          µs     usual    long       early    late")
    for name, (game, options) in TABLES.items():
        material = game.material.prepare(game.material.recipe(options, PLAYERS), 0, False)
        rooms = [record(game, options, material, seed) for seed in range(count)]
        long = [record_long(game, options, material, seed) for seed in range(LONG_GAMES)]
        rates.append(rate(in_turns(rooms, the_mover)))
        choosing = rate(in_turns(rooms, the_mover_choosing))
        early, late = early_and_late(long)
        print(
            f"{name:18} {rates[-1]:7,.0f} {choosing:9,.0f} {four_views(rooms) * 1e6:11.0f}"
            f"{length(rooms):10.0f} {length(long):7.0f} {early * 1e6:11.0f} {late * 1e6:7.0f}"
        )
    sys.exit(min(rates) < TARGET)


if __name__ == "__main__":
    main()

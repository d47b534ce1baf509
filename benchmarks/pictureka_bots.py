"""Prints how Pictureka's bots play: alone, against each other, and against blind tapping.

    python -m benchmarks.pictureka_bots [--games 60] [--boards 6]

All times are on the game's clock, so the figures do not depend on the machine.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from statistics import mean, median

from parlour.engine.chance import Chance
from parlour.engine.simulation import dealt
from parlour.engine.types import Level, Millis, Occasion, Player
from parlour.games.pictureka.board.board import TILES, Density
from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.game import PICTUREKA
from parlour.games.pictureka.model.state import State
from parlour.games.pictureka.model.tiles import FaceUp, Lie
from testkit.games.bot_series import (
    Beginner,
    Blind,
    Entrant,
    Tally,
    series,
)

LEVELS = (Level.EASY, Level.NORMAL, Level.HARD)


def first_game(level: Level, blank: State, chance: Chance) -> Millis:
    levels, options = (level, Level.EASY), PICTUREKA.scenarios[Occasion.FIRST].options
    players = list(map(Player, levels))
    _, match = dealt(PICTUREKA, options, players, blank, levels, chance, Occasion.FIRST)
    return max(entry.at for entry, _ in match.play_out(chance))


def red_share(blanks: Sequence[State]) -> float:
    """Of the pictures on show, how many match a red card."""
    shares = []
    for blank in blanks:
        for side in (0, 1):
            board = FaceUp.of(blank.board, tuple(Lie(tile, side, 0) for tile in range(TILES)))
            shown = Counter(thing.picture for face in board.faces for thing in face.things)
            shares += [
                sum(shown[picture] for picture in card.matches) / shown.total()
                for card in blank.board.cards
                if card.colour is Colour.RED
            ]
    return mean(shares)


def report(density: Density, boards: int, games: int) -> None:
    blanks = [
        PICTUREKA.unpack(PICTUREKA.material.prepare(density, seed, False)) for seed in range(boards)
    ]
    print(f"\n{density} boards: {red_share(blanks):.1%} of the pictures match a red card")

    print("level   blue alone, s  green kept    red bids met  mean bid (three of one level)")
    for level in LEVELS:
        alone, _ = series([level, Blind(taps=False)], blanks, games)
        three = series([level] * 3, blanks, games)
        pooled = Tally(bids=[bid for tally in three for bid in tally.bids])
        for colour in Colour:
            pooled.kept[colour] = [kept for tally in three for kept in tally.kept[colour]]
        print(
            f"{level:7} {median(alone.blue_times) / 1000:13.1f}  {pooled.share_kept(Colour.GREEN)}"
            f"  {pooled.share_kept(Colour.RED)}  {mean(pooled.bids):8.1f}"
        )

    alone, _ = series([Beginner, Blind(taps=False)], blanks, games)
    print(f"beginner {median(alone.blue_times) / 1000:12.1f}")
    if density is Density.LIGHT:
        for level in LEVELS[:2]:
            minutes = [first_game(level, blanks[n % boards], Chance(n)) for n in range(games)]
            print(f"a first game played like {level}: {median(minutes) / 60_000:.1f} minutes")

    print("player            opponent  games won  blue won      green kept    red bids met")
    pairs: list[tuple[str, Entrant, Level]] = [
        *((stronger, stronger, weaker) for weaker, stronger in combinations(LEVELS, 2)),
        ("beginner", Beginner, Level.EASY),
        ("random", Level.RANDOM, Level.EASY),
        ("blind", Blind(), Level.EASY),
        ("blind, appealing", Blind(appeals=True), Level.EASY),
    ]
    for name, player, opponent in pairs:
        tally, _ = series([player, opponent], blanks, games)
        shares = "  ".join(map(tally.share_kept, (Colour.BLUE, Colour.GREEN, Colour.RED)))
        print(f"{name:17} {opponent:9} {tally.wins:3} of {games:<3} {shares}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure Pictureka's bots.")
    parser.add_argument("--games", type=int, default=60, help="games for each row")
    parser.add_argument("--boards", type=int, default=6, help="boards of each density")
    arguments = parser.parse_args()
    for density in (Density.LIGHT, Density.STANDARD):
        report(density, arguments.boards, arguments.games)


if __name__ == "__main__":
    main()

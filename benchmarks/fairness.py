"""Races for blue cards between a quick link and a slow one, with the real clock.

python -m benchmarks.fairness [--rooms 12] [--cards 10]

It runs the real app on loopback behind two delaying proxies, and exits with 1 if the honest player
who reacts 100 ms sooner wins under 95% of the cards on either link.
"""

import argparse
import asyncio
import sys
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from parlour.engine.chance import Chance
from parlour.games.pictureka.board.board import Board
from parlour.games.pictureka.model.events import Claimed
from testkit.client.http import open_room
from testkit.client.reconnecting import ReconnectingClient, always
from testkit.faults.latency import delaying_proxy
from testkit.faults.stored_moves import games_of
from testkit.materials import plain_board, plain_materials
from testkit.play.moves import next_move
from testkit.process.server import Server, parlour

QUICK, SLOW = 20, 300  # round trips, in milliseconds like all else here
MARGIN = 100
REACTIONS = (600, 1200)  # the range of the rival's
FAIR_SHARE = 0.95
MOST_CARDS = 19  # one short of winning the game
SECONDS_A_CARD = 30  # after which the run has hung; a card takes about 10
ADA = 0  # her seat

Port = Callable[[], Awaitable[int]]


@dataclass(frozen=True)
class Contest:
    """Ada against an honest rival on the other link."""

    name: str
    round_trip: int
    lead: int
    """How much sooner she reacts."""
    claim: Callable[[int], int | None] = lambda reaction: reaction
    pong_delay: int = 0
    must_win: bool = False


CONTESTS = (
    Contest("100 ms sooner", QUICK, MARGIN, must_win=True),
    Contest("100 ms sooner", SLOW, MARGIN, must_win=True),
    Contest("100 ms sooner, claims no time", SLOW, MARGIN, lambda reaction: None),
    Contest("20 ms later, claims 0", QUICK, -20, lambda reaction: 0),
    Contest("20 ms later, claims 0", SLOW, -20, lambda reaction: 0),
    Contest("100 ms later, claims 0", QUICK, -MARGIN, lambda reaction: 0),
    Contest("300 ms later, claims 0, delays pongs", QUICK, -300, lambda reaction: 0, 1000),
)


@dataclass
class Races:
    contest: Contest
    code: str
    reactions: dict[int, int] = field(default_factory=dict)
    """Ada's true reaction time, by turn."""
    winners: dict[int, int | None] = field(default_factory=dict)


async def play(
    races: Races, seat: int, client: ReconnectingClient, board: Board, cards: int
) -> None:
    contest, chance, raced = races.contest, Chance(races.code), 0
    while raced < cards:
        view = await client.until(lambda view: view["play"] and _has_move(view["play"]["view"]))
        painted, game = time.monotonic(), view["play"]["view"]
        turn, move = game["turn"], next_move(view["play"], board, chance, missing=0)
        if game["phase"]["type"] != "racing":
            await client.act(**move)
            continue
        wait = chance.fork(turn).between(*REACTIONS) - (contest.lead if seat == ADA else 0)
        await asyncio.sleep(painted + wait / 1000 - time.monotonic())
        reaction = round((time.monotonic() - painted) * 1000)
        if seat == ADA:
            races.reactions[turn] = reaction
        await client.act(**move, reaction=contest.claim(reaction) if seat == ADA else reaction)
        view = await client.until(lambda view: view["play"]["view"]["phase"]["type"] == "verdict")
        races.winners[turn] = view["play"]["view"]["phase"]["winner"]
        raced += 1


def _has_move(game: dict[str, Any]) -> bool:
    return any(offer["action"] != "end" for offer in game["offers"])


async def hold(
    contest: Contest, server: Server, board: Board, ports: dict[int, Port], cards: int
) -> Races:
    code, (first, second) = await open_room(server.port, "pictureka", 2)
    races = Races(contest, code)
    clients = (
        ReconnectingClient(ports[contest.round_trip], code, first, contest.pong_delay / 1000),
        ReconnectingClient(ports[SLOW if contest.round_trip == QUICK else QUICK], code, second),
    )
    async with asyncio.TaskGroup() as group:
        links = [group.create_task(client.stay_connected()) for client in clients]
        options = {"blue_only": True, "cards_to_win": MOST_CARDS + 1}
        await clients[ADA].act({"type": "set_options", "options": options})
        await clients[ADA].act({"type": "start"})
        await asyncio.gather(*(play(races, *each, board, cards) for each in enumerate(clients)))
        for link in links:
            link.cancel()
    return races


async def run(server: Server, rooms: int, cards: int) -> list[Races]:
    board = plain_board()
    async with (
        server,
        delaying_proxy(server.port, QUICK) as quick,
        delaying_proxy(server.port, SLOW) as slow,
        asyncio.timeout(SECONDS_A_CARD * (cards + 1)),
    ):
        ports = {QUICK: always(quick), SLOW: always(slow)}
        return await asyncio.gather(
            *(hold(c, server, board, ports, cards) for c in CONTESTS * rooms)
        )


def gains(races: Races, data: Path) -> list[int]:
    """For each of Ada's taps that was judged: her true reaction time less the one stored."""
    (logged,) = games_of(data, races.code)
    return [
        races.reactions[state.turn] - event.reaction
        for state, event in logged.moves
        if isinstance(event, Claimed) and event.seat == ADA
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rooms", type=int, default=12, help="for each line of the table")
    parser.add_argument("--cards", type=int, default=10, choices=range(1, MOST_CARDS + 1))
    asked, fair = parser.parse_args(), True
    with TemporaryDirectory() as folder:
        server = parlour(Path(folder), plain_materials())
        played = asyncio.run(run(server, asked.rooms, asked.cards))
        print(f"{'The player reacts':38}{'link':>8}{'wins':>18}   gains, median and most")
        for contest in CONTESTS:
            own = [races for races in played if races.contest is contest]
            wins = [winner == ADA for races in own for winner in races.winners.values()]
            gained = [gain for races in own for gain in gains(races, Path(folder))]
            share = sum(wins) / len(wins)
            fair &= share >= FAIR_SHARE or not contest.must_win
            gain = f"{median(gained):7.0f} ms{max(gained):7} ms" if gained else "   never judged"
            print(
                f"{contest.name:38}{contest.round_trip:5} ms{sum(wins):5} of {len(wins):3}"
                f"{share:6.0%}{gain}"
            )
    return 0 if fair else 1


if __name__ == "__main__":
    sys.exit(main())

"""Rooms that play on, game after game, while the server is killed and their clients drop."""

import asyncio
from contextlib import suppress
from itertools import cycle, islice

from testkit.faults.audit import audit
from testkit.faults.stored_moves import games_of
from testkit.materials import plain_board, plain_materials
from testkit.play.live_driver import LiveDriver
from testkit.process.server import parlour

# The game, its options, the number of people, and the level of a bot if there is one.
TABLES = (
    ("pictureka", {"cards_to_win": 3}, 2, "easy"),
    ("picture-perfect", {"mode": "pickpocket", "sand": 30}, 2, "random"),
    ("pictureka", {"cards_to_win": 2}, 3, None),
    ("picture-perfect", {"auctions": True}, 3, None),
    ("pictureka", {"cards_to_win": 3, "blue_only": True}, 2, None),
    ("picture-perfect", {"notebook": True, "expansion_cards": True}, 2, None),
)
DROPS, IDLE_DROPS = 0.05, 0.01
MOST_ACTIONS_A_LIFE = 12  # for each room, between a start and the next kill
STALLED_SECONDS = 30  # with no action done in any room
POLL_SECONDS = 0.002


async def crash_repeatedly(folder, *, rooms, kills, speed, thinking, seed):
    """The faults, each as its kind and a description, and counts of what happened."""
    server, board = parlour(folder, plain_materials(), speed), plain_board()
    driver = LiveDriver(server.port_when_up, lambda hash: board, thinking, seed)
    driver.resumes, driver.drops, driver.idle_drops = True, DROPS, IDLE_DROPS
    counts, faults = driver.counts, []
    async with server, driver.running():
        tables = islice(cycle(TABLES), rooms)
        for room, bot in [(await driver.open(*table), bot) for *table, bot in tables]:
            driver.play(room, bot)
        if not await _played_through(kills, server, driver):
            faults.append(("unfinished", f"no action was done for {STALLED_SECONDS} s"))
        views = {room: [client.view for client in room.clients] for room in driver.rooms}

    # The server has been killed once more, so nothing counts that was only in its memory.
    if server.log:
        faults.append(("logged", server.log))
    for room in driver.rooms:
        games = games_of(folder, room.code)
        found = audit(room.game, room.answered, views[room], games)
        faults += [(kind, f"{room.code}, {what}") for kind, what in found]
        counts[f"games of {room.game} finished"] += sum(game.finished for game in games)
    counts["drops"] = sum(client.drops for client in driver.clients)
    counts["sent again"] = sum(client.resent for client in driver.clients)
    return faults, counts


async def _played_through(kills, server, driver):
    """False if play came to a standstill."""
    counts = driver.counts
    with suppress(TimeoutError):
        for _ in range(kills):
            # Counted in actions, so that a slow machine is killed in mid-play too.
            more = driver.chance.between(1, MOST_ACTIONS_A_LIFE * len(driver.rooms))
            goal = counts["acknowledged"] + more
            await _until(counts, lambda goal=goal: counts["acknowledged"] >= goal)
            counts["unanswered at a kill"] += sum(len(c.unanswered) for c in driver.clients)
            await server.kill()
            counts["kills"] += 1
            await server.start()
        driver.starts_again, driver.idle_drops = False, 0
        await _until(counts, lambda: all(map(_at_rest, driver.rooms)))
        return True
    return False


async def _until(counts, condition):
    clock, progress = asyncio.get_running_loop().time, None
    async with asyncio.timeout(None) as patience:
        while not condition():
            if progress != (progress := counts["acknowledged"]):
                patience.reschedule(clock() + STALLED_SECONDS)
            await asyncio.sleep(POLL_SECONDS)


def _at_rest(room):
    plays = [each.view and not each.unanswered and each.view["play"] for each in room.clients]
    return all(play and play["finished"] and play["number"] == plays[0]["number"] for play in plays)

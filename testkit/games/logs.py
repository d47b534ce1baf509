"""Games as the store would give them back, and what it costs to read them."""

import sys

from msgspec import json

from parlour.rooms.record import Chair, Header
from parlour.store.store import Line, StoredGame


def stored_game(game, material, players, entries):
    chairs = tuple(Chair(n, f"Player {n}", n, bot=each.bot) for n, each in enumerate(players))
    lines = (Line(1, n, entry.at, json.encode(entry.events)) for n, entry in enumerate(entries))
    header = Header(game=game.id, chairs=chairs, bot_seed=0)
    return StoredGame(json.encode(header), material, tuple(lines))


def lines_run(work):
    """A measure of work that does not depend on the machine."""
    lines = 0

    def trace(frame, event, argument):
        nonlocal lines
        lines += 1
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        work()
    finally:
        sys.settrace(before)
    return lines

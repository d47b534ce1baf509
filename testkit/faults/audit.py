"""Holds what a room's clients were told against what the database has. Receipts are not read."""

from collections import Counter

from msgspec import json

from parlour.engine.types import HOST
from parlour.games.registry import GAMES
from testkit.faults.stored_moves import moves_by_people, signature

SERVER_FAULTS = ("server_fault", "not_stored", "malformed")
UNLOGGED = ("resume", "set_options")


def audit(game, answered, views, games):
    """Each fault, as its kind and a description. `views` are the last, in seat order."""
    yield from audit_moves(game, answered, games)
    if not games or not all(logged.finished for logged in games):
        yield "unfinished", f"of {len(games)} games, {sum(g.finished for g in games)} finished"
        return
    for seat, view in enumerate(views):
        if not _shows(view, seat, game, games):
            yield "out of step", f"seat {seat} does not show the end that is stored"


def audit_moves(game, answered, games):
    """As much as can be checked of games that need not be over."""
    yield from (("failed", f"{act}: {error}") for act, error in answered if error in SERVER_FAULTS)

    done = [act for act, answer in answered if answer == "done"]
    done = [act for act in done if act["action"]["type"] not in UNLOGGED]
    acknowledged = Counter(signature(game, act.get("seat"), act["action"]) for act in done)
    applied = Counter(_applied(game, games))
    for move in acknowledged - applied:
        yield "lost", f"{move} (acknowledged {acknowledged[move]}, stored {applied[move]})"
    for move in applied - acknowledged:
        kind = "applied twice" if acknowledged[move] else "applied unacknowledged"
        yield kind, f"{move} (acknowledged {acknowledged[move]}, stored {applied[move]})"


def _applied(game, games):
    for chair in games[-1].header.chairs if games else ():
        if chair.bot:
            yield signature(game, None, {"type": "add_bot"})
    for logged in games:
        yield signature(game, None, {"type": "start"})
        yield from moves_by_people(logged)


def _shows(view, seat, game, games):
    if not (view and view["play"] and view["play"]["number"] == len(games)):
        return False
    stored = GAMES[game].view(games[-1].state, (seat, HOST) if view["host"] else (seat,))
    return view["play"]["view"] == json.decode(json.encode(stored))

"""Logs of a class that taps as fast as it may, and wins as little as it can."""

from itertools import count

from parlour.engine.chance import Chance
from parlour.engine.simulation import dealt
from parlour.engine.types import HOST, Finished, Move, Player
from parlour.games.pictureka.bots.random_bot import RandomBot
from parlour.games.pictureka.game import PICTUREKA
from parlour.games.pictureka.model import actions as a
from parlour.games.pictureka.model.options import Options
from parlour.games.pictureka.model.tiles import Spot

BETWEEN_TAPS = 33  # ms, across the table
KINDS = {
    # Without hints a race never ends, so these two logs are of one card.
    "race": {"blue_only": True, "hints": False},
    "buzzes": {"blue_only": True, "hints": False},
    "searching along": {"sand": 120},
    "everyone searches": {"sand": 120, "everyone_searches": True},
    "short cards": {"sand": 30},
}


def long_game(blank, kind, length, seats=40):
    """The players, and a log of this many entries, the last of which calls the game off."""
    players = [Player(device=seat // 2 if kind == "buzzes" else seat) for seat in range(seats)]
    options = Options(cards_to_win=20, teams=min(seats, 8), short_lock_outs=True, **KINDS[kind])
    chance = Chance(1)
    entry, match = dealt(PICTUREKA, options, players, blank, (), chance)
    entries = [entry]
    for tick in count():
        now = tick * BETWEEN_TAPS
        if len(entries) == length - 1 or isinstance(match.status, Finished):
            break
        if (step := match.next_step) and step.at <= now:
            entry = match.take(step, chance)
        elif action := _action(match, tick % seats, now, chance):
            entry = match.decide(Move(tick % seats, action, now), chance)
        else:
            continue
        if entry.events:
            entries.append(entry)
            match = match.after(entry)
    if not isinstance(match.status, Finished):
        entries.append(match.decide(Move(HOST, a.End(), now), chance))
    return players, entries


def _action(match, seat, now, chance):
    view, state = match.view((seat,)), match.state
    if not view.offers or view.offers[0].after > now or view.offers[0].action == "give_up":
        return None
    offered = view.offers[0].action
    if offered == "buzz":
        return a.Buzz()
    if offered not in ("tap", "tap_along"):
        return RandomBot().plan(view, PICTUREKA.bots.eyes(state), now, chance).action
    place = chance.between(0, 8)
    spot = Spot(place, chance.between(0, len(state.face_up.faces[place].things) - 1))
    point = state.face_up.point(spot)
    if offered == "tap_along":
        return a.TapAlong(*point)
    most_finds_win = state.search and not state.search.target
    right = state.card.accepts(state.face_up.thing(spot).picture)
    return None if right and not most_finds_win else a.Tap(*point)

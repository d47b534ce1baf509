"""A finished game, step by step, with its secrets."""

from collections.abc import Iterator
from functools import reduce
from typing import Any

from msgspec import Struct, json

from parlour.engine.types import Finished
from parlour.games.registry import GAMES
from parlour.rooms.play.play import entries_of
from parlour.rooms.record import Header
from parlour.rooms.services.clock import Stopped
from parlour.rooms.sync.patches import Change, difference
from parlour.rooms.sync.views import PlayView, SeatView
from parlour.store.store import StoredGame


class Frame(Struct, frozen=True):
    chapter: int
    play: PlayView
    """As a spectator saw it."""
    secrets: Any


class Replay(Struct, frozen=True):
    first: Frame
    steps: tuple[list[Change], ...]
    """Each is a patch to the frame before it."""


def replay_of(number: int, stored: StoredGame) -> bytes | None:
    """As JSON, or None if the game has not ended."""
    frames = _frames(number, stored)
    if (first := next(frames, None)) is None:
        return None
    last, steps = first, list[list[Change]]()
    for frame in frames:
        steps.append(difference(last, frame))
        last = frame
    return json.encode(Replay(first, tuple(steps))) if last.play.finished else None


def _frames(number: int, stored: StoredGame) -> Iterator[Frame]:
    """One at a time, since all of them together are far larger than their patches."""
    header = json.decode(stored.header, type=Header)
    game = GAMES[header.game]
    seats = tuple(
        SeatView(
            c.id,
            c.name,
            c.badge,
            c.bot,
            here=True,
            host=False,
            mine=False,
            claimed=False,
            handicap=c.handicap,
        )
        for c in header.chairs
    )
    state, ending = game.unpack(stored.material), None
    for entry in entries_of(header.game, stored):
        state = reduce(game.evolve, entry.events, state)
        if not (moment := game.history.moment(state, entry.events)):
            continue
        play = PlayView(
            number=number,
            game=game.id,
            seats=seats,
            occasion=header.occasion,
            day=header.day,
            material=stored.material.hash,
            clock=Stopped(entry.at),
            may_pause=False,
            finished=isinstance(game.status(state), Finished),
            holdups=(),
            stand_ins=(),
            view=game.view(state, ()),
        )
        frame = Frame(moment.chapter, play, moment.secrets)
        if play.finished:
            ending = frame  # a background job may end after the game, and only the last counts
        else:
            yield frame
    if ending:
        yield ending

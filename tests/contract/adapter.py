"""What the contract needs to be told about a game.

To add a game, write `tests/contract/<its id, with underscores>.py` with an `ADAPTER` in it.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from parlour.engine.chance import Chance
from parlour.engine.types import Millis, Move, Viewer

Secret = Callable[[Any, Chance], tuple[Any, Callable[[Viewer], bool]] | None]
"""Given a state: one that differs only in this secret, and a test of whether a viewer must not
know it. None if the state has no such secret."""


@dataclass(frozen=True, kw_only=True)
class Adapter:
    options: Sequence[Any]
    """Sets of options that between them reach every event, in games that end soon."""
    ways: Sequence[Any] = ()
    """More sets, each of which is played at the smallest and a large table that allow it."""
    offered: Callable[[Any, Millis, Chance], Iterable[Move[Any]]]
    """Given a view and the time: a move for each offer in it, made no earlier than it may be."""
    actions: Callable[[Chance], Iterable[Any]]
    """Actions of every type, right or wrong, with no regard for the state."""
    secrets: Sequence[Secret]
    sizes: Sequence[int] | None = None
    """The tables to play at, if not every one that the game allows."""
    blank: Callable[[Any], Any] = lambda state: state
    """Adds to the state before the deal what no material made to a recipe has."""
    host_opening: Sequence[Any] = ()
    """What only a host does. It is done after the deal at the smallest tables, where allowed."""
    host_later: Callable[[Any], Any] = lambda state: None
    """Given a state: an action, if any, with which the host breaks into the bots' play."""
    at_every_table: Sequence[Any] = ()
    """More sets of options, each of which is played at every size of table that allows it."""
    seats_latecomers: Callable[[Any], bool] = lambda options: True
    """Under which options, if the game has `seating`."""
    shared_devices: bool = True
    """Whether two seats may be on one screen."""
    invariants: Sequence[Callable[[Any, Any], bool]] = ()
    """Given the state after the deal and a later one: what must always be true."""
    all_lost: Callable[[Any], bool] = lambda state: False
    """Whether a finished game is one that the rules give to nobody."""
    corners: Sequence[Callable[[Any], bool]] = ()
    """Tests for unusual states, each of which the play must reach."""
    erasure_events: Sequence[type] = ()
    """Those that only an erased picture brings about, which the game's own tests reach."""


def adapter_for(game_id: str) -> Adapter:
    adapter: Adapter = import_module(f"tests.contract.{game_id.replace('-', '_')}").ADAPTER
    return adapter

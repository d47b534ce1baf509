"""Has a game that is under way drop whatever would ask for an erased picture."""

from parlour.engine.chance import Chance
from parlour.engine.match import Entry
from parlour.engine.types import Millis
from parlour.rooms.play.play import Play


def withdrawal_due(play: Play, now: Millis, chance: Chance) -> tuple[Play, Entry] | None:
    """It follows from the state alone, so it does not matter who erased the picture, or when."""
    if play.finished or (painter := play.match.game.material.painter) is None:
        return None
    at = play.time_at(now)
    events = painter.withdraw(play.match.state, at, chance)
    return (play, Entry(at, tuple(events))) if events else None

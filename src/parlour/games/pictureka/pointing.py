"""What a tap points at, and what a wrong one costs."""

from collections.abc import Sequence

from parlour.engine.table import Millis, Seat
from parlour.games.pictureka import pace
from parlour.games.pictureka.actions import Tap
from parlour.games.pictureka.cards import Card, Colour
from parlour.games.pictureka.events import Missed
from parlour.games.pictureka.state import State
from parlour.games.pictureka.tiles import Spot

LONGEST_REACH = 0.06  # tile widths: about a fingertip when one tile fills a phone


def pointed_at(state: State, tap: Tap) -> Spot | None:
    return state.face_up.spot_at(tap.x, tap.y, min(tap.reach, LONGEST_REACH))


def latest_miss(misses: Sequence[Missed], seat: Seat) -> Missed | None:
    for miss in reversed(misses):
        if miss.seat == seat:
            return miss
    return None


def locked_until(misses: tuple[Missed, ...], seat: Seat) -> Millis:
    """Nobody can miss while locked out, so their latest lock-out is the last to end."""
    latest = latest_miss(misses, seat)
    return latest.locked_until if latest else 0


def lock_out(card: Card, earlier_misses: int) -> Millis:
    """Each further lock-out of a mission doubles."""
    first = pace.RACE_LOCK_OUT if card.colour is Colour.BLUE else pace.SEARCH_LOCK_OUT
    return min(first << earlier_misses, pace.LONGEST_LOCK_OUT)


def miss(
    state: State, misses: tuple[Missed, ...], seat: Seat, spot: Spot | None, now: Millis
) -> Missed:
    earlier = [miss.seat for miss in misses].count(seat)
    wait = pace.SHORT_LOCK_OUT if state.options.short_lock_outs else lock_out(state.card, earlier)
    return Missed(seat, spot, now + wait)

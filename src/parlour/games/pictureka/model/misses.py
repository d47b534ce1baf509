"""What is kept of a mission's wrong taps: an entry for each seat and object, not for each tap."""

from msgspec import Struct

from parlour.engine.types import Seat
from parlour.games.pictureka.model.events import Missed
from parlour.games.pictureka.model.tiles import Spot


class Tally(Struct, frozen=True):
    """Of one seat's misses."""

    seat: Seat
    count: int
    latest: Missed


Tallies = tuple[Tally, ...]
"""In the order of each seat's first miss."""
FirstMisses = dict[Spot, Missed]
"""For each wrong object, in the order in which they were first tapped."""


def tally_of(tallies: Tallies, seat: Seat) -> Tally | None:
    for tally in tallies:
        if tally.seat == seat:
            return tally
    return None


def tallied(tallies: Tallies, miss: Missed) -> Tallies:
    for index, tally in enumerate(tallies):
        if tally.seat == miss.seat:
            more = Tally(miss.seat, tally.count + 1, miss)
            return (*tallies[:index], more, *tallies[index + 1 :])
    return (*tallies, Tally(miss.seat, 1, miss))


def with_first(firsts: FirstMisses, miss: Missed) -> FirstMisses:
    return firsts if miss.spot is None or miss.spot in firsts else {**firsts, miss.spot: miss}

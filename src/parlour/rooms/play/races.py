"""Telling a slow link from a slow player."""

from parlour.engine.types import LAG_CAP, Millis

JITTER: Millis = 50


def credited_lag(elapsed: Millis, reaction: Millis | None, round_trip: Millis) -> Millis:
    """How much of `elapsed` is put down to the network, given the reaction time claimed."""
    if reaction is None:
        return 0
    return max(0, min(elapsed - reaction, round_trip + JITTER, LAG_CAP))

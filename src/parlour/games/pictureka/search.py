"""Green and red missions: one side against the sand."""

from parlour.engine.table import Millis, Seat
from parlour.games.pictureka import events as e
from parlour.games.pictureka import pace, pointing
from parlour.games.pictureka.actions import Tap
from parlour.games.pictureka.cards import Colour
from parlour.games.pictureka.state import Search, State


def sand_for(state: State) -> Millis:
    return state.run.left if state.run else pace.SAND


def turn_sand(state: State, now: Millis) -> list[e.Event]:
    return [e.SandTurned(now, now + sand_for(state))]


def tap(state: State, search: Search, seat: Seat, action: Tap, now: Millis) -> list[e.Event]:
    spot = pointing.pointed_at(state, action)
    if spot is None or search.has_counted(spot):
        return []
    if not state.card.accepts(state.face_up.thing(spot).picture):
        return [pointing.miss(state.card, search.misses, seat, spot, now)]
    found = e.Found(seat, spot, now)
    return [found, *succeed(state, search, now)] if search.shortfall == 1 else [found]


def tap_along(state: State, search: Search, seat: Seat, action: Tap, now: Millis) -> list[e.Event]:
    """What the searcher has found is ringed for all to see, so there is no glory in it."""
    spot = pointing.pointed_at(state, action)
    if spot is None or search.has_counted(spot) or e.FoundAlong(seat, spot) in search.along:
        return []
    if not state.card.accepts(state.face_up.thing(spot).picture):
        return [e.MissedAlong(pointing.miss(state.card, search.misses_along, seat, spot, now))]
    return [e.FoundAlong(seat, spot)]


def succeed(state: State, search: Search, now: Millis) -> list[e.Event]:
    return [e.CardWon(search.side, state.after_pause(now, pace.VERDICT))]


def fail(state: State, search: Search, now: Millis) -> list[e.Event]:
    missed = tuple(s for s in state.face_up.spots(state.card.matches) if not search.has_counted(s))
    returned = e.CardReturned(
        e.Loss.TOO_FEW, missed, state.after_pause(now, pace.VERDICT_WITH_MISSES)
    )
    held = state.won[search.side]
    if state.card.colour is Colour.RED and held and not state.run:
        return [returned, e.CardForfeited(search.side, held[-1])]
    return [returned]

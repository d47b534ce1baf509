"""Blue missions: everyone races for one picture."""

from parlour.engine.table import LAG_CAP, Millis, Seat
from parlour.games.pictureka import events as e
from parlour.games.pictureka import pace, pointing
from parlour.games.pictureka.actions import Tap
from parlour.games.pictureka.state import Racing, State
from parlour.games.pictureka.tiles import ACROSS, Spot


def reveal(state: State, now: Millis) -> list[e.Event]:
    hints = pace.HINTS if state.options.hints else ()
    return [e.RaceBegan(now, tuple(now + wait for wait in hints))]


def buzz(seat: Seat, now: Millis) -> list[e.Event]:
    return [e.Buzzed(seat, now + pace.BUZZ)]


def tap(
    state: State, race: Racing, seat: Seat, action: Tap, now: Millis, lag: Millis
) -> list[e.Event]:
    spot = pointing.pointed_at(state, action)
    if spot is None:
        return []
    if not state.card.accepts(state.face_up.thing(spot).picture):
        return [pointing.miss(state.card, race.misses, seat, spot, now)]
    # A quicker tap may still be on its way, but for no longer than lag can be credited.
    return [e.Claimed(seat, spot, now - lag - race.began, now - lag + LAG_CAP)]


def give_up(state: State, race: Racing, seat: Seat, now: Millis) -> list[e.Event]:
    agreed = {*race.given_up, seat} >= set(state.people)
    if agreed and not race.claims:
        return [e.GaveUp(seat), _point_out(state, now)]
    return [e.GaveUp(seat)]


def deadline(state: State, race: Racing) -> Millis | None:
    if race.leader:
        return race.leader.beatable_until
    if state.run:
        return race.began + state.run.left
    return min((*race.hints_at[:1], *(buzz.until for buzz in race.buzzes)), default=None)


def expire(state: State, race: Racing, now: Millis) -> list[e.Event]:
    if race.leader:
        return [e.CardWon(state.side_of(race.leader.seat), state.after_pause(now, pace.VERDICT))]
    if silent := [buzz.seat for buzz in race.buzzes if buzz.until <= now]:
        return [pointing.miss(state.card, race.misses, seat, None, now) for seat in silent]
    if state.run or len(race.hints_at) == 1:
        return [_point_out(state, now)]
    place = _target(state).place
    if race.hinted:
        return [e.HintGiven((place,))]
    row_start = place - place % ACROSS
    return [e.HintGiven(tuple(range(row_start, row_start + ACROSS)))]


def _target(state: State) -> Spot:
    return next(state.face_up.spots((state.card.subject,)))


def _point_out(state: State, now: Millis) -> e.CardReturned:
    return e.CardReturned(
        e.Loss.NOT_FOUND, (_target(state),), state.after_pause(now, pace.VERDICT_WITH_MISSES)
    )

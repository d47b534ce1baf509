"""What a replay shows that the table could not see at the time."""

from collections.abc import Sequence

from msgspec import Struct

from parlour.engine.game import Moment
from parlour.engine.table import Millis, Seat
from parlour.games.pictureka import events as e
from parlour.games.pictureka import state as s
from parlour.games.pictureka.board.board import Ring
from parlour.games.pictureka.state import State
from parlour.games.pictureka.view import face_of, mark_of
from parlour.games.pictureka.view_types import CardFace, Mark

UNEVENTFUL = s.Rolling | s.Drawing | s.Briefing | s.Countdown


class Reaction(Struct, frozen=True):
    seat: Seat
    took: Millis


class Hindsight(Struct, frozen=True):
    card: CardFace
    """Even while it is face down."""
    answers: tuple[Ring, ...]
    wrong: tuple[Mark, ...]
    along: tuple[Mark, ...]
    reactions: tuple[Reaction, ...]
    """Of all who tapped a blue card's picture in time to be judged."""
    votes: tuple[e.Voted, ...]


def moment(state: State, events: Sequence[e.Event]) -> Moment | None:
    phase, search, face_up = state.phase, state.search, state.face_up
    if isinstance(phase, e.GameEnded):
        return Moment(state.turn + 1, None)
    if isinstance(phase, UNEVENTFUL):
        return None
    race = phase if isinstance(phase, s.Racing) else s.Racing(0, ())
    misses = search.misses + search.misses_along if search else race.misses
    private = search.finds if search and search.side is None else search.along if search else ()
    secrets = Hindsight(
        card=face_of(state.card),
        answers=tuple(map(face_up.ring, face_up.spots(state.card.matches))),
        wrong=tuple(Mark(miss.seat, face_up.ring(miss.spot)) for miss in misses if miss.spot),
        along=tuple(mark_of(state, find) for find in private),
        reactions=tuple(Reaction(claim.seat, claim.reaction) for claim in race.claims),
        votes=(
            phase.votes
            if isinstance(phase, s.Voting)
            else tuple(event for event in events if isinstance(event, e.Voted))
        ),
    )
    return Moment(state.turn, secrets)

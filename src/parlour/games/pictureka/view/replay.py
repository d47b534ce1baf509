"""What a replay shows that the table could not see at the time."""

from collections.abc import Sequence

from msgspec import Struct

from parlour.engine.capabilities import Moment
from parlour.engine.types import Millis, Seat
from parlour.games.pictureka.board.board import Ring
from parlour.games.pictureka.model import events as e
from parlour.games.pictureka.model import state as s
from parlour.games.pictureka.model.misses import FirstMisses, tally_of
from parlour.games.pictureka.model.state import State
from parlour.games.pictureka.view.types import CardFace, Mark
from parlour.games.pictureka.view.view import face_of, mark_of

UNEVENTFUL = s.Sketching | s.Rolling | s.Drawing | s.Briefing | s.Countdown
NO_RACE = s.Racing(0, ())
MARKS_ONE_BY_ONE = 16
"""Of each kind of mark on one card. Later ones come several to a step."""


class Reaction(Struct, frozen=True):
    seat: Seat
    took: Millis


class Hindsight(Struct, frozen=True):
    card: CardFace
    """Even while it is face down."""
    answers: tuple[Ring, ...]
    wrong: tuple[Mark, ...]
    """Each object once, with whoever tapped it first."""
    along: tuple[Mark, ...]
    unknown: tuple[Mark, ...]
    """Tapped objects that Parlour could not judge, unless an appeal has made them count."""
    reactions: tuple[Reaction, ...]
    """Of all who tapped a blue card's picture in time to be judged."""
    votes: tuple[e.Voted, ...]


def moment(state: State, events: Sequence[e.Event]) -> Moment | None:
    phase, search = state.phase, state.search
    if isinstance(phase, e.GameEnded):
        return Moment(state.turn + 1, None)
    race = phase if isinstance(phase, s.Racing) else NO_RACE
    wrong = (search or (phase if isinstance(phase, s.Verdict) else race)).first_misses
    private = search.finds if search and search.side is None else search.along if search else ()
    unknown = [tap for tap in search.unknown if not search.has_counted(tap.spot)] if search else []
    if isinstance(phase, UNEVENTFUL) or not any(
        _is_a_step(event, race, wrong, private, len(unknown)) for event in events
    ):
        return None
    face_up = state.face_up
    answers = filter(face_up.can_be_seen, face_up.spots(state.card.matches))
    secrets = Hindsight(
        card=face_of(state.card),
        answers=tuple(map(face_up.ring, answers)),
        wrong=tuple(Mark(miss.seat, face_up.ring(spot)) for spot, miss in wrong.items()),
        along=tuple(mark_of(state, find) for find in private),
        unknown=tuple(Mark(tap.seat, face_up.ring(tap.spot)) for tap in unknown),
        reactions=tuple(Reaction(claim.seat, claim.reaction) for claim in race.claims),
        votes=(
            phase.votes
            if isinstance(phase, s.Voting)
            else tuple(event for event in events if isinstance(event, e.Voted))
        ),
    )
    return Moment(state.turn, secrets)


def _is_a_step(
    event: e.Event,
    race: s.Racing,
    wrong: FirstMisses,
    private: Sequence[e.Found | e.FoundAlong],
    unknown: int,
) -> bool:
    """Players can tap and buzz without end, and nobody would step through all of that."""
    match event:
        case e.MissedAlong(miss) | (e.Missed() as miss):
            return bool(miss.spot and wrong.get(miss.spot) == miss) and _ends_a_batch(len(wrong))
        case e.Found() | e.FoundAlong() if private and private[-1] == event:
            return _ends_a_batch(len(private))
        case e.TappedUnknown():
            return _ends_a_batch(unknown)
        case e.Buzzed(seat):
            return tally_of(race.misses, seat) is None
    return True


def _ends_a_batch(marks: int) -> bool:
    """Four batches to each doubling, so that all the frames together are linear in the marks."""
    return marks <= MARKS_ONE_BY_ONE or marks % (1 << marks.bit_length() - 3) == 0

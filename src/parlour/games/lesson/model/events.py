"""What happened. Events are stored for good: add fields only with defaults."""

from msgspec import Struct

from parlour.engine.types import Millis, Seat
from parlour.games.lesson.model.options import Prompt
from parlour.games.lesson.words.judging import Try
from parlour.games.lesson.words.question import Question


class Began(Struct, frozen=True, tag="began"):
    devices: tuple[int | None, ...]
    """Each seat's."""
    teams: tuple[int, ...]
    """Each seat's, or empty."""
    entries: tuple[int, ...]
    """In the order in which they will be asked."""
    prompt: Prompt
    limit: Millis
    teacher_paced: bool
    deadline: Millis


class Joined(Struct, frozen=True, tag="joined"):
    """A latecomer takes the next seat."""

    device: int | None
    team: int | None


class Attended(Struct, frozen=True, tag="attended"):
    away: tuple[Seat, ...]
    """All whose devices are now not connected."""
    at: Millis


class Asked(Struct, frozen=True, tag="asked"):
    question: Question
    at: Millis
    deadline: Millis


class Tapped(Struct, frozen=True, tag="tapped"):
    seat: Seat
    tap: Try
    at: Millis


class Closed(Struct, frozen=True, tag="closed"):
    """The answer is given."""

    absent: tuple[Seat, ...]
    team_points: tuple[int, ...]
    deadline: Millis


class Returned(Struct, frozen=True, tag="returned"):
    """Words that many missed are to be asked again."""

    entries: tuple[int, ...]


class Withdrawn(Struct, frozen=True, tag="withdrawn"):
    """These words' pictures have been erased, so they are not asked."""

    entries: tuple[int, ...]
    deadline: Millis | None = None
    """If one was being asked, which then counts for nothing: when the lesson goes on."""


class Paced(Struct, frozen=True, tag="paced"):
    teacher_paced: bool
    deadline: Millis


class Ended(Struct, frozen=True, tag="ended"):
    early: bool


Event = Began | Joined | Attended | Asked | Tapped | Closed | Returned | Withdrawn | Paced | Ended

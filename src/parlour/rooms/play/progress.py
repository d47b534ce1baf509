"""Where a room's game stands. It is stored in the room's record, so a list need replay no log."""

from datetime import date

from msgspec import Struct, json
from msgspec.structs import asdict

from parlour.engine.types import Occasion
from parlour.rooms.play.play import Play
from parlour.rooms.record import Record


class Progress(Struct, frozen=True, omit_defaults=True):
    """Keep these fields, and add only with defaults."""

    finished: bool = False
    playing: bool = False
    """Whether its clock runs, or would at once on another node."""
    chapter: int = 0
    awaited: tuple[int | None, ...] = ()
    """The people whose move it is."""
    occasion: Occasion | None = None
    day: date | None = None

    @classmethod
    def of(cls, play: Play) -> "Progress":
        header, match = play.header, play.match
        return cls(
            play.finished,
            play.carries_on,
            match.game.history.chapter(match.state),
            tuple([header.chairs[seat].person for seat in play.waits]),
            header.occasion,
            header.day,
        )


class _Noted(Struct):
    progress: Progress | None = None


def encoded(record: Record, progress: Progress | None) -> bytes:
    """It is no field of Record, because a new Record has every view made afresh."""
    return json.encode({**asdict(record), "progress": progress})


def progress_in(stored: bytes) -> Progress | None:
    return json.decode(stored, type=_Noted).progress

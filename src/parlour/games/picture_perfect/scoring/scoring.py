"""What a photo is worth."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from parlour.engine.types import Seat
from parlour.games.picture_perfect.pieces.cast import Figure
from parlour.games.picture_perfect.pieces.tableau import Tableau
from parlour.games.picture_perfect.pieces.wishes import Envelope
from parlour.games.picture_perfect.scoring.theft import POINTS_FOR_STOLEN, Robbery, robberies

POINTS_FOR_WISHES = (-3, 1, 3, 6)


class Worth(Struct, frozen=True):
    met: tuple[bool, ...]
    beside_thief: bool
    points: int


class Score(Struct, frozen=True):
    guests: dict[Figure, Worth]
    """Those in the photo. The rest are worth nothing."""
    robberies: tuple[Robbery, ...]
    loot: int
    decorations: int
    figures: int
    total: int


def worth(guest: Figure, photo: Tableau, envelope: Envelope) -> Worth:
    """What one guest who is in a photo adds to its score."""
    met = tuple(wish.is_met(guest, photo) for wish in envelope.wishes)
    beside_thief = photo.has_thief_next_to(guest)
    points = POINTS_FOR_WISHES[sum(met)] - beside_thief
    return Worth(met, beside_thief, points * (1 + envelope.vips))


def score(photo: Tableau, envelopes: Mapping[Figure, Envelope], decorations: int = 0) -> Score:
    """`decorations` are those owned at the end of an auction game."""
    guests = {g: worth(g, photo, envelope) for g, envelope in envelopes.items() if g in photo}
    stolen = robberies(photo)
    loot = POINTS_FOR_STOLEN[len(stolen)]
    total = sum(each.points for each in guests.values()) + loot + decorations
    return Score(guests, stolen, loot, decorations, len(photo.spaces), total)


def winners(scores: Sequence[Score]) -> tuple[Seat, ...]:
    best = max((each.total, each.figures) for each in scores)
    return tuple(seat for seat, each in enumerate(scores) if (each.total, each.figures) == best)

"""What a guest can wish for, and the three decks of wishes."""

from enum import StrEnum

from msgspec import Struct

from parlour.games.picture_perfect.pieces.cast import CAST, MAN, PICKPOCKETS, STARS, WOMAN, Figure
from parlour.games.picture_perfect.pieces.spaces import ZONES
from parlour.games.picture_perfect.pieces.tableau import A_PICKPOCKET, VALUABLES, Face, Tableau

WISHES_EACH = 3


class Want(StrEnum):
    ZONE = "zone"
    NEXT_TO = "next to"
    NOT_NEXT_TO = "not next to"
    UPSTAGE = "upstage"
    FACE_SEEN = "face seen"
    FACE_HIDDEN = "face hidden"
    FACE_SCREENED = "face screened"
    WITH_A_STAR = "with a star"
    FACING = "facing someone"
    FACED = "faced by someone"


class Wish(Struct, frozen=True):
    want: Want
    subject: str = ""
    """A zone, a figure, or a kind of figure."""

    def __str__(self) -> str:
        return self.subject if self.want is Want.ZONE else f"{self.want} {self.subject}".strip()

    def is_met(self, guest: Figure, photo: Tableau) -> bool:
        subject = self.subject
        match self.want:
            case Want.ZONE:
                return photo.spaces[guest] in ZONES[subject]
            case Want.NEXT_TO:
                return any(photo.is_a(other, subject) for other in photo.next_to(guest))
            case Want.NOT_NEXT_TO:
                return not any(photo.is_a(other, subject) for other in photo.next_to(guest))
            case Want.UPSTAGE:
                hidden = filter(photo.is_hidden, photo.others(guest))
                return any(photo.is_a(other, subject) for other in hidden)
            case Want.FACE_SEEN:
                return photo.is_seen(guest)
            case Want.FACE_HIDDEN:
                return photo.is_hidden(guest)
            case Want.FACE_SCREENED:
                return photo.faces[guest] is Face.SCREENED
            case Want.WITH_A_STAR:
                stars = (other for other in photo.others(guest) if other in STARS)
                return photo.is_seen(guest) and any(map(photo.is_seen, stars))
            case Want.FACING:
                return bool(photo.faced_by(guest))
            case Want.FACED:
                return any(guest in photo.faced_by(other) for other in photo.next_to(guest))


class Envelope(Struct, frozen=True):
    wishes: tuple[Wish, ...]
    valuables: bool = False
    vips: int = 0


_ABOUT_SOMEONE = (Want.NEXT_TO, Want.NOT_NEXT_TO, Want.UPSTAGE)
_SUBJECTS = (*CAST, WOMAN, MAN, A_PICKPOCKET, VALUABLES)

PHRASES = {
    str(wish): wish
    for wish in (
        *(Wish(Want.ZONE, zone) for zone in ZONES),
        *(Wish(want, subject) for want in _ABOUT_SOMEONE for subject in _SUBJECTS),
        *(Wish(want) for want in Want if want not in (Want.ZONE, *_ABOUT_SOMEONE)),
    )
}
"""Every wish that can be put into words, whether or not a deck holds it."""


def _deck(*phrases: str) -> tuple[Wish, ...]:
    return tuple(PHRASES[phrase] for phrase in phrases)


def _each(want: Want, *subjects: str) -> list[str]:
    return [f"{want} {subject}" for subject in subjects]


BASE_WISHES = _deck(
    *["at the table"] * 3,
    *["away from the table", "left", "right", "back"] * 2,
    *["centre", "edge", "front", "middle"],
    *["next to a woman", "next to a man", "face seen", "face hidden"] * 2,
    *_each(Want.NOT_NEXT_TO, WOMAN, MAN, "amber", "otto", "poppy", "biscuit", "colonel"),
    *_each(Want.NEXT_TO, "ruby", "marigold", "iris", "felix", "ernest", "teddy", "biscuit", "palm"),
    *_each(Want.UPSTAGE, "violet", "jasper", "ruby", "colonel"),
)
MASK_WISHES = _deck(
    *_each(Want.NEXT_TO, *PICKPOCKETS, A_PICKPOCKET),
    *_each(Want.UPSTAGE, *PICKPOCKETS, A_PICKPOCKET),
    "face screened",
)
VALUABLES_WISHES = _deck(*["next to valuables"] * 2)
STAR_WISHES = _deck(
    *_each(Want.NEXT_TO, *STARS),
    *["with a star", "facing someone", "faced by someone"] * 2,
)

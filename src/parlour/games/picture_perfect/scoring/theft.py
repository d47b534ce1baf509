"""What the pickpockets get away with."""

from collections.abc import Sequence, Set

from msgspec import Struct

from parlour.games.picture_perfect.pieces.cast import Figure
from parlour.games.picture_perfect.pieces.tableau import Tableau

POINTS_FOR_STOLEN = (0, 5, 13, 25)


class Robbery(Struct, frozen=True):
    thief: Figure
    victim: Figure


def robberies(photo: Tableau) -> tuple[Robbery, ...]:
    """The best pairing of hidden thieves with the valuables next to them."""
    return _best(photo, list(filter(photo.is_hidden, photo.thieves)), photo.valuables)


def _best(photo: Tableau, thieves: Sequence[Figure], left: Set[Figure]) -> tuple[Robbery, ...]:
    if not thieves:
        return ()
    thief, *rest = thieves
    hauls = [
        (Robbery(thief, victim), *_best(photo, rest, left - {victim}))
        for victim in photo.next_to(thief)
        if victim in left
    ]
    return max([*hauls, _best(photo, rest, left)], key=len)

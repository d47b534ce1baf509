"""The best photo that a search finds with every envelope open. It may not be the best there is."""

from parlour.games.picture_perfect.model.actions import Snap
from parlour.games.picture_perfect.photo.kit import Kit
from parlour.games.picture_perfect.pieces.cast import Figure
from parlour.games.picture_perfect.pieces.decorations import Decoration
from parlour.games.picture_perfect.solver.brief import Belief, Brief, Effort
from parlour.games.picture_perfect.solver.composing import shoot
from parlour.games.picture_perfect.view.types import Letter

STANDARD = Effort(drafts=192, seating=1400, framing=1000, finishing=500)


def best_photo(
    kit: Kit,
    envelopes: tuple[Letter, ...],
    thieves: tuple[Figure, ...],
    owned: tuple[Decoration, ...],
    seed: int,
) -> Snap:
    """Slow. One seed gives one photo, and the shutter always accepts it."""
    guests = tuple(letter.guest for letter in envelopes)
    return shoot(Brief(kit, guests, thieves, owned, envelopes, Belief(), STANDARD, seed))

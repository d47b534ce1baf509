"""All that a search for a photo has to go on."""

from msgspec import Struct

from parlour.games.picture_perfect.photo.kit import Kit
from parlour.games.picture_perfect.pieces.cast import Figure
from parlour.games.picture_perfect.pieces.decorations import Decoration
from parlour.games.picture_perfect.pieces.wishes import Wish
from parlour.games.picture_perfect.view.types import Letter


class Effort(Struct, frozen=True):
    """Counted in tries and never in seconds, so that a seed gives one photo."""

    drafts: int
    """How many are worked on side by side."""
    seating: int
    framing: int
    """Tries for each draft, in each of the two stages."""
    finishing: int
    """Looks through the real camera."""
    runs: int = 1
    """Fresh starts, of which the best is kept."""


class Belief(Struct, frozen=True):
    """What may be in the envelopes beyond what was read. An empty one guesses nothing."""

    dealt: tuple[Wish, ...] = ()
    """Wishes that must be in some unread envelope."""
    possible: tuple[Wish, ...] = ()
    """Those from which the rest were drawn."""
    hiding_places: tuple[tuple[Figure, ...], ...] = ()
    """For each valuables card that has not been found, where it may be."""
    vips: dict[Figure, float] = {}
    """The VIP cards to expect in each envelope, beyond those seen there."""


class Brief(Struct, frozen=True):
    kit: Kit
    guests: tuple[Figure, ...]
    thieves: tuple[Figure, ...]
    owned: tuple[Decoration, ...]
    letters: tuple[Letter, ...]
    belief: Belief
    effort: Effort
    seed: int

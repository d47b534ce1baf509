"""The mission cards."""

from enum import StrEnum

from msgspec import UNSET, Struct, UnsetType

from parlour.engine.pack import PACK_PREFIX, needs_a_name


class Colour(StrEnum):
    GREEN = "green"
    BLUE = "blue"
    RED = "red"


class Symbol(StrEnum):
    """What the back of a card makes the roller do to the tiles."""

    SWITCH = "switch"
    FLIP = "flip"
    ROTATE = "rotate"


DECK_SIZES = {Colour.GREEN: 30, Colour.BLUE: 50, Colour.RED: 26}


class Credit(Struct, frozen=True):
    """Who drew a card's picture."""

    seat: int
    prompt: str | None
    """None if they drew freely."""


class Card(Struct, frozen=True):
    colour: Colour
    symbol: Symbol | None
    subject: str
    """A blue card's picture id; a green or red card's category id."""
    text: str
    """A blue card's picture name ("octopus"); otherwise the mission ("Things with tails")."""
    matches: tuple[str, ...]
    """The ids of the yes-pictures that are on this board."""
    arguable: tuple[str, ...]
    """Pictures that count for a player, but not toward the board's guarantees."""
    image: bytes
    """WebP: a blue card's picture, or a category's emblem. Empty on an undrawn board."""
    favoured: bool = False
    """A blue card that the table asked for, or one from its pack. These are dealt on top."""
    examples: tuple[bytes, ...] = ()
    """WebP: a few more things that would count, for those who cannot read the mission."""
    unknown: tuple[str, ...] = ()
    """Pictures of which nobody has said whether they fit. Only a pack brings any."""
    language: str | UnsetType = UNSET
    """Set if `text` is a set's word, which is never translated. Empty if the set has none."""
    credit: Credit | UnsetType = UNSET
    """Set in the course of a game, on a player's drawing. Its image is then an SVG."""

    @property
    def is_nameless(self) -> bool:
        """A photo that only a camera has named is asked for by its picture alone."""
        is_own = self.colour is Colour.BLUE and self.subject.startswith(PACK_PREFIX)
        return is_own and needs_a_name(self.text)

    def accepts(self, picture: str) -> bool:
        return picture in self.matches or picture in self.arguable

    def refuses(self, picture: str) -> bool:
        return not self.accepts(picture) and picture not in self.unknown

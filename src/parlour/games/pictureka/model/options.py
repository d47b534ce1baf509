"""What the host sets. An option that changes the rules has a module in `variants`."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import force_setattr, replace

from parlour.engine.pack import PACK_PREFIX
from parlour.engine.types import Player
from parlour.games.pictureka.board.board import Density, Theme

MOST_SEATS = 40
MOST_ARTISTS = 12
MOST_CARDS = 20
FAMILY_CARDS = 3
"""A family game needs this many for each of `cards_to_win`, since several keep every card."""


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    cards_to_win: Annotated[int, Meta(ge=1, le=MOST_CARDS)] = 6
    blue_only: bool = False
    teams: Literal[0, 2, 3, 4, 5, 6, 7, 8] | bool = False
    """Seats are dealt round the teams in turn. True is two."""
    density: Density | None = None
    """None suits the players' screens."""
    hints: bool = True
    colour_missions: bool = True
    """Whether cards such as "Red things" are in the decks."""
    pack: Annotated[str, Meta(max_length=100)] | None = None
    """The name of a picture pack."""
    targets: Annotated[tuple[Annotated[str, Meta(max_length=300)], ...], Meta(max_length=50)] = ()
    """Blue cards to play first: ids from the catalogue, or "pack:" and a file of the pack."""
    examples: bool = False
    """Whether green and red cards show a few things that would count."""
    read_aloud: bool = False
    blue_cards: Literal["picture", "word", "spoken"] = "picture"
    sand: Literal[30, 45, 60, 90, 120] = 30
    """Seconds."""
    short_lock_outs: bool = False
    everyone_searches: bool = False
    """Whether each green or red card goes to every side at once."""
    together: bool = False
    """Whether all are on one side, against the sand."""
    host_leads: bool = False
    """Whether the host calls for each turn, and may move for any side."""
    family: bool = False
    """Whether everyone plays every card at once, each to the need of their age."""
    theme: Theme | None = None
    """None is cream paper, and any pictures."""
    draw_it_yourself: bool = False
    """Whether the game opens with a round in which everyone draws a blue card."""

    def __post_init__(self) -> None:
        # Views are compared with ==, to which 0 is False, so "no teams" has one spelling.
        force_setattr(self, "teams", self.teams or False)


def without_file(name: str) -> str:
    """A pack's ids are the names of somebody's files, which are no business of the table's."""
    return PACK_PREFIX if name.startswith(PACK_PREFIX) else name


def without_files(options: Options) -> Options:
    return replace(options, targets=tuple(map(without_file, options.targets)))


def density_for(options: Options, players: Sequence[Player]) -> Density:
    on_phones = any(player.phone for player in players)
    return options.density or (Density.LIGHT if on_phones else Density.STANDARD)

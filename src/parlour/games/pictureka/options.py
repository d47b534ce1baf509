"""The ways to play."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from parlour.engine.refusal import Refusal
from parlour.engine.table import Player
from parlour.games.pictureka.board.board import Density

TEAMS = 2


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    cards_to_win: Annotated[int, Meta(ge=1, le=20)] = 6
    blue_only: bool = False
    teams: Literal[0, 2] | bool = False
    """Two teams, who sit alternately."""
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


def check_options(options: Options, players: Sequence[Player]) -> None:
    if options.teams and len(players) <= TEAMS:
        raise Refusal("too_few_for_teams", "Two teams need at least three players.")


def density_for(options: Options, players: Sequence[Player]) -> Density:
    on_phones = any(player.phone for player in players)
    return options.density or (Density.LIGHT if on_phones else Density.STANDARD)

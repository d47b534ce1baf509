"""All that scoring knows of a photo: who stands where, and the state of each face."""

from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from parlour.games.picture_perfect.pieces.cast import CAST, PICKPOCKETS, Figure
from parlour.games.picture_perfect.pieces.spaces import LOOKED_AT, NEXT_TO, Space

A_PICKPOCKET, VALUABLES = "a pickpocket", "valuables"


class Face(StrEnum):
    SEEN = "seen"
    PARTLY = "partly"
    HIDDEN = "hidden"
    SCREENED = "screened"
    """Hidden, and by decorations and the palm alone."""


HIDDEN = (Face.HIDDEN, Face.SCREENED)


@dataclass(frozen=True)
class Tableau:
    spaces: Mapping[Figure, Space]
    faces: Mapping[Figure, Face]
    valuables: Set[Figure]
    """The guests whose envelopes hold a valuables card."""
    theft: bool
    """Whether the pickpockets are thieves, rather than guests."""

    def __contains__(self, figure: Figure) -> bool:
        return figure in self.spaces

    @cached_property
    def _standing(self) -> dict[Space, Figure]:
        return {space: figure for figure, space in self.spaces.items()}

    def next_to(self, figure: Figure) -> list[Figure]:
        return self._on(NEXT_TO[self.spaces[figure]])

    def faced_by(self, figure: Figure) -> list[Figure]:
        """Those whom this figure is looking at."""
        return self._on(LOOKED_AT[self.spaces[figure], CAST[figure].gaze])

    def _on(self, spaces: tuple[Space, ...]) -> list[Figure]:
        standing = self._standing
        return [standing[space] for space in spaces if space in standing]

    def others(self, figure: Figure) -> Iterator[Figure]:
        return (other for other in self.spaces if other != figure)

    def is_hidden(self, figure: Figure) -> bool:
        return self.faces[figure] in HIDDEN

    def is_seen(self, figure: Figure) -> bool:
        return self.faces[figure] is Face.SEEN

    def is_a(self, figure: Figure, subject: str) -> bool:
        if subject == A_PICKPOCKET:
            return figure in PICKPOCKETS
        if subject == VALUABLES:
            return figure in self.valuables
        return subject in (figure, CAST[figure].counts_as)

    @property
    def thieves(self) -> list[Figure]:
        return [figure for figure in PICKPOCKETS if self.theft and figure in self]

    def has_thief_next_to(self, guest: Figure) -> bool:
        return self.theft and any(other in PICKPOCKETS for other in self.next_to(guest))

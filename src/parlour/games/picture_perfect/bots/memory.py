"""What a bot has read, and how much of it is left when the photo is taken."""

from msgspec import Struct
from msgspec.structs import replace

from parlour.engine.chance import Chance
from parlour.games.picture_perfect.cast import Figure
from parlour.games.picture_perfect.view_types import Letter


class Memory(Struct, frozen=True):
    readings: dict[Figure, tuple[Letter, int]] = {}
    """The latest of each envelope, with its round."""

    def reading(self, letter: Letter, round: int) -> "Memory":
        return Memory({**self.readings, letter.guest: (letter, round)})

    def recalled(self, round: int, retention: float, chance: Chance) -> tuple[Letter, ...]:
        """Wishes fade one by one, the oldest most, and the rest of an envelope with the last."""
        letters = []
        for letter, read_in in self.readings.values():
            odds = retention ** (round - read_in)
            if wishes := tuple(wish for wish in letter.envelope.wishes if chance.happens(odds)):
                letters.append(Letter(letter.guest, replace(letter.envelope, wishes=wishes)))
        return tuple(letters)

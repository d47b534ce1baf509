"""What a bot has read, and how much of it is left when the photo is taken."""

from msgspec import Struct
from msgspec.structs import replace

from parlour.engine.chance import Chance
from parlour.games.picture_perfect.pieces.cast import Figure
from parlour.games.picture_perfect.view.types import Letter


class Reading(Struct, frozen=True):
    letter: Letter
    round: int
    times: int
    """The number of rounds in which it has been read."""


class Forgetting(Struct, frozen=True):
    """The chances, for one wish. With none of them, nothing is forgotten."""

    fading: float = 0
    """That it goes in each round after its last reading."""
    crowding: float = 0
    """That it goes for each envelope beyond `span` that has been read since."""
    span: int = 4
    muddling: float = 0
    """That, if it was not read this round, it is put down to the guest who was read next."""


class Memory(Struct, frozen=True):
    readings: dict[Figure, Reading] = {}
    """The latest of each envelope, and the latest of all last."""

    def reading(self, letter: Letter, round: int) -> "Memory":
        others = dict(self.readings)
        before = others.pop(letter.guest, None)
        times = before.times + (before.round != round) if before else 1
        return Memory({**others, letter.guest: Reading(letter, round, times)})

    @property
    def letters(self) -> tuple[Letter, ...]:
        return tuple(reading.letter for reading in self.readings.values())

    def recalled(self, round: int, forgetting: Forgetting, chance: Chance) -> tuple[Letter, ...]:
        """Wishes go one by one, and the rest of an envelope with the last."""
        readings, kept = list(self.readings.values()), []
        for index, reading in enumerate(readings):
            crowd = max(len(readings) - 1 - index - forgetting.span, 0)
            odds = (1 - forgetting.fading) ** (round - reading.round)
            odds *= (1 - forgetting.crowding) ** crowd
            odds **= reading.times**-0.5  # what is read again and again sticks
            kept.append([wish for wish in reading.letter.envelope.wishes if chance.happens(odds)])
        for reading, these, those in zip(readings, kept, kept[1:], strict=False):
            for i in range(min(len(these), len(those)) if reading.round < round else 0):
                if chance.happens(forgetting.muddling):
                    these[i], those[i] = those[i], these[i]
        return tuple(
            Letter(letter.guest, replace(letter.envelope, wishes=tuple(wishes)))
            for letter, wishes in zip(self.letters, kept, strict=True)
            if wishes
        )

"""The events so far, filed."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from parlour.engine.types import Millis, Seat
from parlour.games.lesson.model.options import Prompt
from parlour.games.lesson.words.judging import Try, knew
from parlour.games.lesson.words.question import Question
from parlour.games.lesson.words.word_list import WordList

Phase = Literal["ready", "asking", "answer", "over"]


class Round(Struct, frozen=True):
    """One asking of one word."""

    question: Question
    began: Millis
    again: bool
    tries: tuple[tuple[Try, ...], ...]
    """For each seat that there was when it began."""
    last_change: Millis
    """When anyone last tapped, came or went."""
    absent: tuple[Seat, ...] | None = None
    """None until the answer is given."""
    team_points: tuple[int, ...] = ()

    def was_absent(self, seat: Seat) -> bool:
        """A word that was never closed holds nothing against those who had yet to tap."""
        if seat >= len(self.tries):
            return True
        return not self.tries[seat] if self.absent is None else seat in self.absent

    @property
    def present(self) -> list[Seat]:
        return [seat for seat in range(len(self.tries)) if not self.was_absent(seat)]

    @property
    def knew(self) -> int:
        """How many were right at the first tap."""
        return sum(map(knew, self.tries))

    @property
    def missed(self) -> float:
        """The share of those present who were not."""
        present = len(self.present)
        return 1 - self.knew / present if present else 0


class State(Struct, frozen=True, dict=True):
    words: WordList
    phase: Phase = "ready"
    deadline: Millis = 0
    prompt: Prompt = "both"
    limit: Millis = 0
    teacher_paced: bool = False
    devices: tuple[int | None, ...] = ()
    teams: tuple[int, ...] = ()
    away: Mapping[Seat, Millis] = {}
    """Since when."""
    to_come: tuple[int, ...] = ()
    returned: bool = False
    rounds: tuple[Round, ...] = ()
    scores: tuple[int, ...] = ()
    """By seat, from the words whose answer has been given. None falls below 0."""
    streaks: tuple[int, ...] = ()
    team_scores: tuple[int, ...] = ()
    ended_early: bool = False
    interrupted: bool = False
    """Whether a word has ever been dropped while it was being asked."""

    @property
    def seats(self) -> range:
        return range(len(self.devices))

    @property
    def number(self) -> int:
        """Of the latest word, from 1."""
        return len(self.rounds)

    @property
    def hardest(self) -> list[Round]:
        """The first askings that anyone missed, the most missed first."""
        missed = (each for each in self.rounds if not each.again and each.missed)
        return sorted(missed, key=lambda each: -each.missed)

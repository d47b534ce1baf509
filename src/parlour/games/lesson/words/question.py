"""Asking one word: which pictures are on its board."""

from msgspec import Struct

from parlour.engine.chance import Chance
from parlour.games.lesson.words.word_list import WordList

ON_A_BOARD = 9
LEAST_DECOYS = 2


class Question(Struct, frozen=True):
    """It is stored. Pictures are given by their place in `WordList.pictures`."""

    entry: int
    """Its place in `WordList.entries`."""
    shown: tuple[int, ...]
    """In no telling order. Everyone has the same, or comparing boards would give the answer."""
    right: tuple[int, ...]
    seed: int
    """For the layout."""


def ask(words: WordList, entry: int, chance: Chance) -> Question:
    asked = words.entries[entry]
    free = [
        place
        for place in chance.shuffled(range(len(words.pictures)))
        if place != asked.picture and place not in asked.kept_off and place not in words.erased
    ]
    listed = [place for place in free if not words.pictures[place].decoy]
    decoys = [place for place in free if words.pictures[place].decoy]
    room = ON_A_BOARD - 1 - len(decoys[:LEAST_DECOYS])
    shown = chance.shuffled([asked.picture, *listed[:room], *decoys][:ON_A_BOARD])
    right = tuple(place for place in shown if place in (asked.picture, *asked.also_right))
    return Question(entry, shown, right, chance.seed())

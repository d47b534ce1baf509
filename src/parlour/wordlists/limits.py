"""How large a word list may be. docs/play/teaching.md states these."""

from parlour.engine.refusal import Refusal
from parlour.packs.labels import tidied

MOST_WORDS = 300
LONGEST_WORD = 60  # characters, of a translation too
QUOTED = 30  # characters of a word that is refused


def check_count(count: int) -> None:
    if count > MOST_WORDS:
        raise Refusal("bad_words.many", most=MOST_WORDS, count=count)


def checked_text(typed: str) -> str:
    """A word or a translation, which may be empty."""
    if len(text := tidied(typed)) > LONGEST_WORD:
        raise Refusal("bad_words.long", most=LONGEST_WORD, start=text[:QUOTED])
    return text

"""A set's words: Fluent messages from `words/`, and the catalogue's translations."""

from functools import cache
from pathlib import Path

import msgspec
from fluent.runtime import FluentBundle, FluentResource

from parlour.games.pictureka.board.cards import Card, Colour
from parlour.games.pictureka.board.catalogue.catalogue import DATA
from parlour.games.pictureka.printing.order import Language

WORDS = Path(__file__).parent / "words"


class Phrasebook:
    def __init__(self, language: Language) -> None:
        # The marks that isolate a value's direction are in none of our fonts.
        self._bundle = FluentBundle([language.value], use_isolating=False)
        source = (WORDS / f"{language}.ftl").read_text(encoding="utf-8")
        self._bundle.add_resource(FluentResource(source))

    def __call__(self, key: str, **values: str | int) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise errors[0]
        return str(text)


def card_text(card: Card, language: Language) -> str:
    """A pack's own names and categories stay as they were written."""
    if language is Language.EN:
        return card.text
    table = "pictures" if card.colour is Colour.BLUE else "categories"
    return _translations(language)[table].get(card.subject, card.text)


@cache
def _translations(language: Language) -> dict[str, dict[str, str]]:
    file = DATA / "languages" / f"{language}.json"
    return msgspec.json.decode(file.read_bytes(), type=dict[str, dict[str, str]])

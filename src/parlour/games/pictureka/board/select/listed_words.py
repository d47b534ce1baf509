"""Which of a set's words are on a board's blue cards, and with which pictures."""

from collections.abc import Collection, Container, Iterable, Mapping
from random import Random

from parlour.engine.pack import TEXT_STICKER, OwnPicture, Word
from parlour.engine.refusal import Refusal
from parlour.games.pictureka.board.catalogue import vocabulary, words
from parlour.games.pictureka.board.catalogue.word_pictures import choosable_pictures
from parlour.games.pictureka.board.select.text_stickers import text_sticker


def by_picture(listed: Iterable[Word], own: Container[str], random: Random) -> dict[str, Word]:
    """The sure words, shuffled. A picture has one card, so only one of its words is played.

    A text sticker's id is TEXT_STICKER with a number.
    """
    sure = [word for word in listed if word.sure]
    stickers: dict[str, str] = {}
    found: dict[str, Word] = {}
    for word in random.sample(sure, len(sure)):
        if word.picture == TEXT_STICKER and word.translation:
            id = f"{TEXT_STICKER}{len(stickers) + 1}"
            found.setdefault(stickers.setdefault(word.translation.casefold(), id), word)
        elif word.picture and (word.picture in own or word.picture in choosable_pictures()):
            found.setdefault(word.picture, word)
    return found


def stickers_for(listed: Mapping[str, Word]) -> dict[str, OwnPicture]:
    stickers = {}
    for id, word in listed.items():
        if word.picture == TEXT_STICKER:
            if (image := text_sticker(word.translation)) is None:
                raise Refusal("bad_target.no_font", text=word.translation)
            stickers[id] = OwnPicture(id, word.word, (), image)
    return stickers


def could_be_called(listed: Collection[Word], language: str) -> set[str]:
    """The catalogue's pictures that anyone might tap for these, as a black cat for "le chat".

    The picture's English words stand in for a word in a language that the catalogue lacks.
    """
    english = vocabulary.terms("en").plain if listed else {}
    names = {
        name
        for word in listed
        for name in (word.word, word.translation, *english.get(word.picture or "", ()))
    }
    return set().union(*(words.named_like(name, language) for name in names if name))


def mean_the_same(one: Word | None, other: Word | None) -> bool:
    if not (one and other):
        return False
    is_synonym = one.translation and one.translation.casefold() == other.translation.casefold()
    return bool(is_synonym) or one.word.casefold() == other.word.casefold()

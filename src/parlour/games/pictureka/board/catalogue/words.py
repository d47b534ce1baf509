"""What a word could mean: which catalogue pictures it names, and which category."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache

import msgspec
from msgspec import Struct

from parlour.games.pictureka.board.catalogue import vocabulary
from parlour.games.pictureka.board.catalogue.catalogue import DATA, load_catalogue
from parlour.games.pictureka.board.catalogue.word_pictures import choosable_pictures

Words = frozenset[str]

ARTICLES = re.compile(
    "a|an|the|my|our|s|der|die|das|eine?|meine?|unsere?|de|het|een|mijn|ons|onze"
    "|l|le|la|les|une?|des|du|ma|mon|mes|notre|nos|el|los|las|una|mis?|nuestr[ao]s?"
)
ENDING = re.compile(r"(?<=.{3})(ies|y|en|[esx]+)$")
"""Enough to make one word of a singular and its plural. It errs toward a match."""
ANY_ENDING = re.compile(r"(?<=.{3})([aeiouy]+[nr]|[aeiouysаеиоуыьяіαεηιος]+)$")
"""The same for a language that the catalogue has no names of its own in."""
SHORTEST_HEAD = 4
"""Letters in a word that also names the compounds it ends, as "ball" does a football."""


class _Language(Struct):
    pictures: dict[str, str] = {}
    categories: dict[str, str] = {}


class _Names:
    """One language's names of pictures, as stems."""

    def __init__(self, names: Iterable[tuple[str, str]], ending: re.Pattern[str] = ENDING) -> None:
        self.ending = ending
        self.by_picture: dict[str, list[Words]] = {}
        self._by_stem: dict[str, list[tuple[str, Words]]] = {}
        for picture, name in names:
            self.by_picture.setdefault(picture, []).append(stems := _stems(name, ending))
            for stem in stems:
                self._by_stem.setdefault(stem, []).append((picture, stems))
        self._by_ending: dict[str, list[str]] = {}
        for stem in self._by_stem:
            self._by_ending.setdefault(stem[-SHORTEST_HEAD:], []).append(stem)

    def with_stem(self, stem: str) -> Sequence[tuple[str, Words]]:
        return self._by_stem.get(stem, ())

    def called(self, word: Words) -> list[str]:
        if len(word) == 1 and len(head := min(word)) >= SHORTEST_HEAD:
            alike = self._by_ending.get(head[-SHORTEST_HEAD:], ())
            compounds = [stem for stem in alike if stem.endswith(head)]
            return [picture for stem in compounds for picture, _ in self.with_stem(stem)]
        # Without its accent, the French for a die is in half of all French names.
        if all(map(ARTICLES.fullmatch, word)):
            return []
        return [picture for picture, name in self.with_stem(min(word)) if word <= name]


class Kind(Struct, frozen=True):
    """The catalogue's category that a pack's category is, or lies within."""

    category: str
    same: bool


def heading(text: str) -> str:
    """The same for two ways of writing one category."""
    return " ".join(word.removesuffix("s") or word for word in _split(text))


def kind_of(category: str) -> Kind | None:
    return _kinds().get(heading(category))


def calls(word: str, name: str) -> bool:
    """Whether a picture of this name is fairly called by the word, as a black cat is by "cat"."""
    return bool(stems := _stems(word)) and stems <= _stems(name)


def named_like(name: str, language: str = "") -> set[str]:
    """The catalogue's pictures that this name could call, or whose names could call it."""
    typed = [word for word in _split(name) if not word.isdigit()]
    found: set[str] = set()
    for names in (*_names(), _emoji_names(language)):
        words = [names.ending.sub("", word) for word in typed]
        stems, head = frozenset(words), frozenset(words[-1:])
        found.update(id for stem in stems for id, each in names.with_stem(stem) if each <= stems)
        found.update(names.called(head))
    if (kind := kind_of(name)) and kind.same:
        found.update(load_catalogue().categories[kind.category].yes)
    return found & choosable_pictures().keys()


def namesakes(picture: str) -> set[str]:
    """The catalogue's pictures that this one's name could call, in any one language."""
    return {
        other
        for language in _names()
        for stems in language.by_picture.get(picture, ())
        for other in language.called(stems)
    } & load_catalogue().pictures.keys()


def _split(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text.casefold())
    plain = re.sub("[\u0300-\u036f]", "", letters)
    words = re.findall(r"[^\W_]+", plain) or plain.split()
    # Only a leading one can be told from a name, such as the last word of "Team A".
    while len(words) > 1 and ARTICLES.fullmatch(words[0]):
        del words[0]
    return words


def _stems(text: str, ending: re.Pattern[str] = ENDING) -> Words:
    return frozenset(ending.sub("", word) for word in _split(text))


@cache
def _names() -> list[_Names]:
    """For each language. The ids, which are American, count as one more."""
    pictures = choosable_pictures().values()
    languages = [
        [*((each.id, each.name) for each in pictures), *_listed("names")],
        [(each.id, each.id) for each in pictures],
        *(list(language.pictures.items()) for language in _languages()),
    ]
    return list(map(_Names, languages))


@lru_cache(maxsize=8)
def _emoji_names(language: str) -> _Names:
    """Unicode's names and keywords, unless the catalogue has its own names in this language."""
    if not language or vocabulary.own_names(language.partition("-")[0]):
        return _Names(())
    related = vocabulary.terms(language).related
    return _Names(((id, word) for id, words in related.items() for word in words), ANY_ENDING)


@cache
def _kinds() -> Mapping[str, Kind]:
    categories = load_catalogue().categories
    same = [
        *(pair for language in _languages() for pair in language.categories.items()),
        *((each.id, each.text) for each in categories.values()),
        *_listed("same"),
    ]
    return {
        heading(text): Kind(category, pairs is same)
        for pairs in (list(_listed("within")), same)
        for category, text in pairs
        if category in categories
    }


@cache
def _languages() -> list[_Language]:
    files = sorted(DATA.glob("languages/*.json"))
    return [msgspec.json.decode(file.read_bytes(), type=_Language) for file in files]


def _listed(table: str) -> Iterator[tuple[str, str]]:
    tables = tomllib.loads((DATA / "kinds.toml").read_text(encoding="utf-8"))
    return ((key, text) for key, texts in tables[table].items() for text in texts.split(","))

"""The words of one language that the catalogue has pictures for. Only workers load one."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path

from msgspec import Struct

from parlour.engine.capabilities import Vocabulary
from parlour.wordlists import lemmas
from parlour.wordlists.grammar import base_language, is_note, key_of, unaccented, without_article
from parlour.wordlists.lines import COMMAS, SEMICOLONS

Index = Mapping[str, Sequence[str]]
"""For each key, the ids of pictures, the best first."""

LEAST_OVERLAP = 0.4
_ASIDE = re.compile(r"[(\[（【]([^()\[\]（）【】]*)[)\]）】]")
# After another script, what is in brackets is mostly how to say it.
_AFTER_LATIN = re.compile(rf"[A-Za-zÀ-ž]\s+{_ASIDE.pattern}")
_ALTERNATIVES = re.compile(rf"[{COMMAS}{SEMICOLONS}/]")
_GENDER = re.compile(r" (n?[mf]|[mf]?pl)$")
_ENDING = re.compile(r" [-–¨]+\w{0,3}$")
_BOTH_ARTICLES = re.compile(r"^(\w{2,3})/\w{2,3} ")


class Sense(Struct, frozen=True):
    """What a word could show."""

    plain: tuple[str, ...] = ()
    """The pictures that plainly are one of its meanings."""
    loose: tuple[str, ...] = ()
    is_ambiguous: bool = False
    """Whether it names two different things, though only one may have a picture."""
    has_other_uses: bool = False
    """Whether it often means what has no picture, as a verb does."""
    is_qualified: bool = False
    """Whether brackets after it narrow its meaning, as in "orange (colour)"."""


def _index(words: Mapping[str, Iterable[str]], language: str) -> Index:
    index = defaultdict[str, list[str]](list)
    # Of two pictures for a word, the one with the shorter id is mostly the plainer.
    for picture, each in sorted(words.items(), key=lambda item: len(item[0])):
        for key in map(key_of, each):
            # Arabic names come with the article or without, by chance.
            key = without_article(key, language) if base_language(language) == "ar" else key
            if picture not in index[key]:
                index[key].append(picture)
    return dict(index)


@cache
def _homonyms() -> Mapping[str, Mapping[str, str]]:
    return tomllib.loads(Path(__file__).with_name("homonyms.toml").read_text(encoding="utf-8"))


class Lexicon:
    def __init__(self, vocabulary: Vocabulary, language: str) -> None:
        self.language = language
        self._vocabulary = vocabulary
        self.terms = vocabulary.terms(language)
        self.plain = _index(self.terms.plain, language)
        listed = _homonyms().get(base_language(language), {})
        self._ambiguous, self._other_uses = (
            {key_of(word) for word in listed.get(name, "").split(",")} - {""}
            for name in ("two_things", "other_uses")
        )
        self._articles_listed = {
            without_article(key, language): key
            for key in self._ambiguous
            if without_article(key, language) != key
        }

    @cached_property
    def related(self) -> Index:
        return _index(self.terms.related, self.language)

    @cached_property
    def _unaccented(self) -> Index:
        keys = defaultdict[str, list[str]](list)
        for key in self.plain:
            keys[unaccented(key)].append(key)
        return dict(keys)

    @cached_property
    def _within_names(self) -> Index:
        """The shortest name first."""
        names = sorted(self.plain, key=len)
        index = defaultdict[str, list[str]](list)
        for name in names:
            for word in name.split():
                index[word] += self.plain[name]
        return dict(index)

    def named(self, typed: str) -> Sequence[str]:
        """The pictures that have just this word. It is quick, since it loads no dictionary."""
        key = key_of(_ALTERNATIVES.split(_ASIDE.sub("", typed))[0])
        return self.plain.get(key) or self.plain.get(without_article(key, self.language), ())

    def knows(self, typed: str) -> bool:
        return bool(self.named(typed))

    def sense(self, typed: str, *, inflected: bool = True) -> Sense:
        """Of a whole entry, such as "der Hund, die Hunde", "sofa / couch" or "chat (m.)"."""
        asides = [each for each in _ASIDE.findall(typed) if not is_note(each)]
        parts = _ALTERNATIVES.split(_BOTH_ARTICLES.sub(r"\1 ", _ASIDE.sub("", typed)))
        first, *others = (
            self._sense(part.strip(), inflected)
            for index, part in enumerate(parts)
            if not (index and is_note(part))
        )
        plain = list(dict.fromkeys(each for sense in (first, *others) for each in sense.plain))
        known = [sense.plain for sense in (first, *others) if sense.plain]
        agreed = [each for each in plain if all(each in pictures for pictures in known)]
        return Sense(
            tuple(agreed or plain),
            tuple(each for sense in (first, *others) for each in sense.loose),
            # What is in brackets may well be there to rule the usual meaning out.
            first.is_ambiguous or bool(asides) or not first.plain or len(agreed) != 1,
            first.has_other_uses,
            any(not is_note(each) for each in _AFTER_LATIN.findall(typed)),
        )

    def _sense(self, typed: str, inflected: bool) -> Sense:
        whole = _GENDER.sub("", key_of(_ENDING.sub("", typed)))
        bare = without_article(whole, self.language)
        keys = [key for key in (whole, bare) if key in self.plain][:1]
        near: list[str] = []
        if not keys and inflected and bare:
            keys, near = self._by_other_forms(typed, bare, has_article=bare != whole)
        plain = tuple(dict.fromkeys(each for key in keys for each in self.plain[key]))
        forms = {whole, bare, *keys} if whole not in self.plain else {whole}
        if self._articles_listed.get(bare, whole) != whole != bare:
            forms.discard(bare)  # "la tour" is a tower, though "tour" may be a turn
        return Sense(
            plain,
            tuple(self._loosely([bare, *keys, *near])),
            not self._ambiguous.isdisjoint(forms),
            not self._other_uses.isdisjoint(forms),
        )

    def _by_other_forms(
        self, typed: str, bare: str, *, has_article: bool
    ) -> tuple[list[str], list[str]]:
        """The keys of which this is surely a form, and those of which it may be."""
        is_noun = has_article or (base_language(self.language) == "de" and typed[:1].isupper())
        singulars, others = lemmas.of_phrase(bare, self.language, is_noun=is_noun)
        if found := [key for key in singulars if key in self.plain]:
            return found[:1], []
        accented = self._unaccented.get(unaccented(bare), ())
        # "elephant" is French typed in haste, but "pâté" is not "pâte", nor "Bar" "Bär".
        if accented and bare.isascii() and lemmas.is_no_word(bare, self.language):
            return list(accented), []
        return [], [*accented, *singulars, *others]

    def _by_english(self, key: str) -> Sequence[str]:
        """Unicode gives "fiore" to the emoji that it gives "flower", so it is likely a flower."""
        own = set(self.related.get(key, ()))
        if len(own) < 2:
            return ()
        english = lexicon(self._vocabulary, "en")
        overlaps = {
            word: len(own.intersection(theirs)) / len(own.union(theirs))
            for picture in sorted(own)
            for word in map(key_of, english.terms.related.get(picture, ()))
            if word in english.plain and (theirs := english.related[word])
        }
        best = max(overlaps, key=overlaps.__getitem__, default="")
        return english.plain[best] if overlaps.get(best, 0) >= LEAST_OVERLAP else ()

    def _loosely(self, keys: Sequence[str]) -> Iterable[str]:
        for key in keys:
            yield from self.plain.get(key, ())
        for key in keys:
            yield from self._by_english(key)
        for index in (self.related, self._within_names):
            for key in keys:
                found = index.get(key, ())
                named = self._within_names.get(key, ())
                yield from sorted(found, key=lambda each: each not in named)
        words = keys[0].split()
        for word in words if len(words) > 1 else ():
            yield from self.plain.get(word, ()) if len(word) > 2 else ()


@lru_cache(maxsize=48)
def lexicon(vocabulary: Vocabulary, language: str) -> Lexicon:
    return Lexicon(vocabulary, language)

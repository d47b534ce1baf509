"""Finds a picture for each entry of a list. It is slow at first, so it runs in a worker."""

from collections.abc import Sequence

from msgspec import Struct

from parlour.engine.capabilities import Vocabulary
from parlour.wordlists import lemmas
from parlour.wordlists.grammar import base_language, key_of, without_article
from parlour.wordlists.lexicon import Lexicon, Sense, lexicon
from parlour.wordlists.parsing import Entry

OURS = ("en", "de", "fr", "es", "nl")
"""The languages in which every picture has a name."""
TAUGHT = (
    *("it", "pt", "ca", "ro", "pl", "cs", "ru", "uk", "el", "tr", "sv", "da", "no", "fi", "hu"),
    *("cy", "ga", "ar", "he", "fa", "ur", "hi", "zh", "zh-Hant", "ja", "ko", "vi", "th", "id"),
)
"""The others that a list's language is guessed among."""


class Match(Struct, frozen=True):
    picture: str | None = None
    sure: bool = False


class Matcher(Struct, frozen=True):
    vocabulary: Vocabulary
    language: str
    """The set's. If it is empty, it is guessed from each list."""
    reader: str
    """The caller's, which translations are likeliest to be in."""

    def language_of(self, words: Sequence[str]) -> str:
        """The set's, or else a guess, or else nothing."""
        if self.language or not words:
            return self.language
        scores = {each: self._fit(words, each) for each in dict.fromkeys((self.reader, *OURS))}
        if 2 * max(scores.values()) <= len(words):
            scores |= {each: self._fit(words, each) for each in TAUGHT if each not in scores}
        best = max(scores, key=scores.__getitem__)
        # One word that is English too, such as "pain", does not make a list French.
        is_enough = scores[best] >= max(len(words) / 5, 0.5)
        if is_enough and best != self.reader and scores[best] < len(words) + 1:
            is_enough = not self._could_be_readers(words, best)
        return best if is_enough else ""

    def _fit(self, words: Sequence[str], language: str) -> float:
        known = lexicon(self.vocabulary, language).knows
        keys = map(key_of, words)
        return sum(map(known, words)) + sum(without_article(k, language) != k for k in keys) / 2

    def _could_be_readers(self, texts: Sequence[str], language: str) -> bool:
        """Whether all that this language knows of them are also words of the caller's."""
        known = [key_of(text) for text in filter(lexicon(self.vocabulary, language).knows, texts)]
        return 0 < len(known) < 4 and not any(lemmas.is_no_word(k, self.reader) for k in known)

    def translations_in(self, entries: Sequence[Entry], language: str) -> list[Lexicon]:
        """The languages that the translations may be in, the likeliest first."""
        texts = [entry.translation for entry in entries if entry.translation]
        tags = {base_language(tag): tag for tag in (*OURS, self.reader)}
        tags.pop(base_language(language), None)
        lexicons = [lexicon(self.vocabulary, tag) for tag in tags.values()] if texts else []
        own = lexicon(self.vocabulary, language)

        def likelihood(other: Lexicon) -> tuple[float, bool]:
            fit = self._fit(texts, other.language) + _agreements(entries, own, other)
            return fit, other.language == self.reader

        return sorted(lexicons, key=likelihood, reverse=True)

    def match(self, entries: Sequence[Entry], among: Sequence[Entry] = ()) -> list[Match]:
        """`among` is the rest of their list, which helps to tell the languages."""
        everything = [*entries, *among]
        language = self.language_of([entry.word for entry in everything])
        own = lexicon(self.vocabulary, language or self.reader)
        others = self.translations_in(everything, own.language)
        is_settled = bool(others) and self._is_settled(everything, own, others[0])
        of_things = _is_of_things(everything, own)
        matches = []
        for entry in entries:
            word = own.sense(entry.word)
            is_noun = without_article(key := key_of(entry.word), own.language) != key
            is_thing = of_things or is_noun
            if not (entry.translation and others):
                matches.append(_by_word(word, is_thing=is_thing))
                continue
            senses = [each.sense(entry.translation, inflected=each is others[0]) for each in others]
            matches.append(_by_both(word, senses, is_settled=is_settled, is_thing=is_thing))
        return matches

    def _is_settled(self, entries: Sequence[Entry], own: Lexicon, other: Lexicon) -> bool:
        """Whether the translations are in that language, and do not just look as if they were."""
        texts = [entry.translation for entry in entries if entry.translation]
        if _agreements(entries, own, other):
            return True
        if 4 * sum(map(other.knows, texts)) < len(texts):
            return False
        return other.language == self.reader or not self._could_be_readers(texts, other.language)


def _agreements(entries: Sequence[Entry], own: Lexicon, other: Lexicon) -> int:
    return sum(not set(own.named(e.word)).isdisjoint(other.named(e.translation)) for e in entries)


def _is_of_things(entries: Sequence[Entry], own: Lexicon) -> bool:
    """Among verbs "fly" is no insect, and among colours "rose" is no flower."""
    senses = [own.sense(entry.word, inflected=False) for entry in entries]
    telling = [sense for sense in senses if not sense.has_other_uses]
    return len(telling) < 3 or 4 * sum(bool(sense.plain) for sense in telling) >= len(telling)


def _by_word(word: Sense, *, is_thing: bool) -> Match:
    picture = next(iter(word.plain + word.loose), None)
    is_doubted = word.is_ambiguous or (word.has_other_uses and not is_thing)
    return Match(picture, bool(word.plain) and not is_doubted)


def _by_both(word: Sense, senses: Sequence[Sense], *, is_settled: bool, is_thing: bool) -> Match:
    """The first of `senses` is the translation's in its likeliest language."""
    meant = senses[0]
    for sense in senses[:1] if is_settled and meant.plain else senses:
        if shared := [each for each in word.plain if each in sense.plain]:
            # "souris = mouse" leaves it open which, but "glace = mirror" does not.
            is_qualified = word.is_qualified or sense.is_qualified
            # Nor does "naranja = orange", among colours.
            is_doubted = word.has_other_uses and sense.has_other_uses and not is_thing
            return Match(shared[0], len(shared) == 1 and not (is_qualified or is_doubted))
    if word.plain and meant.plain:
        return Match((meant if word.is_ambiguous and is_settled else word).plain[0])
    if word.plain:
        # In a language that we know, we would have known the picture's name.
        is_doubted = (is_settled or word.has_other_uses) and word.plain[0] not in meant.loose
        return Match(word.plain[0], not (word.is_ambiguous or is_doubted))
    if meant.plain:
        backed = [each for each in meant.plain if each in word.loose]
        is_clear = not (meant.is_ambiguous or meant.has_other_uses)
        return Match((backed or meant.plain)[0], is_settled and is_clear)
    both = [each for each in word.loose if each in meant.loose]
    elsewhere = () if is_settled else tuple(each for sense in senses for each in sense.plain)
    return Match(next(iter((*both, *word.loose, *meant.loose, *elsewhere)), None))

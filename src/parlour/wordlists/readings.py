"""Which way of reading a paste makes most sense, going by the words that the catalogue knows."""

from collections.abc import Sequence

from msgspec import Struct

from parlour.engine.refusal import Refusal
from parlour.wordlists.lexicon import lexicon
from parlour.wordlists.matching import Matcher
from parlour.wordlists.parsing import Entry, Kind, parse, title_of

CLEAR_LEAD = 0.2
"""In the share of known words, by which one reading must beat the rest to be the only one."""


class ReadEntry(Struct, frozen=True):
    word: str
    translation: str
    picture: str | None
    sure: bool


class Reading(Struct, frozen=True):
    kind: Kind
    language: str
    """The one that was given, or else a guess, or else nothing."""
    entries: list[ReadEntry]


class Readings(Struct, frozen=True):
    readings: list[Reading]
    """The likeliest first. There are none if the paste has no words."""
    in_doubt: bool
    """Whether the second is about as likely, so that both should be shown."""
    title: str
    """What stood above the words, if anything."""


def read(matcher: Matcher, text: str) -> Readings:
    ranked = _ranked(matcher, parse(text))
    scores = [score for score, _, _ in ranked]
    in_doubt = len(scores) > 1 and scores[0] - scores[1] < CLEAR_LEAD
    readings = [_reading(matcher, kind, entries) for _, kind, entries in ranked]
    return Readings(readings, in_doubt, title_of(text))


def read_as(matcher: Matcher, text: str, kind: Kind | None, among: Sequence[Entry]) -> Reading:
    """None means the likeliest."""
    parsed = parse(text)
    if not parsed:
        raise Refusal("bad_words.none")
    kind = kind or _ranked(matcher, parsed)[0][1]
    if kind not in parsed:
        raise Refusal("bad_words.reading")
    return _reading(matcher, kind, parsed[kind], among)


def _reading(
    matcher: Matcher, kind: Kind, entries: Sequence[Entry], among: Sequence[Entry] = ()
) -> Reading:
    matched = zip(entries, matcher.match(entries, among), strict=True)
    return Reading(
        kind,
        matcher.language_of([entry.word for entry in (*entries, *among)]),
        [ReadEntry(each.word, each.translation, m.picture, m.sure) for each, m in matched],
    )


def _ranked(
    matcher: Matcher, parsed: dict[Kind, list[Entry]]
) -> list[tuple[float, Kind, list[Entry]]]:
    """The parser's first stays first unless another is clearly better."""
    scored = [(_share_known(matcher, entries), kind, entries) for kind, entries in parsed.items()]
    if _begins_with_translation(matcher, parsed):
        scored[:2] = reversed(scored[:2])
    ranked = sorted(scored, key=lambda each: -each[0])
    if scored and ranked[0][0] - scored[0][0] < CLEAR_LEAD:
        return [scored[0], *(each for each in ranked if each is not scored[0])]
    return ranked


def _begins_with_translation(matcher: Matcher, parsed: dict[Kind, list[Entry]]) -> bool:
    """Of the caller's language and another, it is the other that is taught."""
    if [*parsed][:2] != ["pairs", "swapped"]:
        return False
    first, second = (
        matcher.language_of([entry.word for entry in entries]) for entries in [*parsed.values()][:2]
    )
    return first == matcher.reader and second not in ("", first)


def _share_known(matcher: Matcher, entries: Sequence[Entry]) -> float:
    words = [entry.word for entry in entries]
    translations = [entry.translation for entry in entries if entry.translation]
    language = matcher.language_of(words) or matcher.reader
    known = sum(map(lexicon(matcher.vocabulary, language).knows, words))
    for other in matcher.translations_in(entries, language)[:1]:
        known += sum(map(other.knows, translations))
    return known / (len(words) + len(translations))

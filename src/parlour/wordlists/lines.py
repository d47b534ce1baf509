"""Cuts one line of a pasted list: at its numbering, between words, and before a translation."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby, pairwise

from parlour.wordlists.grammar import belongs_to, is_note

OPENING, CLOSING = "([（【［", ")]）】］"
COMMAS, SEMICOLONS = ",，、،", ";；؛"
QUOTES = {'"': '"', "“": "”", "„": "“", "«": "»", "「": "」", "『": "』", "‘": "’", "'": "'"}

BULLET = r"[•◦▪▫■□●○‣⁃·・∙►▶➢➤✓✔☐\uf0a7\uf0b7]"
_MARKER = re.compile(
    rf"(?:{BULLET}|[-–—*+>](?=\s)|[-–*](?=\w{{3}})|[①-⑳]"
    r"|\d{1,3}(?:\.-|[.．:](?!\d)|[)）、])|[(（\[]\d{1,3}[)）\]]|#\d{1,3}\b"
    r"|\(?[a-z]\)|[a-z]\.(?=\s)|[一二三四五六七八九十]+、(?=[^、]+$))\s*"
)
_BARE_NUMBER = re.compile(r"(\d{1,3})(?:\s*[-–—]\s+|\s+)(?![=＝:→\s])")
_NUMBER_WITHIN = re.compile(r"(?<!\S)(\d{1,3})[.)]\s*(?=[^\d\s])")
COLON = re.compile(r"(?<!\d)[:：]|[:：](?!\d)")
# The strongest first, so that "ice-cream: la glace - f." is cut at one place only.
SEPARATORS = [
    re.compile(each)
    for each in (
        r"<?[=＝]+>?|<?-+>|[→⇒↔⟶←|｜]",
        r"(?<![,\s])\s+[-–—−－]+\s+|(?<=\w)(?:—+|–|－|--+)(?=\w)|(?<=\w\w)[-–]\s+(?!(?:und|en) )",
        COLON,
        r"\.{3,}(?=\s*\w)|…+(?=\s*\w)|(?<=[^\s,;])[ \xa0]{3,}(?=\S)|\u3000+",
    )
]
_BRACKETS = re.compile(rf"(.*\S)\s*[{re.escape(OPENING)}]([^{re.escape(OPENING + CLOSING)}]+).")


def unquoted(text: str) -> str:
    text = text.strip()
    inner = text[1:-1]
    is_quoted = inner and QUOTES.get(text[0]) == text[-1] and text[-1] not in inner
    return inner.strip() if is_quoted else text


def unmarked(text: str) -> str:
    """Without a bullet, or a number that is plainly a list's."""
    marker = _MARKER.match(text := text.strip())
    return text[marker.end() :] if marker else text


def below_title(lines: list[str]) -> list[str]:
    """A line above number 1 is a title. One above number 2 has only lost its own."""
    is_numbered = len(lines) > 2 and all(_MARKER.match(line) for line in lines[1:])
    is_titled = is_numbered and re.match(r"\W?1\D", lines[1]) and not _MARKER.match(lines[0])
    return lines[1:] if is_titled else lines


def unnumbered(texts: Sequence[str]) -> list[str]:
    """A bare number goes only where the list counts up, so "101 Dalmatians" stays."""
    found = [_BARE_NUMBER.match(text) for text in texts]
    numbers = [int(each[1]) for each in found if each]
    steps = sum(after == before + 1 for before, after in pairwise(numbers))
    if not steps or 2 * (steps + 1) <= len(texts):
        return list(texts)
    return [text[each.end() :] if each else text for text, each in zip(texts, found, strict=True)]


def cut_at_numbers(line: str) -> list[str]:
    """As in "1. cat 2. dog", which is how a list in columns is copied."""
    found = list(_NUMBER_WITHIN.finditer(line))
    if len(found) < 2 or found[0].start():
        return [line]
    starts = [each.start() for each in found] + [len(line)]
    return [line[start:end].strip(f" {COMMAS}{SEMICOLONS}") for start, end in pairwise(starts)]


def _masked(line: str) -> str:
    """With what is in brackets or quotes blanked out, so that nothing is cut there."""
    enclosed = rf"[{re.escape(OPENING)}][^{re.escape(OPENING + CLOSING)}]*[{re.escape(CLOSING)}]"
    return re.sub(rf'{enclosed}|(?<![^\s,;])"[^"]*"', lambda found: "x" * len(found[0]), line)


def pieces(line: str, marks: str = COMMAS + SEMICOLONS) -> list[str]:
    """What lies between commas. A noun keeps its plural and its gender."""
    masked = _masked(line)
    cuts = [each.start() for each in re.finditer(rf"(?<!\d)[{marks}]|[{marks}](?!\d)", masked)]
    spans: list[tuple[int, int]] = []
    last = ""
    for before, end in pairwise([-1, *cuts, len(line)]):
        if not (piece := line[before + 1 : end].strip()):
            continue
        if spans and line[before] in COMMAS and belongs_to(piece, last, are_alone=len(cuts) == 1):
            spans[-1] = spans[-1][0], end
        else:
            spans.append((before + 1, end))
        last = piece
    return [line[start:end].strip() for start, end in spans]


def halves(line: str, separator: re.Pattern[str] | None = None) -> tuple[str, str] | None:
    """A word and what follows this separator, or else the strongest that the line has."""
    masked = _masked(line)
    for each in [separator] if separator else SEPARATORS:
        if (found := each.search(masked)) and line[: found.start()].strip():
            return line[: found.start()].strip(), line[found.end() :].strip()
    return None


def bracketed(text: str) -> tuple[str, str] | None:
    """As in "chat (cat)", but not "chat (m.)"."""
    found = text[-1:] in CLOSING and _BRACKETS.fullmatch(text)
    return (found[1], found[2]) if found and not is_note(found[2]) else None


def by_script(text: str) -> tuple[str, str] | None:
    """As in "猫 cat", where only the change of script shows where the word ends."""
    runs = [" ".join(run) for _, run in groupby(text.split(), _is_latin)]
    has_letters = all(any(map(str.isalpha, run)) for run in runs)
    return (runs[0], runs[1]) if len(runs) == 2 and has_letters else None


def _is_latin(word: str) -> bool:
    return all("LATIN" in unicodedata.name(each, "") for each in word if each.isalpha())

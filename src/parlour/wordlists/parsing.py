"""The ways in which a pasted list can be read. It knows no words: readings.py picks among them."""

import html
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import dropwhile
from typing import Literal

from msgspec import Struct

from parlour.engine.refusal import Refusal
from parlour.packs.labels import tidied
from parlour.wordlists import lines as cut
from parlour.wordlists.columns import Row, cells_of, is_heading, useful_columns
from parlour.wordlists.grammar import ANY_ARTICLE, is_note, is_plural_of, key_of
from parlour.wordlists.limits import MOST_WORDS, check_count, checked_text

Kind = Literal["pairs", "swapped", "third_column", "words", "lines", "spaces"]
"""
pairs         a word, then its translation
swapped       a translation, then its word
third_column  a word, with the translation from the third column
words         each piece between commas or tabs is a word
lines         each line is a word, whole
spaces        each piece between spaces is a word
"""
Pair = tuple[str, str]
Draft = tuple[Kind, Sequence[Pair]]
MOST_LINES = 4 * MOST_WORDS  # so that a book is refused before it is read
MOST_TITLES = 3
SAMPLED = 20  # lines, which tell whether the one above them is a title
COLONS = (":", "：")
_LINE_BREAK = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\u200b\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069\ufeff]")
# A chat's code fence, Excel's hint of its separator, and the header lines of Anki's exports.
_ABOUT_THE_LIST = re.compile(r"^(?:```\w*|sep=.|#[a-z]+(?: column)?:\S.*)[ \t]*$", re.MULTILINE)
_IN_HTML = re.compile("^#html:true$", re.MULTILINE)  # as Anki says
_NUMBERED = re.compile(r"[^\W\d] \d+\b")
_TAB = re.compile("\t")
_HTML_BREAK = re.compile(r"</?(?:br|div|p|li)\b[^<>]*>")
_ENTITY = re.compile(r"&#?\w{1,8};")
_TAG = re.compile(r"</?[a-z][^<>]*>|\[sound:[^\[\]]*\]")
# A line's only tabs may just line its sign up, as in "chat<tab>= cat".
_TAB_BY_A_SIGN = re.compile(
    r"^[^\t\n]*[^\W\d][^\t\n\w]*"  # a word, and not just a number or a bullet
    r"(?:\t+ *[=→:–—-](?: |\t+)|(?<=[=→:,])\t+)"  # tabs before the sign, or after it
    r"[^\t\n]*$",
    re.MULTILINE,
)


class Entry(Struct, frozen=True):
    word: str
    translation: str = ""


def parse(text: str) -> dict[Kind, list[Entry]]:
    """The likeliest first. It is refused if that one breaks a limit; another is just left out."""
    text = _below_first_title(_plain(text))
    lines = [line for line in text.split("\n") if line.strip()]
    if len(lines) > MOST_LINES:
        check_count(len(lines))
    readings: dict[Kind, list[Entry]] = {}
    for kind, pairs in _with_swapped(_drafts(text, lines)):
        try:
            entries = _entries(pairs)
        except Refusal:
            if not readings:
                raise
        else:
            if entries and entries not in readings.values():
                readings.setdefault(kind, entries)
    return readings


def title_of(text: str) -> str:
    """The first line, if the list reads the same without it and it does not head the columns."""
    first, _, rest = _plain(text).strip().partition("\n")
    title = tidied(first).strip("#*_ " + "".join(COLONS))
    is_title = _says_something(title) and not is_heading(re.split(r"[\t,;|=:–—-]", first))
    try:
        likeliest = [next(iter(parse(each).values()), None) for each in (text, rest)]
    except Refusal:  # the rest alone is read in another way
        return ""
    return title if is_title and likeliest[0] == likeliest[1] else ""


def _below_first_title(text: str) -> str:
    """It takes two signs of three, since any one may be a slip in a list of words.

    They are a gap below it, a number as in "Week 2", and the lack of the others' separator.
    """
    first, _, rest = text.lstrip("\n").partition("\n")
    others = [line for line in rest.split("\n") if line.strip()][:SAMPLED]
    if len(others) < 2 or cut.unmarked(first) != first.strip():
        return text
    gap = re.compile(r"\n\s*\n")
    is_set_off = (
        bool(gap.match(f"\n{rest}")) and 2 * len(gap.findall(rest.strip())) < len(others) - 1
    )
    is_numbered = bool(_NUMBERED.search(first)) and not any(map(_NUMBERED.search, others))
    usual = _TAB if "\t" in others[0].strip() else _usual_separator(others)
    paired = sum(bool(cut.halves(line, usual)) for line in others)
    is_odd = 2 * paired > len(others) and not cut.halves(first.strip(), usual)
    return rest if is_set_off + is_numbered + is_odd >= 2 else text


def _plain(text: str) -> str:
    text = _UNSEEN.sub("", _LINE_BREAK.sub("\n", text))
    if _IN_HTML.search(text):
        text = _TAG.sub("", _HTML_BREAK.sub(" ", text))
        text = _ENTITY.sub(lambda found: tidied(html.unescape(found[0])) or " ", text)
    return _TAB_BY_A_SIGN.sub(
        lambda found: found[0].replace("\t", " "), _ABOUT_THE_LIST.sub("", text)
    )


def _entries(pairs: Iterable[Pair]) -> list[Entry]:
    entries: dict[Entry, None] = {}
    for pair in pairs:
        word, translation = (checked_text(cut.unquoted(each)) for each in pair)
        if not _says_something(word):
            word, translation = translation, ""
        if _says_something(word):
            entries[Entry(word, translation)] = None
    check_count(len(entries))
    return list(entries)


def _says_something(text: str) -> bool:
    """A rule of dashes does not."""
    return bool(re.search(r"[^\W_]|[\u2600-\u27bf\U0001f300-\U0001faff]", text))


def _with_swapped(drafts: Iterable[Draft]) -> Iterator[Draft]:
    for kind, pairs in drafts:
        yield kind, pairs
        if kind == "pairs":
            yield "swapped", [(translation, word) for word, translation in pairs]


def _alone(words: Iterable[str]) -> list[Pair]:
    return [(word, "") for word in words]


def _drafts(text: str, lines: Sequence[str]) -> list[Draft]:
    tabbed = [line for line in lines if "\t" in line.strip()]
    if not tabbed:
        return _from_lines(lines)
    body = _below_heading(cells_of(text, "\t"))
    rows = useful_columns(body)
    if all(len(row) == 1 for row in rows):
        return _from_lines([row[0] for row in rows]) + _both_columns(body)
    return _from_rows(rows)


def _both_columns(rows: Sequence[Row]) -> list[Draft]:
    """What looks like a counter, an article or a note may be meant, as in "10, dix"."""
    filled = [[cell for cell in row if cell] for row in rows]
    if all(len(row) == 2 and cut.unmarked(f"{row[0]} ") for row in filled):
        return [("pairs", [(word, translation) for word, translation in filled])]
    return []


def _below_heading(rows: list[Row]) -> list[Row]:
    """Titles may stand above the heading row. A list of languages only seems to have one."""
    for index, row in enumerate(rows[:-1][: MOST_TITLES + 1]):
        if is_heading(row) and all(sum(map(bool, each)) == 1 for each in rows[:index]):
            body = rows[index + 1 :]
            return rows if 2 * sum(map(is_heading, body)) > len(body) else body
    return rows


def _from_rows(rows: Sequence[Row]) -> list[Draft]:
    firsts = cut.unnumbered([cut.unmarked(row[0]) for row in rows])
    rests = [[cell for cell in row[1:] if cell] for row in rows]
    words: Draft = ("words", _alone(c for w, r in zip(firsts, rests, strict=True) for c in (w, *r)))
    if len(rows) == 1 and len(rests[0]) > 1:
        return [words]
    # Tabs that only line a list up leave its translations in different columns.
    is_ragged = all(len(rest) <= 1 for rest in rests)
    seconds = ["".join(rest) for rest in rests] if is_ragged else [row[1] for row in rows]
    pairs = [
        (word, second) if second else cut.halves(word) or (word, "")
        for word, second in zip(firsts, seconds, strict=True)
    ]
    if is_ragged:
        return [("pairs", pairs), words]
    thirds = [(word, row[2]) for word, row in zip(firsts, rows, strict=True)]
    return [("pairs", pairs), ("third_column", thirds), words]


def _from_lines(typed: Sequence[str]) -> list[Draft]:
    marked = cut.below_title([each for line in typed for each in cut.cut_at_numbers(line.strip())])
    kept = _without_titles([cut.unmarked(line) for line in marked])
    numbered = [line for line in kept or marked if _says_something(line)]
    lines = cut.unnumbered(numbered)
    if not lines:
        return []
    if all(line.startswith("|") for line in lines):
        return _drafts(table := "\n".join(lines).replace("|", "\t"), table.split("\n"))
    drafts = _separated(lines) if any(map(cut.halves, lines)) else _unseparated(lines)
    if lines != numbered and all(map(cut.halves, numbered)) and not any(map(cut.halves, lines)):
        drafts.append(("pairs", [pair for line in numbered for pair in _pairs_in(line, None)]))
    return [*drafts, ("lines", _alone(numbered))] if lines != numbered else drafts


def _without_titles(lines: Sequence[str]) -> list[str]:
    """A title begins as Markdown's headings do, or ends in a colon.

    Where colons divide the lines, a later one that ends so only lacks its translation.
    """
    lines = [line for line in lines if not re.match("#+ ", line)]
    untitled = [line for line in lines if not line.endswith(COLONS)]
    if _usual_separator(untitled) is cut.COLON:
        return list(dropwhile(lambda line: line.endswith(COLONS), lines))
    return untitled


def _usual_separator(lines: Sequence[str]) -> re.Pattern[str]:
    return max(cut.SEPARATORS, key=lambda each: sum(bool(cut.halves(x, each)) for x in lines))


def _separated(lines: Sequence[str]) -> list[Draft]:
    usual = _usual_separator(lines)
    pairs = [pair for line in lines for pair in _pairs_in(line, usual)]
    if len(pairs) > 1 and is_heading(pairs[0]):
        del pairs[0]
    drafts: list[Draft] = [("pairs", pairs)]
    listed = [cut.pieces(translation or word) for word, translation in pairs]
    if all(len(each) > 2 for each in listed):  # as in "Animals: cat, dog, horse"
        drafts.insert(
            usual is not cut.COLON, ("words", _alone(word for each in listed for word in each))
        )
    return drafts


def _pairs_in(line: str, usual: re.Pattern[str] | None) -> list[Pair]:
    """There may be several, as in "chat = cat, chien = dog"."""
    separator = usual if usual and cut.halves(line, usual) else None
    if not (whole := cut.halves(line, separator)):
        return [cut.bracketed(piece) or (piece, "") for piece in cut.pieces(line)]
    if not (rest := cut.halves(whole[1], separator)):
        return [(whole[0], whole[1].rstrip(cut.COMMAS + cut.SEMICOLONS))]
    for marks in (cut.SEMICOLONS, cut.COMMAS + cut.SEMICOLONS):
        pieces = cut.pieces(line, marks)
        if sum(bool(cut.halves(piece, separator)) for piece in pieces) > 1:
            return _gathered(pieces, separator)
    return [(whole[0], rest[0])] if separator else [whole]  # what follows is a third column


def _gathered(pieces: Iterable[str], separator: re.Pattern[str] | None) -> list[Pair]:
    """A piece with no separator is one more translation of the word before."""
    pairs: list[Pair] = []
    for piece in pieces:
        if (pair := cut.halves(piece, separator)) or not pairs:
            pairs.append(pair or (piece, ""))
        else:
            word, translation = pairs.pop()
            pairs.append((word, f"{translation}, {piece}" if translation else piece))
    return pairs


def _unseparated(lines: Sequence[str]) -> list[Draft]:
    rows = [_pieces_of(line) for line in lines]
    words = cut.unnumbered([cut.unmarked(word) for row in rows for word in row])
    drafts: list[Draft] = [("words", _alone(words))]
    # In a table, a bracket or a second script may be part of a cell, as in "猫 (māo),cat".
    is_table = len(rows) > 1 and all(len(row) > 1 and not all(map(_halves_of, row)) for row in rows)
    for split in () if is_table else (cut.bracketed, cut.by_script):
        if 2 * sum(bool(split(word)) for word in words) >= len(words):
            return [("pairs", [split(word) or (word, "") for word in words]), *drafts]
    if len(lines) == 1:
        if len(words) == 1 and len(spaced := _between_spaces(words[0])) > 1:
            drafts.append(("spaces", _alone(spaced)))
        return drafts
    whole: Draft = ("lines", _alone(line.rstrip(cut.COMMAS + cut.SEMICOLONS) for line in lines))
    halves = [line.split(",") for line in lines]
    with_plural = sum(len(each) == 2 and is_plural_of(each[1], each[0]) for each in halves)
    if 2 * with_plural >= len(lines) and all(len(row) <= 2 for row in rows):
        return [whole, *drafts, *_both_columns(rows)]  # "taxi, taxi" only looks like a plural
    for delimiter in ";,":
        table = cells_of("\n".join(lines), delimiter)
        if len({len(row) for row in table}) == 1 and len(table[0]) > 1 and len(words) > len(rows):
            body = _below_heading(table)
            if all(len(row) == 2 for row in rows):  # which keeps "der Hund, die Hunde" whole
                body = rows[len(table) - len(body) :]
            elif len(body) == len(table) and any(f"{delimiter} " in line for line in lines):
                break
            columns = useful_columns(body)
            as_table = _from_rows(columns) if len(columns[0]) > 1 else _from_lines_of(columns)
            as_table += _both_columns(body) if len(columns[0]) == 1 else []
            is_export = len(body) < len(table) or not any(", " in line for line in lines)
            is_pairs = len(body[0]) == 2 and (is_export or len(words) > MOST_WORDS)
            return as_table + drafts if is_pairs or len(body) < len(table) else drafts + as_table
    if all(len(row) == 2 for row in rows):
        drafts.append(("pairs", [(word, translation) for word, translation in rows]))
    return drafts


def _halves_of(piece: str) -> Pair | None:
    return cut.bracketed(piece) or cut.by_script(piece)


def _from_lines_of(column: Iterable[Row]) -> list[Draft]:
    return [("words", _alone(row[0] for row in column))]


def _pieces_of(line: str) -> list[str]:
    """A full stop after the last of several is the sentence's."""
    pieces = cut.pieces(re.sub(rf"\s*{cut.BULLET}\s+", "; ", line))
    if len(pieces) > 2 and not is_note(pieces[-1].rpartition(" ")[2]):
        pieces[-1] = re.sub(r"(?<!\.)[.。]$", "", pieces[-1])
    return pieces


def _between_spaces(line: str) -> list[str]:
    """An article stays with the word after it."""
    words: list[str] = []
    for word in tidied(line).split():
        if words and key_of(words[-1]) in ANY_ARTICLE:
            words[-1] += f" {word}"
        else:
            words.append(word)
    return words

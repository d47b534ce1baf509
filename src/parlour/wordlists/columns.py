"""A list that was copied from a spreadsheet or a flash-card site."""

import csv
import re
from collections.abc import Sequence
from io import StringIO
from itertools import zip_longest

from parlour.packs.labels import tidied
from parlour.wordlists.grammar import ANY_ARTICLE, is_note, key_of, unaccented
from parlour.wordlists.lines import BULLET

Row = list[str]

# Each meaning ends at a semicolon.
_HEADINGS = """
    word words term terms vocabulary vocab wort worter vokabel vokabeln begriff mot mots terme
    vocabulaire palabra palabras termino vocabulario woord woorden begrip parola palavra слово
    كلمة الكلمة מילה 单词 単語;
    translation translations ubersetzung traduction traduccion vertaling traduzione traducao
    перевод ترجمة الترجمة תרגום 翻译;
    meaning definition bedeutung sens significado definicion betekenis 意味;
    example beispiel exemple ejemplo voorbeeld; article artikel lidwoord; gender genre;
    front; back; question; answer; noun nouns; singular; plural; notes; no nr number;
    en english englisch anglais ingles engels inglese 英文 英語;
    fr french franzosisch francais frances frans; de german deutsch allemand aleman duits;
    es spanish spanisch espagnol espanol spaans;
    nl dutch niederlandisch neerlandais neerlandes holandes nederlands;
    italian italienisch italien italiano italiaans; portuguese portugues; russian русский;
    polish polski; arabic arabe العربية عربي; hebrew עברית; chinese 中文; japanese 日本語;
    latin latein; turkish; greek; welsh; irish; swedish; korean; ukrainian
"""
MEANINGS = {word: n for n, words in enumerate(_HEADINGS.split(";")) for word in words.split()}
_COUNTER = re.compile(rf"\(?\d{{1,4}}[.)]?|[a-z][.)]|{BULLET}|[-–*o#]|")


def is_heading(cells: Sequence[str]) -> bool:
    """It takes two meanings, since "back" and "mot = word" are words to learn."""
    keys = [unaccented(key_of(cell.partition("(")[0])) for cell in cells]
    named = [MEANINGS[key] for key in keys if key in MEANINGS]
    return len(set(named)) >= 2 and 2 * len(named) > len(list(filter(None, keys)))


def cells_of(text: str, delimiter: str) -> list[Row]:
    """A spreadsheet quotes a cell that has a line break. Other quotes are the text's own."""
    try:
        rows = list(csv.reader(StringIO(text), delimiter=delimiter, strict=True))
    except csv.Error:
        rows = [line.split(delimiter) for line in text.split("\n")]
    return [cells for row in rows if any(cells := [tidied(cell) for cell in row])]


def useful_columns(rows: Sequence[Row]) -> list[Row]:
    """The rows without counters and notes on grammar, and with an article joined to its noun."""
    columns = [list(each) for each in zip_longest(*rows, fillvalue="") if any(each)]
    if len(columns) > 1 and all(map(_COUNTER.fullmatch, columns[0])):
        del columns[0]
    if len(columns) > 1 and all(key_of(cell) in ANY_ARTICLE for cell in columns[0] if cell):
        columns[:2] = [[_joined(*cells) for cells in zip(*columns[:2], strict=True)]]
    columns[1:] = [each for each in columns[1:] if not all(map(is_note, filter(None, each)))]
    return [list(row) for row in zip(*columns, strict=True)]


def _joined(article: str, noun: str) -> str:
    return f"{article}{noun}" if article.endswith(("'", "’")) else f"{article} {noun}".strip()

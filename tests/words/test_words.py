"""No language lacks a message or a placeholder."""

import json
import re
import subprocess
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
WORDS = ROOT / "web/src/words"
SERVER_WORDS = ROOT / "src/parlour/words"
OFFERED = re.search(
    r"LANGUAGES = \{(.*?)\}", (ROOT / "web/src/ui/i18n/language.ts").read_text("utf-8"), re.S
)
TRANSLATED = [code for code in re.findall(r"(\w+): ", OFFERED[1]) if code != "en"]


def messages(language):
    """Those that a page starts with."""
    books = [*(WORDS / language).glob("*.json"), SERVER_WORDS / language / "refusals.json"]
    return {
        f"{book.stem}.{key}": message
        for book in books
        for key, message in json.loads(book.read_text(encoding="utf-8")).items()
    }


def node(script, given):
    command = ["node", Path(__file__).with_name(script)]
    return json.loads(subprocess.check_output(command, input=json.dumps(given).encode()))


def needs_of(some):
    return node("placeholders.mjs", some)


@cache
def needs(language):
    return needs_of(messages(language))


def test_the_five_languages_are_offered():
    assert sorted(TRANSLATED) == ["de", "es", "fr", "nl"]


def test_placeholders_choices_and_tags_are_all_read():
    message = "<b>{name}</b> {n, plural, =0 {none} other {# {side, select, 0 {a} other {b}}}}"
    assert needs_of({"key": message}) == {
        "key": ["<b>", "n", "n: =0", "name", "side", "side: 0", "side: other"]
    }


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_message_is_there_with_its_placeholders(language):
    english, translated = needs("en"), needs(language)
    assert sorted(english.keys() ^ translated.keys()) == []
    assert {key: each for key, each in translated.items() if each != english[key]} == {}
    assert all(message.strip() for message in messages(language).values())

"""No language lacks a message or a placeholder."""

import json
import re
import subprocess
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
WORDS = ROOT / "web/src/words"
OFFERED = re.search(
    r"LANGUAGES = \{(.*?)\}", (ROOT / "web/src/ui/i18n/language.ts").read_text("utf-8"), re.S
)
TRANSLATED = [code for code in re.findall(r"(\w+): ", OFFERED[1]) if code != "en"]


def messages(language, books="*"):
    return {
        f"{book.stem}.{key}": message
        for book in (WORDS / language).glob(f"{books}.json")
        for key, message in json.loads(book.read_text(encoding="utf-8")).items()
    }


def needs_of(some):
    script = Path(__file__).with_name("placeholders.mjs")
    return json.loads(subprocess.check_output(["node", script], input=json.dumps(some).encode()))


@cache
def needs(language):
    return {
        key: each for key, each in needs_of(messages(language)).items() if "refusals." not in key
    }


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


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_documented_refusal_has_a_sentence(language):
    page = (ROOT / "docs/interfaces.md").read_text(encoding="utf-8")
    table = page.partition("## Error codes")[2].partition("\n## ")[0]
    codes = {f"refusals.{code}" for code in re.findall(r"`(\w+)`", table)}
    assert len(codes) > 60
    assert sorted(codes ^ messages(language, "refusals").keys()) == []

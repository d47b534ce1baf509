"""No language lacks a message or a placeholder."""

from functools import cache

import pytest

from tests.words.catalogue import TRANSLATED, messages, needs_of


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

"""Every refusal and note that the source makes has its message, in every language."""

import re

import pytest

from parlour.engine.messages import SINGULAR, Message, part, text_of
from parlour.engine.refusal import Refusal
from tests.words.catalogue import TRANSLATED, node
from tests.words.server_catalogue import entries, made, needs, parameters

LANGUAGES = ["en", *TRANSLATED]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_refusal_and_note_has_its_message_with_the_same_parameters(language):
    assert ("refusals", "beyond_means", {"count"}) in [each[:3] for each in made()]
    wrong = [
        f"{place}: {id}"
        for book, id, given, place in made()
        if id not in needs(language, book) or parameters(needs(language, book)[id]) != given
    ]
    assert wrong == []


@pytest.mark.parametrize("book", ["refusals", "notes"])
def test_no_message_is_unused(book):
    assert entries("en", book).keys() == {id for each, id, _, _ in made() if each == book}


@pytest.mark.parametrize("book", ["refusals", "notes", "printed-set", "app", "sets"])
@pytest.mark.parametrize("language", TRANSLATED)
def test_every_language_has_the_same_messages_and_choices(language, book):
    assert needs(language, book) == needs("en", book)
    assert all(message.strip() for message in entries(language, book).values())


@pytest.mark.parametrize("book", ["refusals", "notes", "printed-set", "app", "sets"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_server_formats_a_message_as_the_browser_does(language, book):
    cases = []
    for id, needed in needs(language, book).items():
        choices = [each.split(": ") for each in needed if re.search(r": \w", each)]
        for number in (0, 1, 2, 106):
            values = dict.fromkeys(parameters(needed), number)
            cases += [(id, values), *((id, values | {name: choice}) for name, choice in choices)]
    source = entries(language, book)
    in_browser = node("format.mjs", [[source[id], language, values] for id, values in cases])
    assert [text_of(book, Message(*case), language) for case in cases] == in_browser


def test_no_note_could_be_taken_for_a_refusal():
    assert entries("en", "refusals").keys() & entries("en", "notes").keys() <= {"or"}


def test_the_server_knows_the_plurals_of_every_language():
    assert sorted(SINGULAR) == sorted(LANGUAGES)


def test_a_refusal_with_no_message_fails_where_it_is_made():
    with pytest.raises(LookupError, match="no message 'no_such_thing'"):
        Refusal("no_such_thing")


def test_a_parameter_is_only_ever_text():
    name = "{name} '{' <b>#</b>"
    assert text_of("refusals", part("not_a_bot", name=name)) == f"{name} is not a bot."


def test_a_list_is_of_alternatives_and_its_messages_are_translated():
    figures = [part("part.figure", figure=each, name=each.title()) for each in ("ruby", "palm")]
    said = text_of("refusals", part("figure_lost", figures=["Otto", *figures]), "de")
    assert said.startswith("Die Kamera kann Otto, Ruby oder die Palme nicht sehen")

"""Messages from the catalogue in `parlour/words`: ICU MessageFormat, as in the browser."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from msgspec import Struct, json
from pyicumessageformat import Parser

WORDS = Path(__file__).parents[1] / "words"
# CLDR's category "one", for whole numbers.
SINGULAR = {"en": {1}, "de": {1}, "fr": {0, 1}, "es": {1}, "nl": {1}}


class Message(Struct, frozen=True):
    """A sentence, or a part of one, that is not yet in any language."""

    message_id: str
    params: "dict[str, Param]" = {}


Param = str | int | float | Message | Sequence[str | Message]
"""A string is only ever text. A list holds alternatives: "a, b or c"."""


def part(message_id: str, /, **params: Param) -> Message:
    return Message(message_id, params)


@cache
def book(name: str, language: str, /) -> dict[str, str]:
    return json.decode((WORDS / language / f"{name}.json").read_bytes(), type=dict[str, str])


def text_of(name: str, message: Message, language: str = "en") -> str:
    """The messages among its parameters come from the same book, or else are notes on a file."""
    values = {key: _value(name, param, language) for key, param in message.params.items()}
    return _filled(_parsed(book(name, language)[message.message_id]), values, language)


def _value(name: str, param: Param, language: str) -> str | int | float:
    if isinstance(param, str | int | float):
        return param
    if isinstance(param, Message):
        is_own = param.message_id in book(name, language)
        return text_of(name if is_own else "notes", param, language)
    *first, last = (str(_value(name, each, language)) for each in param)
    return _value(name, part("or", first=", ".join(first), last=last), language) if first else last


_parsed: Callable[[str], list[Any]] = cache(Parser().parse)


def _filled(nodes: list[Any], values: Mapping[str, Any], language: str) -> str:
    return "".join(
        node if isinstance(node, str) else _placeholder(node, values, language) for node in nodes
    )


def _placeholder(node: dict[str, Any], values: Mapping[str, Any], language: str) -> str:
    value = values[node["name"]]
    match node.get("type"):
        case None:
            return str(value)
        case "number":
            # Only print is in other languages, and it has no number that needs a separator.
            return format(value, ",g" if isinstance(value, float) else ",")
        case "select":
            choices = [value]
        case "plural":
            choices = [f"={value}", "one" if value in SINGULAR[language] else "other"]
        case unknown:
            raise ValueError(f"The server cannot format a placeholder of type {unknown}.")
    options = node["options"]
    chosen = next((each for each in choices if each in options), "other")
    return _filled(options[chosen], values, language)

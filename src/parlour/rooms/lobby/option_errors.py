"""Says in a sentence why a game's options were refused."""

from collections.abc import Mapping
from typing import Any

from msgspec import ValidationError, convert, inspect, json, structs

from parlour.engine.pack import TARGETS_OPTION


def explained(options_type: Any, options: Mapping[str, Any], error: ValidationError) -> str:
    types = {field.name: field.type for field in structs.fields(options_type)}
    for name, value in options.items():
        if name not in types:
            return f'This game has no option called "{name}".'
        try:
            convert(value, types[name])
        except ValidationError:
            return _for_option(name, value, inspect.type_info(types[name]))
    return f"That is not a way to play: {error}."


def _for_option(name: str, value: Any, kind: inspect.Type) -> str:
    match kind, value:
        case inspect.CollectionType(max_length=int(most)), [*picked] if (
            name == TARGETS_OPTION and len(picked) > most
        ):
            return f"At most {most} words can be picked, and that is {len(picked)}."
    *first, last = _allowed(kind)
    return f'The option "{name}" must be {", ".join(first)}{" or " if first else ""}{last}.'


def _allowed(kind: inspect.Type) -> list[str]:
    match kind:
        case inspect.UnionType(types=types):
            return [each for member in types for each in _allowed(member)]
        case inspect.LiteralType(values=values):
            return [json.encode(value).decode() for value in values]
        case inspect.EnumType(cls=members):
            return [json.encode(member).decode() for member in members]
        case inspect.BoolType():
            return ["true", "false"]
        case inspect.NoneType():
            return ["null"]
        case inspect.IntType(ge=int(least), le=int(most)):
            return [f"a whole number from {least} to {most}"]
        case inspect.StrType(max_length=int(most)):
            return [f"text of up to {most} characters"]
        case inspect.CollectionType(item_type=item):
            return [f"a list in which each is {' or '.join(_allowed(item))}"]
    return ["another kind of value"]

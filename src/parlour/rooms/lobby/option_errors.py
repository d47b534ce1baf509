"""Says in a sentence why a game's options were refused."""

from collections.abc import Mapping
from typing import Any

from msgspec import ValidationError, convert, inspect, json, structs

from parlour.engine.messages import Message, part
from parlour.engine.pack import TARGETS_OPTION
from parlour.engine.refusal import Refusal


def explained(options_type: Any, options: Mapping[str, Any], error: ValidationError) -> Refusal:
    types = {field.name: field.type for field in structs.fields(options_type)}
    for name, value in options.items():
        if name not in types:
            return Refusal("bad_option.unknown", name=name)
        try:
            convert(value, types[name])
        except ValidationError:
            return _for_option(name, value, inspect.type_info(types[name]))
    return Refusal("bad_option.other", cause=str(error))


def _for_option(name: str, value: Any, kind: inspect.Type) -> Refusal:
    match kind, value:
        case inspect.CollectionType(max_length=int(most)), [*picked] if (
            name == TARGETS_OPTION and len(picked) > most
        ):
            return Refusal("bad_option.words", most=most, count=len(picked))
    return Refusal("bad_option.value", name=name, allowed=_allowed(kind))


def _allowed(kind: inspect.Type) -> list[str | Message]:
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
            return [part("part.whole_number", least=least, most=most)]
        case inspect.StrType(max_length=int(most)):
            return [part("part.text", most=most)]
        case inspect.CollectionType(item_type=item):
            return [part("part.list", allowed=_allowed(item))]
    return [part("part.other_value")]

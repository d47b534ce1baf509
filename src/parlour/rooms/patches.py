"""The difference between two views.

A change is `[path, value]`, which sets, or `[path]`, which deletes a key. A path is a list of keys
and positions, and setting the position just past a list's end appends.

Views are compared with `==`, so no field may hold False at one time and 0 at another.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

Change = list[Any]
Path = tuple[str | int, ...]


def difference(old: Any, new: Any) -> list[Change]:
    changes: list[Change] = []
    if old != new:
        _note(old, new, (), changes)
    return changes


def _note(old: Any, new: Any, path: Path, changes: list[Change]) -> None:
    """Adds how two unequal values differ."""
    kind: type = type(new) if type(new) is type(old) else object
    parts: Iterable[tuple[str | int, Any, Any]]
    if keys := _keys_of(kind):
        parts = zip(keys, astuple(old), astuple(new))  # noqa: B905
    elif kind in (tuple, list) and len(old) <= len(new):
        parts = zip(range(len(old)), old, new)  # noqa: B905
        for index in range(len(old), len(new)):
            changes.append([(*path, index), new[index]])
    elif kind is dict:
        parts = [(str(key), old[key], value) for key, value in new.items() if key in old]
        changes += ([(*path, str(key))] for key in old if key not in new)
        changes += ([(*path, str(key)), value] for key, value in new.items() if key not in old)
    else:
        changes.append([path, new])
        return
    for key, before, after in parts:
        if before is not after and before != after:
            _note(before, after, (*path, key), changes)


@cache
def _keys_of(kind: type) -> tuple[str, ...]:
    """Empty, unless it is a struct whose JSON always has every one of them."""
    if not issubclass(kind, Struct):
        return ()
    config = kind.__struct_config__
    return () if config.omit_defaults or config.array_like else kind.__struct_encode_fields__

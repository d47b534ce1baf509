"""The difference between two views.

A change is `[path, value]`, which sets, or `[path]`, which deletes a key. A path is a list of keys
and positions, and setting the position just past a list's end appends.
"""

from typing import Any

from msgspec import json

Change = list[Any]


def difference(old: Any, new: Any, path: tuple[str | int, ...] = ()) -> list[Change]:
    # Compared as they are sent, because in Python 0 == False.
    if json.encode(old) == json.encode(new):
        return []
    if isinstance(old, dict) and isinstance(new, dict):
        changes: list[Change] = [[(*path, key)] for key in old if key not in new]
        for key, value in new.items():
            if key not in old:
                changes.append([(*path, key), value])
            else:
                changes += difference(old[key], value, (*path, key))
        return changes
    if isinstance(old, list | tuple) and isinstance(new, list | tuple) and len(old) <= len(new):
        changes = []
        for index, value in enumerate(new):
            if index >= len(old):
                changes.append([(*path, index), value])
            else:
                changes += difference(old[index], value, (*path, index))
        return changes
    return [[path, new]]

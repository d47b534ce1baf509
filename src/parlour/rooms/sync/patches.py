"""The difference between two views.

A change is `[path, value]`, which sets, or `[path]`, which deletes a key. A path is a list of keys
and positions, and setting the position just past a list's end appends.

Views are compared with `==`, so no field may hold False at one time and 0 at another.
"""

from collections.abc import Sequence
from functools import cache
from itertools import compress, count
from operator import is_not
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

Change = list[Any]
Path = tuple[str | int, ...]

_PLAIN = frozenset({int, str, bool, float, type(None)})


def difference(old: Any, new: Any) -> list[Change]:
    return Comparison().between(old, new) if old != new else []


class Comparison:
    """Of several viewers' views at one moment. A part that they share is compared only once.

    Shared means the very same object, so a game should make what everyone sees once for each state
    (see `memoised`). Equal copies give the same patches, more slowly, which tells in a room with
    many watchers: see "Tuning" in docs/reference/performance.md.
    """

    def __init__(self) -> None:
        self._known: dict[Path, tuple[Any, Any, list[Change]]] = {}

    def between(self, old: Any, new: Any, path: Path = ()) -> list[Change]:
        if (known := self._known.get(path)) and known[0] is old and known[1] is new:
            return known[2]
        old_kind: type = type(old)
        new_kind: type = type(new)
        kind = new_kind if new_kind is old_kind else object
        changes: list[Change] = []
        keys: Sequence[str | int]
        if keys := _keys_of(kind):
            before, after = astuple(old), astuple(new)
        elif kind in (tuple, list) and len(old) <= len(new):
            keys, before, after = range(len(old)), old, new
            for index in range(len(old), len(new)):
                changes.append([(*path, index), new[index]])
        elif kind is dict:
            kept = [key for key in new if key in old]
            keys = tuple(map(str, kept))
            before, after = tuple(map(old.get, kept)), tuple(map(new.get, kept))
            changes += ([(*path, str(key))] for key in old if key not in new)
            changes += ([(*path, str(key)), new[key]] for key in new if key not in old)
        elif _keys_of(old_kind) and _keys_of(new_kind):
            # One phase hands much on to the next, such as a card's picture.
            return self.between(_as_dict(old), _as_dict(new), path)
        else:
            return [[path, new]]
        # Most parts are the very same object in both, and are skipped without a step in Python.
        for index in compress(count(), map(is_not, before, after)):
            was, now = before[index], after[index]
            if was == now:
                continue
            if type(now) in _PLAIN:
                changes.append([(*path, keys[index]), now])
            else:
                changes += self.between(was, now, (*path, keys[index]))
        self._known[path] = (old, new, changes)
        return changes


def _as_dict(struct: Struct) -> dict[str, Any]:
    fields = dict(zip(_keys_of(type(struct)), astuple(struct), strict=True))
    config = struct.__struct_config__
    return {config.tag_field: config.tag, **fields} if config.tag_field else fields


@cache
def _keys_of(kind: type) -> tuple[str, ...]:
    """Empty, unless it is a struct whose JSON always has every one of them."""
    if not issubclass(kind, Struct):
        return ()
    config = kind.__struct_config__
    return () if config.omit_defaults or config.array_like else kind.__struct_encode_fields__

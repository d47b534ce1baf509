"""Who is who from one game to the next, and what each may be called."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count

from msgspec import DecodeError, json
from msgspec.structs import replace

from parlour.rooms.lobby.seats import free_number, look_of
from parlour.rooms.record import Chair, Header, Record

NUMBER = re.compile(r"#\d+")


@dataclass(eq=False)
class Identity:
    """One player through all the chairs that they have had."""

    chair: Chair
    """The latest."""
    name: str = ""
    """As it is shown."""
    seated: bool = False
    hidden: bool = False
    """Whether the names that they typed may no longer be shown."""
    names: set[str] = field(default_factory=set)


def readable_headers(stored: Mapping[int, bytes]) -> dict[int, Header]:
    headers = {}
    for number, header in stored.items():
        with suppress(DecodeError, UnicodeError):
            headers[number] = json.decode(header, type=Header)
    return headers


class People:
    """A chair outlasts a rename, a move and a claim. A new chair carries on from one that has
    gone if it first plays under one of its names, so two who sit together are never one.
    """

    def __init__(self, headers: Iterable[Header], record: Record) -> None:
        """The oldest game comes first."""
        self._removed = frozenset(record.removed_chairs)
        self._by_key: dict[int | str, Identity] = {}
        self._by_name: dict[str, list[Identity]] = {}
        for chairs in (*(header.chairs for header in headers), record.chairs):
            self._meet(chairs)
        for chair in record.chairs:
            self.of(chair).seated = True
        self._name_all(record)

    def of(self, chair: Chair) -> Identity:
        return self._by_key[_key(chair)]

    def without_hidden_names(self, chairs: Sequence[Chair]) -> tuple[Chair, ...]:
        """A game's chairs, under the names of that day where those may be shown."""
        shown = list(chairs)
        for seat, chair in enumerate(chairs):
            if (who := self.of(chair)).hidden and not NUMBER.fullmatch(chair.name):
                taken = any(other.name == who.name for other in shown if other is not chair)
                shown[seat] = replace(chair, name=free_number(shown) if taken else who.name)
        return tuple(shown)

    def _meet(self, chairs: Sequence[Chair]) -> None:
        present = {chair.id for chair in chairs}
        for chair in chairs:
            if (who := self._by_key.get(key := _key(chair))) is None:
                who = self._by_key[key] = self._returning(chair, present) or Identity(chair)
            who.chair = chair
            # A number goes to whoever comes next, so it says nothing of who they are.
            if not (chair.name in who.names or chair.bot or NUMBER.fullmatch(chair.name)):
                who.names.add(chair.name)
                self._by_name.setdefault(look_of(chair.name), []).append(who)

    def _returning(self, chair: Chair, present: set[int]) -> Identity | None:
        if chair.bot:
            return None
        look = look_of(chair.name)
        gone = (
            who
            for who in self._by_name.get(look, ())
            if who.chair.id not in present and who.chair.id not in self._removed
        )
        return max(
            gone, key=lambda who: (look_of(who.chair.name) == look, who.chair.id), default=None
        )

    def _name_all(self, record: Record) -> None:
        """Those at the table keep their names, and no two have the same."""
        everyone = sorted(dict.fromkeys(self._by_key.values()), key=lambda who: not who.seated)
        taken, unnamed = set[str](), []
        for who in everyone:
            chair = who.chair
            is_guest = not chair.bot and chair.person != record.owner
            who.hidden = chair.id in self._removed or (is_guest and not record.typed_names)
            if NUMBER.fullmatch(chair.name):
                needs_number = chair.name in taken
            else:
                needs_number = who.hidden and not who.seated
            if needs_number:
                unnamed.append(who)
                continue
            spellings = (chair.name if n == 1 else f"{chair.name} {n}" for n in count(1))
            who.name = next(name for name in spellings if look_of(name) not in taken)
            taken.add(look_of(who.name))
        numbers = (name for n in count(1) if (name := f"#{n}") not in taken)
        for who in unnamed:
            who.name = next(numbers)


def _key(chair: Chair) -> int | str:
    """Bots come and go with new chairs, and a table knows them by name."""
    return chair.name if chair.bot else chair.id

"""Who sits where, and under what name."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import count
from typing import Any

from msgspec.structs import replace

from parlour.engine.refusal import Refusal
from parlour.engine.table import Level
from parlour.rooms.record import Chair, Record

LONGEST_NAME = 24  # characters
BOT_NAMES = (
    *("Milo", "Dot", "Bertie", "Pip", "Mabel", "Alfie"),
    *("Winnie", "Gus", "Edie", "Monty", "Nell"),
)
# Letters and marks that draw nothing: Hangul fillers, blank Braille, variation selectors.
BLANKS = re.compile("[\u115f\u1160\u2800\ufe00-\ufe0f]")
# These would reverse the rest of any sentence that a name is put into.
DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def seat_person(record: Record, person: int, name: str) -> Record:
    typed = record.typed_names or person == record.host
    return _add_chair(record, _checked(name) if typed else _free_number(record), person, None)


def _free_number(record: Record) -> str:
    """A number reads the same in every language."""
    taken = {chair.name for chair in record.chairs}
    return next(name for n in count(1) if (name := f"#{n}") not in taken)


def numbered(record: Record) -> Record:
    """Names that guests have typed are forgotten."""
    if not record.typed_names:
        return record
    guests = [chair for chair in record.chairs if not chair.bot and chair.person != record.host]
    for chair in guests:
        record = changed(record, chair, name="")
    for chair in guests:
        record = changed(record, chair, name=_free_number(record))
    return replace(record, typed_names=False)


def changed(record: Record, chair: Chair, **changes: Any) -> Record:
    chairs = tuple(replace(c, **changes) if c.id == chair.id else c for c in record.chairs)
    return replace(record, chairs=chairs)


def seat_bot(record: Record, level: Level) -> Record:
    taken = {chair.name for chair in record.chairs}
    name = next((name for name in BOT_NAMES if name not in taken), BOT_NAMES[0])
    return _add_chair(record, name, None, level)


def _look_of(name: str) -> str:
    """The same for two names that a reader would take for one."""
    plain = BLANKS.sub("", unicodedata.normalize("NFKC", name).casefold())
    return " ".join("".join(c for c in plain if unicodedata.category(c) != "Cf").split())


def _checked(name: str) -> str:
    name = name.strip()
    if not any(unicodedata.category(character)[0] in "LNPS" for character in _look_of(name)):
        raise Refusal("bad_name", "Type a name, so that the others know who you are.")
    if len(name) > LONGEST_NAME:
        raise Refusal("bad_name", f"Choose a name of at most {LONGEST_NAME} characters.")
    if set(map(unicodedata.category, name)) & {"Cc", "Zl", "Zp"} or DIRECTION_CONTROLS.search(name):
        raise Refusal("bad_name", "Type a name on one line, with no control characters.")
    return name


def _add_chair(record: Record, name: str, person: int | None, bot: Level | None) -> Record:
    most = record.rules.seats[-1]
    if len(record.chairs) >= most:
        raise Refusal(
            "room_full", f"All {most} seats are taken: ask the host to free one, or just watch."
        )
    names = {_look_of(chair.name) for chair in record.chairs}
    badges = {chair.badge for chair in record.chairs}
    spellings = (name if n == 1 else f"{name} {n}" for n in count(1))
    chair = Chair(
        id=record.last_id + 1,
        name=next(spelling for spelling in spellings if _look_of(spelling) not in names),
        badge=next(badge for badge in count() if badge not in badges),
        person=person,
        bot=bot,
    )
    return replace(record, chairs=(*record.chairs, chair), last_id=chair.id)


def chair_with(record: Record, chair_id: int) -> Chair:
    for chair in record.chairs:
        if chair.id == chair_id:
            return chair
    raise Refusal("no_such_seat", "That seat is no longer at the table.")


def set_level(record: Record, chair: Chair, level: Level) -> Record:
    if not chair.bot:
        raise Refusal("not_a_bot", f"{chair.name} is not a bot.")
    return changed(record, chair, bot=level)


def reorder(record: Record, order: Sequence[int]) -> Record:
    if sorted(order) != sorted(chair.id for chair in record.chairs):
        raise Refusal("bad_order", "A new order must name every seat once.")
    return replace(record, chairs=tuple(chair_with(record, chair) for chair in order))


def remove(record: Record, chair: Chair) -> Record:
    """Someone whose last chair goes is out of the room, except the host, who may just watch."""
    chairs = tuple(other for other in record.chairs if other != chair)
    starter = None if record.starter == chair.id else record.starter
    seated = {record.host, *(other.person for other in chairs)}
    claimable = {other.id for other in chairs}
    people = tuple(p for p in record.people if p.id in seated or p.claims in claimable)
    return replace(record, chairs=chairs, starter=starter, people=people)


def leave(record: Record, person: int) -> Record:
    for chair in record.chairs:
        if chair.person == person:
            record = remove(record, chair)
    people = tuple(other for other in record.people if other.id != person)
    heir = next((other.id for other in people if other.claims is None), None)
    return replace(record, people=people, host=heir if record.host == person else record.host)

"""What the owner does: sets homework, and tidies its list of pupils."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime, time
from functools import partial

from msgspec import Struct

from parlour.engine.homework import Standing
from parlour.engine.pack import PACK_PREFIX
from parlour.engine.refusal import Refusal
from parlour.games.registry import GAMES
from parlour.rooms.homework.stored import Unpacked, erase_from_homework, find_homework, rules_of
from parlour.rooms.lobby.seats import look_of
from parlour.rooms.services.limits import Spender
from parlour.rooms.services.services import Services
from parlour.store.shelf.homework import StoredHomework
from parlour.store.shelf.pupils import Pupil, Work
from parlour.store.store import Store

HOMEWORK_BYTES, WORD_BYTES = 150_000, 10_000  # about what the decoys take, and each other picture
YEARS = range(2000, 3000)


class ListedPupil(Struct, frozen=True):
    id: str
    name: str
    """With a number, if someone before them gave the same."""
    standing: Standing
    late: bool
    """Whether they first finished after it was due."""


def checked_due(typed: str | None) -> int | None:
    """Unix time. A day lasts to its end, and a time with no offset is the server's."""
    if typed is None:
        return None
    try:
        if len(typed) <= len("2027-03-14"):
            due = datetime.combine(date.fromisoformat(typed), time.max)
        else:
            due = datetime.fromisoformat(typed)
    except ValueError:
        raise Refusal("bad_date") from None
    if due.year not in YEARS:
        raise Refusal("bad_date")
    return int(due.replace(microsecond=0).timestamp())


async def check_space_for_homework(services: Services, shelf: str, more: int) -> None:
    if await services.store.homework.count_on(shelf) + more > services.limits.shelf_homework:
        raise Refusal("shelf_full.homework", most=services.limits.shelf_homework)


async def set_homework(
    services: Services, spender: Spender, shelf: str, set_id: str, name: str, due: int | None
) -> StoredHomework:
    store, game = services.store, next(game.id for game in GAMES.values() if game.homework)
    rules = rules_of(game)
    await check_space_for_homework(services, shelf, 1)
    if (pack := await store.packs.whole(set_id)) is None:
        raise Refusal("no_words.none_ready")
    # Paid for in advance, since it takes a worker's time as well.
    services.quota.spend(
        spender, HOMEWORK_BYTES + WORD_BYTES * (len(pack.words) + len(pack.pictures))
    )
    material = await services.workers.do(partial(rules.prepare, pack, services.chance.seed()))
    own = rules.own_pictures(rules.unpack(material.secret))
    files = {file: id.removeprefix(PACK_PREFIX) for file, id in own.items()}
    if (id := await store.homework.create(set_id, game, name, due, material, files)) is None:
        raise Refusal("no_such_set")
    await erase_from_homework(store, set_id)  # any that was deleted meanwhile
    return await find_homework(store, id)


def listed(homework: StoredHomework, pupils: Sequence[Pupil]) -> list[ListedPupil]:
    unpacked, seen, taken = Unpacked(homework), Counter[str](), {look_of(p.name) for p in pupils}

    def name_of(pupil: Pupil) -> str:
        seen[look := look_of(pupil.name)] += 1
        if seen[look] == 1:
            return pupil.name
        while f"{look} {seen[look]}" in taken:
            seen[look] += 1
        return f"{pupil.name} {seen[look]}"

    def entry(pupil: Pupil) -> ListedPupil:
        standing = unpacked.rules.standing(unpacked.progress(pupil.progress))
        late = homework.due is not None and (standing.finished or 0) > homework.due
        return ListedPupil(pupil.id, name_of(pupil), standing, late)

    return [entry(pupil) for pupil in pupils]


async def _among(store: Store, homework: StoredHomework, ids: Sequence[str]) -> list[str]:
    known = {pupil.id for pupil in await store.pupils.of(homework.id)}
    return [id for id in dict.fromkeys(ids) if id in known]


async def merge_pupils(store: Store, homework: StoredHomework, ids: Sequence[str]) -> None:
    unpacked, known = Unpacked(homework), await _among(store, homework, ids)

    def merged(records: list[bytes]) -> Work:
        return unpacked.work(unpacked.rules.merge([unpacked.progress(each) for each in records]))

    if not 2 <= len(known) == len(ids) or not await store.pupils.merge(known, merged):
        raise Refusal("no_such_pupil")


async def remove_pupils(store: Store, homework: StoredHomework, ids: Sequence[str]) -> None:
    await store.pupils.remove(await _among(store, homework, ids))
    await store.compact()

"""Putting tables and sets on a shelf, within its limits."""

from collections.abc import Sequence

from parlour.engine.pack import Word
from parlour.engine.refusal import Refusal
from parlour.packs.labels import language_tag, tidied
from parlour.packs.limits import LONGEST_NAME
from parlour.rooms.homework.setting import check_space_for_homework
from parlour.rooms.lobby.tokens import hashed
from parlour.rooms.services.limits import Spender
from parlour.rooms.services.services import Services
from parlour.rooms.shelves.keys import Shelf, no_such_shelf
from parlour.rooms.sync.tables import Place
from parlour.store.shelf.sets import SetSummary
from parlour.store.tables import rows_on_shelf

SET_BYTES = 2000  # about what an empty one takes


def checked_name(typed: str) -> str:
    if not 0 < len(name := tidied(typed)) <= LONGEST_NAME:
        raise Refusal("bad_name.set", most=LONGEST_NAME)
    return name


def checked_language(typed: str) -> str:
    if (tag := language_tag(typed)) is None:
        raise Refusal("bad_language")
    return tag


async def check_space(services: Services, shelf: str, *, tables: int = 0, sets: int = 0) -> None:
    """For so many more."""
    if (held := await services.store.shelves.summary(shelf)) is None:
        raise no_such_shelf()
    if tables and held.tables + tables > services.limits.shelf_tables:
        raise Refusal("shelf_full.tables", most=services.limits.shelf_tables)
    if sets and held.sets + sets > services.limits.shelf_sets:
        raise Refusal("shelf_full.sets", most=services.limits.shelf_sets)


async def new_set(
    services: Services,
    shelf: Shelf,
    spender: Spender,
    name: str,
    language: str,
    words: Sequence[Word] = (),
) -> str:
    name, language = checked_name(name), checked_language(language)
    await check_space(services, shelf.id, sets=1)
    services.quota.spend(spender, SET_BYTES)
    if not words:
        return await services.store.sets.create(shelf.id, name, language)
    id = await services.store.sets.create(None, name, language)  # unseen until it has its words
    await services.store.packs.add_words(id, words)
    await services.store.sets.shelve(shelf.id, [id])
    return id


async def copy_set(
    services: Services, shelf: Shelf, spender: Spender, source: SetSummary, name: str
) -> str:
    name, sets = checked_name(name), services.store.sets
    await check_space(services, shelf.id, sets=1)
    services.quota.spend(spender, SET_BYTES + await sets.size(source.id))
    if id := await sets.copy(source.id, shelf.id, name):
        return id
    raise Refusal("no_such_set")


async def adopt(services: Services, shelf: Shelf, places: Sequence[Place]) -> list[str]:
    """The rooms that these tokens own, and that are on no shelf. Returns their codes.

    A room's owner can play with any set on its shelf. So a room is left if another device owns it
    too, or a stranger could send an owner's link to their own room and so reach the sets.
    """
    here = {row.code for row in await rows_on_shelf(services.store, shelf.id)}
    owned: dict[str, bytes | None] = {
        place.row.code: place.row.record
        for place in places
        if (owner := place.record.person(place.record.owner))
        and owner.tokens == (place.token_hash,)
        and place.row.code not in here
    }
    if not owned:
        return []
    await check_space(services, shelf.id, tables=len(owned))
    return await services.store.shelves.add_rooms(shelf.id, hashed(shelf.key), owned)


async def move_all(services: Services, source: Shelf, target: Shelf) -> None:
    shelves = services.store.shelves
    if source.id == target.id:
        return
    if held := await shelves.summary(source.id):
        await check_space(services, target.id, tables=held.tables, sets=held.sets)
    if more := await services.store.homework.count_on(source.id):
        await check_space_for_homework(services, target.id, more)
    if not await shelves.move_all(source.id, hashed(source.key), target.id):
        raise no_such_shelf()

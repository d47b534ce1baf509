"""Changes for any store, and ways to commit them."""

import asyncio

from parlour.engine.material import Material
from parlour.store.store import Change, Line, NewGame, Receipt

MATERIAL = Material.of(b"secret", {"face.webp": b"picture"})
DEAL = Line(1, 0, 0, b"[]")
START = Receipt(1, "start")


def opening(code, material=MATERIAL, recipe=None):
    return Change(code, 0, b"record", NewGame(1, b"header", material, recipe), DEAL, START)


def move(code, number, events=b"[1]"):
    """The room's move of this number, counted from 1 after its opening."""
    line, receipt = Line(1, number, 500 * number, events), Receipt(1, f"move {number}")
    return Change(code, number, line=line, receipt=receipt)


def commit(store, *changes):
    for change in changes:
        asyncio.run(store.commit(change))


def together(*commits):
    """For each commit, None or the class of its error."""

    async def at_once():
        return await asyncio.gather(*commits, return_exceptions=True)

    return [outcome and type(outcome) for outcome in asyncio.run(at_once())]


def revision_of(store, code):
    return asyncio.run(store.revisions([code])).get(code, 0)


def delete(store, code, revision=None):
    deleted = asyncio.run(store.cleanup.delete_room(code, revision))
    asyncio.run(store.cleanup.sweep())
    return deleted


def unchanged_for(store, seconds):
    asyncio.run(store.cleanup.advance_age())
    return [room.code for room in asyncio.run(store.cleanup.unchanged_for(seconds))]


def log_of(store, code):
    return [line.events for line in asyncio.run(store.game(code, 1)).lines]

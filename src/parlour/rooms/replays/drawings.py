"""Deleting a player's drawing from a game that is over."""

import asyncio

from parlour.engine.match import Entry
from parlour.engine.refusal import Refusal
from parlour.engine.types import Seat
from parlour.rooms.play.play import Play
from parlour.rooms.play.redaction import lines_redacted_by
from parlour.rooms.room import Room
from parlour.store.store import Store


async def delete_drawing(store: Store, room: Room, number: int, seat: Seat) -> None:
    """Call it in the room's queue."""
    is_over = 1 <= number <= room.record.games - room.under_way
    if not (is_over and await store.has_game(room.code, number)):
        raise Refusal("no_replay")
    play = await asyncio.to_thread(Play.restored, number, await store.game(room.code, number))
    if not (events := play.match.game.history.delete_drawing(play.match.state, seat)):
        raise Refusal("no_such_picture")
    entry = Entry(play.match.at, tuple(events))
    redacted = await lines_redacted_by(entry, play, store, room.code)
    # The new line makes the log longer, which is how every node's caches know.
    await store.write_lines(room.code, (*redacted, play.line_for(entry)))
    await room.reread(number)

"""All in a database that lets somebody in, read and written whole for a restore."""

from collections import defaultdict
from typing import Any

from msgspec import Struct

from parlour.store.sql import Transaction

Rows = tuple[tuple[Any, ...], ...]


class ShelfAccess(Struct, frozen=True):
    made: float
    keys: tuple[str, ...]


class RoomAccess(Struct, frozen=True):
    shelf: str | None
    record: bytes
    members_only: bool
    has_pictures: bool
    links: Rows
    seat_shelves: Rows


class SetAccess(Struct, frozen=True):
    shelf: str
    gift: str | None


class HomeworkAccess(Struct, frozen=True):
    shelf: str
    link_key: str
    closed: bool


class Access(Struct, frozen=True):
    """By id or code. What has been deleted is left out."""

    set_aside: dict[str, str] = {}
    """For each thing that a restore took away, a digest of its access at that time."""
    computers_shelf: str | None = None
    shelves: dict[str, ShelfAccess] = {}
    rooms: dict[str, RoomAccess] = {}
    sets: dict[str, SetAccess] = {}
    homework: dict[str, HomeworkAccess] = {}
    pupils: dict[str, tuple[str, ...]] = {}
    """The hashes of their tokens."""


def read_access(db: Transaction) -> Access:
    """Less what is set aside, which only SQLite keeps."""

    def grouped(query: str) -> dict[str, Rows]:
        groups: dict[str, Rows] = defaultdict(tuple)
        for id, *rest in sorted(db.execute(query)):
            groups[id] += (tuple(rest),)
        return groups

    keys = grouped("SELECT shelf, hash FROM shelf_keys")
    tokens = grouped("SELECT pupil, hash FROM pupil_tokens")
    links = grouped("SELECT room, issuer, owner, hash FROM links")
    seats = grouped("SELECT room, token, chair, shelf FROM seat_shelves")
    rooms = """
        SELECT code, shelf, record, members_only,
            EXISTS (SELECT 1 FROM sets JOIN pictures ON pack = id WHERE room = code)
                OR EXISTS (SELECT 1 FROM material_parts WHERE room = code)
        FROM rooms WHERE NOT deleted
    """
    sets = "SELECT id, shelf, gift FROM sets WHERE shelf IS NOT NULL"
    homework = "SELECT id, shelf, link_key, closed FROM homework WHERE shelf IS NOT NULL"
    return Access(
        computers_shelf=db.execute("SELECT min(id) FROM shelves WHERE computer").fetchone()[0],
        shelves={
            id: ShelfAccess(made, tuple(hash for (hash,) in keys[id]))
            for id, made in db.execute("SELECT id, made FROM shelves")
        },
        rooms={
            code: RoomAccess(shelf, record, bool(closed), bool(pictures), links[code], seats[code])
            for code, shelf, record, closed, pictures in db.execute(rooms)
        },
        sets={id: SetAccess(*rest) for id, *rest in db.execute(sets)},
        homework={
            id: HomeworkAccess(on, key, bool(shut)) for id, on, key, shut in db.execute(homework)
        },
        pupils={
            id: tuple(hash for (hash,) in tokens[id])
            for (id,) in db.execute("SELECT id FROM pupils")
        },
    )


def write_access(db: Transaction, access: Access) -> None:
    """It adds any shelf that is missing. No key is left as the computer's owner's."""
    for table in ("shelf_keys", "links", "seat_shelves", "pupil_tokens"):
        db.execute(f"DELETE FROM {table}")
    for id, shelf in access.shelves.items():
        add = "INSERT INTO shelves (id, made) VALUES (?, ?) ON CONFLICT DO NOTHING"
        db.execute(add, (id, shelf.made))
        add = "INSERT INTO shelf_keys (hash, shelf) VALUES (?, ?)"
        db.executemany(add, [(hash, id) for hash in shelf.keys])
    db.execute("UPDATE shelves SET computer = (id = ?)", (access.computers_shelf or "",))
    # So that a node which is running after all cannot write its old record back.
    db.execute("UPDATE rooms SET revision = revision + 1")
    for code, room in access.rooms.items():
        update = "UPDATE rooms SET shelf = ?, record = ?, members_only = ? WHERE code = ?"
        db.execute(update, (room.shelf, room.record, room.members_only, code))
        db.executemany("INSERT INTO links VALUES (?, ?, ?, ?)", [(code, *x) for x in room.links])
        add = "INSERT INTO seat_shelves SELECT ?, ?, ?, id FROM shelves WHERE id = ?"
        db.executemany(add, [(code, *each) for each in room.seat_shelves])
    for id, held in access.sets.items():
        db.execute("UPDATE sets SET shelf = ?, gift = ? WHERE id = ?", (held.shelf, held.gift, id))
    # A room's own set follows it onto a shelf, but stays behind when it is handed on.
    db.execute(
        "UPDATE sets SET shelf = (SELECT shelf FROM rooms WHERE code = room) "
        "WHERE shelf IS NULL AND room IS NOT NULL"
    )
    db.execute(
        "UPDATE sets SET room = NULL "
        "WHERE shelf != coalesce((SELECT shelf FROM rooms WHERE code = room), '')"
    )
    for id, work in access.homework.items():
        update = "UPDATE homework SET shelf = ?, link_key = ?, closed = ? WHERE id = ?"
        db.execute(update, (work.shelf, work.link_key, work.closed, id))
    tokens = [(hash, id) for id, hashes in access.pupils.items() for hash in hashes]
    db.executemany("INSERT INTO pupil_tokens VALUES (?, ?)", tokens)

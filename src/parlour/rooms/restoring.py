"""Who gets in after a restore. The backup gives the contents, and never revives a secret."""

from collections.abc import Mapping
from hashlib import sha256

from msgspec import json
from msgspec.structs import replace

from parlour.rooms.lobby.restored import is_same_room, with_current_people, with_nobody
from parlour.store.access import Access, RoomAccess
from parlour.store.shelf.homework import new_link_key


def access_after_restore(backup: Access, live: Access) -> Access:
    """What both hold keeps its live secrets.

    What only the backup holds may have been deleted after a secret ended, so all of its secrets
    end. They stay only if it is just as an earlier restore took it away.
    """
    digests = _digests(backup)
    trusted = {name for name in digests if digests[name] == live.set_aside.get(name)}

    shelves = {
        id: live.shelves.get(id) or (was if f"shelf {id}" in trusted else replace(was, keys=()))
        for id, was in backup.shelves.items()
    }
    # Replacing a shelf's key ends the secrets of all that is on it, set aside or not.
    rekeyed = {id for id, was in backup.shelves.items() if set(was.keys) - set(shelves[id].keys)}

    def stays(name: str, shelf: str | None) -> bool:
        return name in trusted and shelf not in rekeyed

    rooms, same = {}, set()
    for code, room in backup.rooms.items():
        if (now := live.rooms.get(code)) and is_same_room(room, now):
            rooms[code] = with_current_people(room, now)
            same.add(code)
        else:
            rooms[code] = room if stays(f"room {code}", room.shelf) else _signed_out(room)
    sets = {
        id: live.sets.get(id) or (was if stays(f"set {id}", was.shelf) else replace(was, gift=None))
        for id, was in backup.sets.items()
    }
    homework = {
        id: live.homework.get(id)
        or (was if stays(f"homework {id}", was.shelf) else replace(was, link_key=new_link_key()))
        for id, was in backup.homework.items()
    }
    pupils = {
        id: live.pupils.get(id, tokens if f"pupil {id}" in trusted else ())
        for id, tokens in backup.pupils.items()
    }

    in_use = {each.shelf for kind in (rooms, sets, homework) for each in kind.values()}
    shelves |= {id: shelf for id, shelf in live.shelves.items() if id in in_use}
    computers = live.computers_shelf if live.computers_shelf in shelves else backup.computers_shelf
    set_aside = {name: each for name, each in live.set_aside.items() if name not in digests}
    taken_away = replace(live, rooms={c: r for c, r in live.rooms.items() if c not in same})
    set_aside |= {
        name: digest
        for name, digest in _digests(taken_away).items()
        if name not in digests or name.startswith("room ")  # a code can be another room's
    }
    return Access(set_aside, computers, shelves, rooms, sets, homework, pupils)


def _signed_out(room: RoomAccess) -> RoomAccess:
    return replace(with_nobody(room), links=(), seat_shelves=())


def _digests(access: Access) -> dict[str, str]:
    kinds: dict[str, Mapping[str, object]] = {
        "shelf": access.shelves,
        "room": access.rooms,
        "set": access.sets,
        "homework": access.homework,
        "pupil": access.pupils,
    }
    return {
        f"{kind} {id}": sha256(json.encode(each)).hexdigest()
        for kind, things in kinds.items()
        for id, each in things.items()
    }

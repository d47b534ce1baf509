"""Who may do what. Every route and action names a right, and is checked against this table."""

from enum import Enum, IntEnum, auto

from parlour.engine.refusal import Refusal
from parlour.rooms.record import Record


class Role(IntEnum):
    """Each may do all that those before it may."""

    VISITOR = auto()
    """Has only the code."""
    WAITING = auto()
    """Has knocked, or asked for somebody's seat."""
    WATCHER = auto()
    """A member with no seat."""
    PLAYER = auto()
    DEPUTY = auto()
    OWNER = auto()


class Right(Enum):
    KNOCK = auto()
    WATCH = auto()
    LEAVE = auto()
    SIT = auto()
    PLAY = auto()
    RUN_TABLE = auto()
    ADMIT_AND_REMOVE = auto()
    CLOSE_ROOM = auto()
    OPEN_ROOM = auto()
    CHANGE_OWNERS_SEAT = auto()
    PICTURES_AND_WORDS = auto()
    OWN = auto()


# The least role that has each right: in an open room, and in one that is private or locked.
RIGHTS = {
    Right.KNOCK: (Role.VISITOR, Role.VISITOR),  # and learn the game's name, or use a link
    Right.WATCH: (Role.VISITOR, Role.WATCHER),  # names, boards, prints, photos and replays
    Right.LEAVE: (Role.WAITING, Role.WAITING),
    Right.SIT: (Role.WATCHER, Role.WATCHER),
    Right.PLAY: (Role.PLAYER, Role.PLAYER),  # and see to one's own seats and devices
    Right.RUN_TABLE: (Role.DEPUTY, Role.DEPUTY),
    Right.ADMIT_AND_REMOVE: (Role.DEPUTY, Role.DEPUTY),
    Right.CLOSE_ROOM: (Role.DEPUTY, Role.DEPUTY),  # lock it, or make it private
    Right.OPEN_ROOM: (Role.OWNER, Role.OWNER),  # unlock it, or end its privacy
    Right.CHANGE_OWNERS_SEAT: (Role.OWNER, Role.OWNER),
    Right.PICTURES_AND_WORDS: (Role.OWNER, Role.OWNER),
    Right.OWN: (Role.OWNER, Role.OWNER),  # name it, delete it, hand it on, or make it a class
}


def role_of(record: Record, person: int | None) -> Role:
    """Short of being the deputy, which is not stored."""
    if (known := record.person(person)) is None:
        return Role.VISITOR
    if person == record.owner:
        return Role.OWNER
    if not known.is_member:
        return Role.WAITING
    return Role.PLAYER if person in record.seated else Role.WATCHER


def may(role: Role, right: Right, record: Record) -> bool:
    return role >= RIGHTS[right][record.members_only]


def require(role: Role, right: Right, record: Record) -> None:
    if may(role, right, record):
        return
    least = RIGHTS[right][record.members_only]
    if right is Right.WATCH:
        raise shut_out(record)
    if role is Role.DEPUTY:
        raise Refusal("not_owner")
    if least >= Role.DEPUTY:
        raise Refusal("not_host")
    if role is Role.WAITING:
        raise Refusal("watching.waiting")
    raise only_watching()


def shut_out(record: Record) -> Refusal:
    return room_locked() if record.locked else members_only()


def members_only() -> Refusal:
    return Refusal("members_only")


def room_locked() -> Refusal:
    return Refusal("room_locked")


def only_watching() -> Refusal:
    return Refusal("watching")

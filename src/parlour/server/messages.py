"""What travels over HTTP and the socket. The client's types are generated from these."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from parlour.engine.table import Millis, Seat

Int64 = Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)]
ActionId = Annotated[str, Meta(min_length=1, max_length=64)] | Int64


class NewSeat(Struct, frozen=True):
    name: str
    phone: bool = False


class Claim(Struct, frozen=True):
    chair: int
    phone: bool = False


class NewRoom(Struct, frozen=True):
    game: str
    name: str
    phone: bool = False
    password: str | None = None


class Admission(Struct, frozen=True):
    code: str
    token: str


class NameTag(Struct, frozen=True):
    chair: int
    name: str
    badge: int


class Doorplate(Struct, frozen=True):
    """What anyone who has a room's code may know before going in."""

    code: str
    game: str
    link: str
    under_way: bool
    locked: bool
    people: tuple[NameTag, ...]
    other_links: tuple[str, ...]
    """By the machine's other addresses, for when phones cannot reach the first."""
    typed_names: bool


class Hello(Struct, frozen=True, tag="hello"):
    token: str | None = None
    big_screen: bool = False


class Act(Struct, frozen=True, tag="act"):
    id: ActionId
    action: dict[str, Any]
    seat: Seat | None = None
    """Which of the device's seats acts; by default its first."""
    reaction: Annotated[Millis, Meta(ge=0)] | None = None
    """In a race, the time from painting the card to the tap."""


class Preview(Struct, frozen=True, tag="preview"):
    """A private question that changes nothing. Only the latest is sure of an answer."""

    id: ActionId
    query: dict[str, Any]
    seat: Seat | None = None


class Pong(Struct, frozen=True, tag="pong"):
    id: int


class WholeView(Struct, frozen=True, tag="view"):
    version: int
    view: Any
    now: Millis


class Patch(Struct, frozen=True, tag="patch"):
    version: int
    changes: list[list[Any]]


class Done(Struct, frozen=True, tag="done"):
    id: ActionId


class Previewed(Struct, frozen=True, tag="previewed"):
    id: ActionId
    answer: Any


class Refused(Struct, frozen=True, tag="refused"):
    id: ActionId | None
    error: str
    message: str


class Ping(Struct, frozen=True, tag="ping"):
    id: int
    now: Millis
    round_trip: Millis


class Goodbye(Struct, frozen=True, tag="error"):
    """The last message on a socket that it is no use opening again in the same way."""

    error: str
    message: str


FromClient = Hello | Act | Preview | Pong
FromServer = WholeView | Patch | Done | Previewed | Refused | Ping | Goodbye

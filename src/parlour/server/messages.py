"""What travels over HTTP and the socket. The client's types are generated from these."""

from typing import Annotated, Any, Literal, get_args

from msgspec import Meta, Struct

from parlour.engine.refusal import Problem
from parlour.engine.types import Millis, Seat
from parlour.rooms.lobby.roles import Role
from parlour.rooms.record import Ending
from parlour.rooms.services.far_rooms import TunnelState
from parlour.rooms.sync.presence import CheerName
from parlour.rooms.sync.tables import TableSummary

Int64 = Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)]
ActionId = Annotated[str, Meta(min_length=1, max_length=64)] | Int64


KEY_HEADER = "x-parlour-key"
DEVICE_FRAGMENT = "device="
TICKET_FRAGMENT = "computer="
SHELF_FRAGMENT, GIFT_FRAGMENT = "key=", "gift="

RoleName = Literal["visitor", "waiting", "watcher", "player", "deputy", "owner"]
ROLE_NAMES: dict[Role, RoleName] = dict(zip(Role, get_args(RoleName), strict=True))


class NewSeat(Struct, frozen=True):
    name: str
    phone: bool = False
    key: str | None = None


class NewWatcher(Struct, frozen=True):
    big_screen: bool = False
    key: str | None = None


class Claim(Struct, frozen=True):
    chair: int | None = None
    name: str | None = None
    phone: bool = False


class NewLink(Struct, frozen=True):
    owner: bool = False


System = Literal["windows", "macos", "linux"]


class Network(Struct, frozen=True):
    site: str
    """What invitations begin with just now."""
    system: System
    port: int
    last_arrival: int | None
    """Seconds since a device that is neither the server nor the caller reached it."""


class PrivateLink(Struct, frozen=True):
    link: str
    qr_svg: str


class NewFarInvitation(Struct, frozen=True):
    download: bool = False
    """Whether cloudflared may be fetched, if it is missing."""


class FarInvitation(Struct, frozen=True):
    state: TunnelState | None
    """None unless people far away have been invited to this room."""
    link: PrivateLink | None
    problem: Problem | None
    may_invite: bool
    downloads: bool
    """Whether inviting would have to fetch cloudflared first."""
    installer: str | None
    """Where its package for this computer is, if the owner must install it."""


class NewDevice(Struct, frozen=True):
    key: str
    phone: bool = False


class NewRoom(Struct, frozen=True):
    game: str
    name: str
    phone: bool = False
    password: str | None = None
    shelf: str | None = None
    """The key of the shelf that it is to be on."""


class NewToken(Struct, frozen=True):
    code: str
    token: str


class TableName(Struct, frozen=True):
    name: str
    """An empty one takes the name away."""


class Tokens(Struct, frozen=True):
    tokens: dict[str, str] = {}
    """By room. Those in the caller's cookies count as well."""


class TableList(Struct, frozen=True):
    tables: list[TableSummary]
    ended: list[str]
    """The codes in the body whose tokens open nothing, whether or not there is such a room."""


class NewPrint(Struct, frozen=True):
    game: str
    paper: str = ""
    language: str = ""
    password: str | None = None


class NameTag(Struct, frozen=True):
    chair: int
    name: str
    badge: int
    here: bool
    owner: bool


class RoomInfo(Struct, frozen=True):
    """What the caller may know of a room before going in."""

    code: str
    game: str
    link: str
    under_way: bool
    locked: bool
    people: tuple[NameTag, ...]
    other_links: tuple[str, ...]
    """By the machine's other addresses, for when phones cannot reach the first."""
    typed_names: bool
    private: bool
    knock: bool
    """Whether a newcomer in the caller's place would have to wait for the host."""
    role: RoleName
    invitation: int
    """As in the view, where a change says that the link has changed."""
    ended: Ending | None
    """Why the caller's token no longer works."""
    has_tunnel: bool = False
    """Whether people far away can be invited from here."""


class Hello(Struct, frozen=True, tag="hello"):
    token: str | None = None
    big_screen: bool = False
    cookie: bool | None = None
    """Whether, with no token, the one in the handshake's cookie is meant. A browser must say."""
    watching: bool = False
    """Whether to be shown what a spectator is, whatever the token holds."""


class Act(Struct, frozen=True, tag="act"):
    id: ActionId
    action: dict[str, Any]
    seat: Seat | None = None
    """Which of the device's seats acts; by default its first."""
    reaction: Annotated[Millis, Meta(ge=0)] | None = None
    """In a race, the time from painting the card to the tap."""
    game: int | None = None
    """The number of the game that it is meant for, if for no other."""


class Preview(Struct, frozen=True, tag="preview"):
    """A private question that changes nothing. Only the latest is sure of an answer."""

    id: ActionId
    query: dict[str, Any]
    seat: Seat | None = None


class Cheer(Struct, frozen=True, tag="cheer"):
    cheer: CheerName
    chair: int | None = None


class Pong(Struct, frozen=True, tag="pong"):
    id: int


class WholeView(Struct, frozen=True, tag="view"):
    version: int
    view: Any
    now: Millis
    build: str
    """Of the client that this server hands out."""


class Patch(Struct, frozen=True, tag="patch"):
    version: int
    changes: list[list[Any]]


class Done(Struct, frozen=True, tag="done"):
    id: ActionId


class Previewed(Struct, frozen=True, tag="previewed"):
    id: ActionId
    answer: Any


class Cheered(Struct, frozen=True, tag="cheered"):
    cheer: CheerName
    chair: int | None
    """None is a watcher."""


class Refused(Problem, frozen=True, tag="refused"):
    id: ActionId | None


class Ping(Struct, frozen=True, tag="ping"):
    id: int
    now: Millis
    round_trip: Millis


class Goodbye(Problem, frozen=True, tag="error"):
    """The last message on a socket that it is no use opening again in the same way."""


FromClient = Hello | Act | Preview | Cheer | Pong
FromServer = WholeView | Patch | Done | Previewed | Cheered | Refused | Ping | Goodbye

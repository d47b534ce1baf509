"""Who is let in: the password, and what one address may ask for.

An address may be a whole classroom with one pest in it. So what the pest can use up is never
needed by someone who has a token, or by a room that the address is already playing in.
"""

import logging
import secrets
from collections import Counter, OrderedDict
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from ipaddress import IPv6Address, ip_address, ip_network

from starlette.requests import HTTPConnection

from parlour.engine.refusal import Refusal
from parlour.rooms.codes import as_meant
from parlour.rooms.door import hashed, holder_of
from parlour.rooms.house import House
from parlour.rooms.limits import MOST_REMEMBERED, Allowance, Complaints, too_busy
from parlour.rooms.room import Room
from parlour.server.headers import is_foreign
from parlour.server.messages import NewRoom

log = logging.getLogger(__name__)

LOGGED = ("too_busy", "too_fast", "too_large", "room_spent", "wrong_password", "bad_origin")


class Misspelt(Refusal):
    """nginx chooses a node by the code as it is written, so a node takes only one spelling."""

    def __init__(self, meant: str) -> None:
        super().__init__("malformed", f"Write the room's code as {meant} in this address.")
        self.meant = meant


def address_of(caller: HTTPConnection) -> str:
    """One IPv6 customer has a whole /64 to choose from."""
    try:
        address = ip_address(caller.client.host.partition("%")[0] if caller.client else "")
    except ValueError:
        return "an unknown address"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((address, 64), strict=False))
    return str(address)


def token_of(caller: HTTPConnection) -> str | None:
    scheme, _, token = caller.headers.get("authorization", "").partition(" ")
    return token if scheme.lower() == "bearer" else None


class Porter:
    def __init__(self, house: House, public_url: str | None, password: str | None) -> None:
        limits, clock = house.services.limits, house.services.clock
        self._house = house
        self._public_url = public_url
        self._password = password
        self._rooms = Allowance(limits.rooms, clock)
        self._wrong_codes = Allowance(limits.wrong_codes, clock)
        self._wrong_passwords = Allowance(limits.wrong_passwords, clock)
        self._entries = Allowance(limits.entries, clock)
        self._complaints = Complaints(clock)
        self._sockets: Counter[str] = Counter()
        self._known: OrderedDict[tuple[str, str], None] = OrderedDict()  # addresses and codes

    def note(self, caller: HTTPConnection, refusal: Refusal) -> None:
        if refusal.code in LOGGED:
            self._complaints.note(address_of(caller), refusal.reason)

    def check_origin(self, caller: HTTPConnection) -> None:
        if is_foreign(caller.headers, self._public_url):
            raise Refusal(
                "bad_origin",
                "This page is not at the server's own address: its owner may need --public-url.",
            )

    async def open_room(self, caller: HTTPConnection, asked: NewRoom) -> tuple[Room, str]:
        address = address_of(caller)
        self._check_password(address, asked.password)
        if not self._rooms.spend(address):
            raise too_busy("Too many rooms have been opened from your network: try again later.")
        try:
            room, token = await self._house.open_room(asked.game, asked.name, asked.phone)
        except Exception:
            self._rooms.refund(address)
            raise
        self._remember(address, room.record.code)
        log.info("Room %s opened from %s", room.record.code, address)
        return room, token

    def _check_password(self, address: str, given: str | None) -> None:
        if not self._password:
            return
        if not given:
            raise Refusal("password_needed", "Opening a room on this server needs its password.")
        if not self._wrong_passwords.spend(address):
            raise too_busy("Too many wrong passwords have come from your network: try again later.")
        if not secrets.compare_digest(hashed(given), hashed(self._password)):
            raise Refusal("wrong_password", "That is not this server's password.")
        self._wrong_passwords.refund(address)

    @asynccontextmanager
    async def visit(self, caller: HTTPConnection, token: str | None) -> AsyncIterator[Room]:
        """The room that the caller's path names, which stays in memory meanwhile."""
        address, code = address_of(caller), as_meant(typed := caller.path_params["code"])
        if self._house.is_node and code != typed and code.isascii() and code:
            raise Misspelt(code)
        room = await self._find(address, code, token)
        self._remember(address, code)
        with self._house.holding(room):
            yield room

    async def _find(self, address: str, code: str, token: str | None) -> Room:
        if (address, code) in self._known:
            try:
                return await self._house.room(code)
            except Refusal:
                self._known.pop((address, code), None)
                raise
        # Paid for in advance, or a thousand guesses at once would all be looked up.
        if self._wrong_codes.spend(address):
            try:
                room = await self._house.room(code)
            except Exception as error:
                if not (isinstance(error, Refusal) and error.code == "no_such_room"):
                    self._wrong_codes.refund(address)
                raise
            self._wrong_codes.refund(address)
            return room
        # A right guess must now look just like a wrong one.
        if token:
            with suppress(Refusal):
                room = await self._house.room(code)
                if holder_of(room.record, hashed(token)):
                    return room
        raise too_busy("Too many wrong codes have come from your network: try again in a minute.")

    def _remember(self, address: str, code: str) -> None:
        self._known[address, code] = None
        self._known.move_to_end((address, code))
        if len(self._known) > MOST_REMEMBERED:
            self._known.popitem(last=False)

    def count_entry(
        self, caller: HTTPConnection, room: Room, token_hash: str | None = None
    ) -> None:
        """Each coming and going is shown to the whole room, so it must not be free."""
        if not self._entries.spend(token_hash or (address_of(caller), room.record.code)):
            raise too_busy("That is too much coming and going: try again in a moment.")

    @contextmanager
    def socket(self, caller: HTTPConnection, room: Room, token_hash: str | None) -> Iterator[None]:
        address, limits = address_of(caller), self._house.services.limits
        self.count_entry(caller, room, token_hash)
        room.presence.check_space(token_hash, limits)
        needed = token_hash is not None and not room.presence.sockets_of(token_hash)
        if self._sockets[address] >= limits.sockets_per_address and not needed:
            raise too_busy("Too many screens are connected from your network: close some.")
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]

"""Who is let in: the password, and what one address may ask for.

An address may be a whole classroom with one pest in it. So what the pest can use up is never
needed by someone who has a token, or by a room that the address is already playing in.
"""

import logging
import secrets
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from ipaddress import IPv6Address, ip_address, ip_network

from cachetools import LRUCache
from msgspec import Struct
from starlette.requests import HTTPConnection

from parlour.engine.refusal import Refusal
from parlour.engine.types import Millis
from parlour.games.registry import game_called
from parlour.rooms.lobby.codes import as_meant
from parlour.rooms.lobby.privacy import is_key
from parlour.rooms.lobby.roles import Right, Role, require, role_of
from parlour.rooms.lobby.tokens import hashed, new_token
from parlour.rooms.record import Record
from parlour.rooms.registry import Registry
from parlour.rooms.room import Room
from parlour.rooms.services.limits import (
    DAY,
    MOST_REMEMBERED,
    SHARES,
    Allowance,
    Complaints,
    SharedAllowance,
    Spender,
)
from parlour.rooms.shelves.contents import check_space
from parlour.rooms.shelves.habits import usual_options
from parlour.rooms.shelves.keys import no_such_shelf, open_shelf
from parlour.server.cookies import shelf_key, tokens_in_cookies
from parlour.server.headers import is_foreign
from parlour.server.messages import KEY_HEADER, NewRoom
from parlour.store.store import Store

log = logging.getLogger(__name__)

LOGGED = ("too_busy", "too_fast", "too_large", "room_spent", "wrong_password", "bad_origin")


class MisspeltCode(Refusal):
    """nginx chooses a node by the code as it is written, so a node takes only one spelling."""

    def __init__(self, meant: str) -> None:
        super().__init__("malformed.code", meant=meant)
        self.meant = meant


def not_invited() -> Refusal:
    return Refusal("not_invited")


def address_of(caller: HTTPConnection) -> str:
    """One IPv6 customer has a whole /64 to choose from."""
    try:
        address = ip_address(caller.client.host.partition("%")[0] if caller.client else "")
    except ValueError:
        return "an unknown address"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((address, 64), strict=False))
    return str(address)


def is_far(caller: HTTPConnection) -> bool:
    """Whether they came by the tunnel's listener. No header or address can say so, or deny it."""
    far: bool = caller.app.state.far
    return far


def bearer_of(caller: HTTPConnection) -> str | None:
    scheme, _, token = caller.headers.get("authorization", "").partition(" ")
    return token if scheme.lower() == "bearer" else None


class Proof(Struct, frozen=True):
    """What a caller shows. Either may be wrong, and one that is sent by hand is tried as both."""

    token: str | None = None
    shelf_key: str | None = None


def proof_of(caller: HTTPConnection, code: str | None = None) -> Proof:
    """For this room, or else the one in the caller's path. A header goes before the cookies."""
    if bearer := bearer_of(caller):
        return Proof(bearer, bearer)
    code = code or as_meant(caller.path_params["code"])
    return Proof(tokens_in_cookies(caller).get(code), shelf_key(caller))


async def token_hash_for(store: Store, record: Record, proof: Proof) -> str | None:
    """A shelf's key stands for the token of its rooms' owner, but takes nobody from their seat."""
    token_hash = hashed(proof.token) if proof.token else None
    holder, owner = record.holder(token_hash), record.person(record.owner)
    if not (proof.shelf_key and owner) or (holder and role_of(record, holder.id) >= Role.PLAYER):
        return token_hash
    owns = await store.shelves.owns(hashed(proof.shelf_key), record.code)
    return owner.token_hash if owns else token_hash


class Visit(Struct, frozen=True):
    room: Room
    token: str | None
    """As it was sent, even if it is not one of the room's. None if a shelf's key has served."""
    token_hash: str | None
    person: int | None
    role: Role


class Admission:
    def __init__(self, registry: Registry, public_url: str | None, password: str | None) -> None:
        limits, clock = registry.services.limits, registry.services.clock
        self._registry = registry
        self._public_url = public_url
        self._password = password
        self._rooms = SharedAllowance(limits.rooms, clock)
        self._shelves = SharedAllowance(limits.shelves, clock)
        self._wrong_codes = Allowance(limits.wrong_codes, clock)
        self._wrong_passwords = SharedAllowance(limits.wrong_passwords, clock)
        self._entries = Allowance(limits.entries, clock)
        self._complaints = Complaints(clock)
        self._sockets: Counter[str] = Counter()
        self._known = LRUCache[tuple[str, str], None](MOST_REMEMBERED)  # addresses and codes
        self._owners = LRUCache[str, dict[str, Millis]](MOST_REMEMBERED)  # hashes, and when seen

    def note(self, caller: HTTPConnection, refusal: Refusal) -> None:
        if refusal.code in LOGGED:
            self._complaints.note(address_of(caller), refusal.reason)

    def check_origin(self, caller: HTTPConnection) -> None:
        if is_foreign(caller.headers, self._public_url):
            raise Refusal("bad_origin")

    def spender(self, caller: HTTPConnection, token_hash: str | None = None) -> Spender:
        """A browser is known by any of its rooms, so opening more gains it nothing."""
        address = address_of(caller)
        tokens = [bearer_of(caller), shelf_key(caller), *tokens_in_cookies(caller).values()]
        held = {token_hash, *map(hashed, filter(None, tokens))}
        return Spender(address, next((o for o in self._owners.get(address, ()) if o in held), None))

    def _note_owner(self, caller: HTTPConnection, token_hash: str) -> None:
        (address, known), now = (
            self.spender(caller, token_hash),
            self._registry.services.clock.now(),
        )
        earlier = self._owners.get(address, {}).items()
        owners = {owner: seen for owner, seen in earlier if now - seen < DAY * 1000}
        if known in owners or len(owners) < SHARES:
            owners[known or token_hash] = now
        self._owners[address] = owners

    async def open_room(self, caller: HTTPConnection, asked: NewRoom) -> tuple[Room, str]:
        address, spender = address_of(caller), self.spender(caller)
        self.check_password(spender, asked.password)
        services, shelf = self._registry.services, None
        if asked.shelf is not None:
            shelf = await open_shelf(services.store, asked.shelf)
            await check_space(services, shelf.id, tables=1)
        if not self._rooms.spend(spender):
            raise Refusal("too_busy.rooms")
        try:
            game = game_called(asked.game)
            options = await usual_options(services.store, shelf.id, game) if shelf else {}
            room, token = await self._registry.open_room(game.id, asked.name, asked.phone, options)
        except Exception:
            self._rooms.refund(spender)
            raise
        if shelf:
            with self._registry.holding(room):
                add = services.store.shelves.add_rooms
                if not await add(shelf.id, hashed(shelf.key), {room.code: None}):
                    raise no_such_shelf()
        self._known[address, room.record.code] = None
        self._note_owner(caller, hashed(token))
        log.info("Room %s opened from %s", room.record.code, address)
        return room, token

    async def new_shelf(self, caller: HTTPConnection, password: str | None) -> str:
        """Its key."""
        spender, services, key = self.spender(caller), self._registry.services, new_token()
        self.check_password(spender, password)
        services.quota.check_disk()
        if not self._shelves.spend(spender):
            raise Refusal("too_busy.shelves")
        await services.store.shelves.create(hashed(key))
        self._note_owner(caller, hashed(key))
        return key

    def check_password(self, spender: Spender, given: str | None) -> None:
        if not self._password:
            return
        if not given:
            raise Refusal("password_needed")
        if not self._wrong_passwords.spend(spender):
            raise Refusal("too_busy.passwords")
        if not secrets.compare_digest(hashed(given), hashed(self._password)):
            raise Refusal("wrong_password")
        self._wrong_passwords.refund(spender)

    @asynccontextmanager
    async def visit(
        self, caller: HTTPConnection, proof: Proof, right: Right, key: str | None = None
    ) -> AsyncIterator[Visit]:
        """The room that the caller's path names, which stays in memory meanwhile."""
        address, code = address_of(caller), as_meant(typed := caller.path_params["code"])
        if self._registry.is_node and code != typed and code.isascii() and code:
            raise MisspeltCode(code)
        key = key or caller.headers.get(KEY_HEADER)
        if is_far(caller):
            proof = Proof(proof.token)  # a shelf's key is for use at home
            room = await self._find_from_afar(code, proof.token, key)
        else:
            room = await self._find(address, code, proof, key)
            self._known[address, code] = None
        with self._registry.holding(room):
            token_hash = await token_hash_for(self._registry.services.store, room.record, proof)
            token = proof.token if proof.token and hashed(proof.token) == token_hash else None
            holder = room.record.holder(token_hash)
            role = room.role_of(person := holder.id if holder else None)
            require(role, right, room.record)
            if token_hash and role is Role.OWNER:
                self._note_owner(caller, token_hash)
            yield Visit(room, token, token_hash, person, role)

    async def _find_from_afar(self, code: str, token: str | None, key: str | None) -> Room:
        """A code opens nothing, and a right one gets the same answer as a wrong one."""
        if code in self._registry.services.far_rooms.codes and (token or key):
            try:
                room = await self._registry.room(code)
            except Refusal as refusal:
                if refusal.code != "no_such_room":
                    raise
            else:
                record = room.record
                if record.private and (is_key(record, key) or record.holder(hashed(token or ""))):
                    return room
        raise not_invited()

    async def far_memberships(self, caller: HTTPConnection) -> set[str]:
        """The codes of the rooms that a far caller may see. There must be one."""
        codes = set()
        for code in tuple(self._registry.services.far_rooms.codes):
            with suppress(Refusal):
                token = proof_of(caller, code).token
                record = (await self._find_from_afar(code, token, None)).record
                if (holder := record.holder(hashed(token or ""))) and holder.is_member:
                    codes.add(code)
        if not codes:
            raise not_invited()
        return codes

    async def _find(self, address: str, code: str, proof: Proof, key: str | None) -> Room:
        if (address, code) in self._known:
            try:
                return await self._registry.room(code)
            except Refusal:
                self._known.pop((address, code), None)
                raise
        # Paid for in advance, or a thousand guesses at once would all be looked up.
        if self._wrong_codes.spend(address):
            try:
                room = await self._registry.room(code)
            except Exception as error:
                if not (isinstance(error, Refusal) and error.code == "no_such_room"):
                    self._wrong_codes.refund(address)
                raise
            self._wrong_codes.refund(address)
            return room
        # A right guess must now look just like a wrong one.
        shelves = self._registry.services.store.shelves
        if proof.shelf_key and await shelves.owns(hashed(proof.shelf_key), code):
            return await self._registry.room(code)
        if proof.token or key:
            with suppress(Refusal):
                room = await self._registry.room(code)
                if room.record.holder(hashed(proof.token or "")) or is_key(room.record, key):
                    return room
        raise Refusal("too_busy.codes")

    def count_entry(
        self,
        caller: HTTPConnection,
        room: Room,
        token_hash: str | None = None,
        invited: bool = False,
    ) -> None:
        """Each coming and going is shown to the whole room, so it must not be free.

        A new key starts a new count, so whoever floods a room is shut out by being removed.
        """
        way_in = (address_of(caller), room.record.code, invited and room.record.key)
        if not self._entries.spend(token_hash or way_in):
            raise Refusal("too_busy.entries")

    @contextmanager
    def socket(self, caller: HTTPConnection, visit: Visit) -> Iterator[None]:
        address, limits = address_of(caller), self._registry.services.limits
        room, token_hash = visit.room, visit.token_hash
        self.count_entry(caller, room, token_hash)
        room.presence.check_space(token_hash, limits)
        needed = token_hash is not None and not room.presence.sockets_of(token_hash)
        if self._sockets[address] >= limits.sockets_per_address and not needed:
            raise Refusal("too_busy.screens")
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]

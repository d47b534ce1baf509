"""The toy game's players, on each of the three servers."""

from abc import abstractmethod

from msgspec import Struct, field, json, msgpack

from parlour.engine.chance import Chance
from testkit.client.http import NAMES, post
from testkit.client.raw_socket import BINARY
from testkit.load.parlour_table import Choice, Fields, ParlourLoadTable
from testkit.load.table import SEATS, LoadTable
from testkit.load.toy_game import HAND, NOWHERE, PLAYERS, QUILT, SQUARES


def any_lay(turn: int, last: int, chance: Chance) -> Fields:
    square = (last + chance.between(1, SQUARES - 1)) % SQUARES
    return {"turn": turn, "card": chance.between(0, HAND - 1), "square": square}


class QuiltOnParlour(ParlourLoadTable):
    game = QUILT.id

    def choose(self, views: list[Fields]) -> Choice:
        turn, last = views[0]["turn"], views[0]["last"]
        return turn % PLAYERS, {"type": "lay", **any_lay(turn, last, self.chance)}

    def public(self, view: Fields) -> object:
        return view["turn"]


class _QuiltOnPeer(LoadTable):
    """It counts the turns itself. A move names its turn, so a wrong count would be refused."""

    def __init__(self, chance: Chance) -> None:
        super().__init__(chance)
        self._turn, self._last = 0, NOWHERE
        self._joined: set[int] = set()
        self._behind: set[int] = set()

    @abstractmethod
    def _send(self, seat: int, lay: Fields) -> None: ...

    def move(self) -> bool:
        self._lay = any_lay(self._turn, self._last, self.chance)
        self._behind = set(SEATS)
        self._send(self._turn % PLAYERS, self._lay)
        return True

    def _has_joined(self, seat: int) -> None:
        self._joined.add(seat)
        self._news.set()

    def _has_seen(self, seat: int) -> None:
        if seat in self._behind:
            self._behind.remove(seat)
            if not self._behind:
                self._turn, self._last = self._turn + 1, self._lay["square"]
                self.settled(True)


class _Numbered(Struct):
    number: int = field(name="_stateID")


class _Update(Struct, array_like=True):
    event: str
    match: str
    state: _Numbered


class QuiltOnBoardgameIo(_QuiltOnPeer):
    """Socket.IO over a WebSocket. A move that is refused is never answered."""

    OPEN, PING, PONG, JOIN, EVENT = b"0", b"2", b"3", b"40/quilt,", b"42/quilt,"
    UPDATE, SYNC = EVENT + b'["update"', EVENT + b'["sync"'
    _update = json.Decoder(_Update)

    async def open(self, port: int) -> None:
        self._match = (await post(port, "/games/quilt/create", numPlayers=PLAYERS))["matchID"]
        self._credentials: list[str] = []
        for seat, name in enumerate(NAMES):
            path = f"/games/quilt/{self._match}/join"
            joined = await post(port, path, playerID=str(seat), playerName=name)
            self._credentials.append(joined["playerCredentials"])
        for socket in self.sockets:
            await socket.connect(port, "/socket.io/?EIO=4&transport=websocket")
        await self._until(lambda: len(self._joined) == PLAYERS)

    def _emit(self, seat: int, *event: object) -> None:
        self.sockets[seat].send(self.EVENT + json.encode(event))

    def _send(self, seat: int, lay: Fields) -> None:
        player = {"playerID": str(seat), "credentials": self._credentials[seat]}
        action = {"type": "MAKE_MOVE", "payload": {"type": "lay", "args": [lay], **player}}
        self._emit(seat, "update", action, self._turn, self._match, str(seat))

    def hear(self, seat: int, message: bytes) -> None:
        if message.startswith(self.UPDATE):
            if self._update.decode(message[len(self.EVENT) :]).state.number > self._turn:
                self._has_seen(seat)
        elif message == self.PING:
            self.sockets[seat].send(self.PONG)
        elif message.startswith(self.OPEN):
            self.sockets[seat].send(self.JOIN)
        elif message.startswith(self.JOIN):
            self._emit(seat, "sync", self._match, str(seat), self._credentials[seat], PLAYERS)
        elif message.startswith(self.SYNC):
            self._has_joined(seat)


class QuiltOnColyseus(_QuiltOnPeer):
    """Only a move that is accepted makes a patch, so patches need not be decoded."""

    JOIN, DATA, STATE, PATCH = 10, 13, 14, 15
    LAY = bytes([DATA]) + msgpack.encode("lay")

    async def open(self, port: int) -> None:
        way_in = "create/quilt"
        for seat in SEATS:
            way_in = await self._join(port, seat, way_in)

    async def _join(self, port: int, seat: int, way_in: str) -> str:
        """Returns the next player's way in."""
        place = await post(port, f"/matchmake/{way_in}")
        path = f"/{place['processId']}/{place['roomId']}?sessionId={place['sessionId']}"
        await self.sockets[seat].connect(port, path)
        await self._until(lambda: seat in self._joined)
        return f"joinById/{place['roomId']}"

    def _send(self, seat: int, lay: Fields) -> None:
        self.sockets[seat].send(self.LAY + msgpack.encode(lay), BINARY)

    def hear(self, seat: int, message: bytes) -> None:
        match message[0]:
            case self.PATCH:
                self._has_seen(seat)
            case self.JOIN:
                self.sockets[seat].send(bytes([self.JOIN]), BINARY)
            case self.STATE:
                self._has_joined(seat)
            case _:
                self.problems["refused"] += 1
                self.settled(False)

"""People in one room of a Site, each on a device of their own."""

import sqlite3
from contextlib import closing
from http.cookiejar import CookieJar, DefaultCookiePolicy

import httpx

from parlour.store.sqlite.store import FILE_NAME
from testkit.device import Device
from testkit.site import PATIENCE

# Moves that are always allowed when offered, and that take a game on to its next mission.
ROUTINE_MOVES = {
    "roll": {},
    "draw": {},
    "switch": {"first": 0, "second": 1},
    "flip": {"place": 0},
    "rotate": {"place": 0, "quarters": 1},
    "pass": {},
    "concede": {},
}
MOST_STEPS = 500


def http_client(url, cookies=False):
    """It keeps no cookies unless asked to, since one client speaks for many people."""
    jar = CookieJar(None if cookies else DefaultCookiePolicy(allowed_domains=()))
    # Plain HTTP, so there are no certificates to spend time loading.
    return httpx.Client(base_url=url, cookies=jar, trust_env=False, verify=False, timeout=PATIENCE)


def bearer(token):
    return {"authorization": f"Bearer {token}"} if token else {}


class Party:
    def __init__(self, site):
        self.site = site
        self.http = http_client(site.url)
        self.code = None
        self.players = []
        self._devices = []

    def close(self):
        for device in self._devices:
            device.close()
        self.http.close()

    def knock(self, name, **fields):
        """Asks for a seat. The first to ask opens the room."""
        if self.code:
            return self.http.post(f"/api/rooms/{self.code}/seats", json={"name": name, **fields})
        reply = self.http.post("/api/rooms", json={"game": "pictureka", "name": name, **fields})
        self.code = reply.json().get("code")
        return reply

    def dial(self, token=None, code=None, **how):
        self._devices.append(Device(self.site.url, code or self.code, token, **how))
        return self._devices[-1]

    def connect(self, token=None, **hello):
        device = self.dial(token)
        assert device.hello(**hello)["type"] == "view"
        return device

    def join(self, name, **fields):
        self.players.append(self.connect(self.knock(name, **fields).json()["token"]))
        return self.players[-1]

    def ask(self, method, path="", by=None, **how):
        """A request about this room, with the token of a Device, or a bare token, or none."""
        headers = {**bearer(getattr(by, "token", by)), **how.pop("headers", {})}
        address = path if path.startswith("/api/") else f"/api/rooms/{self.code}{path}"
        return self.http.request(method, address, headers=headers, **how)

    def key(self, member):
        """What the invitation holds just now."""
        return self.ask("GET", by=member).json()["link"].partition("#")[2] or None

    def start(self, bots=0, **options):
        """Ada, who is the host and goes first, and Bo."""
        ada, bo = self.join("Ada"), self.join("Bo")
        ada.does("set_starter", chair=ada.chair("Ada"))
        ada.does("set_options", options=options)
        ada.does("start", bots=bots)
        return ada, bo

    def restart(self):
        self.site.restart()
        self.http.close()
        self.http = http_client(self.site.url)
        self.players = [self.connect(player.token) for player in self.players]
        return self.players

    @property
    def play(self):
        return self.site.room(self.code).play

    def step(self):
        """Someone makes a routine move, or else time runs on to whatever is due next."""
        for player in self.players:
            for offer in player.look()["play"]["view"]["offers"]:
                if offer["action"] in ROUTINE_MOVES:
                    player.does(
                        offer["action"], seat=offer["seat"], **ROUTINE_MOVES[offer["action"]]
                    )
                    return
        self.site.advance(self.play.next_due - self.site.clock.now())

    def play_until(self, phase):
        for _ in range(MOST_STEPS):
            if self.players[0].phase["type"] == phase:
                return
            self.step()
        raise AssertionError(f"The game never came to {phase}.")

    def race(self):
        """Ada and Bo, at the moment when a blue card is turned up."""
        players = self.start(blue_only=True)
        self.play_until("racing")
        return players

    @property
    def target(self):
        """Where to tap for the card that is up."""
        state = self.play.match.state
        x, y = state.face_up.point(next(state.face_up.spots(state.card.matches)))
        return {"x": x, "y": y}

    def database(self):
        return closing(sqlite3.connect(self.site.folder / FILE_NAME, isolation_level=None))

    def stored(self):
        """Every row that an action can change, read as another program would."""
        with self.database() as db:
            tables = ("rooms", "games", "lines", "receipts")
            return {table: db.execute(f"SELECT * FROM {table}").fetchall() for table in tables}

"""Whatever is sent, the server does not fail, and what it refuses changes nothing."""

import socket
from contextlib import closing
from itertools import count
from urllib.parse import quote

import pytest
from hypothesis import HealthCheck, Phase, example, given, settings
from hypothesis import strategies as st

from parlour.games.registry import GAMES
from parlour.rooms.lobby.requests import Request
from parlour.server import messages as m
from testkit.device import Device
from testkit.shelves import Shelf
from testkit.site import LOOPBACK, PATIENCE
from testkit.sitting import SHOT, Sitting
from tests.server.near_misses import fitting, misspellings, near_misses

_ids = count()


def seeded(examples):
    """One server takes every example, so a failure cannot be shrunk."""
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.explicit, Phase.generate],
        suppress_health_check=list(HealthCheck),
    )


def at(party, moment):
    """Brings the party to a game's phase, and gives its players."""
    game, phase = moment.split()
    if phase == "lobby":
        party.join("Ada").does("choose_game", game=game)
        party.join("Bo")
    elif game == "picture-perfect":
        Sitting(party, auctions=phase == "bidding", people=("Ada", "Bo", "Cy")).until(phase)
    else:
        party.start(blue_only=phase == "racing")
        party.play_until(phase)
    return party.players


def try_on_socket(party, device, text):
    """Sends it, and then an action that is queued behind it and can only be refused."""
    before, fence = (party.stored(), device.look()), f"fence-{next(_ids)}"
    device.send(text.replace("fresh", f"id-{next(_ids)}") if isinstance(text, str) else text)
    device.post("nothing", id=fence)
    answers = []
    while (answer := device.next("done", "refused"))["id"] != fence:
        answers.append(answer)
    assert "server_fault" not in [each.get("error") for each in answers], text
    if all(each["type"] == "refused" for each in answers):
        assert (party.stored(), device.look()) == before, text
    return answers


def acts(actions):
    optional = {"seat": st.integers(-1, 2), "reaction": st.integers(0, 500)}
    needed = {"type": st.just("act"), "id": st.just("fresh"), "action": actions}
    return st.fixed_dictionaries(needed, optional=optional)


def keeps_the_phase(action):
    return action["type"] not in ("end", "leave", "pause", "remove_seat", "start", "choose_game")


@pytest.mark.parametrize(
    "moment",
    [
        *(f"pictureka {phase}" for phase in ("lobby", "bidding", "racing", "searching")),
        *(f"picture-perfect {phase}" for phase in ("lobby", "asking", "bidding", "shooting")),
    ],
)
def test_near_misses_on_the_socket(party, moment):
    players, game = at(party, moment), GAMES[moment.split()[0]]
    options = st.fixed_dictionaries(
        {"type": st.just("set_options"), "options": fitting(game.options_type)}
    )
    requests = fitting(Request).filter(keeps_the_phase) | options
    actions = requests if "lobby" in moment else fitting(game.action_type).filter(keeps_the_phase)
    judged = set()

    @seeded(70)
    @given(st.sampled_from(players), near_misses(acts(actions)))
    def check(device, text):
        judged.update(each.get("error") for each in try_on_socket(party, device, text))

    check()
    assert judged > {"malformed"}, "nothing came near enough to reach the rules"


@pytest.mark.parametrize(
    ("moment", "action"),
    [
        ("pictureka lobby", {"type": "start", "bots": 99}),
        ("pictureka lobby", {"type": "remove_seat", "chair": 99}),
        ("pictureka racing", {"type": "tap", "x": 1, "y": 1, "reach": 0.1, "turn": None}),
        ("pictureka bidding", {"type": "bid", "count": 1}),
        ("picture-perfect asking", {"type": "choose", "picks": [0]}),
        ("picture-perfect bidding", {"type": "bid", "amount": 1}),
        ("picture-perfect shooting", {"type": "aim", "camera": SHOT["camera"]}),
    ],
)
def test_every_odd_number_in_a_move_that_is_awaited(party, moment, action):
    players = at(party, moment)
    act = {"type": "act", "id": "fresh", "action": action, "reaction": 1}
    for text in misspellings(act, ("NaN", "1e308", "-2", str(2**64), "9" * 400)):
        awaited = party.play.match.status.seats if party.play else ()
        try_on_socket(party, players[min(awaited, default=0)], text)
    party.restart()  # whatever was stored can be read again


def test_arbitrary_bytes_and_other_messages_on_the_socket(party, monkeypatch):
    monkeypatch.setattr("parlour.server.socket.connection.PREVIEW_SECONDS", 0)
    ada, *_ = at(party, "picture-perfect shooting")
    query = fitting(GAMES["picture-perfect"].photos.preview.query_type) | st.just(SHOT)
    previews = st.builds(lambda query: {"type": "preview", "id": "fresh", "query": query}, query)

    @seeded(120)
    @given(st.binary() | st.text() | near_misses(previews | fitting(m.Hello | m.Pong)))
    def check(text):
        try_on_socket(party, ada, text)

    check()


def test_nonsense_in_place_of_hello(party, site):
    party.knock("Ada")
    before = party.stored()

    @seeded(60)
    @given(st.just(party.code) | st.text(min_size=1), st.binary() | near_misses(fitting(m.Hello)))
    def check(code, hello):
        with closing(Device(site.url, quote(code.replace("/", "-"), safe=""))) as device:
            device.send(hello)
            assert device.receive().get("error") in (None, "malformed", "bad_token", "no_such_room")

    check()
    assert party.stored() == before


def exchange(site, request):
    """Gives the status."""
    with socket.create_connection((LOOPBACK, site.port), PATIENCE) as line:
        line.sendall(request)
        with line.makefile("rb") as reply:
            status = reply.readline().split()[1]
    return int(status)


ODD_PARTS = ("..", "%00", "%ff", "%ed%a0%80", "%2f", "-1", "%C2%B2", "9" * 5000, "x" * 300 + ".svg")
ODD_HEADERS = (
    *(b"Host", b"Origin", b"Authorization", b"X-Forwarded-For", b"X-Forwarded-Proto"),
    *(b"Range", b"If-Modified-Since", b"Accept-Encoding", b"Upgrade"),
)
ODD_VALUES = (
    *(b"", b"[", b"[::1", b"[1]", b"a:b", b"a:99999", b"\xff", b"Bearer \xff", b"wss", b"x" * 9000),
    *(b"http://[", b"fe80::1%a", b"bytes=" + b"9" * 5000 + b"-", b"1 Jan 99999999999 0:0:0 GMT"),
)


def test_nonsense_on_every_route(party, site):
    Sitting(party)
    shelf = Shelf(party)
    routes = [route.path for route in site.server.config.app.routes] + ["/assets/{name}"]
    script = party.http.get("/").text.split('src="./assets/')[1].split('"')[0]
    right = {"code": party.code, "number": "1", "name": script, "hash": party.play.material}
    right |= {"id": shelf.makes("Week 3"), "game": "pictureka", "seat": "0"}
    odd = st.sampled_from(ODD_PARTS) | st.binary(max_size=9).map(quote)
    parts = st.just({}) | st.dictionaries(st.sampled_from(sorted(right)), odd, max_size=1)
    headers = st.dictionaries(st.sampled_from(ODD_HEADERS), st.sampled_from(ODD_VALUES), max_size=2)
    bodies = near_misses(st.one_of(*map(fitting, (m.NewRoom, m.NewSeat, m.Claim)))).map(str.encode)

    def ask(route, parts, headers, body):
        posted = route.endswith(("rooms", "seats", "claims"))
        line = f"{'POST' if posted else 'GET'} {route.format(**right | parts)} HTTP/1.1".encode()
        key = {b"Authorization": b"Bearer " + shelf.key.encode()} if "/shelf" in route else {}
        fields = {b"Host": b"localhost", b"Content-Length": b"%d" % len(body), **key, **headers}
        head = b"\r\n".join([line, *(b"%s: %s" % field for field in fields.items())])
        before = party.stored()
        status = exchange(site, head + b"\r\n\r\n" + body)
        assert status < 500, (line[:80], headers)
        assert status == 201 or party.stored() == before

    seeded(250)(given(st.sampled_from(routes), parts, headers, bodies | st.binary())(ask))()
    for route in routes:
        for part in ODD_PARTS:
            for name in (name for name in right if name in route):
                ask(route, {name: part}, {}, b"")
    for route in ("/r/{code}", "/assets/{name}", "/api/rooms/{code}/qr.svg", "/healthz/"):
        for name in ODD_HEADERS:
            for value in ODD_VALUES:
                ask(route, {}, {name: value}, b"")


def test_bytes_that_are_not_http(site, caplog):
    @seeded(40)
    @given(st.binary(min_size=1))
    @example(b"\x16\x03\x01\x02\x00\x01")
    @example(b"GET / HTTP/1.1\r\nHost: a\r\nConnection: upgrade\r\nUpgrade: websocket\r\n\r\n")
    def check(sent):
        assert exchange(site, sent + b"\r\n\r\n") == 400

    check()
    assert caplog.text == ""

"""Every route and every action, for every role. The tables here are written out on purpose."""

from contextlib import closing
from functools import partial
from typing import get_args

import pytest
from starlette.routing import Mount

from parlour.games.pictureka.printing import book
from parlour.games.registry import GAMES
from parlour.rooms.lobby.requests import REQUEST_TAGS
from parlour.rooms.play.absence import HOSTLESS
from parlour.server.computer import Computer
from testkit import homework
from testkit.access import comes, goes_away, uploads
from testkit.hosting import greeting, outcome
from testkit.party import Party
from testkit.pictures import photo, zipped
from testkit.shelves import Shelf, computers_shelf
from testkit.site import Site

ROLES = ("visitor", "waiting", "watcher", "player", "deputy", "owner")
NOT_ALLOWED = ("watching", "not_host", "not_owner", "members_only", "room_locked")
ROOM = "/api/rooms/{code}"

# The least role in an open room and in a private one, and what to send.
ROUTES = {
    ("GET", "/"): ("visitor", "visitor"),
    ("GET", "/r/{code}"): ("visitor", "visitor"),
    ("GET", "/r/{code}/games/{number}"): ("visitor", "visitor"),
    ("GET", "/shelf"): ("visitor", "visitor"),
    ("GET", "/shelf/reports/{id}"): ("visitor", "visitor"),
    ("GET", "/shelf/sets/{id}"): ("visitor", "visitor"),
    ("POST", "/api/shelves"): ("visitor", "visitor", {}),
    ("POST", "/api/gifts"): ("visitor", "visitor", {"key": "a guess"}),
    ("POST", "/api/computer/keys"): ("visitor", "visitor", {"ticket": "a guess"}),
    ("DELETE", "/api/shelf/device"): ("visitor", "visitor"),
    ("GET", "/api/catalogue/{id}.svg"): ("visitor", "visitor"),
    ("GET", "/healthz"): ("visitor", "visitor"),
    ("POST", "/api/rooms"): ("visitor", "visitor", {"game": "pictureka", "name": "Zed"}),
    ("POST", "/api/tables"): ("visitor", "visitor", {}),
    ("DELETE", "/api/tables/{code}"): ("visitor", "visitor"),
    ("POST", "/api/prints"): ("visitor", "visitor", {"game": "pictureka"}),
    ("PATCH", ROOM): ("owner", "owner", {"name": "Sunday night"}),
    ("GET", ROOM): ("visitor", "visitor"),
    ("GET", f"{ROOM}/qr.svg"): ("visitor", "watcher"),
    ("GET", f"{ROOM}/network"): ("visitor", "watcher"),
    ("GET", f"{ROOM}/print.pdf"): ("visitor", "watcher"),
    # These two go by a shelf's key alone, and tell each key only of its own shelf.
    ("GET", "/api/dailies/{game}"): ("visitor", "visitor"),
    ("GET", "/api/shelf/solo/{code}/{number}"): ("visitor", "visitor"),
    ("GET", f"{ROOM}/dailies"): ("player", "player"),
    ("PUT", f"{ROOM}/shelf"): ("player", "player", {}),
    ("GET", f"{ROOM}/history"): ("visitor", "watcher"),
    ("GET", f"{ROOM}/games/{{number}}"): ("visitor", "watcher"),
    ("GET", f"{ROOM}/games/{{number}}/{{name}}"): ("visitor", "watcher"),
    ("DELETE", f"{ROOM}/games/{{number}}/drawings/{{seat}}"): ("owner", "owner"),
    ("GET", "/api/materials/{hash}/{name}"): ("visitor", "watcher"),
    ("POST", f"{ROOM}/links"): ("player", "player", {}),
    ("POST", f"{ROOM}/links?owner"): ("owner", "owner", {"owner": True}),
    ("POST", f"{ROOM}/devices"): ("visitor", "visitor", {"key": "a guess"}),
    ("GET", f"{ROOM}/tunnel"): ("owner", "owner"),
    ("POST", f"{ROOM}/tunnel"): ("owner", "owner", {}),
    ("DELETE", f"{ROOM}/tunnel"): ("owner", "owner"),
    ("GET", f"{ROOM}/packs"): ("owner", "owner"),
    ("GET", f"{ROOM}/pictures?pack=uploaded"): ("owner", "owner"),
    ("GET", f"{ROOM}/pictures/image?pack=uploaded&file=secret-ida.jpg"): ("owner", "owner"),
    ("GET", f"{ROOM}/words"): ("owner", "owner"),
    ("GET", f"{ROOM}/words/image?id=owl"): ("owner", "owner"),
    ("POST", f"{ROOM}/words/readings"): ("owner", "owner", {"words": "owl"}),
    ("GET", f"{ROOM}/words/catalogue?q=owl"): ("owner", "owner"),
    ("PATCH", f"{ROOM}/pictures"): ("owner", "owner", {"file": "secret-ida.jpg", "name": "I"}),
    ("DELETE", f"{ROOM}/pictures"): ("owner", "owner"),
    # The rest change who is who, so they come last.
    ("POST", f"{ROOM}/claims"): ("visitor", "visitor", {"name": "Nobody"}),
    ("POST", f"{ROOM}/watchers"): ("visitor", "visitor", {}),
    ("POST", f"{ROOM}/seats"): ("visitor", "visitor", {"name": "Zed"}),
    ("POST", f"{ROOM}/pictures?file=new.jpg"): ("owner", "owner", photo(9)),
    ("DELETE", ROOM): ("owner", "owner"),
}

# Only a shelf's own key opens these, and no role in a room does. Those without {id} are about
# whichever shelf the key opens.
SET = "/api/shelf/sets/{id}"
REPORT = "/api/shelf/reports/{id}"
SHELF_ROUTES = {
    ("GET", "/api/shelf"): None,
    ("PUT", "/api/shelf/device"): None,
    ("GET", "/api/shelf/link"): None,
    ("GET", "/api/shelf/export"): None,
    ("POST", "/api/shelf/import"): zipped({"new.jpg": photo(8)}),
    ("POST", "/api/shelf/tables"): {},
    ("POST", "/api/shelf/moves"): {"key": "a guess"},
    ("POST", "/api/shelf/gifts"): {"key": "a guess"},
    ("POST", "/api/shelf/sets"): {"name": "New", "language": "en"},
    ("POST", "/api/shelf/readings"): {"words": "owl"},
    ("GET", "/api/shelf/catalogue?q=owl"): None,
    ("POST", f"{SET}/words"): {"words": "owl"},
    ("PATCH", f"{SET}/words/{{number}}"): {"word": "fox"},
    ("DELETE", f"{SET}/words/{{number}}"): None,
    ("GET", "/api/shelf/reports"): None,
    ("GET", REPORT): None,
    ("GET", f"{REPORT}.csv"): None,
    ("DELETE", REPORT): None,
    ("GET", SET): None,
    ("PATCH", SET): {"name": "Ours"},
    ("GET", f"{SET}/export"): None,
    ("POST", f"{SET}/copies"): {},
    ("PUT", f"{SET}/gift"): None,
    ("DELETE", f"{SET}/gift"): None,
    ("GET", f"{SET}/pictures"): None,
    ("GET", f"{SET}/pictures/image?file=secret-ida.jpg"): None,
    ("POST", f"{SET}/pictures?file=new.jpg"): photo(9),
    ("PATCH", f"{SET}/pictures"): {"file": "secret-ida.jpg", "name": "I"},
    ("DELETE", f"{SET}/pictures"): None,
    ("DELETE", SET): None,
    ("POST", "/api/shelf/key"): None,
}

# Only the key of the computer's owner opens these, and this is what it is told.
COMPUTER_ROUTES = {
    ("GET", "/api/computer"): 200,
    ("GET", "/api/computer/backup"): 200,
    ("POST", "/api/computer/restores"): "bad_backup",
    ("POST", "/api/computer/replaced/{name}/restores"): "bad_backup",
    ("DELETE", "/api/computer/replaced/{name}"): 204,
    ("POST", "/api/computer/shelves/{id}/links"): 201,
    ("DELETE", "/api/computer/shelves/{id}"): 204,
}

# Ada owns the room, Bo is her deputy, Cy plays, and Di is the one whom things are done to.
ACTIONS = [
    ("waiting", "leave", {}),
    ("watcher", "add_player", {"name": "Zed"}),
    ("player", "set_starter", {"chair": "Di"}),
    ("player", "sign_out_others", {}),
    ("player", "pause", {}),
    ("player", "resume", {}),
    ("player", "still_here", {}),
    ("player", "call_stand_in", {"chair": "Di"}),
    ("player", "rename", {"chair": "own", "name": "Zed"}),
    ("player", "remove_seat", {"chair": "own"}),
    ("player", "choose_animal", {"chair": "own", "animal": 9}),
    ("deputy", "choose_animal", {"chair": "Di", "animal": 9}),
    ("owner", "choose_animal", {"chair": "Ada", "animal": 9}),
    ("deputy", "rename", {"chair": "Di", "name": "Zed"}),
    ("deputy", "remove_seat", {"chair": "Di"}),
    ("deputy", "remove_person", {"person": "Di"}),
    ("deputy", "clear_away", {}),
    ("deputy", "let_in", {}),
    ("deputy", "hand_over", {"chair": "Di", "allow": True}),
    ("deputy", "reopen", {}),
    ("deputy", "lock", {"locked": True}),
    ("deputy", "set_private", {"private": True}),
    ("deputy", "add_bot", {}),
    ("deputy", "set_level", {"chair": "Di", "level": "easy"}),
    ("deputy", "set_handicap", {"chair": "Di", "handicap": {"more_time": True}}),
    ("deputy", "allow_names", {"typed": False}),
    ("deputy", "allow_cheers", {"allowed": False}),
    ("deputy", "reorder", {"chairs": []}),
    ("deputy", "set_options", {"options": {"hints": False, "host_leads": False}}),
    ("deputy", "choose_game", {"game": "picture-perfect"}),
    ("deputy", "to_lobby", {}),
    ("deputy", "start", {}),
    ("owner", "rename", {"chair": "Ada", "name": "Zed"}),
    ("owner", "remove_seat", {"chair": "Ada"}),
    ("owner", "remove_person", {"person": "Ada"}),
    ("owner", "set_handicap", {"chair": "Ada", "handicap": {"more_time": True}}),
    ("owner", "hand_over", {"chair": "Ada", "allow": True}),
    ("owner", "lock", {"locked": False}),
    ("owner", "set_private", {"private": False}),
    ("owner", "set_options", {"options": {"pack": "uploaded"}}),
    ("owner", "set_options", {"options": {"targets": ["owl"]}}),
    ("owner", "set_options", {"options": {"host_leads": True}}),
    ("owner", "expect_pictures", {"coming": True}),
    ("owner", "make_owner", {"chair": "Di"}),
]


def cast(party, private, before=lambda ada: None):
    """A device for each role but the owner, who has gone away, and whose token this has."""
    ada, bo, cy, _ = (party.join(name) for name in ("Ada", "Bo", "Cy", "Di"))
    if private:
        ada.does("set_private", private=True)
    before(ada)
    key = party.key(ada)
    devices = {
        "waiting": comes(party, "claims", chair=ada.chair("Di")),
        "watcher": comes(party, "watchers", key=key),
        "player": cy,
        "deputy": bo,
    }
    goes_away(party, ada)
    party.site.advance(HOSTLESS)
    assert bo.look()["host"]
    return devices, ada.token


def is_allowed(role, least):
    return ROLES.index(role) >= ROLES.index(least)


def test_the_tables_have_every_route_and_action(party, site):
    routes = [each for each in site.server.config.app.routes if not isinstance(each, Mount)]
    served = {(m, r.path) for r in routes for m in getattr(r, "methods", ["WS"]) if m != "HEAD"}
    listed = {(method, path.partition("?")[0]) for method, path in ROUTES | SHELF_ROUTES}
    listed |= set(COMPUTER_ROUTES)
    listed |= set(homework.ROUTES)  # which test_homework_roles.py walks
    assert served == listed | {("WS", f"{ROOM}/socket")}
    assert {action for _, action, _ in ACTIONS} == set(REQUEST_TAGS)


@pytest.mark.parametrize(
    ("private", "by_key"),
    [(False, False), (True, False), (True, True)],
    ids=["open", "private", "shelf"],
)
def test_every_route_for_every_role(party, site, private, by_key, monkeypatch):
    monkeypatch.setattr(book, "make_book", lambda order: book.Book(b"%PDF", []))
    site.materials._drawn = True

    def plays_a_game(ada):
        if private:
            uploads(party, ada)
        ada.does("set_options", options={"density": "light"})
        ada.does("start")
        ada.does("end", seat=-1)

    devices, owner = cast(party, private, plays_a_game)
    with closing(Party(site)) as others:
        elsewhere = others.knock("Eve").json()["token"]
    tokens = [("visitor", None), ("visitor", elsewhere), ("visitor", party.key(owner))]
    tokens += [("visitor", Shelf(party).key), *((r, each.token) for r, each in devices.items())]
    if by_key:
        owner = Shelf(party).adopts(owner).key
    tokens.append(("owner", owner))
    names = {
        "id": "a",
        "game": "pictureka",
        "code": party.code,
        "number": 1,
        "seat": 1,
        "hash": party.play.material,
        "name": "tile-1a.webp",
    }

    for role, token in tokens:
        expected = "view" if token == owner or role != "visitor" else "bad_token"
        if token is None:
            expected = "members_only" if private else "view"
        if token != owner:  # or the deputy would step down
            assert greeting(party.dial(token)) == expected, role

    for (method, path), (*least, body) in ((r, (*row, None)[:3]) for r, row in ROUTES.items()):
        how = {"content" if isinstance(body, bytes) else "json": body}
        for role, token in tokens:
            headers = {"authorization": f"Bearer {token}"} if token else {}
            reply = party.http.request(method, path.format(**names), headers=headers, **how)
            refused = outcome(reply) in NOT_ALLOWED
            assert refused != is_allowed(role, least[private]), (method, path, role, reply.text)
            assert reply.status_code == 403 if refused else reply.status_code < 500
    assert outcome(party.ask("GET")) == "no_such_room"


def test_every_shelf_route_for_every_role_and_for_another_shelfs_key(party):
    def gives_a_lesson(ada):
        uploads(party, ada)
        ada.does("choose_game", game="lesson")
        ada.does("set_options", options={"pack": "uploaded"})
        ada.does("start")
        ada.does("end", seat=-1)
        ada.does("choose_game", game="pictureka")

    devices, owner = cast(party, True, gives_a_lesson)
    shelf, other = Shelf(party).adopts(owner), Shelf(party)
    (photos,), report = shelf.sets, f"{party.code}-1"
    strangers = [None, party.key(owner), owner, *(device.token for device in devices.values())]
    for (method, path), body in SHELF_ROUTES.items():
        how = {"content" if isinstance(body, bytes) else "json": body}
        id, missing = (
            (report, "no_such_report") if REPORT in path else (photos["id"], "no_such_set")
        )
        ask = partial(party.ask, method, path.format(id=id, number=1), **how)
        before = shelf.view
        assert {outcome(ask(token)) for token in strangers} == {"no_such_shelf"}, path
        theirs = ask(other.key)
        assert (outcome(theirs) == missing) == ("{id}" in path), (method, path)
        assert photos["id"].encode() not in theirs.content
        assert report.encode() not in theirs.content
        assert shelf.view == before
        assert ask(shelf.key).is_success != (body == {"key": "a guess"}), (method, path)


def test_every_route_of_the_computer_for_every_role_and_key(tmp_path):
    """All of them call from loopback, as a tunnel's guests do."""
    (tmp_path / "replaced").mkdir()
    (tmp_path / "replaced/old.sqlite3").touch()
    with Site(tmp_path, computer=Computer(tmp_path)) as site, closing(Party(site)) as party:
        devices, owner = cast(party, private=True)
        other, mine = Shelf(party).adopts(owner), computers_shelf(party)
        linked = mine.gets("/link")["link"].partition("#key=")[2]
        strangers = [
            None,
            owner,
            other.key,
            linked,
            site.server.config.app.state.computer.new_ticket(),
        ]
        strangers += [device.token for device in devices.values()]
        names = {"id": other.view["id"], "name": "old"}
        for (method, path), answer in COMPUTER_ROUTES.items():
            ask = partial(party.ask, method, path.format(**names))
            assert {outcome(ask(token)) for token in strangers} == {"not_computers_owner"}, path
            foreign = {"authorization": f"Bearer {mine.key}", "origin": "https://elsewhere.test"}
            reply = party.http.request(method, path.format(**names), headers=foreign)
            assert outcome(reply) == "bad_origin", path
            assert outcome(ask(mine.key)) == answer, path


def filled_in(fields, seats, own):
    def meant(name):
        return seats.get(own if name == "own" else name, seats["Di"])

    return {k: meant(v)[k] if k in ("chair", "person") else v for k, v in fields.items()}


@pytest.mark.parametrize("private", [False, True], ids=["open", "private"])
def test_every_lobby_action_for_every_role(tmp_path, private):
    """Each role that is refused changes nothing, and then the least that may is not refused."""
    with Site(tmp_path) as site:
        for least, action, fields in ACTIONS:
            with closing(Party(site)) as party:
                devices, owner = cast(party, private)
                seats = {seat["name"]: seat for seat in devices["player"].look()["seats"]}
                own = {"player": "Cy", "deputy": "Bo", "owner": "Ada"}
                before = party.stored()
                for role in ROLES[private : ROLES.index(least) + 1]:
                    token = owner if role == "owner" else None
                    device = devices.get(role) or party.connect(token)
                    answer = device.tries(action, **filled_in(fields, seats, own.get(role)))
                    assert (answer in NOT_ALLOWED) == (role != least), (action, fields, role)
                    assert role == least or party.stored() == before


def test_a_higher_role_may_do_what_a_lower_one_may(party):
    devices, owner = cast(party, private=True)
    for device in (devices["deputy"], party.connect(owner)):
        device.does("set_starter", chair=device.chair("Di"))
        device.does("sign_out_others")
    for action, fields in [("add_bot", {}), ("lock", {"locked": True}), ("clear_away", {})]:
        device.does(action, **fields)


# A class has no deputy, so tests/games/lesson/test_in_a_room.py tries its moves.
@pytest.mark.parametrize("game", [id for id in GAMES if not GAMES[id].only_for_classes])
def test_every_move_for_every_role(tmp_path, game):
    def starts(ada):
        ada.does("choose_game", game=game)
        ada.does("start")

    with Site(tmp_path) as site, closing(Party(site)) as party:
        devices, owner = cast(party, False, starts)
        tab = party.connect(devices["deputy"].token, watching=True)
        before = party.stored()
        for kind in get_args(GAMES[game].action_type):
            for device in (party.connect(), devices["waiting"], devices["watcher"], tab):
                for seat in (None, 0, -1):
                    assert device.tries(kind.__struct_config__.tag, seat=seat) == "watching"
        assert devices["player"].tries("end", seat=-1) == "not_your_seat"
        assert devices["deputy"].tries("pass", seat=0) == "not_your_seat"
        assert party.stored() == before
        devices["deputy"].does("end", seat=-1)
        party.connect(owner).does("start")

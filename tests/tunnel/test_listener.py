"""Whom the tunnel's listener lets in, and to what."""

from contextlib import closing
from dataclasses import replace

import pytest
from starlette.routing import Route
from websockets.exceptions import InvalidStatus

from parlour.rooms.services.limits import Rate
from parlour.server.far import far_routes
from testkit.access import link_key, token_from
from testkit.hosting import forwarded, greeting, outcome
from testkit.limits import LIFTED
from testkit.materials import ReadyMaterials
from testkit.party import Party, bearer, http_client
from testkit.shelves import Shelf
from testkit.tunnel.stand_in import Afar
from tests.tunnel.steps import invites

ROOM = "/api/rooms/{code}"
# Written out on purpose. The pages are the same for everyone, and hold nothing of any room.
PAGES = {("GET", "/"), ("GET", "/r/{code}"), ("GET", "/r/{code}/games/{number}")}
WITH_THE_KEY = {
    ("GET", ROOM): None,
    ("POST", f"{ROOM}/seats"): {"name": "Zed"},
    ("POST", f"{ROOM}/watchers"): {},
    ("POST", f"{ROOM}/claims"): {"name": "Nobody"},
    ("POST", f"{ROOM}/devices"): {"key": "a guess"},
}
FOR_MEMBERS = {
    ("GET", f"{ROOM}/qr.svg"): None,
    ("GET", f"{ROOM}/print.pdf"): None,
    ("GET", f"{ROOM}/history"): None,
    ("GET", f"{ROOM}/games/{{number}}"): None,
    ("GET", f"{ROOM}/games/{{number}}/{{name}}"): None,
    ("GET", "/api/materials/{hash}/{name}"): None,
    ("POST", f"{ROOM}/links"): {},
}


@pytest.fixture
def party(hosted, stand_in):
    return hosted(far_away=stand_in.settings(), materials=ReadyMaterials(drawn=True))


def test_every_route_of_the_app_from_afar(party, stand_in, request):
    ada, _ = party.start(density="light")
    ada.does("end", seat=-1)
    afar = Afar(stand_in, invites(party, ada))
    listener = http_client(stand_in.runs[0][1])
    request.addfinalizer(listener.close)
    shelf = Shelf(party).adopts(ada.token)
    with closing(Party(party.site)) as others:
        eve = others.join("Eve")
        eve.does("set_private", private=True)
        elsewhere = [(others.code, eve.token), (others.code, others.key(eve))]
        open_room = Party(party.site)
        with closing(open_room):
            elsewhere += [(None, open_room.knock("Flo").json()["token"])]
            elsewhere += [(open_room.code, None), (open_room.code, elsewhere[-1][1])]
    strangers = [(None, None), ("ZZZZ", afar.key), (None, "a guess"), (None, shelf.key), *elsewhere]
    names = {"id": "a", "game": "pictureka", "number": 1, "seat": 1, "name": "tile-1a.webp"}
    names["hash"] = party.play.material
    routes = [each for each in party.site.server.config.app.routes if isinstance(each, Route)]
    walked = {(method, each.path) for each in routes for method in each.methods - {"HEAD"}}
    bodies = WITH_THE_KEY | FOR_MEMBERS
    assert walked > PAGES | bodies.keys()

    def ask(route, code=None, token=None, key=None):
        path = route[1].format(code=code or party.code, **names)
        headers = bearer(token) | ({"x-parlour-key": key} if key else {})
        return listener.request(route[0], path, json=bodies.get(route), headers=headers)

    stored = party.stored()
    for route in walked - PAGES:
        if route in bodies:
            answers = {ask(route, code, secret, secret).text for code, secret in strangers}
            assert len(answers) == 1, route
            assert "not_invited" in answers.pop(), route
            continue
        for token in (None, ada.token, shelf.key):
            reply = ask(route, token=token, key=afar.key)
            if route[1].startswith("/api/"):
                assert outcome(reply) in ("not_from_afar", "bad_request"), route
            else:
                assert (reply.status_code, reply.content) == (307, b""), route
    for route in FOR_MEMBERS:
        assert ask(route, key=afar.key).status_code == 403, route
    assert party.stored() == stored

    gran = afar.takes_seat("Gran")
    for route in PAGES:
        assert "<html data-far" in ask(route).text
    for route in WITH_THE_KEY:
        assert outcome(ask(route, key=afar.key)) in (200, 201, "bad_link"), route
    for route in FOR_MEMBERS.keys() - {("GET", f"{ROOM}/print.pdf")}:
        reply = ask(route, token=gran)
        assert outcome(reply) in (200, 201, "not_found"), route
        assert "public" not in reply.headers["cache-control"]
    assert outcome(afar.ask("GET", "/print.pdf?paper=papyrus", gran)) == "bad_option"
    for code, secret in strangers:
        with closing(afar.dial(secret, code)) as device:
            assert greeting(device) == "not_invited"
    with pytest.raises(InvalidStatus):
        afar.dial(gran, f"{party.code}/other")


def test_a_new_route_or_method_is_not_served_until_it_is_listed():
    new = [Route("/api/new", print), Route(ROOM, print, methods=["GET", "PUT"])]
    known = Route(ROOM, print, methods=["GET"])
    assert far_routes([*new, known]) == [known]


def test_a_far_member_gets_no_board_of_a_room_that_is_only_for_home(party, stand_in):
    with closing(Party(party.site)) as others:
        eve, _ = others.start(density="light")
        eve.does("set_private", private=True)
        board = f"/api/materials/{others.play.material}/tile-1a.webp"
    afar = Afar(stand_in, invites(party, party.join("Ada")))
    prefix = f"parlour{afar.host.partition(':')[2]}-"
    both = f"{prefix}{party.code}={afar.takes_seat('Gran')}; {prefix}{others.code}={eve.token}"
    assert outcome(afar.ask("GET", whole=board, headers={"cookie": both})) == "members_only"
    assert outcome(party.ask("GET", board, eve)) == 200


def test_each_side_has_its_own_address_and_lasting_links_are_never_the_tunnels(hosted, stand_in):
    party = hosted(far_away=stand_in.settings(), bound_to="0.0.0.0")
    ada, bo = party.join("Ada"), party.join("Bo")
    before = party.ask("GET", by=bo).json()["link"]
    link = invites(party, ada)
    afar = Afar(stand_in, link)
    assert (ada.look()["private"], bo.look()["member"], bo.look()["tunnel"]) == (True, True, None)
    assert party.ask("GET", by=bo).json()["link"] == f"{before}#{afar.key}"

    seated = afar.ask("POST", "/seats", json={"name": "Gran", "key": afar.key})
    assert "Secure" in seated.headers["set-cookie"]
    info = afar.ask("GET", by=seated.json()["token"]).json()
    assert (info["link"], info["other_links"], bo.names) == (link, [], ["Ada", "Bo", "Gran"])

    shelf, home = Shelf(party), before.partition("/r/")[0]
    words = {"name": "Pets", "language": "en", "words": "dog\ncat\nowl\nfox"}
    pets = party.ask("POST", "/api/shelf/sets", shelf.key, json=words).json()["id"]
    for method, path in (
        ("GET", "/api/shelf/link"),
        ("PUT", f"/api/shelf/sets/{pets}/gift"),
        ("POST", f"/api/shelf/sets/{pets}/homework"),
    ):
        assert party.ask(method, path, shelf.key, json={}).json()["link"].startswith(f"{home}/")


def test_a_far_player_can_move_to_another_device(party, stand_in):
    ada = party.join("Ada")
    afar = Afar(stand_in, invites(party, ada))
    link = afar.ask("POST", "/links", afar.takes_seat("Gran"), json={}).json()["link"]
    key, invitation = link.removeprefix(f"https://{afar.host}/r/{afar.code}#device=").split("&")
    headers = {"x-parlour-key": invitation}
    tablet = afar.ask("POST", "/devices", json={"key": key}, headers=headers).json()["token"]
    assert afar.ask("GET", by=tablet).json()["role"] == "player"
    at_home = {"key": link_key(party, ada, owner=True)}
    assert outcome(afar.ask("POST", "/devices", json=at_home)) == "not_invited"


def test_whoever_is_removed_is_out_with_both_token_and_link(party, stand_in):
    ada = party.join("Ada")
    afar = Afar(stand_in, invites(party, ada))
    pest = afar.takes_seat("Pest")
    ada.does("remove_seat", chair=ada.chair("Pest"))
    again = afar.ask("POST", "/seats", pest, json={"name": "Pest", "key": afar.key})
    assert outcome(again) == "not_invited"


def test_limits_count_each_far_caller_by_their_own_address(hosted, stand_in):
    party = hosted(far_away=stand_in.settings(), limits=replace(LIFTED, entries=Rate(3, 3600)))
    link = invites(party, party.join("Ada"))
    pest, gran = Afar(stand_in, link, "127.0.0.2"), Afar(stand_in, link, "127.0.0.3")
    body = {"key": pest.key}
    posing = (forwarded(f"203.0.113.{number}") for number in range(4))
    answers = [outcome(pest.ask("POST", "/watchers", json=body, headers=each)) for each in posing]
    assert answers == [201, 201, 201, "too_busy"]
    assert gran.takes_seat("Gran")
    assert token_from(party, "watchers", **body)


def test_it_is_the_listener_that_makes_a_caller_far_and_no_header(party, stand_in):
    invites(party, party.join("Ada"))
    ((_, url),) = stand_in.runs
    assert url.startswith("http://127.0.0.1:")
    with http_client(url) as direct:
        assert outcome(direct.get(f"/api/rooms/{party.code}")) == "not_invited"
    at_home = party.ask("GET", headers={"cf-connecting-ip": "203.0.113.1"})
    assert outcome(at_home) == 200

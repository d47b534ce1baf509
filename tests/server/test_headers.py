"""What browsers are told to allow, and which pages may use the server."""

import pytest

from parlour.server.routes.pages import CLIENT
from testkit.hosting import greeting, outcome


def policy(reply):
    directives = map(str.split, reply.headers["content-security-policy"].split(";"))
    return {name: set(sources) for name, *sources in directives}


def test_the_page_may_use_only_its_own_files_and_socket(party, site):
    own, host = {"'self'"}, f"127.0.0.1:{site.port}"
    assert policy(party.http.get("/r/name.svg")) == {
        **dict.fromkeys(("default-src", "frame-ancestors"), {"'none'"}),  # noqa: RUF024
        **dict.fromkeys(("script-src", "style-src", "font-src", "base-uri", "form-action"), own),
        "img-src": {"'self'", "data:"},
        "connect-src": {"'self'", f"ws://{host}", f"wss://{host}"},
    }


def test_every_answer_has_the_headers_even_a_fault(party, site, monkeypatch, caplog):
    script = next(CLIENT.glob("assets/*.js")).name
    paths = ("/", f"/assets/{script}", "/healthz", "/healthz/", "/api/nothing", "/api/rooms")
    replies = list(map(party.http.get, paths))
    monkeypatch.setattr(site.registry, "room", None)
    replies.append(party.http.get("/api/rooms/BBBB"))
    assert [reply.status_code for reply in replies] == [200, 200, 200, 307, 404, 405, 500]
    for reply in replies:
        assert policy(reply)["default-src"] == {"'none'"}
        assert reply.headers["x-content-type-options"] == "nosniff"
        assert reply.headers["x-frame-options"] == "DENY"
        assert reply.headers["referrer-policy"] == "same-origin"
        assert "server" not in reply.headers
    site.stop()
    caplog.clear()


def test_a_picture_may_style_itself_but_run_nothing(party):
    party.knock("Ada")
    allowed = policy(party.http.get(f"/api/rooms/{party.code}/qr.svg"))
    assert (allowed["style-src"], allowed["default-src"]) == ({"'unsafe-inline'"}, {"'none'"})
    assert "script-src" not in allowed


@pytest.mark.parametrize("host", ["a.test; script-src *", "[::1]:8920"])
def test_a_host_that_a_policy_cannot_name_is_left_out(party, host):
    allowed = policy(party.http.get("/", headers={"host": host}))
    assert allowed["connect-src"] == allowed["script-src"] == {"'self'"}


def test_only_the_sites_own_pages_may_post_or_open_a_socket(hosted):
    party = hosted(public_url="https://Tunnel.test:443/den")
    party.knock("Ada")
    own = party.site.url
    foreign = ("null", "", "http://127.0.0.1:1", f"{own}.evil.test", "https://tunnel.test:8443")
    for origin in (own, "https://tunnel.test", *foreign):
        seats = f"/api/rooms/{party.code}/seats"
        posted = party.http.post(seats, json={"name": "Bo"}, headers={"origin": origin})
        answers = outcome(posted), greeting(party.dial(origin=origin))
        assert answers == (("bad_origin",) * 2 if origin in foreign else (201, "view")), origin
    assert "wss://tunnel.test:443" in policy(party.http.get("/"))["connect-src"]

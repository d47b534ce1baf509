from urllib.parse import urljoin

import pytest

SITE = "https://games.example.org/parlour"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("/r/RMFP/", "/r/RMFP"),
        ("/r/RMFP/?screen", "/r/RMFP?screen"),
        ("/r/RMFP/games/2/", "/r/RMFP/games/2"),
        ("/api/rooms/RMFP/", "/api/rooms/RMFP"),
        ("/RMFP", "/r/RMFP"),
        ("/rm-fp?watch", "/r/RMFP?watch"),
        ("/R/RMFP", "/r/RMFP"),
        ("/r/RMFP/games", "/r/RMFP"),
        ("/r", "/"),
        ("/home", "/"),
        ("/index.html", "/"),
        ("/a/b%2Fc/d", "/"),
        ("/%2Fexample.com/", "/example.com"),
        ("/https:example.com/", "/https%3Aexample.com"),
    ],
)
def test_a_mistyped_address_leads_somewhere_within_the_sub_path(party, typed, meant):
    reply = party.http.get(typed, headers={"accept": "text/html"})
    assert reply.status_code == 307
    assert urljoin(SITE + typed, reply.headers["location"]) == SITE + meant


def test_a_program_is_told_that_there_is_nothing(party):
    for method, path in [("GET", "/api/nothing"), ("GET", "/robots.txt"), ("POST", "/RMFP")]:
        reply = party.http.request(method, path)
        assert (reply.status_code, reply.json()["error"]) == (404, "not_found")

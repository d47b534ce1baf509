"""A lost token is a small thing."""

import json
import re
from contextlib import closing
from http.cookies import SimpleCookie

import pytest

from parlour.server import cookies
from testkit.access import comes, goes_away, link_key, uploads, why_ended
from testkit.command import run
from testkit.hosting import greeting, outcome
from testkit.party import Party, http_client
from testkit.shelves import Shelf
from testkit.stores import flags_for


def mine(device):
    return [seat["name"] for seat in device.look()["seats"] if seat["mine"]]


def cookie_in(reply):
    (cookie,) = SimpleCookie(reply.headers["set-cookie"]).values()
    return cookie


def test_a_cookie_alone_gets_an_owner_back_in_but_not_from_another_site(party, site):
    cookie = cookie_in(party.knock("Ada"))
    assert (cookie["httponly"], cookie["samesite"], cookie["path"]) == (True, "strict", "/api")
    assert int(cookie["max-age"]) > 365 * 86_400
    assert str(site.port) in cookie.key
    sent = {"cookie": f"{cookie.key}={cookie.value}"}
    ada = party.dial(additional_headers=sent)
    ada.hello(cookie=True)
    ada.does("set_private", private=True)
    assert party.ask("GET", headers=sent).json()["role"] == "owner"
    assert greeting(party.dial(additional_headers=sent)) == "members_only"  # a program's spectator

    next_door = f"http://127.0.0.1:{site.port + 1}"
    assert outcome(party.ask("DELETE", headers={**sent, "origin": next_door})) == "bad_origin"
    foreign = party.dial(additional_headers=sent, origin=next_door)
    assert foreign.hello(cookie=True)["error"] == "bad_origin"
    other_port = {"cookie": f"{cookie.key.replace(str(site.port), '1')}={cookie.value}"}
    assert party.ask("GET", headers=other_port).json()["role"] == "visitor"


@pytest.mark.parametrize(
    ("headers", "path", "secure"),
    [
        ({"host": "games.test", "x-forwarded-proto": "https"}, "/parlour/api", True),
        ({}, "/api", ""),
        ({"x-parlour-base": "/a/b/"}, "/a/b/api", ""),
        ({"x-parlour-base": "/; Domain=test/"}, "/api", ""),
    ],
)
def test_a_cookie_is_for_the_sites_own_path(hosted, headers, path, secure):
    party = hosted(public_url="https://games.test/parlour")
    asked = {"game": "pictureka", "name": "Ada"}
    cookie = cookie_in(party.http.post("/api/rooms", json=asked, headers=headers))
    assert (cookie["path"], cookie["secure"], cookie["domain"]) == (path, secure, "")


def test_a_browser_keeps_so_many_rooms_and_a_private_one_longest(party, site, monkeypatch):
    monkeypatch.setattr(cookies, "MOST_ROOMS", 3)
    with http_client(site.url, cookies=True) as browser:
        party.http.close()
        party.http = browser
        party.join("Ada").does("set_private", private=True)
        party.ask("GET")
        for _ in range(6):
            browser.post("/api/rooms", json={"game": "pictureka", "name": "Ada"})
        assert (len(browser.cookies), party.ask("GET").json()["role"]) == (3, "owner")


@pytest.mark.parametrize("moment", ["lobby", "game", "end"])
def test_a_seat_is_asked_for_at_any_time_even_in_a_locked_room(party, moment):
    ada, ben = party.join("Ada"), party.join("Ben")
    if moment != "lobby":
        ada.does("start")
    if moment == "end":
        ada.does("end", seat=-1)
    ada.does("lock", locked=True)
    new, wrong = comes(party, "claims", name=" ben"), comes(party, "claims", name="Zed")
    assert {**new.look(), "person": 0} == {**wrong.look(), "person": 0}  # so no name is given away
    ada.does("hand_over", chair=ada.chair("Ben"), allow=True)
    assert (new.names, mine(new), why_ended(party, ben)) == (["Ada", "Ben"], ["Ben"], "moved")


def test_a_request_is_cancelled_or_refused_and_can_be_made_again(party):
    ada, chair = party.join("Ada"), party.join("Ben").chair("Ben")
    comes(party, "claims", chair=chair).does("leave")
    assert not ada.look()["seats"][1]["claimed"]
    refused = comes(party, "claims", chair=chair)
    ada.does("hand_over", chair=chair, allow=False)
    assert (why_ended(party, refused), ada.look()["private"]) == ("refused", False)


@pytest.mark.parametrize(("new_seats", "names"), [(False, ["Ben"]), (True, ["Ben 2"])])
def test_a_knock_with_the_name_of_someone_away_is_offered_that_seat(party, new_seats, names):
    ada, ben = party.join("Ada"), party.join("Ben")
    ada.does("set_private", private=True)
    back = comes(party, "seats", name="Ben")
    assert ada.look()["guests"][0]["returns_to"] is None
    goes_away(party, ben)
    assert ada.look()["guests"][0]["returns_to"] == ada.chair("Ben")
    ada.does("let_in", new_seats=new_seats)
    assert mine(back) == names


def test_a_seats_link_opens_it_once_with_nobody_to_ask(party):
    ada, bo = party.join("Ada"), party.join("Bo")
    ada.does("lock", locked=True)
    replaced, key = link_key(party, bo), link_key(party, bo)
    party.restart()
    tablet = comes(party, "devices", key=key)
    assert mine(tablet) == mine(party.players[1]) == ["Bo"]
    unused = link_key(party, tablet)
    party.players[0].does("remove_seat", chair=tablet.chair("Bo"))
    for each in (replaced, key, unused):
        assert outcome(party.ask("POST", "/devices", json={"key": each})) == "bad_link"
    assert why_ended(party, bo) == why_ended(party, tablet) == "removed"


def test_a_link_is_for_its_own_room(party, site):
    key = link_key(party, party.join("Ada"), owner=True)
    with closing(Party(site)) as other:
        other.join("Eve")
        assert outcome(other.ask("POST", "/devices", json={"key": key})) == "bad_link"
    assert comes(party, "devices", key=key).view["owner"]


def test_a_name_is_changed_even_in_a_game_and_stays_unlike_the_others(party):
    ada, bo = party.start()
    bo.does("rename", chair=bo.chair("Bo"), name="ada")
    assert [seat["name"] for seat in ada.look()["play"]["seats"]] == ["Ada", "ada 2"]
    assert bo.tries("rename", chair=bo.chair("ada 2"), name=" ") == "bad_name"
    ada.does("end", seat=-1)
    ada.does("allow_names", typed=False)
    assert bo.tries("rename", chair=bo.chair("#1"), name="Rude") == "not_host"


def test_whoever_runs_the_server_lists_rooms_and_lets_an_owner_back_in(party, site, capsys):
    ada, _ = party.start()
    uploads(party, ada)
    (listed,) = json.loads(run(capsys, "rooms", "list", "--json", *flags_for(site)).out)["rooms"]
    assert {**listed, "changed": None} == {
        "code": party.code,
        "game": "pictureka",
        "owner": "Ada",
        "players": 2,
        "games": 1,
        "pictures": 4,
        "private": True,
        "changed": None,
    }
    table = run(capsys, "rooms", "list", *flags_for(site)).out.splitlines()
    assert table[1].split()[:7] == [party.code, "pictureka", "Ada", "2", "1", "4", "yes"]

    moved = ("--public-url", "http://192.0.2.7:8920")
    link = run(capsys, "rooms", "link", party.code.lower(), *moved, *flags_for(site)).out
    (key,) = re.fullmatch(rf"{moved[1]}/r/{party.code}#device=(\S+)\n", link).groups()
    back = comes(party, "devices", key=key)
    assert (back.view["owner"], mine(back), back.clock["type"]) == (True, ["Ada"], "running")
    for command in ("link", "remove"):
        assert "no room 'AAAA'" in run(capsys, "rooms", command, "AAAA", *flags_for(site)).complaint


def test_a_link_says_which_address_it_has_assumed(party, site, capsys):
    party.join("Ada")
    line = ("rooms", "link", party.code, *flags_for(site))
    guessed = run(capsys, *line, "--host", "127.0.0.1")
    assert guessed.out.startswith("http://127.0.0.1:8920/r/")
    assert all(each in guessed.err for each in ("port 8920", "--host", "--port", "--public-url"))
    assert run(capsys, *line, "--public-url", site.url).err == ""


def test_removing_a_room_says_what_stays_on_its_shelf(party, site, capsys):
    uploads(party, ada := party.join("Ada"))
    Shelf(party).adopts(ada.token)
    id = run(capsys, "shelves", "list", *flags_for(site)).out.splitlines()[1].split()[0]
    said = run(capsys, "rooms", "remove", party.code, *flags_for(site)).out
    assert f"with 4 pictures, stays on shelf {id}." in said
    assert f"`parlour shelves link {id}`" in said


def test_a_removal_and_a_deletion_are_logged_without_names(party, site, capsys, caplog):
    ada, _, cy = party.join("Ada"), party.join("Bo"), party.join("Cy")
    with caplog.at_level("INFO", "parlour.rooms"):
        cy.does("leave")
        ada.does("remove_seat", chair=ada.chair("Bo"))
        ada.does("lock", locked=True)
        said = run(capsys, "rooms", "remove", party.code, *flags_for(site)).out
        assert [party.ask("GET", by=ada).status_code for _ in range(2)] == [404, 404]
    assert said == f"Removed {party.code}.\n"
    assert [line for line in caplog.messages if line.startswith(f"Room {party.code} ")][-2:] == [
        f"Room {party.code} had someone removed",
        f"Room {party.code} is gone: a command, a shelf or another node deleted it",
    ]
    assert sum("removed" in line for line in caplog.messages) == 1

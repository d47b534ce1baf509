"""What one address may ask for. The addresses are only ever written into headers."""

import logging
from concurrent.futures import ThreadPoolExecutor

import pytest

from parlour.rooms.services.limits import Limits, Rate
from testkit.hosting import eventually, forwarded, greeting, outcome

SCHOOL, HOME = forwarded("203.0.113.7"), forwarded("198.51.100.1")
FEW = Rate(3, 60)


def open_room(party, headers=None, **fields):
    asked = {"game": "pictureka", "name": "Ada", **fields}
    return party.http.post("/api/rooms", json=asked, headers=headers)


def ways_in(party, code, headers):
    room, http = f"/api/rooms/{code}", party.http
    return [
        lambda: outcome(http.get(room, headers=headers)),
        lambda: outcome(http.get(f"{room}/qr.svg", headers=headers)),
        lambda: outcome(http.get(f"{room}/games/1/a.jpg", headers=headers)),
        lambda: outcome(http.post(f"{room}/seats", json={"name": "Bo"}, headers=headers)),
        lambda: outcome(http.post(f"{room}/claims", json={"chair": 2}, headers=headers)),
        lambda: greeting(party.dial(code=code, additional_headers=headers)),
        lambda: greeting(party.dial("a guess", code, additional_headers=headers)),
    ]


def guess_until_throttled(party, headers):
    while outcome(party.http.get("/api/rooms/AAAA", headers=headers)) == "no_such_room":
        pass


def test_rooms_are_counted_by_address_and_a_refused_one_is_not(hosted, caplog):
    party = hosted(limits=Limits(rooms=FEW))
    assert [outcome(open_room(party, SCHOOL, name="")) for _ in range(4)] == ["bad_name"] * 4
    assert [open_room(party, SCHOOL).status_code for _ in range(9)] == [201] * 3 + [429] * 6
    assert outcome(open_room(party, HOME)) == 201
    assert caplog.text.count("Refused 203.0.113.7: Too many rooms") == 1
    party.site.advance(20_000)
    assert [outcome(open_room(party, SCHOOL)) for _ in range(2)] == [201, "too_busy"]


def test_every_way_in_counts_wrong_codes_and_then_hides_the_right_ones(hosted):
    party = hosted(limits=Limits(wrong_codes=Rate(7, 70)))
    party.knock("Ada")
    assert {way() for way in ways_in(party, "AAAA", SCHOOL)} == {"no_such_room"}
    for code in ("AAAA", party.code):
        assert {way() for way in ways_in(party, code, SCHOOL)} == {"too_busy"}
    assert ways_in(party, party.code, HOME)[0]() == 200
    party.site.advance(10_000)
    assert ways_in(party, party.code, SCHOOL)[0]() == 200


def test_guesses_made_all_at_once_get_no_further(hosted):
    party = hosted(limits=Limits(wrong_codes=FEW))
    with ThreadPoolExecutor(20) as crowd:
        statuses = crowd.map(lambda n: party.http.get(f"/api/rooms/A{n}").status_code, range(20))
    assert sorted(statuses) == [404] * 3 + [429] * 17


def test_a_classroom_plays_on_although_one_pupil_guesses_codes(hosted):
    party = hosted(limits=Limits())
    rooms = [open_room(party, HOME).json()["code"] for _ in range(4)]
    for code in rooms:
        assert outcome(party.http.get(f"/api/rooms/{code}", headers=SCHOOL)) == 200
    guess_until_throttled(party, SCHOOL)
    for code in rooms * 10:
        seat = party.http.post(f"/api/rooms/{code}/seats", json={"name": "Cy"}, headers=SCHOOL)
        pupil = party.dial(seat.json()["token"], code, additional_headers=SCHOOL)
        assert greeting(pupil) == "view"
    own = open_room(party, SCHOOL).json()["code"]
    assert [way() for way in ways_in(party, own, SCHOOL)] == [
        *(200, 200, "not_found", 201, 201, "view", "bad_token")
    ]


def test_a_token_gets_in_from_a_throttled_address_that_is_new_to_its_room(hosted):
    party = hosted(limits=Limits(wrong_codes=FEW))
    first, second = (open_room(party, HOME).json() for _ in range(2))
    guess_until_throttled(party, SCHOOL)
    assert greeting(party.dial(first["token"], first["code"], additional_headers=SCHOOL)) == "view"
    for room, expected in [(first, "too_busy"), (second, 200)]:
        headers = SCHOOL | {"authorization": f"Bearer {room['token']}"}
        assert outcome(party.http.get(f"/api/rooms/{second['code']}", headers=headers)) == expected


@pytest.mark.parametrize(
    ("first", "second", "alike"),
    [
        ("2001:db8:0:1::1", "2001:db8:0:1:ffff::2", True),
        ("2001:db8:0:1::1", "2001:db8:0:2::1", False),
        ("::ffff:203.0.113.7", "203.0.113.7", True),
        ("::ffff:203.0.113.7", "::ffff:203.0.113.8", False),
        (
            "192.0.2.1, 203.0.113.7",
            "192.0.2.2, 203.0.113.7",
            True,
        ),  # the first is the caller's word
        ("192.0.2.1, ::ffff:127.0.0.1", "192.0.2.1", True),  # a trusted proxy, in its IPv6 form
        ("nonsense", "other nonsense", True),
    ],
)
def test_what_counts_as_one_address(hosted, first, second, alike):
    party = hosted(limits=Limits(rooms=Rate(1, 60)))
    assert outcome(open_room(party, forwarded(first))) == 201
    assert outcome(open_room(party, forwarded(second))) == ("too_busy" if alike else 201)


def test_only_a_trusted_proxy_is_believed(hosted):
    party = hosted(limits=Limits(rooms=Rate(1, 60)), proxies=["192.0.2.0/24"])
    assert [outcome(open_room(party, each)) for each in (SCHOOL, HOME)] == [201, "too_busy"]


def test_coming_and_going_is_limited_but_never_at_another_players_cost(hosted):
    party = hosted(limits=Limits(entries=FEW))
    ada, bo = (party.knock(name).json()["token"] for name in ("Ada", "Bo"))
    assert [greeting(party.dial()) for _ in range(3)] == ["view", "view", "too_busy"]
    assert outcome(party.knock("Cy")) == "too_busy"
    assert outcome(party.http.post(f"/api/rooms/{party.code}/claims", json={"chair": 2})) != 201
    assert [greeting(party.dial(bo)) for _ in range(4)] == ["view"] * 3 + ["too_busy"]
    assert greeting(party.dial(ada)) == "view"


def test_an_address_has_so_many_sockets_but_a_seat_always_gets_one(hosted):
    party = hosted(limits=Limits(sockets_per_address=2))
    token = party.knock("Ada").json()["token"]
    watchers = [party.connect(), party.connect()]
    assert [greeting(party.dial(t)) for t in (None, token, token)] == [
        "too_busy",
        "view",
        "too_busy",
    ]
    assert greeting(party.dial(additional_headers=HOME)) == "view"
    for watcher in watchers:
        watcher.close()
    eventually(lambda: greeting(party.dial()) == "view")


def test_a_password_guards_opening_a_room_and_not_joining_one(hosted):
    party = hosted(password="sésame", limits=Limits(wrong_passwords=FEW))
    for given, error in [
        (None, "password_needed"),
        ("", "password_needed"),
        ("x", "wrong_password"),
    ]:
        reply = open_room(party, password=given)
        assert (reply.status_code, outcome(reply)) == (403, error)
    assert party.stored()["rooms"] == []
    assert [outcome(open_room(party, password="sésame")) for _ in range(4)] == [201] * 4
    party.knock("Ada", password="sésame")
    assert outcome(party.knock("Bo")) == 201


def test_after_too_many_wrong_passwords_the_right_one_looks_the_same(hosted):
    party = hosted(password="sésame", limits=Limits(wrong_passwords=FEW))
    tried = [outcome(open_room(party, SCHOOL, password=word)) for word in (*"abcd", "sésame")]
    assert tried == ["wrong_password"] * 3 + ["too_busy"] * 2
    assert outcome(open_room(party, HOME, password="sésame")) == 201


def test_the_log_tells_of_rooms_and_refusals_and_holds_no_token_or_password(hosted, caplog):
    caplog.set_level(logging.INFO)
    party = hosted(password="open sesame")
    open_room(party, password="open barley")
    ada = party.join("Ada", password="open sesame")
    ada.does("start", bots=1)
    assert greeting(party.dial(ada.token + "x")) == "bad_token"
    party.site.stop()
    assert f"Room {party.code} opened from 127.0.0.1" in caplog.text
    assert "Refused 127.0.0.1: That is not this server's password" in caplog.text
    assert [word for word in (ada.token, "sesame", "barley") if word in caplog.text] == []

import time
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from parlour.server.decoding import LARGEST_MESSAGE
from parlour.server.socket import connection, handshake
from testkit.device import Device


def close_code(device):
    with pytest.raises(ConnectionClosed) as closed:
        device.next("nothing")
    return closed.value.rcvd and closed.value.rcvd.code


def test_a_socket_that_cannot_be_let_in_is_told_why_and_closed(party):
    party.knock("Ada")
    for error, code, first_message in [
        ("no_such_room", "AAAA", {"type": "hello"}),
        ("bad_token", party.code, {"type": "hello", "token": "guess"}),
        ("bad_token", party.code, {"type": "hello", "token": ""}),
        ("malformed", party.code, {"type": "hello", "token": 1}),
        ("malformed", party.code, {"type": "act", "id": 1, "action": {"type": "start"}}),
        ("malformed", party.code, "hello"),
        ("malformed", party.code, b"\xff"),
    ]:
        device = party.dial(code=code)
        device.send(first_message)
        goodbye = device.receive()
        assert (goodbye["type"], goodbye["error"]) == ("error", error)
        assert goodbye["message"].endswith(".")
        assert close_code(device) == 1008


def test_a_socket_that_says_nothing_is_closed(party, monkeypatch):
    party.knock("Ada")
    monkeypatch.setattr(handshake, "HELLO_SECONDS", 0)
    assert party.dial().receive()["error"] == "malformed"


def test_a_malformed_message_is_refused_under_its_id_and_changes_nothing(party):
    ada, _ = party.start()
    before = party.stored(), ada.look()
    act = {"type": "act", "id": 5, "action": {"type": "roll"}}
    for id, message in [
        (None, ""),
        (None, "{"),
        (None, "[]"),
        (None, b"\xff\xfe"),
        (None, '{"type": "act", "id": "\\ud800", "action": {}}'),
        (None, '{"type": "act", "action": {"a": ' + "[" * 20_000),
        (None, {"type": "hello"}),
        (None, {"type": "pong"}),
        (None, {**act, "id": ""}),
        (None, {**act, "id": "x" * 65}),
        (None, {**act, "id": 1.5}),
        (5, {**act, "type": "dance"}),
        (5, {**act, "action": "roll"}),
        (5, {**act, "seat": "0"}),
        (5, {**act, "reaction": -1}),
        (6, {**act, "id": 6, "action": {}}),
        (7, {**act, "id": 7, "action": {"type": ["roll"]}}),
    ]:
        ada.send(message)
        assert ada.answer(id) == "malformed", message
    assert (party.stored(), ada.look()) == before


def test_an_illegal_late_or_malformed_move_is_refused_and_changes_nothing(party):
    ada, bo = party.start()
    turn = ada.view["play"]["view"]["turn"]
    before = party.stored(), ada.look(), bo.look()
    for error, device, action, fields in [
        ("not_your_turn", bo, "roll", {}),
        ("not_your_seat", bo, "roll", {"seat": 0}),
        ("not_your_seat", ada, "roll", {"seat": 10**30}),
        ("not_now", ada, "tap", {"x": 1, "y": 1}),
        ("too_late", ada, "roll", {"turn": turn - 1}),
        ("malformed", ada, "cheat", {}),
        ("malformed", ada, "roll", {"die": 6}),
        ("malformed", ada, "tap", {"x": 1}),
        ("malformed", ada, "tap", {"x": 3.5, "y": 1}),
        ("malformed", ada, "tap", {"x": 10**400, "y": 1}),
        ("malformed", ada, "tap", {"x": 1, "y": 1, "reach": 10**400}),
        ("malformed", ada, "flip", {"place": 9}),
    ]:
        assert device.tries(action, **fields) == error, (action, fields)
    assert (party.stored(), ada.look(), bo.look()) == before


def test_the_patch_comes_before_the_answer(party):
    ada = party.join("Ada")
    ada.post("add_bot")
    assert [ada.next("patch", "done")["type"] for _ in range(2)] == ["patch", "done"]


@pytest.mark.parametrize("compression", ["deflate", None])
def test_an_oversized_message_closes_only_its_own_socket(party, compression):
    ada, token = party.join("Ada"), party.knock("Bo").json()["token"]
    with closing(Device(party.site.url, party.code, token, compression=compression)) as bo:
        bo.hello()
        ada.look()
        bo.send("x" * (LARGEST_MESSAGE + 1))
        assert close_code(bo) in (1009, None)  # a reset can overtake the closing frame
    assert ada.until(lambda view: not view["seats"][1]["here"])
    ada.does("add_bot")


def test_an_action_counts_although_its_socket_closes_before_the_answer(party):
    ada, bo = party.join("Ada"), party.join("Bo")
    ada.post("start")
    ada.close()
    assert bo.until(lambda view: view["play"])["play"]["number"] == 1


def test_the_round_trip_is_measured_several_times_as_soon_as_a_socket_opens(party, monkeypatch):
    monkeypatch.setattr(connection, "PING_SECONDS", 3600)
    monkeypatch.setattr(connection, "FIRST_PING_SECONDS", 0.01)
    ada = party.join("Ada")
    assert (
        len({ada.next("ping")["id"] for _ in range(connection.FIRST_PINGS)})
        == connection.FIRST_PINGS
    )


def test_a_ping_tells_the_time_and_the_round_trip(party, site, monkeypatch):
    monkeypatch.setattr(connection, "PING_SECONDS", 0.01)
    monkeypatch.setattr(connection, "ROUND_TRIPS_KEPT", 10_000)
    ada = party.join("Ada")
    first = ada.next("ping")
    site.advance(120)
    ada.send({"type": "pong", "id": -1})  # no such ping, so it measures nothing
    ada.send({"type": "pong", "id": first["id"]})
    ada.look()
    later = ada.next("ping")
    assert (later["now"], later["round_trip"]) == (120, 120)


def test_a_socket_that_is_never_silent_is_still_pinged(party, monkeypatch):
    monkeypatch.setattr(connection, "FIRST_PINGS", 0)
    monkeypatch.setattr(connection, "PING_SECONDS", 0.5)
    monkeypatch.setattr(connection, "BUSY_PING_SECONDS", 1)
    ada = party.join("Ada")
    ada.next("ping")
    ada.heard.clear()
    for _ in range(600):
        ada.look()
        if any('"ping"' in text for text in ada.heard):
            return
        party.site.advance(1000)  # or the looks would be too many
        time.sleep(0.05)
    pytest.fail("no ping came")


def test_a_socket_is_compressed_if_the_client_offers_that_and_works_the_same_if_not(party):
    token = party.join("Zoë").token
    views = []
    for compression, agreed in (("deflate", ["permessage-deflate"]), (None, [])):
        with closing(Device(party.site.url, party.code, token, compression=compression)) as device:
            assert [each.name for each in device.socket.protocol.extensions] == agreed
            device.hello()
            device.does("choose_game", game="picture-perfect")
            device.does("choose_game", game="pictureka")
            views.append(device.look())
    assert views[0] == views[1] == party.players[0].look()


def test_a_page_of_the_first_release_is_told_to_reload_and_a_program_is_not(party, site):
    token, browser = party.join("Ada").token, "Mozilla/5.0"
    old = party.dial(token, origin=site.url, user_agent_header=browser).hello(big_screen=False)
    assert (old["error"], "Reload this page" in old["message"]) == ("old_page", True)
    german = {"user_agent_header": browser, "additional_headers": {"Accept-Language": "de-AT,en"}}
    assert "Lade diese Seite neu" in party.dial(token, origin=site.url, **german).hello()["message"]
    assert party.dial(token, origin=site.url).hello()["type"] == "view"
    own = party.dial(token, origin=site.url, user_agent_header=browser).hello(cookie=False)
    assert own["type"] == "view"
    todays = party.dial(token, origin=site.url, user_agent_header=browser).hello(cookie=True)
    assert f'data-build="{todays["build"]}"' in party.http.get("/").text

"""The home page's list of tables, their names, and printing without a room."""

import json
from contextlib import closing
from dataclasses import replace

import pytest

from parlour.rooms.failover import LONGEST_BREAK
from parlour.rooms.lobby.codes import LETTERS
from parlour.rooms.play.absence import DESERTED
from parlour.rooms.services.limits import DAY, HOUR, Limits, Rate
from parlour.server.cookies import MOST_RENEWED, MOST_ROOMS
from parlour.store.postgres.store import PostgresStore
from testkit.access import comes, goes_away
from testkit.hosting import forwarded, growing_old, outcome
from testkit.limits import LIFTED
from testkit.party import Party, http_client
from testkit.site import Site
from testkit.stores import execute, rows
from tests.server.printer import printer

__all__ = ["printer"]

ROOM = {"game": "pictureka", "name": "Ada"}
MANY_CODES = [f"B{a}{b}{c}" for a in LETTERS for b in LETTERS for c in LETTERS]


def asks(http, tokens, **how):
    return http.post("/api/tables", json={"tokens": tokens}, **how)


def tables(party, by):
    return asks(party.http, {party.code: getattr(by, "token", by)}).json()["tables"]


def standing(party, by):
    (table,) = tables(party, by)
    return table["state"], table["chapter"], table["your_move"]


def names(party, by, name):
    return outcome(party.ask("PATCH", by=by, json={"name": name}))


def test_a_table_says_who_is_there_and_where_its_game_stands(party):
    ada, bo = party.join("Ada"), party.join("Bo")
    (table,) = tables(party, bo)
    assert (table["code"], table["game"], table["owner"]) == (party.code, "pictureka", False)
    assert [(seat["name"], seat["mine"]) for seat in table["seats"]] == [
        ("Ada", False),
        ("Bo", True),
    ]
    assert standing(party, ada) == ("lobby", 0, False)
    ada.does("set_starter", chair=ada.chair("Ada"))
    ada.does("start")
    party.play_until("rolling")
    assert (standing(party, ada), standing(party, bo)) == (
        ("playing", 1, True),
        ("playing", 1, False),
    )
    party.step()
    party.play_until("rolling")
    bo.does("pause")
    assert (standing(party, ada), standing(party, bo)) == (
        ("paused", 2, False),
        ("paused", 2, True),
    )
    bo.does("resume")
    assert standing(party, bo)[0] == "playing"
    ada.does("end", seat=-1)
    assert standing(party, bo)[::2] == ("finished", False)
    ada.does("to_lobby")
    assert standing(party, bo) == ("lobby", 0, False)


def test_picture_perfect_is_counted_in_rounds(party):
    ada, bo = party.join("Ada", game="picture-perfect"), party.join("Bo")
    ada.does("start")
    ada.does("ready")
    assert (standing(party, ada), standing(party, bo)) == (
        ("playing", 1, False),
        ("playing", 1, True),
    )


def test_a_game_that_everyone_has_left_is_paused(party, site):
    ada, bo = party.start()
    goes_away(party, ada, bo)
    site.advance(DESERTED)
    assert standing(party, ada)[0] == "paused"


def test_a_game_whose_server_stopped_long_ago_is_paused_and_is_not_loaded(party, site):
    ada, _ = party.start()
    site.restart()
    execute(site, growing_old(2 * LONGEST_BREAK / DAY))
    before = rows(site, "SELECT * FROM rooms")
    with closing(Party(site)) as later:
        later.code = party.code
        assert standing(later, ada) == ("paused", 1, True)
    assert not site.registry._rooms
    assert rows(site, "SELECT * FROM rooms") == before


def test_another_node_lists_a_table_and_leaves_it_where_it_is(database, monkeypatch):
    monkeypatch.setattr("testkit.site.SqliteStore", PostgresStore)
    with (
        Site(database) as first,
        Site(database) as second,
        closing(Party(first)) as party,
        closing(Party(second)) as elsewhere,
    ):
        ada, bo = party.start()
        elsewhere.code = party.code
        assert standing(elsewhere, ada) == ("playing", 1, True)
        ada.does("pause")
        assert standing(elsewhere, bo) == ("paused", 1, False)
        ada.does("remove_person", person=bo.look()["person"])
        assert tables(elsewhere, bo) == []
        assert party.ask("DELETE", by=ada).status_code == 204
        assert tables(elsewhere, ada) == []
        assert not second.registry._rooms


def test_a_record_from_an_earlier_release_is_listed_from_its_log(hosted):
    party = hosted()
    ada, _ = party.start()
    ada.does("pause")
    with party.database() as db:
        record = json.loads(db.execute("SELECT record FROM rooms").fetchone()[0])
        del record["progress"], record["name"]
        db.execute("UPDATE rooms SET record = ?", [json.dumps(record).encode()])
        assert standing(party, ada) == ("paused", 1, True)
        db.execute("DELETE FROM lines")
        db.execute("UPDATE rooms SET changed = changed + 1")
        assert standing(party, ada) == ("damaged", 0, False)


def test_unfinished_games_come_first_and_then_the_latest(party, site):
    ada, _ = party.start()
    later = [party.http.post("/api/rooms", json=ROOM).json() for _ in range(2)]
    tokens = {party.code: ada.token, **{room["code"]: room["token"] for room in later}}
    listed = [table["code"] for table in asks(party.http, tokens).json()["tables"]]
    assert listed == [party.code, later[1]["code"], later[0]["code"]]


def test_only_the_owner_and_the_seated_are_told_of_a_room(party):
    ada, bo, cy = (party.join(name) for name in ("Ada", "Bo", "Cy"))
    ada.does("set_private", private=True)
    watcher, knocker = comes(party, "watchers", key=party.key(ada)), comes(party, "seats", name="D")
    ada.does("remove_person", person=cy.look()["person"])
    ada.does("leave")
    assert [len(tables(party, each)) for each in (ada, bo, watcher, knocker)] == [1, 1, 0, 0]
    assert asks(party.http, {party.code: knocker.token}).json()["ended"] == []

    def answers():
        guesses = (cy.token, "a guess", "", key)
        replies = [asks(party.http, {party.code: guess}) for guess in guesses]
        return [(reply.status_code, reply.text, set(reply.headers)) for reply in replies]

    key = party.key(ada)
    while_there = answers()
    party.ask("DELETE", by=ada)
    assert while_there == answers()
    assert json.loads(while_there[0][1]) == {"tables": [], "ended": [party.code]}


def test_the_list_is_no_way_round_the_limit_on_wrong_codes(hosted):
    party = hosted(limits=replace(LIFTED, wrong_codes=Rate(1, HOUR)))
    ada, school = party.join("Ada"), forwarded("192.0.2.9")
    asks(party.http, dict.fromkeys([party.code, *MANY_CODES[:5]], "a guess"), headers=school)
    assert outcome(party.http.get("/api/rooms/AAAA", headers=school)) == "no_such_room"
    assert outcome(party.ask("GET", headers=school)) == "too_busy"
    assert asks(party.http, {party.code: ada.token}, headers=school).json()["tables"]


def test_a_request_may_hold_as_many_tables_as_the_limit_says(party):
    ada, most = party.join("Ada"), Limits().listed_tables
    others = [code for code in MANY_CODES if code != party.code]
    tokens = dict.fromkeys([*others[: most - 1], party.code], ada.token)
    assert len(asks(party.http, tokens).json()["tables"]) == 1
    refused = asks(party.http, {**tokens, others[most]: ada.token})
    assert (refused.status_code, outcome(refused)) == (413, "too_large")
    assert "at most 1,000 tables" in refused.text
    assert asks(party.http, {"\0": "x", "": ""}).json()["tables"] == []
    assert outcome(asks(party.http, [party.code])) == "malformed"


def test_cookies_find_a_table_until_it_is_forgotten(party, site):
    ada = party.join("Ada")
    with http_client(site.url, cookies=True) as browser:
        browser.post(f"/api/rooms/{party.code}/seats", json={"name": "Bo"})
        assert len(asks(browser, {}).json()["tables"]) == 1
        stale = asks(browser, {party.code: "an older token"}).json()
        assert (len(stale["tables"]), stale["ended"]) == (1, [party.code])
        foreign = {"origin": "https://other.example"}
        assert outcome(browser.delete(f"/api/tables/{party.code}", headers=foreign)) == "bad_origin"
        assert browser.delete(f"/api/tables/{party.code}").status_code == 204
        assert asks(browser, {}).json()["tables"] == []
    assert len(ada.look()["seats"]) == 2


def test_dailies_do_not_push_out_a_tables_cookie(hosted, monkeypatch):
    party, now = hosted(), [1e9]
    monkeypatch.setattr("parlour.server.cookies.time", type("Time", (), {"time": lambda: now[0]}))
    with http_client(party.site.url, cookies=True) as browser:
        kept = {browser.post("/api/rooms", json=ROOM).json()["code"] for _ in range(12)}
        for _ in range(MOST_ROOMS):
            now[0] += DAY
            assert len(asks(browser, {}).headers.get_list("set-cookie")) <= MOST_RENEWED
            daily = browser.post("/api/rooms", json=ROOM).json()
            with closing(party.dial(daily["token"], daily["code"])) as device:
                device.hello()
                device.does("start", occasion="daily")
                device.does("end", seat=-1)
        assert {table["code"] for table in asks(browser, {}).json()["tables"]} == kept


@pytest.mark.parametrize("occasion", ["daily", "solo", "first"])
def test_a_game_for_one_is_listed_only_until_it_ends(party, occasion):
    ada = party.join("Ada")
    ada.does("start", occasion=occasion)
    assert [(each["casual"], each["occasion"]) for each in tables(party, ada)] == [(True, occasion)]
    ada.does("end", seat=-1)
    assert asks(party.http, {party.code: ada.token}).json() == {"tables": [], "ended": []}
    names(party, ada, "My dailies")
    assert [table["casual"] for table in tables(party, ada)] == [False]


def test_a_daily_does_not_hide_a_table_that_has_had_a_real_game(party):
    ada, bo = party.start()
    ada.does("end", seat=-1)
    bo.does("leave")
    ada.does("start", occasion="daily")
    ada.does("end", seat=-1)
    assert [table["casual"] for table in tables(party, ada)] == [False]


def test_a_name_is_checked_and_in_a_private_room_is_for_members(party):
    ada, bo = party.join("Ada"), party.join("Bo")
    assert names(party, ada, " 7B French ") == 204
    assert bo.look()["name"] == tables(party, bo)[0]["name"] == "7B French"
    assert {names(party, ada, bad) for bad in ("x" * 25, "a\nb", "\u202eb")} == {"bad_name"}
    ada.does("set_private", private=True)
    assert comes(party, "seats", name="Cy").look()["name"] is None
    assert "French" not in party.ask("GET").text
    assert names(party, ada, "") == 204
    assert bo.look()["name"] is None


def test_a_named_table_does_not_expire(party, site):
    names(party, party.join("Ada"), "Sunday night")
    party.http.post("/api/rooms", json=ROOM)
    execute(site, growing_old(400))
    site.restart()
    assert rows(site, "SELECT code FROM rooms") == [(party.code,)]


def test_printing_needs_no_room_but_the_same_password_and_allowance(hosted, printer):
    party = hosted(password="owl", limits=replace(LIFTED, printed_sets=Rate(2, HOUR)))

    def prints(**fields):
        return party.http.post("/api/prints", json={"game": "pictureka", **fields})

    assert outcome(prints()) == "password_needed"
    assert outcome(prints(password="cat")) == "wrong_password"
    assert outcome(prints(password="owl", paper="a3")) == "bad_option"
    assert outcome(prints(password="owl", game="picture-perfect")) == "not_found"
    assert prints(password="owl", paper="letter", language="de").content == b"%PDF"
    assert [order.language for order in printer.orders] == ["de"]
    party.knock("Ada", password="owl")
    assert outcome(party.ask("GET", "/print.pdf")) == 200
    assert outcome(prints(password="owl")) == "too_busy"

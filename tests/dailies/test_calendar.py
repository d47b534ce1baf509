"""One person's dailies: which days, which go counts, the streak, and how long they are kept."""

import threading
from datetime import timedelta

import pytest

from parlour.games.picture_perfect.model.actions import Snap
from parlour.games.picture_perfect.photo.camera import START
from parlour.games.picture_perfect.pieces.mat import Mat, Pose
from parlour.games.picture_perfect.solver import par
from parlour.store.shelf import solo_games
from testkit.dailies import Regular, wins_cards
from testkit.hosting import eventually
from testkit.party import bearer, http_client
from testkit.site import PATIENCE
from testkit.stores import execute, rows

DAY = timedelta(days=1)
TODAY = "2027-03-14"


@pytest.fixture
def ada(site):
    return Regular(site)


def test_an_earlier_day_is_the_game_that_it_was_on_the_day(site, ada):
    def dealt(day=None):
        with ada.begins(day, "picture-perfect") as (party, player):
            return player.look()["play"]["day"], party.play.match.state.envelopes

    then = dealt()
    site.today += 365 * DAY
    assert dealt(TODAY) == then
    assert dealt()[1] != then[1]


def test_a_day_must_be_a_dailys_and_within_the_last_year(site, party):
    ada = party.join("Ada")
    for day in (site.today + DAY, site.today - 366 * DAY, "0001-01-01"):
        assert ada.tries("start", occasion="daily", day=str(day)) == "bad_day"
    assert ada.tries("start", occasion="solo", day=TODAY) == "bad_day"
    assert ada.tries("start", occasion="daily", day="2027-02-30") == "malformed"
    assert ada.look()["play"] is None


def test_only_the_first_go_counts_and_a_solo_game_can_be_a_best(ada):
    first, second = ada.plays(cards=1), ada.plays(cards=2)
    result = {"merit": 1000, "score": 1, "unit": "cards", "out_of": 12, "spare": 0}
    assert ada.calendar()["goes"] == [{"day": TODAY, "late": False, "result": result, "room": None}]
    assert ada.calendar("picture-perfect")["goes"] == []
    best = {"repeat": False, "best": 1000, "is_best": True, "streak": 1}
    assert ada.standing(first).json() == best
    assert ada.standing(second).json() == best | {"repeat": True, "is_best": False}
    assert ada.standing(ada.plays(cards=2, occasion="solo")).json() == best | {"best": 2000}
    assert ada.scores() == {TODAY: 1}


def test_a_first_go_that_is_left_counts_and_can_be_carried_on_while_its_room_is_there(ada):
    with ada.begins() as (party, player):
        assert ada.standing(ada.plays(cards=1)).json()["repeat"]
        (go,) = ada.calendar()["goes"]
        assert (go["result"], go["room"]) == (None, party.code)
        party.ask("DELETE", by=player)
    assert ada.calendar()["goes"] == [go | {"room": None}]


def test_a_day_played_late_is_shown_and_mends_no_streak(site, ada):
    def streaks():
        return [ada.calendar("picture-perfect")[each] for each in ("streak", "longest_streak")]

    def plays(day=None):
        with ada.begins(day, "picture-perfect"):
            return streaks()

    assert plays() == [1, 1]
    site.today += DAY
    assert (streaks(), plays()) == ([1, 1], [2, 2])
    site.today += 2 * DAY
    assert (streaks(), plays(site.today - DAY), plays()) == ([0, 2], [0, 2], [1, 2])
    goes = ada.calendar("picture-perfect")["goes"]
    assert [go["late"] for go in goes] == [False, False, True, False]


def test_a_puzzles_result_takes_a_par_that_comes_after_the_photo(site, ada, monkeypatch):
    found, mat = threading.Event(), Mat((Pose("ruby", "A1"),), ())
    site.workers.seeks_best = True
    monkeypatch.setattr(par, "best_photo", lambda *_: found.wait(PATIENCE) and Snap(mat, START))

    def result():
        return ada.calendar("picture-perfect")["goes"][0]["result"]

    with ada.begins(game="picture-perfect") as (party, player):
        player.does("end", seat=-1)
        assert result()["out_of"] is None
        found.set()
        eventually(lambda: result()["out_of"] is not None)
        assert result()["out_of"] == party.play.match.state.best.score.total


def test_a_games_end_and_its_result_are_stored_together_or_not_at_all(
    site, ada, monkeypatch, caplog
):
    def fails(db, room, note):
        solo_games.note_solo(db, room, note)
        db.execute("INSERT INTO solo_games SELECT * FROM solo_games")

    with ada.begins() as (party, player):
        lines = rows(site, "SELECT count(*) FROM lines")
        with monkeypatch.context() as patch:
            patch.setattr("parlour.store.writes.note_solo", fails)
            patch.setattr("parlour.store.sqlite.writes.note_solo", fails)
            assert player.tries("end", seat=-1) == "not_stored"
        assert (rows(site, "SELECT count(*) FROM lines"), ada.scores()) == (lines, {TODAY: None})
        (player,) = party.restart()
        player.does("end", seat=-1)
    assert ada.scores() == {TODAY: 0}
    caplog.clear()


def test_results_outlive_their_room_move_with_a_shelf_and_go_with_it(site, ada):
    other, yesterday = Regular(site), site.today - DAY
    other.plays(cards=1)
    other.plays(yesterday)
    ada.plays(cards=2)
    execute(site, "UPDATE rooms SET deleted = true")
    store = site.registry.services.store
    site.run(store.cleanup.sweep())
    assert (rows(site, "SELECT code FROM rooms"), ada.scores()) == ([], {TODAY: 2})
    assert ada.ask("POST", "/api/shelf/moves", json={"key": other.key}).status_code == 204
    assert ada.scores() == {str(yesterday): 0, TODAY: 1}
    site.run(store.shelves.delete(ada.ask("GET", "/api/shelf").json()["id"]))
    assert rows(site, "SELECT id FROM solo_games") == []


def test_a_key_shows_only_its_own_shelfs_games_by_header_or_cookie(site, ada):
    code = ada.plays()
    eve = Regular(site, "Eve")
    assert (eve.scores(), eve.standing(code).status_code) == ({}, 404)
    with http_client(site.url, cookies=True) as browser:
        empty = browser.get("/api/dailies/pictureka").json()
        assert (empty["first_day"], empty["today"], empty["goes"]) == ("2026-03-14", TODAY, [])
        assert browser.get(f"/api/shelf/solo/{code}/1").status_code == 403
        browser.put("/api/shelf/device", headers=bearer(ada.key))
        assert browser.get("/api/dailies/pictureka").json() == ada.calendar() != empty
        assert browser.get("/api/dailies/chess").status_code == 400
        assert browser.get("/api/shelf/solo/%00/1").status_code == 404


def test_a_guests_daily_goes_on_their_own_shelf_and_never_the_owners(site, party, ada):
    owner, bo = party.join("Ada", shelf=ada.key), Regular(site, "Bo")
    guest = party.join("Bo")
    owner.does("remove_seat", chair=owner.chair("Ada"))
    for expected in ({}, {TODAY: 0}):
        owner.does("start", occasion="daily")
        owner.does("end", seat=-1)
        assert (ada.scores(), bo.scores()) == ({}, expected)
        bo.links(party, guest)


def test_a_room_that_is_handed_over_keeps_no_dailies_for_its_old_owner(site, party, ada):
    owner, bo = party.join("Ada", shelf=ada.key, phone=True), Regular(site, "Bo")
    owner.does("start", occasion="daily")
    wins_cards(party, owner, 1)
    heir = bo.sits(party)
    owner.does("make_owner", chair=owner.chair("Bo"))
    owner.does("leave")
    heir.does("start", occasion="daily")
    heir.does("end", seat=-1)
    assert (ada.scores(), bo.scores()) == ({TODAY: 1}, {TODAY: 0})


def test_home_lists_only_the_latest_unfinished_daily_of_each_game(site, ada):
    codes = []
    for game, back in [("pictureka", 0), *(("picture-perfect", back) for back in (0, 2, 1))]:
        with ada.begins(site.today - back * DAY, game) as (party, _):
            codes.append(party.code)
    listed = ada.ask("GET", "/api/shelf").json()["tables"]
    assert {table["code"] for table in listed} == {codes[0], codes[-1]}

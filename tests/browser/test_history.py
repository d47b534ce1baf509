"""A table's history in the lobby, and its stop of the tour."""

import re

from playwright.sync_api import expect

from parlour.engine.types import Level
from testkit.games.past_games import give_past, played_out
from testkit.materials import material
from tests.browser.tour import FOR_SHEETS, LAPTOP, NAMES, BigScreen, Tour
from tests.history.steps import ONE_RACE, wins

GLANCE, ROW = ".Glance_glance", ".GameRow_game > button"


def pictureka(seats, seed, **options):
    return played_out("pictureka", material("pictureka", "light", 1, True), seats, seed, **options)


def test_the_lobby_shows_the_last_result_and_follows_a_rename_and_a_removal(device, party):
    ada, bo = party.join("Ada"), party.join("Bo")
    phone = device()
    with phone.page.expect_response("**/history?page=1"):
        phone.sits_first(party)
    phone.at_rest()
    glance = phone.page.locator(GLANCE)
    expect(glance).to_have_count(0)
    for _ in range(2):
        wins(party, bo)
    phone.sees("Bo has won 2 in a row")
    expect(glance.get_by_role("listitem")).to_have_text(["Bo2", "Ada0"])
    bo.does("rename", chair=bo.chair("Bo"), name="Robert")
    phone.press(glance.get_by_role("button", name="Robert won"))
    phone.sees("Robert, in 1.0 seconds")
    ada.does("remove_seat", chair=ada.chair("Robert"))
    phone.sees("#1, in 1.0 seconds")
    expect(phone.page.locator("body")).not_to_contain_text("Robert")


def test_older_games_are_a_page_away_and_open_their_replays(device, party):
    party.join("Ada"), party.join("Bo")
    give_past(party, [pictureka(2, 1, **ONE_RACE)] * 12)
    phone = device().sits_first(party)
    phone.press(phone.page.get_by_role("button", name="Our games so far"))
    rows = phone.page.locator(ROW)
    expect(rows).to_have_count(10)
    phone.press(phone.button("Older games"))
    expect(rows).to_contain_text(["Game 2", "Game 1"])
    expect(phone.button("Older games")).to_be_disabled()
    phone.press(rows.first)
    phone.press(phone.page.get_by_role("link", name="Watch the replay"))
    phone.sees("Pictureka! replay")
    assert phone.page.url.endswith(f"/r/{party.code}/games/2")


def test_a_class_sees_its_seats_before_its_history(device, party):
    for seat in range(13):
        party.join(f"Pupil {seat}")
    give_past(party, [pictureka(13, 1, **ONE_RACE, teams=2)])
    screen = BigScreen(device, party.code)
    screen.look("class-with-history", once=GLANCE)
    seats, glance = (screen.page.locator(each).bounding_box() for each in (".Seats_seats", GLANCE))
    assert seats["y"] < glance["y"]


def test_the_history_in_every_window(device, party):
    ada, *_ = (party.join(name) for name in NAMES)
    kit = material("picture-perfect", "kit", 1, True)
    games = [pictureka(4, seed, cards_to_win=3) for seed in range(3)]
    games += [pictureka(4, 1, **ONE_RACE, **way) for way in ({"teams": 2}, {"together": True})]
    give_past(party, games * 2)
    ada.does("start")
    ada.does("end", seat=-1)
    ada.does("to_lobby")
    give_past(party, [played_out("picture-perfect", kit, 4, 1, Level.RANDOM)] * 2)
    tour = Tour(device)
    tour.screen.sits_first(party)
    tour.look("lobby-with-history", once=GLANCE)
    BigScreen(device, party.code).look("lobby-with-history", once=GLANCE)
    tour.touch(f"{GLANCE} > button")
    tour.look("history", "dialog h2", once=ROW, windows=(LAPTOP, *FOR_SHEETS))
    tour.touch(ROW, 4)
    tour.touch(ROW)
    tour.page.locator(".GameRow_album").scroll_into_view_if_needed()
    photos = "[...document.querySelectorAll('.GameRow_album a img')]"
    tour.screen.until(f"{photos}.filter((photo) => photo.naturalWidth).length === 4")
    tour.look("history-opened", "dialog h2", once=ROW, windows=(LAPTOP, *FOR_SHEETS))


def test_the_menu_of_a_paused_game_has_the_tally_with_dates(device, party):
    ada, bo = party.join("Ada"), party.join("Bo")
    wins(party, bo)
    ada.does("start")
    ada.does("pause")
    phone = device().sits_first(party)
    phone.press("Menu")
    phone.audit("menu-history", ["phone", "laptop"])
    phone.press("Our games so far")
    expect(phone.page.locator(ROW)).to_contain_text(re.compile(r"Bo won\w{3} \d+, \d{4} · "))
    phone.audit("paused-history", ["phone", "laptop"])

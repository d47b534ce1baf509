"""The calendar of dailies, and a table's results."""

import re
from datetime import timedelta

from playwright.sync_api import expect

from testkit.dailies import Regular
from tests.browser.tour import FOR_SHEETS, LAPTOP, LONG_NAME, Tour

DAY = timedelta(days=1)


def day(screen, words):
    return screen.page.get_by_role("grid").get_by_role("button", name=re.compile(words))


def ends(screen):
    expect(screen.page.locator("main[data-phase]")).to_be_visible()
    for button in ("Menu", "End the game", "End the game"):
        screen.press(button)
    screen.sees("0 of 12 cards")


def opens_calendar(screen):
    screen.visit().press(screen.page.locator(".GameBox_game-box").first)
    screen.press("Calendar")


def test_dates_are_written_as_in_the_browsers_region(device):
    ada = device(locale="en-GB")
    opens_calendar(ada)
    expect(day(ada, "14 March 2027")).to_be_visible()
    expect(ada.page.get_by_role("columnheader").first).to_have_text("Mon")


def test_an_earlier_day_is_chosen_by_keys_and_played_and_the_calendar_outlasts_storage(device):
    ada = device("laptop")
    opens_calendar(ada)
    ada.sees("Start a streak today")
    day(ada, "March 14").focus()
    for key, reached in [
        ("ArrowRight", "March 14, 2027"),
        ("ArrowUp", "March 7"),
        ("End", "March 13"),
        ("PageUp", "February 13"),
        ("Home", "February 7"),
        ("ArrowUp", "January 31"),
        ("PageDown", "February 28"),
    ]:
        ada.page.keyboard.press(key)
        expect(day(ada, reached)).to_be_focused()
    ada.page.keyboard.press("Tab")
    expect(ada.button("Play")).to_be_focused()
    ada.page.keyboard.press("Enter")
    ends(ada)
    ada.sees("Pictureka! daily, February 28, 2027")

    ada.press("Calendar")
    ada.sees("Start a streak today")
    ada.press("Play")
    ada.sees("12 cards, 4 minutes")
    room = ada.page.url
    ada.page.evaluate("localStorage.clear()")
    opens_calendar(ada)
    ada.sees("1 day in a row")
    ada.press("Previous month")
    expect(day(ada, "February 28")).to_have_accessible_name(re.compile(r"0 of 12.*played late"))
    ada.press(day(ada, "February 28"))
    expect(ada.button("Practise")).to_be_visible()
    ada.press("Next month")
    ada.press("Carry on")
    expect(ada.page).to_have_url(room)


def test_a_guest_plays_todays_beside_the_table_and_everyone_sees_the_result(site, device, party):
    ada = Regular(site)
    host = ada.sits(party)
    ada.plays(cards=2)
    ada.plays(site.today - DAY, cards=1)
    bo = device().joins(party.code, "Bo")
    results = bo.page.get_by_role("list", name="At this table").get_by_role("listitem")
    expect(results).to_have_text(["Ada 2 of 12 cards"])
    expect(bo.button("Play today’s")).to_have_count(0)
    bo.press("Calendar")
    bo.press("Play today’s")
    ends(bo)
    bo.sees("1 day in a row")
    table = host.look()
    assert (table["play"], [seat["name"] for seat in table["seats"]]) == (None, ["Ada", "Bo"])
    assert len(party.ask("GET", "/dailies", host).json()["goes"]) == 2

    expect(bo.page.locator("footer button")).to_have_text(["Back to the table", "Play again"])
    bo.press("Back to the table")
    expect(results).to_have_text(["Ada 2 of 12 cards", "Bo 0 of 12 cards"])
    bo.press("Calendar")
    expect(bo.button("Play today’s")).to_have_count(0)
    bo.press(day(bo, "March 13"))
    expect(bo.page.locator("dialog li")).to_have_text(["Ada 1 of 12 cards (played late)"])
    bo.press("Picture Perfect dailies")
    bo.sees("Nobody here has played this one yet.")
    bo.press("Close")
    host.does("set_options", options={"host_leads": True})
    expect(results).to_have_count(0)


def test_a_best_that_the_browser_kept_before_still_stands(device):
    ada = device()
    ada.visit().page.evaluate("""localStorage["parlour.best.pictureka"] = '{"score": 7000}'""")
    opens_calendar(ada)
    ada.press("Play")
    ends(ada)
    ada.sees("Your best: 7 cards")


def test_a_private_link_does_not_silently_replace_a_shelf_that_has_only_dailies(site, device):
    laptop, phone = Regular(site), device()
    opens_calendar(phone)
    phone.press("Play")
    ends(phone)
    phone.visit(f"shelf#key={laptop.key}").sees("Daily and solo games: 1")


def test_a_guest_is_asked_for_the_servers_password_before_a_daily(site, device, party):
    ada = Regular(site)
    ada.sits(party)
    ada.plays(cards=2)
    site.server.config.app.state.admission._password = "sesame"
    bo = device().joins(party.code, "Bo")
    bo.press("Calendar")
    bo.press("Play today’s")
    bo.page.get_by_label("password").fill("sesame")
    bo.press("Play")
    bo.sees("12 cards, 4 minutes")


def test_the_screens(site, device, party):
    ada, bo, today = Regular(site), Regular(site, LONG_NAME), site.today
    for back, cards in [(9, 1), (8, 5), (7, 3), (6, 2), (2, 4), (1, 5)]:
        site.today = today - back * DAY
        ada.plays(cards=cards)
    site.today = today
    ada.plays(today - 4 * DAY, cards=3)
    bo.plays(cards=4)
    with ada.begins(today - 11 * DAY):
        ada.sits(party)
        bo.sits(party)
    tour = Tour(device)
    tour.screen.visit()
    tour.page.request.put(
        f"{site.url}/api/shelf/device", headers={"authorization": f"Bearer {ada.key}"}
    )
    tour.screen.sits_first(party)
    tour.look("table-dailies", once=".Results_results", windows=(LAPTOP, *FOR_SHEETS))
    tour.press("dailies.calendar")
    tour.look("calendar", "dialog h2", once="dialog li", windows=(LAPTOP, *FOR_SHEETS))
    tour.press("dailies.play")
    tour.press("shell.menu", "shell.end_game", "shell.end_game")
    tour.look("daily-over", once=".Streak_streak", windows=(LAPTOP, *FOR_SHEETS))

"""Homework, from the teacher's laptop and the pupils' phones."""

import re

import pytest
from playwright.sync_api import expect

from testkit.games.lessons import ARABIC
from testkit.homework import WORDS, Homework
from testkit.shelves import Shelf
from tests.browser.homework_steps import (
    answers,
    begins,
    finishes,
    keeps_shelf,
    shows,
    spot_of,
    word_of,
)

HIDES = """([hidden, now]) => {
    performance.now = () => now;
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def shelf(party):
    return Shelf(party)


def test_a_teacher_sets_it_two_siblings_do_it_and_the_report_agrees(device, site, shelf):
    set = shelf.makes("Week 3", words=WORDS[3:], language="fr")
    teacher = keeps_shelf(device("laptop"), shelf).visit(f"shelf/sets/{set}")
    teacher.press("Set as homework")
    teacher.sees("Pupils cannot open the link from home")
    teacher.page.get_by_label("Due date").fill("2020-03-14")
    expect(teacher.page.get_by_role("dialog")).to_contain_text(re.compile(r"\d words"))
    teacher.press("Make the link")
    teacher.sees("Nobody has begun · Was due Saturday, March 14")
    assert "March\u00a014" in teacher.page.locator(".Owner_controls").text_content()
    link, id = teacher.copies("Share link"), teacher.page.url.split("/")[-1]

    phone = begins(device(), link, "Ada")
    missed = answers(phone, site, id, missing=True)
    word = word_of(phone)
    phone.page.evaluate("localStorage.clear()")
    site.restart()
    phone.page.reload()
    assert word_of(phone) == word
    phone.press("Stop for now")
    phone.press("I am someone else")
    phone.sees("Have you begun on another device? Go on there")
    phone.page.get_by_role("textbox").fill("Bo")
    phone.press("Start")
    answers(phone, site, id)
    phone.press("Stop for now")
    phone.press("Go on as Ada")
    finishes(phone, site, id)
    phone.sees("You knew 2 of 3")
    expect(phone.page.get_by_role("listitem")).to_contain_text([missed])
    phone.press("Try again")
    shows(phone, "asking")
    finishes(phone, site, id)
    phone.sees("Your best of 2 tries: 3 of 3")

    teacher.page.reload()
    names = teacher.page.get_by_role("rowheader")
    expect(names).to_contain_text(["Ada late · 2 tries 2/3", "Bo not finished"])
    expect(teacher.page.get_by_role("columnheader").nth(1)).to_contain_text(missed)
    teacher.at_rest()
    assert teacher.page.evaluate("[...document.images].every((each) => each.naturalWidth)")
    teacher.press(teacher.page.get_by_role("switch", name="Show best tries"))
    expect(names.first).to_contain_text("3/3")


def test_the_owner_merges_removes_replaces_the_link_and_closes(device, site, shelf):
    homework = Homework(shelf)
    homework.join("Ada").finishes()
    homework.join("Pest")
    phone = begins(device(), homework.link, "Ada")
    teacher = keeps_shelf(device(), shelf)
    teacher.press(teacher.page.get_by_role("link", name="1 of 3 finished"))
    expect(teacher.button("Share link")).to_be_in_viewport()
    expect(
        teacher.page.locator(".ReportPage_hardest h2, .ReportPage_panel h2").first
    ).to_be_in_viewport()
    teacher.press("More")
    teacher.press("Merge or remove pupils")
    sheet = teacher.page.get_by_role("dialog")
    for names, action in ((("Ada Finished", "Ada 2"), "Merge"), (("Pest",), "Remove")):
        for name in names:
            teacher.press(sheet.get_by_role("button", name=name))
        teacher.press(action)
        teacher.press(sheet.locator(".main-button"))
        expect(sheet.get_by_role("button", name="Ada Finished")).to_be_visible()
        expect(sheet.get_by_role("button", name=names[-1])).to_have_count(0)
    teacher.press("Close")
    teacher.sees("1 of 1 finished")
    teacher.press("More")
    teacher.press("Replace the link")
    teacher.press(sheet.locator(".main-button"))
    teacher.sees("The link is replaced.")

    phone.page.reload()
    phone.press("Try again")
    shows(phone, "asking")
    teacher.press("More")
    teacher.press("Stop taking answers")
    teacher.sees("Closed")
    phone.press(spot_of(phone, site, homework.id))
    phone.sees("This homework is closed.")
    phone.press("Back")
    phone.press("Forget Ada on this device")
    phone.press("Forget me here")
    phone.sees("ask your teacher for the new one")


def test_a_lost_answer_counts_once_and_time_away_does_not_count(device, site, shelf):
    words = [(each.word, each.translation, each.picture, True) for each in ARABIC.words]
    homework = Homework(shelf, shelf.makes("عربي", words=words, language="ar"))
    phone = begins(device(), homework.link, "Ada")
    word = phone.page.locator(".Typed_typed")
    expect(word).to_have_attribute("lang", "ar")
    expect(word).to_have_css("direction", "rtl")

    def loses_the_answer(route):
        route.fetch()
        route.abort()

    for moment in ((True, 1400), (False, 600_000)):
        phone.page.evaluate(HIDES, moment)
    phone.page.route("**/taps?*", loses_the_answer, times=1)
    spot_of(phone, site, homework.id).dblclick()
    phone.sees("1 of 4")
    (ada,) = homework.report["rows"]
    assert (ada["first"]["asked"], ada["first"]["points"]) == (1, 1000)
    assert ada["first"]["cells"][0]["after"] == 400

"""The theft as players live it: the briefing, the countdown, the rivals and "Stop!"."""

import re

import pytest
from playwright.sync_api import expect

from parlour.games.picture_perfect.model import state as s
from testkit.browser.haste import in_a_hurry
from testkit.browser.line import Line
from testkit.browser.studio import Studio, middle_of
from testkit.sitting import SHOT, Sitting

VIEWFINDER = ".Viewfinder_viewfinder"
# It is soon gone, so the page keeps a note of it.
NOTES_THE_CRY = """
    window.shudders = [];
    navigator.vibrate = (pattern) => shudders.push(pattern);
    new MutationObserver(() => {
        window.cry ??= document.querySelector(".Stop_stop")?.textContent;
    }).observe(document, {subtree: true, childList: true});
"""
AREAS = """(selectors) => selectors.map((each) => {
    const {width, height} = document.querySelector(each).getBoundingClientRect();
    return width * height;
})"""


def mat(**spaces):
    return {"poses": [{"figure": f, "space": space} for f, space in spaces.items()], "stacks": []}


def sits(party, screen, until="shooting", **options):
    """Ada has the screen, and Bo only a socket."""
    sitting = Sitting(party, mode="pickpocket", **options)
    party.players[0].does("arrange", mat=mat(otto="C3", ruby="A1"))
    sitting.until(until)
    studio = Studio(party.site, party.code, [screen.sits_first(party)])
    studio.shows(until)
    return studio, party.players[1]


def test_the_briefing_outlasts_a_reload_and_a_pause_and_leads_to_a_whole_sand(device, party):
    ada = device()
    studio, bo = sits(party, ada, "briefing", sand=60)
    ada.page.reload()
    for words in ("Shoot in 60 seconds", "25 points", "Starts when all are ready"):
        ada.sees(words)
    bo.does("pause")
    ada.sees("Paused")
    expect(ada.page.locator("footer .main-button")).to_be_hidden()
    party.site.advance(60_000)
    ada.press("Carry on")
    ada.sees("The sand has not turned yet")
    second = device("laptop").sits_first(party)
    with in_a_hurry(ada):
        for _ in range(2):
            ada.press_at(*middle_of(ada.button("Ready")))
    for screen in (ada, second):
        screen.sees("Waiting for Bo")
    bo.does("ready")

    expect(ada.page.locator(".Countdown_count")).to_be_visible()
    expect(ada.page.locator(f"{VIEWFINDER}, .Scene_framed")).to_have_count(0)
    expect(ada.button("Take the photo")).to_be_disabled()
    ada.press(studio.in_tray(ada, "Wren"))
    space = middle_of(studio.place(ada, "E1"))
    studio.wait_out("countdown")
    studio.shows("shooting")
    assert studio.state.until - studio.state.began == 60_000
    ada.press_at(*space)
    studio.stores(ada, otto="C3", ruby="A1", wren="E1")


def test_a_ready_that_the_deadline_overtook_is_not_scolded(device, party):
    ada = device()
    line = Line(ada)
    studio, _ = sits(party, ada, "briefing")
    line.works = False
    ada.press("Ready")
    studio.wait_out("briefing")
    line.returns()
    studio.shows("countdown")
    ada.press(studio.in_tray(ada, "Wren"))
    studio.wait_out("countdown")
    expect(ada.page.locator("[data-figure=otto] .FaceMark_seen")).to_be_visible()
    assert ada.page.locator(".Toasts_toasts p").count() == 0


def test_the_viewfinder_is_the_biggest_thing_in_every_window(device, party):
    ada = device()
    sits(party, ada)
    parts = [".Viewfinder_finder-frame", ".Plan_plan", ".ShootPlan_spares", "footer"]
    for size in ((320, 520), (375, 553), (390, 844), (667, 375), (740, 340), (1440, 900)):
        ada.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        ada.at_rest()
        photo, *rest = ada.page.evaluate(AREAS, parts)
        assert photo > max(rest), size


@pytest.mark.parametrize(("moving", "shudders"), [(True, 1), (False, 0)])
def test_a_rivals_progress_and_stop_reach_a_phone_and_the_big_screen(
    device, party, moving, shudders
):
    ada = device(moving=moving)
    ada.page.add_init_script(NOTES_THE_CRY)
    studio, bo = sits(party, ada)
    tv = device("tv").visit(f"r/{party.code}?screen")
    bos = tv.page.get_by_role("listitem").filter(has_text="Bo")
    expect(bos).to_contain_text("No thief yet")
    ada.at_rest()
    bo.does("arrange", mat=mat(wren="A1", vixen="E1"))
    for screen in (ada, tv):
        screen.sees("Bo has placed two")
    expect(ada.page.locator(".Progress_dots .Progress_placed")).to_have_count(2)
    bo.does("snap", **SHOT)
    expect(bos).to_contain_text("First to finish")
    ada.sees("Bo has finished")

    studio.wait_out("shooting")
    ada.until("window.cry === 'Stop!BoYour thieves flee!'")
    expect(bos).to_contain_text("Called “Stop!”")
    assert ada.page.evaluate("shudders.length") == shudders
    ada.page.reload()
    ada.sees("Your thieves have fled")
    assert ada.page.evaluate("shudders.length") == 0


def test_stop_costs_no_nudge_moves_no_control_and_takes_no_photo(device, party):
    ada = device()
    line = Line(ada)
    studio, bo = sits(party, ada)
    studio.drags(ada, studio.in_tray(ada, "Wren"), "E1")
    studio.stores(ada, otto="C3", ruby="A1", wren="E1")
    studio.taps_place(ada, "C3")
    controls = (
        studio.place(ada, "C3"),
        ada.button("Nudge right"),
        ada.button(re.compile("^Take the")),
    )
    before = [each.bounding_box() for each in controls]
    bo.does("snap", **SHOT)
    ada.sees("Bo has finished")

    # The nudge is on its way, with Wren on the mat, when "Stop!" is called.
    line.works = False
    ada.press("Nudge right")
    studio.wait_out("shooting")
    with in_a_hurry(ada):
        line.returns()
        ada.sees("Your thieves have fled")
        ada.press(controls[-1])
    ada.press("Nudge right")
    studio.until(lambda: {p.figure: p.nudge for p in studio.desk(ada).mat.poses}["otto"] == 2)
    assert isinstance(studio.state.phase, s.Shooting)
    assert [each.bounding_box() for each in controls] == before
    ada.press("Take the photo without thieves")
    studio.shows("revealing")


def test_by_eye_no_face_is_marked_or_told_but_a_lost_figure_is(device, party):
    ada = device()
    studio, _ = sits(party, ada, by_eye=True)
    studio.drags(ada, studio.in_tray(ada, "Wren"), "E1")
    ada.press(studio.in_tray(ada, "Biscuit"))
    studio.taps_place(ada, "C4")
    ada.sees("Biscuit cannot be seen")
    expect(ada.page.locator(".FaceMark_face-mark:not(.FaceMark_lost)")).to_have_count(0)
    expect(ada.page.locator(".Faces_face-name")).to_have_text(["Biscuit"])
    told = ada.page.get_by_label("What the camera sees").locator("p")
    expect(told).to_have_text([re.compile("camera", re.I), "Biscuit is lost: too little shows."])


def test_a_close_up_keeps_the_chosen_face_in_sight_and_changes_no_photo(device, party):
    ada = device()
    studio, _ = sits(party, ada)
    expect(ada.button("Look closer")).to_be_disabled()
    ring, before = ada.page.locator("[data-figure=ruby]"), studio.desk(ada)
    studio.taps_place(ada, "A1")
    ada.at_rest()
    far = ring.bounding_box()
    ada.press("Look closer")
    ada.at_rest()
    assert ring.bounding_box()["width"] > 2 * far["width"]
    expect(ring).to_be_in_viewport(ratio=1)
    ada.press("Take the photo")
    ada.sees("Lovely!")
    assert (studio.desk(ada).mat, studio.desk(ada).camera) == (before.mat, before.camera)

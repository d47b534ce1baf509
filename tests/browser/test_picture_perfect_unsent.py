"""What the screen accepted is kept, whatever becomes of the connection."""

import re

from playwright.sync_api import expect

from testkit.browser.line import Line
from testkit.browser.studio import Studio, middle_of

KEEPS_UNSENT = "Object.keys(sessionStorage).some((key) => key.startsWith('parlour.unsent.'))"


def test_guests_placed_during_a_restart_outlast_the_pause_and_a_reload(site, device):
    ada, bo = device(), device()
    line = Line(ada)
    studio = Studio.dealt(site, [ada, bo])
    ada.press("Ready")
    ada.sees("You can go on arranging")
    ada.press("Guests")
    line.drops()
    # The server will refuse Iris her place on the table, and must take the rest.
    for guest, place in (("Ruby", "A1"), ("Iris", "C1"), ("Otto", "E3"), ("Felix", "A4")):
        studio.drags(ada, studio.in_tray(ada, guest), place)
    ada.press("Undo")
    site.restart()
    line.returns()
    ada.sees("Paused")
    ada.page.reload()
    ada.sees("Paused")
    expect(ada.page.locator(".MatView_mat-view .MatView_body:not(.MatView_peeping)")).to_have_count(
        3
    )
    assert ada.page.evaluate(KEEPS_UNSENT)
    bo.press("Carry on")
    ada.sees("The table is no place for Iris")
    studio.stores(ada, ruby="A1", otto="E3")
    expect(ada.button(re.compile("^E3: Otto"))).to_be_visible()
    ada.until(f"!{KEEPS_UNSENT}")


def test_a_camera_and_a_nudge_set_during_a_restart_are_in_the_photo(site, device):
    ada = device()
    line = Line(ada)
    studio = Studio.dealt(site, [ada], until="shooting", bots=1, mode="pickpocket")
    line.drops()
    studio.drags(ada, studio.in_tray(ada, "Wren"), "A1")
    x, y = middle_of(ada.page.get_by_role("application"))
    ada.drag((x, y), (x + 60, y))
    for _ in range(2):
        ada.press("Nudge right")
    site.restart()
    line.returns()
    ada.press("Carry on")
    studio.until(lambda: [pose.nudge for pose in studio.desk(ada).mat.poses] == [2])
    ada.press("Take the photo")
    ada.sees("Lovely!")
    photo = studio.desk(ada).photo
    assert (photo.mat.spaces, photo.camera.x > 0.3) == ({"wren": "A1"}, True)


def test_a_guest_placed_without_signal_outlasts_a_pause_by_another_player(site, device):
    ada, bo = device(), device()
    line = Line(bo)
    studio = Studio.dealt(site, [ada, bo])
    bo.press("Guests")
    # The page does not know yet, so Ruby is sent, and sent again into the pause.
    line.works = False
    studio.drags(bo, studio.in_tray(bo, "Ruby"), "A1")
    studio.drags(bo, studio.in_tray(bo, "Otto"), "E3")
    ada.press("Menu")
    ada.press(re.compile("^Pause"))
    ada.sees("Paused")
    line.returns()
    bo.sees("Paused")
    assert studio.desk(bo).mat.spaces == {}
    ada.press("Carry on")
    studio.stores(bo, ruby="A1", otto="E3")

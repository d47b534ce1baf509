from io import BytesIO

import numpy as np
import pytest
from msgspec import to_builtins
from PIL import Image, ImageFilter
from playwright.sync_api import expect

from parlour.engine.chance import Chance
from parlour.games.picture_perfect.photo.draw import expose
from parlour.games.picture_perfect.photo.scene import pieces_of
from parlour.games.picture_perfect.photo.sight import sight_of
from parlour.games.picture_perfect.pieces.mat import Mat, Pose
from parlour.games.picture_perfect.pieces.spaces import SPACES, ZONES
from parlour.games.picture_perfect.pieces.wishes import Want
from parlour.games.picture_perfect.solver.moves import any_camera, restacked
from testkit.browser.studio import Studio, middle_of
from testkit.device import Device
from testkit.materials import material

BARE_VIEWFINDER = """() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`
        .Faces_face-ring, .Faces_face-tag, .MatWindow_mat-tools,
        .Viewfinder_finder-frame::after { opacity: 0 }
        .Viewfinder_finder-well { position: fixed; inset: 0; z-index: 9; place-items: start }
        .Viewfinder_viewfinder { width: 900px; border-radius: 0 }`);
    document.adoptedStyleSheets = [sheet];
}"""
MARKS = """() => [...document.querySelectorAll(".Faces_face-ring .FaceMark_face-mark")]
    .map((mark) => `${mark.parentNode.dataset.figure} ${mark.classList[1].split("_")[1]}`)"""


def alone(site, screen, **how):
    return Studio.dealt(site, [screen], bots=1, **how)


@pytest.mark.parametrize("size", ["phone", "laptop"])
def test_a_drop_on_a_taken_space_swaps_and_can_be_undone(site, device, size):
    ada = device(size)
    studio = alone(site, ada)
    if size == "phone":
        ada.press("Guests")
    studio.drags(ada, studio.in_tray(ada, "Ruby"), "A1")
    studio.drags(ada, studio.in_tray(ada, "Felix"), "D4")
    studio.drags(ada, studio.place(ada, "A1"), "D4")
    studio.stores(ada, ruby="D4", felix="A1")
    ada.press("Undo")
    studio.stores(ada, ruby="A1", felix="D4")
    ada.drag(middle_of(studio.place(ada, "A1")), middle_of(studio.in_tray(ada, "Otto")))
    studio.stores(ada, felix="D4")


def test_a_mat_can_be_arranged_with_keys_alone(site, device):
    ada = device("laptop")
    studio = alone(site, ada)
    for control in (studio.in_tray(ada, "Iris"), studio.place(ada, "C4")):
        control.press("Enter")
    studio.stores(ada, iris="C4")
    ada.button("Take Iris off").press("Enter")
    studio.stores(ada)


def test_what_the_server_refuses_is_explained_and_taken_back(site, device):
    ada = device("laptop")
    studio = alone(site, ada)
    studio.drags(ada, studio.in_tray(ada, "Ruby"), "C1")
    ada.sees("The table is no place for Ruby")
    studio.drags(ada, studio.in_tray(ada, "Cake"), "A4")
    ada.sees("A decoration cannot float")
    expect(ada.page.locator(".MatView_mat-view .MatView_body")).to_have_count(0)
    expect(ada.button("Undo")).to_be_disabled()


def test_a_zone_card_lights_its_spaces_and_the_notebook_keeps_what_was_read(site, device):
    ada = device()
    studio = alone(site, ada, notebook=True)
    wishes = {guest: studio.state.envelopes[guest].wishes for guest in studio.hand(ada)}
    guest, zone = next((g, w.subject) for g in wishes for w in wishes[g] if w.want is Want.ZONE)
    studio.opens(ada, guest)
    ada.press(ada.page.locator("button.Letter_wish").first)
    expect(ada.page.locator(".MatView_lit")).to_have_count(len(ZONES[zone]))
    ada.press("Slip in VIP")
    ada.press(ada.page.get_by_role("dialog").get_by_role("button", name="Slip in VIP"))
    ada.sees("VIP: counts twice")
    ada.press("Notebook")
    expect(ada.page.get_by_role("dialog").locator(".Letter_letter")).to_have_count(1)


def test_the_viewfinder_agrees_with_the_drawn_photo_and_with_the_sight(site, device):
    ada = device("laptop")
    studio = alone(site, ada)
    ada.press("Viewfinder")
    ada.page.evaluate(BARE_VIEWFINDER)
    token = ada.page.evaluate(f"localStorage['parlour.token.{studio.code}']")
    hands = Device(site.url, studio.code, token)
    hands.hello()
    state, files = studio.state, material("picture-perfect", "kit", 1, True).files
    for seed in range(6):
        chance = Chance(seed)
        poses = zip(chance.shuffled(state.envelopes), SPACES, strict=True)
        mat = Mat(tuple(Pose(*pose, chance.between(-4, 4)) for pose in poses), ())
        for _ in range(5):
            mat = restacked(mat, state.holdings.decorations[0], chance)
        camera = any_camera(chance)
        hands.does("arrange", mat=to_builtins(mat))
        hands.does("aim", camera=to_builtins(camera))

        marks = [
            f"{look.figure} {'lost' if look.lost else look.face}"
            for look in sight_of(state.kit, mat, camera)
        ]
        ada.until(f"() => ({MARKS})().join() === {','.join(marks)!r}")
        lost = [mark.split()[0].title() for mark in marks if mark.endswith("lost")]
        expect(ada.page.locator(".Faces_face-tag")).to_have_text(lost)
        ada.page.wait_for_load_state("networkidle")
        ada.at_rest()
        shown = Image.open(BytesIO(ada.page.locator(".Scene_framed").screenshot(scale="css")))
        drawn = expose(files, pieces_of(state.kit, mat), camera, 900)
        # Blurring forgives the pixel by which two renderers may differ, and no more.
        soft = [
            np.asarray(each.convert("RGB").resize(drawn.size).filter(ImageFilter.BoxBlur(3)), int)
            for each in (shown, drawn)
        ]
        assert (abs(soft[0] - soft[1]).max(axis=2) > 60).mean() < 0.0005
    hands.close()


def test_a_tap_on_one_guest_never_turns_out_another_and_a_buried_one_can_be_reached(site, device):
    ada = device()
    studio = alone(site, ada)
    ada.press("Guests")
    spaces = {"colonel": "E1", "iris": "E2", "otto": "C3", "biscuit": "C4"}
    for guest, space in spaces.items():
        studio.drags(ada, studio.in_tray(ada, guest.title()), space)
    ada.press(studio.in_tray(ada, "Felix"))
    colonel = ada.page.locator(".MatView_body:not(.MatView_peeping)").last.bounding_box()
    ada.press_at(colonel["x"] + colonel["width"] / 2, colonel["y"] + 0.2 * colonel["height"])
    expect(ada.button("Take Colonel off")).to_be_visible()
    ada.press(ada.page.locator(".MatView_peeping"))
    ada.press("Take Biscuit off")
    studio.stores(ada, colonel="E1", iris="E2", otto="C3")
    studio.drags(ada, studio.in_tray(ada, "Felix"), "E2")
    ada.sees("Off the mat: Iris")


def test_the_shutter_names_who_is_lost_and_the_nudge_brings_them_back(site, device):
    ada = device()
    studio = alone(site, ada, until="shooting")
    for guest, space in (("Biscuit", "C4"), ("Otto", "C3")):
        ada.press(studio.in_tray(ada, guest))
        studio.taps_place(ada, space)
    ada.sees("Biscuit cannot be seen")
    ada.press("Take the photo")
    ada.sees("The camera cannot see Biscuit")
    ada.page.get_by_role("slider", name="Nudge Biscuit").fill("4")
    ada.press_at(*middle_of(ada.page.locator("[data-figure=otto]")))
    ada.page.get_by_role("slider", name="Nudge Otto").fill("-4")
    expect(ada.page.get_by_role("alert")).to_have_text("")
    ada.press("Take the photo")
    ada.sees("Lovely!")


def test_a_player_is_told_whom_the_pace_left_out_of_their_photo(site, device):
    ada = device()
    studio = Studio.lobby(site, [ada], "Classic", bots=1)
    ada.press(ada.page.get_by_role("button", name="More options"))
    ada.page.get_by_label("Time to arrange").select_option(label="1 minute")
    ada.press("Close")
    studio.start().play_rounds()
    for guest, space in (("Biscuit", "C4"), ("Otto", "C3")):
        ada.press(studio.in_tray(ada, guest))
        studio.taps_place(ada, space)
    studio.stores(ada, biscuit="C4", otto="C3")
    ada.audit("paced-photo", ["phone"])
    studio.wait_out("shooting")
    ada.sees("Time ran out, and Biscuit could not be seen")

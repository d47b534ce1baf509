"""What a moving finger shows."""

from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageFilter
from playwright.sync_api import expect

from parlour.games.picture_perfect.pieces.spaces import SPACES
from testkit.browser.pictureka_table import PicturekaTable
from testkit.browser.studio import Studio, middle_of
from testkit.sitting import Sitting

MOVES = 12
NEXT_FRAME = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
MARKS = """(each) => Object.fromEntries(each.map((mark) =>
    [mark.closest("[data-figure], [data-place]").dataset.figure
        ?? mark.closest("[data-place]").dataset.place, mark.classList[1].split("_")[1]]))"""


def grabs(screen, start, to):
    screen.page.mouse.move(*start)
    screen.page.mouse.down()
    screen.page.mouse.move(*to, steps=2)
    screen.page.evaluate(NEXT_FRAME)


def at_the_desk(site, party, screen, phase, guests):
    sitting = Sitting(party)
    hands, _ = sitting.until(phase)
    stands = zip(sitting.game["guests"][:guests], SPACES, strict=False)
    poses = [{"figure": figure, "space": space} for figure, space in stands]
    hands.does("arrange", mat={"poses": poses, "stacks": []})
    return Studio(site, party.code, [screen.sits_first(party)]), poses


def test_a_dragged_board_is_followed_by_the_locator(site, party, device):
    party.start(density="light")
    ada = device("laptop").sits_first(party)
    PicturekaTable(site, party.code, [ada]).shows("rolling")
    window, frame = ada.page.locator(".Board_board-window"), ada.page.locator(".Locator_locator i")
    window.press("5")
    ada.at_rest()
    (x, y), before = middle_of(window), frame.bounding_box()
    grabs(ada, (x, y), (x + 30, y))
    ada.page.mouse.move(x + 150, y, steps=MOVES)
    ada.page.evaluate(NEXT_FRAME)
    assert frame.bounding_box()["x"] < before["x"] - 3
    ada.page.mouse.up()

    ada.page.mouse.wheel(0, -100)
    ada.until(f"() => document.querySelector('.Locator_locator i').offsetWidth < {before['width']}")
    ada.at_rest()
    # At rest it is drawn at its size, and not stretched to it.
    drawn = frame.evaluate("(frame) => frame.offsetWidth")
    assert frame.bounding_box()["width"] == pytest.approx(drawn, abs=0.01)


def test_a_free_place_behind_a_guest_is_marked_for_a_newcomer(site, device):
    ada = device()
    studio = Studio.dealt(site, [ada], bots=1)
    first, second, *_ = studio.hand(ada)
    studio.opens(ada, first)
    studio.taps_place(ada, "A3")
    studio.opens(ada, second)
    # What is drawn last is uppermost.
    uppermost = ada.page.locator(".MatView_mat-view > svg > .MatView_vacancy:last-child")
    expect(uppermost).to_be_visible()
    studio.taps_place(ada, "A4")
    studio.stores(ada, **{first: "A3", second: "A4"})


def test_a_carried_guest_lights_the_place_beneath(site, party, device):
    ada = device("laptop")
    studio, _ = at_the_desk(site, party, ada, "arranging", guests=1)
    first, last = studio.place(ada, SPACES[0]), studio.place(ada, "E4")
    vacancies = ada.page.locator(".MatView_vacancy").filter(visible=True)
    expect(ada.page.locator(".MatView_body")).to_have_count(1)
    expect(vacancies).to_have_count(0)
    (x, y), (to_x, to_y) = middle_of(first), middle_of(last)
    grabs(ada, (x, y), (x + 20, y))
    ada.at_rest()
    expect(vacancies).to_have_count(len(SPACES) - 1)
    expect(ada.page.locator(".MatView_away")).to_have_count(1)
    ada.page.mouse.move(to_x, to_y, steps=MOVES)
    ada.page.evaluate(NEXT_FRAME)
    light = ada.page.locator(".MatView_under-hand")
    assert light.bounding_box() == pytest.approx(last.bounding_box(), abs=0.1)
    ada.page.mouse.move(700, 5)
    expect(light).not_to_be_in_viewport()
    ada.page.mouse.up()
    expect(vacancies).to_have_count(0)
    expect(ada.page.locator(".MatView_away")).to_have_count(0)


@pytest.mark.parametrize("way", [(200, 120), (-260, -60)])
def test_a_moving_camera_shows_what_it_will_when_let_go(site, party, device, way):
    ada = device("laptop")
    studio, poses = at_the_desk(site, party, ada, "shooting", guests=len(SPACES))
    finder, rings = (
        ada.page.locator(".Viewfinder_viewfinder"),
        ada.page.locator(".Faces_face-ring .FaceMark_face-mark"),
    )
    expect(rings).to_have_count(len(poses))

    def picture():
        ada.at_rest()
        shown = Image.open(BytesIO(ada.page.screenshot(clip=finder.bounding_box(), scale="css")))
        return np.asarray(shown.convert("RGB").filter(ImageFilter.BoxBlur(3)), int)

    def difference(one, other):
        return (abs(one - other).max(axis=2) > 60).mean()

    def on_the_plan():
        marks = ada.page.locator(".Plan_plan .FaceMark_face-mark").evaluate_all(MARKS)
        return {pose["figure"]: marks[pose["space"]] for pose in poses}

    x, y = middle_of(finder)
    camera, first, marks = studio.desk(ada).camera, picture(), on_the_plan()
    grabs(ada, (x, y), (x + way[0], y + way[1]))
    # The plan catches up while the finger keeps still.
    studio.until(lambda: marks != on_the_plan() == rings.evaluate_all(MARKS))
    moving = picture()
    ada.page.mouse.up()
    studio.until(lambda: studio.desk(ada).camera != camera)
    assert difference(moving, first) > 0.1
    assert difference(moving, picture()) < 0.005

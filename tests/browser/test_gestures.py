"""What a moving finger shows, and that following it paints nothing again."""

import json
from collections import Counter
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
        ?? mark.closest("[data-place]").dataset.place, mark.classList[1]]))"""
FLICKER = """(mark) => {
    const markings = ["seen", "partly", "hidden", "screened", "lost"];
    let moves = 0;
    addEventListener("pointermove", () => {
        mark.className = `face-mark ${markings[moves++ % markings.length]}`;
    }, true);
}"""


def grabs(screen, start, to):
    screen.page.mouse.move(*start)
    screen.page.mouse.down()
    screen.page.mouse.move(*to, steps=2)
    screen.page.evaluate(NEXT_FRAME)


def work_on_the_way(screen, start, step):
    """How often Chromium did each kind of work, in MOVES frames in which the mouse moved."""
    browser = screen.page.context.browser
    browser.start_tracing(page=screen.page, categories=["devtools.timeline"])
    for move in range(1, MOVES + 1):
        screen.page.mouse.move(start[0] + move * step[0], start[1] + move * step[1])
        screen.page.evaluate(NEXT_FRAME)
    work = Counter(event["name"] for event in json.loads(browser.stop_tracing())["traceEvents"])
    assert work["PrePaint"] >= MOVES
    return work


def paints_on_the_way(screen, start, step):
    return work_on_the_way(screen, start, step)["Paint"]


def at_the_desk(site, party, screen, phase, guests):
    sitting = Sitting(party)
    hands, _ = sitting.until(phase)
    stands = zip(sitting.game["guests"][:guests], SPACES, strict=False)
    poses = [{"figure": figure, "space": space} for figure, space in stands]
    hands.does("arrange", mat={"poses": poses, "stacks": []})
    return Studio(site, party.code, [screen.sits_first(party)]), poses


def test_a_dragged_board_is_not_painted_again_and_the_locator_follows(site, party, device):
    party.start(density="light")
    ada = device("laptop").sits_first(party)
    PicturekaTable(site, party.code, [ada]).shows("rolling")
    window, frame = ada.page.locator(".board-window"), ada.page.locator(".locator i")
    window.press("5")
    ada.at_rest()
    (x, y), before = middle_of(window), frame.bounding_box()
    grabs(ada, (x, y), (x + 30, y))
    assert paints_on_the_way(ada, (x + 30, y), (10, 0)) < MOVES / 2
    assert frame.bounding_box()["x"] < before["x"] - 3
    ada.page.mouse.up()

    ada.page.mouse.wheel(0, -100)
    ada.until(f"() => document.querySelector('.locator i').offsetWidth < {before['width']}")
    ada.at_rest()
    # At rest it is drawn at its size, and not stretched to it.
    drawn = frame.evaluate("(frame) => frame.offsetWidth")
    assert frame.bounding_box()["width"] == pytest.approx(drawn, abs=0.01)


def test_a_carried_guest_lights_the_place_beneath_and_nothing_is_painted_again(site, party, device):
    ada = device("laptop")
    studio, _ = at_the_desk(site, party, ada, "arranging", guests=1)
    first, last = studio.place(ada, SPACES[0]), studio.place(ada, "E4")
    vacancies = ada.page.locator(".vacancy").filter(visible=True)
    expect(ada.page.locator(".body")).to_have_count(1)
    expect(vacancies).to_have_count(0)
    (x, y), (to_x, to_y) = middle_of(first), middle_of(last)
    grabs(ada, (x, y), (x + 20, y))
    ada.at_rest()
    expect(vacancies).to_have_count(len(SPACES) - 1)
    expect(ada.page.locator(".away")).to_have_count(1)
    assert paints_on_the_way(ada, (x, y), ((to_x - x) / MOVES, (to_y - y) / MOVES)) < MOVES / 2
    light = ada.page.locator(".under-hand")
    assert light.bounding_box() == pytest.approx(last.bounding_box(), abs=0.1)
    ada.page.mouse.move(700, 5)
    expect(light).not_to_be_in_viewport()
    ada.page.mouse.up()
    expect(vacancies).to_have_count(0)
    expect(ada.page.locator(".away")).to_have_count(0)


def test_a_moving_camera_paints_nothing_again_even_with_the_focus_ring(site, party, device):
    ada = device("laptop")
    at_the_desk(site, party, ada, "shooting", guests=0)
    expect(ada.page.locator(".viewfinder:focus-visible")).to_be_visible()
    x, y = middle_of(ada.page.locator(".viewfinder"))
    grabs(ada, (x, y), (x + 20, y + 5))
    ada.at_rest()
    assert paints_on_the_way(ada, (x + 20, y + 5), (8, 4)) < MOVES / 2


def test_a_changed_face_mark_lays_nothing_out(site, party, device):
    ada = device("laptop")
    at_the_desk(site, party, ada, "shooting", guests=1)
    mark = ada.page.locator(".face-ring .face-mark.seen")
    mark.evaluate(FLICKER)
    x, y = middle_of(ada.page.locator(".viewfinder"))
    grabs(ada, (x, y), (x + 20, y + 5))
    # Each picture is laid out once, when it is first shown.
    work_on_the_way(ada, (x + 20, y + 5), (1, 0))
    work = work_on_the_way(ada, (x + 32, y + 5), (8, 4))
    assert work["Paint"] >= MOVES / 2
    assert work["Layout"] < MOVES / 4


@pytest.mark.parametrize("way", [(200, 120), (-260, -60)])
def test_a_moving_camera_shows_what_it_will_when_let_go(site, party, device, way):
    ada = device("laptop")
    studio, poses = at_the_desk(site, party, ada, "shooting", guests=len(SPACES))
    finder, rings = ada.page.locator(".viewfinder"), ada.page.locator(".face-ring .face-mark")
    expect(rings).to_have_count(len(poses))

    def picture():
        ada.at_rest()
        shown = Image.open(BytesIO(ada.page.screenshot(clip=finder.bounding_box(), scale="css")))
        return np.asarray(shown.convert("RGB").filter(ImageFilter.BoxBlur(3)), int)

    def difference(one, other):
        return (abs(one - other).max(axis=2) > 60).mean()

    def on_the_plan():
        marks = ada.page.locator(".plan .face-mark").evaluate_all(MARKS)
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

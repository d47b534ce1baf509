"""Counts how often Chromium paints and lays out while a pointer drags things about.

    python -m benchmarks.gestures

A gesture should change only transforms. Each row is a trace of 12 frames in which the mouse moved,
at laptop size, against the real app on loopback. Exits with 1 if a count misses its target. The
row with a changing face mark must paint, which shows that the count can be high.
"""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from parlour.games.picture_perfect.pieces.spaces import SPACES
from testkit.browser.chromium import running_chromium
from testkit.browser.screen import Screen
from testkit.browser.studio import middle_of
from testkit.materials import ReadyMaterials
from testkit.party import Party
from testkit.site import Site
from testkit.sitting import Sitting

MOVES = 12
RARELY, SELDOM, OFTEN = range(MOVES // 4), range(MOVES // 2), range(MOVES // 2, sys.maxsize)
NEXT_FRAME = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
CHANGE_AT_EACH_MOVE = """(mark) => {
    const markings = ["seen", "partly", "hidden", "screened", "lost"];
    let moves = 0;
    addEventListener("pointermove", () => {
        mark.className = `FaceMark_face-mark FaceMark_${markings[moves++ % markings.length]}`;
    }, true);
}"""

Point = tuple[float, float]
Rows = Iterator[tuple[str, int, range]]
"""What was counted, the count, and its target."""


def grab(screen: Screen, selector: str, by: Point) -> Point:
    """Presses on its middle and moves a little. Returns where the mouse then is."""
    x, y = middle_of(screen.page.locator(selector))
    screen.page.mouse.move(x, y)
    screen.page.mouse.down()
    screen.page.mouse.move(x + by[0], y + by[1], steps=2)
    screen.page.evaluate(NEXT_FRAME)
    return x + by[0], y + by[1]


def traced(screen: Screen, start: Point, step: Point) -> Counter[str]:
    """How often Chromium did each kind of work."""
    browser = screen.page.context.browser
    browser.start_tracing(page=screen.page, categories=["devtools.timeline"])
    for move in range(1, MOVES + 1):
        screen.page.mouse.move(start[0] + move * step[0], start[1] + move * step[1])
        screen.page.evaluate(NEXT_FRAME)
    work = Counter(event["name"] for event in json.loads(browser.stop_tracing())["traceEvents"])
    if work["PrePaint"] < MOVES:
        raise RuntimeError(f"The trace has only {work['PrePaint']} frames.")
    return work


def sit_at_the_desk(party: Party, screen: Screen, phase: str, guests: int) -> None:
    sitting = Sitting(party)
    ada, _ = sitting.until(phase)
    stands = zip(sitting.game["guests"][:guests], SPACES, strict=False)
    poses = [{"figure": figure, "space": space} for figure, space in stands]
    ada.does("arrange", mat={"poses": poses, "stacks": []})
    screen.sits_first(party)


def board(party: Party, screen: Screen) -> Rows:
    party.start(density="light")
    screen.sits_first(party)
    expect(screen.page.locator("main")).to_have_attribute("data-phase", "rolling")
    screen.page.locator(".Board_board-window").press("5")
    screen.at_rest()
    start = grab(screen, ".Board_board-window", (30, 0))
    yield "Dragging a board: paints", traced(screen, start, (10, 0))["Paint"], SELDOM


def guest(party: Party, screen: Screen) -> Rows:
    sit_at_the_desk(party, screen, "arranging", guests=1)
    expect(screen.page.locator(".MatView_body")).to_have_count(1)
    to_x, to_y = middle_of(screen.page.locator("[data-place=E4]"))
    x, y = grab(screen, f"[data-place={SPACES[0]}]", (20, 0))
    screen.at_rest()
    expect(screen.page.locator(".MatView_away")).to_have_count(1)
    work = traced(screen, (x, y), ((to_x - x) / MOVES, (to_y - y) / MOVES))
    yield "Dragging a guest: paints", work["Paint"], SELDOM


def camera(party: Party, screen: Screen) -> Rows:
    sit_at_the_desk(party, screen, "shooting", guests=0)
    expect(screen.page.locator(".Viewfinder_viewfinder:focus-visible")).to_be_visible()
    start = grab(screen, ".Viewfinder_viewfinder", (20, 5))
    screen.at_rest()
    yield "Moving the focused camera: paints", traced(screen, start, (8, 4))["Paint"], SELDOM


def face_mark(party: Party, screen: Screen) -> Rows:
    sit_at_the_desk(party, screen, "shooting", guests=1)
    screen.page.locator(".Faces_face-ring .FaceMark_face-mark.FaceMark_seen").evaluate(
        CHANGE_AT_EACH_MOVE
    )
    x, y = grab(screen, ".Viewfinder_viewfinder", (20, 5))
    traced(screen, (x, y), (1, 0))  # each picture is laid out once, when it is first shown
    work = traced(screen, (x + MOVES, y), (8, 4))
    yield "Changing a face mark: paints", work["Paint"], OFTEN
    yield "Changing a face mark: layouts", work["Layout"], RARELY


def main() -> int:
    argparse.ArgumentParser(description=__doc__.splitlines()[0]).parse_args()
    missed = False
    with (
        TemporaryDirectory() as folder,
        Site(Path(folder), materials=ReadyMaterials(drawn=True)) as site,
        running_chromium() as chromium,
    ):
        for gesture in (board, guest, camera, face_mark):
            screen = Screen(chromium, site.url, "laptop", moving=False)
            with closing(Party(site)) as party, screen.page.context:
                for name, count, target in gesture(party, screen):
                    aim = f"at least {target.start}" if target.start else f"under {target.stop}"
                    print(f"{name:36}{count:4}  {aim:12}{'met' if count in target else 'missed'}")
                    missed |= count not in target
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())

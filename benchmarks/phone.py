"""How Parlour feels on a cheap phone, beside its targets.

    python -m benchmarks.phone [--runs 3]

Chromium is phone-sized, its page's thread is slowed four times, and its link carries 10 Mbit/s
and adds 50 ms to each request. Every page opens with an empty cache, over plain http to a name
that is not localhost, as on a home network. The server is the real app on loopback, with its
boards ready, its die rigged and its game clock moved by hand. Exits with 1 if a median misses.

A wait ends when a frame is presented in which every picture and font on show has arrived. A
frame rate counts presented frames that the page drew anew, in a trace of one touch gesture.
The hindered row makes each touch cost 25 ms, to show that this count can fail. The last row is
a page with one box that follows the finger: the most that this machine can do just now.
"""

import argparse
import asyncio
import shutil
import sys
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, closing
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.async_api import Browser, async_playwright, expect

from parlour.games.picture_perfect.pieces.spaces import SPACES
from parlour.games.pictureka.board.render.draw import PAPER
from testkit.browser.chromium import NOT_LOCALHOST
from testkit.browser.luck import RiggedChance
from testkit.browser.pictureka_table import WATCH_TILES, stack_decks
from testkit.browser.screen import PATIENCE
from testkit.browser.slow_phone import PICTURES, SlowPhone, slow_phone
from testkit.browser.touches import OPEN_TO_TOUCHES
from testkit.materials import SEEDS, ReadyMaterials, material
from testkit.party import Party
from testkit.site import LOOPBACK, Site
from testkit.sitting import Sitting

GREEN = 2  # a face of the die
BOARD = ".Board_tile img:not(.Board_down)", 9
MAT = ".MatView_mat-view image", 1
START = "footer .main-button"
MOST_GUESTS = {"mode": "everyone", "stars": True}  # twenty guests
HINDER = """() => addEventListener("pointermove", () => {
    for (const until = performance.now() + 25; performance.now() < until; );
})"""
BARE_PAGE = """<meta name="viewport" content="width=device-width">
<style>
    body { height: 100vh; margin: 0; touch-action: none }
    div { position: fixed; padding: 50px; background: red; will-change: transform }
</style>
<div id="box"></div>
<script>onpointermove = ({x, y}) => box.style.transform = `translate(${x}px, ${y}px)`</script>"""


class Target(NamedTuple):
    name: str
    limit: float
    unit: str
    at_least: bool = False


JOIN = Target("Join page, Pictureka!", 1.5, "s")
JOIN_STUDIO = Target("Join page, Picture Perfect", 1.5, "s")
BOARD_FROM_START = Target("Board, from Start", 2.5, "s")
BOARD_FROM_LINK = Target("Board, from a link", 2.5, "s")
MAT_FROM_START = Target("Mat, from Start", 2.5, "s")
MAT_FROM_LINK = Target("Full mat, from a link", 2.5, "s")
BLANKS = Target("Blank frames in a flip", 0, "frames")
ZOOM = Target("Zooming a board", 55, "frames/s", True)
PAN = Target("Dragging a board", 55, "frames/s", True)
CARRY = Target("Dragging a guest", 55, "frames/s", True)
SWING = Target("Moving the camera", 55, "frames/s", True)
CONTROL = Target("The same, hindered: must miss", 55, "frames/s", True)
BARE = Target("A bare page, to compare", 55, "frames/s", True)

LOBBIES = {
    "pictureka": ({}, BOARD, JOIN, BOARD_FROM_START),
    "picture-perfect": (MOST_GUESTS, MAT, JOIN_STUDIO, MAT_FROM_START),
}

Readings = AsyncIterator[tuple[Target, float]]


def phone_at(
    browser: Browser, party: Party, seated: bool = True
) -> AbstractAsyncContextManager[SlowPhone]:
    url = party.site.url.replace(LOOPBACK, "parlour.test")
    return slow_phone(browser, url, party.code, party.players[0].token if seated else None)


async def getting_in(game: str, browser: Browser, party: Party) -> Readings:
    """Start is pressed as soon as the lobby is painted."""
    options, table, joining, starting = LOBBIES[game]
    ada, _ = party.join("Ada", game=game, phone=True), party.join("Bo", phone=True)
    ada.does("set_options", options=options)
    async with phone_at(browser, party, seated=False) as phone:
        yield joining, await phone.opens("form input")
    async with phone_at(browser, party) as phone:
        await phone.opens(START)
        yield starting, await phone.taps_for(START, *table)


async def blanks_in_a_flip(phone: SlowPhone, party: Party) -> int:
    """Of the tile whose other face is asked for last, as the page and as a film of it tell."""
    place = [lie.tile for lie in party.play.match.state.layout].index(8)
    face = phone.page.locator(f"[data-place='{place}'] img:not(.Board_down)")
    box = await face.bounding_box()

    async def flip() -> None:
        before = await face.get_attribute("src")
        await phone.page.evaluate(WATCH_TILES)
        party.players[0].does("flip", place=place)
        await expect(face).not_to_have_attribute("src", before, timeout=PATIENCE)
        await phone.comes_to_rest()

    filmed = (await phone.traced(flip(), PICTURES)).frames_of_one_colour(box, PAPER)
    return max(filmed, await phone.page.evaluate("stopWatching()"))


async def pictureka(browser: Browser, party: Party) -> Readings:
    stack_decks(party.site, "light", green=["flip"])
    party.start(density="light")
    party.site.chance.stack = list
    party.site.chance.rolls.append(GREEN)
    party.play_until("rearranging")
    async with phone_at(browser, party) as phone:
        yield BOARD_FROM_LINK, await phone.opens(*BOARD)
        yield BLANKS, await blanks_in_a_flip(phone, party)

        party.play_until("searching")
        await phone.page.get_by_label("Jump to tile 5").tap()
        x, y = await phone.middle_of(".Board_board-window")
        # From one tile out to the whole board, and in to the closest.
        fingers = ([(x + way * far, y + way * far) for far in (65, 24, 150)] for way in (-1, 1))
        yield ZOOM, await phone.frame_rate(*fingers)
        yield PAN, await phone.frame_rate([(30, y - 150), (2 * x - 30, y), (30, y + 150)])


async def picture_perfect(browser: Browser, party: Party) -> Readings:
    sitting = Sitting(party, **MOST_GUESTS)
    ada, _ = sitting.until("arranging")
    stands = zip(sitting.game["guests"], SPACES, strict=False)
    poses = [{"figure": figure, "space": space} for figure, space in stands]
    ada.does("arrange", mat={"poses": poses, "stacks": []})
    async with phone_at(browser, party) as phone:
        yield MAT_FROM_LINK, await phone.opens(*MAT)
        path = [await phone.middle_of(f"[data-place={space}]") for space in ("A1", "A4", "E4")]
        yield CARRY, await phone.frame_rate(path)

        sitting.until("shooting")
        await phone.page.locator(".Faces_face-ring .FaceMark_face-mark").first.wait_for()
        x, y = await phone.middle_of(".Viewfinder_viewfinder")
        sweep = [(x, y), (x + 90, y - 30), (x, y + 20), (x - 90, y - 30)]
        yield SWING, await phone.frame_rate(sweep)
        await phone.page.evaluate(HINDER)
        yield CONTROL, await phone.frame_rate(sweep[::-1])


async def bare_page(browser: Browser, party: Party) -> Readings:
    party.join("Ada")
    async with phone_at(browser, party) as phone:
        await phone.page.goto("about:blank")
        await phone.page.set_content(BARE_PAGE)
        yield BARE, await phone.frame_rate([(30, 100), (280, 300), (30, 500)])


async def measure(site: Site, runs: int) -> dict[Target, list[float]]:
    readings = defaultdict(list)
    lobbies = [partial(getting_in, game) for game in LOBBIES]
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=["--no-proxy-server", NOT_LOCALHOST, OPEN_TO_TOUCHES],
        )
        for scene in (*lobbies, pictureka, picture_perfect, bare_page) * runs:
            with closing(Party(site)) as party:
                async for target, reading in scene(browser, party):
                    readings[target].append(reading)
    return readings


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=3)
    runs, wrong = parser.parse_args().runs, False
    for seed in SEEDS:  # as a server has them ready
        material("pictureka", "light", seed, True)
        material("picture-perfect", "kit", seed, True)
    with (
        TemporaryDirectory() as folder,
        Site(Path(folder), chance=RiggedChance(), materials=ReadyMaterials(drawn=True)) as site,
    ):
        readings = asyncio.run(measure(site, runs))
    print(f"{'':32}median   worst  target")
    for target, each in readings.items():
        middle, worst = median(each), min(each) if target.at_least else max(each)
        met = middle >= target.limit if target.at_least else middle <= target.limit
        wrong |= target is not BARE and met == (target is CONTROL)
        digits = 2 if target.unit == "s" else 0
        aim = f"{'at least' if target.at_least else 'at most'} {target.limit} {target.unit}"
        figures = f"{middle:6.{digits}f}{worst:8.{digits}f}"
        print(f"{target.name:32}{figures}  {aim:22}{'met' if met else 'missed'}")
    return int(wrong)


if __name__ == "__main__":
    sys.exit(main())

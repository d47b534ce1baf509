"""Plays both games in Chromium, and makes the README's picture of them: `make screenshots`."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from testkit.browser.chromium import running_chromium
from testkit.browser.luck import RiggedChance
from testkit.browser.pictureka_table import PicturekaTable, stack_decks
from testkit.browser.screen import SCREENSHOTS, Screen
from testkit.browser.studio import Studio
from testkit.materials import ReadyMaterials
from testkit.site import Site

HEIGHT, BEZEL, GAP, CORNER = 1080, 14, 28, 36  # px
INK = "#1d1614"
GUESTS = {
    "Jasper": "A4",
    "Palm": "B4",
    "Iris": "D4",
    "Colonel": "E4",
    "Amber": "A3",
    "Ruby": "D3",
    "Otto": "E2",
    "Poppy": "A1",
    "Biscuit": "E1",
}
DECORATIONS = {"Cake": "C1", "Flowers": "D2"}


def shot(screen):
    screen.at_rest()
    return Image.open(BytesIO(screen.page.screenshot()))


def pictureka(site, device):
    stack_decks(site, "light")
    nora, tv = device("phone"), device("tv")
    code = nora.hosts("Pictureka", "Nora")
    tv.visit(f"r/{code}?screen")
    for seats in (2, 3, 4):
        nora.press("Add a bot")
        nora.sees(f"{seats} of 40 seats")
    nora.says_who_is_youngest("Nora")
    nora.press("Start the game")
    table = PicturekaTable(site, code, [nora, tv])
    table.shows("rolling")
    table.rolls(nora, "green", target=5)
    table.wait_out("drawing")
    table.wait_out("briefing")
    table.shows("searching")
    table.finds(nora, table.matches()[:3])
    expect(tv.page.locator(".Marks_ring[data-kind=found]")).to_have_count(3)
    return [shot(tv)]


def picture_perfect(site, device):
    ada = device("long-phone")
    studio = Studio.lobby(site, [ada], "Pickpocket", bots=3).start()
    studio.stash()
    for name, place in GUESTS.items():
        studio.drags(ada, studio.in_tray(ada, name), place)
    ada.press("Decorations")
    for name, place in DECORATIONS.items():
        studio.drags(ada, studio.in_tray(ada, name), place)
    studio.opens(ada, studio.hand(ada)[0])
    arranging = shot(ada)
    studio.play_rounds()
    studio.drags(ada, studio.in_tray(ada, "Vixen"), "C3")
    expect(ada.page.locator("[data-figure=vixen] .FaceMark_seen")).to_be_visible()
    return [arranging, shot(ada)]


def framed(picture):
    inside = picture.resize((picture.width * HEIGHT // picture.height, HEIGHT), Image.LANCZOS)
    frame = Image.new("RGBA", (inside.width + 2 * BEZEL, HEIGHT + 2 * BEZEL))
    ImageDraw.Draw(frame).rounded_rectangle((0, 0, *frame.size), CORNER + BEZEL, INK)
    glass = Image.new("L", inside.size)
    ImageDraw.Draw(glass).rounded_rectangle((0, 0, *inside.size), CORNER, 255)
    frame.paste(inside, (BEZEL, BEZEL), glass)
    return frame


def side_by_side(frames):
    row = Image.new("RGBA", (sum(frame.width + GAP for frame in frames) - GAP, frames[0].height))
    left = 0
    for frame in frames:
        row.paste(frame, (left, 0))
        left += frame.width + GAP
    return row


def played(game, browser):
    with (
        TemporaryDirectory() as folder,
        Site(Path(folder), chance=RiggedChance(), materials=ReadyMaterials(drawn=True)) as site,
    ):
        return game(site, lambda size: Screen(browser, site.url, size, moving=False))


if __name__ == "__main__":
    with running_chromium() as browser:
        shots = played(pictureka, browser) + played(picture_perfect, browser)
    side_by_side([framed(each) for each in shots]).save(Path(SCREENSHOTS, "games.webp"), quality=82)

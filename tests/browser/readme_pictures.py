"""Plays in Chromium, and makes the README's pictures: `make screenshots`."""

from contextlib import closing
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
from testkit.games.classes import Class
from testkit.games.lessons import pack_of
from testkit.materials import ReadyMaterials
from testkit.party import Party
from testkit.site import Site
from tests.browser.report_steps import taught, with_key

HEIGHT, BEZEL, GAP, CORNER = 1080, 14, 28, 36  # px
ADDRESS = "https://parlour.example"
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
WORDS = pack_of(
    ("la pomme", "apple", "red-apple"),
    ("le fromage", "cheese", "cheese-wedge"),
    ("la fraise", "strawberry", "strawberry"),
    ("le pain", "bread", "bread"),
    ("l’œuf", "egg", "egg"),
    ("la carotte", "carrot", "carrot"),
    ("le citron", "lemon", "lemon"),
    ("la poire", "pear", "pear"),
)
PUPILS = ("Amir", "Bea", "Chloé", "Dev", "Elif", "Finn")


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


def starting(site, device):
    nora, tv = device("long-phone"), device("tv")
    nora.visit().sees("Choose a game to play")
    home = shot(nora)
    code = nora.hosts("Pictureka", "Nora")
    for name in ("Grandpa", "Mia", "Leo"):
        device("phone").joins(code, name)
    tv.visit(f"r/{code}?screen").sees("Leo")
    return [home, shot(tv)]


def lesson(site, device):
    with closing(Party(site)) as party:
        room = Class(party, *PUPILS, words=WORDS).starts()
        pupil = device("long-phone").sits(party.code, room.pupils["Bea"].token)
        pupil.sees("Word 1 of")
        return [shot(pupil)]


def report(site, device):
    with closing(Party(site)) as party:
        room, _ = taught(party, *PUPILS, words=WORDS)
        teacher = with_key(device("laptop"), room).visit(f"shelf/reports/{room.id}")
        teacher.sees("hardest")
        return [shot(teacher)]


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


def played(scene, browser):
    chance, materials = RiggedChance(), ReadyMaterials(drawn=True)
    with (
        TemporaryDirectory() as folder,
        Site(Path(folder), None, chance, materials, public_url=ADDRESS) as site,
    ):
        return scene(site, lambda size: Screen(browser, site.url, size, moving=False))


PICTURES = {
    "games": (pictureka, picture_perfect),
    "starting": (starting,),
    "lessons": (lesson, report),
}

if __name__ == "__main__":
    with running_chromium() as browser:
        for name, scenes in PICTURES.items():
            frames = [framed(each) for scene in scenes for each in played(scene, browser)]
            side_by_side(frames).save(Path(SCREENSHOTS, f"{name}.webp"), quality=82)

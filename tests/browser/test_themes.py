"""Choosing a theme in the lobby, and playing on its board."""

import re

from playwright.sync_api import expect

from parlour.games.pictureka.board.render.plan import decode_plan
from parlour.games.pictureka.board.render.scenes import choose_scenes
from testkit.browser.pictureka_table import PicturekaTable
from testkit.materials import SEEDS, material


def choice(screen, name):
    return screen.page.get_by_role("radiogroup", name="Theme").get_by_role("radio", name=name)


def test_the_host_picks_a_theme_and_the_table_plays_on_it(site, device):
    ada, bo = device("phone"), device("laptop")
    code = ada.hosts("Pictureka", "Ada")
    bo.joins(code, "Bo")
    ada.sees("Bo")
    bo.opens_options()
    for screen in (ada, bo):
        screen.press(screen.page.get_by_role("button", name="More options"))
    expect(choice(ada, "Plain")).to_be_checked()
    for name in ("Winter", "Plain", "Sea"):
        ada.press(choice(ada, name))
        expect(choice(bo, name)).to_be_checked()
    expect(choice(bo, "Kitchen")).to_be_disabled()
    ada.audit("themes", ["phone", "laptop"])

    for screen in (ada, bo):
        screen.page.keyboard.press("Escape")
    ada.press(ada.page.get_by_role("radio", name="Family"))
    expect(bo.page.get_by_role("radio", name="Family")).to_be_checked()
    ada.press("Start the game")
    PicturekaTable(site, code, [ada, bo]).shows("rolling")
    sea = material("pictureka", "light, theme sea", SEEDS[0], True)
    assert decode_plan(sea.plan).scenes == choose_scenes(
        site.room(code).record.all_options.theme, 1
    )
    expect(bo.page.locator(".Board_tile img").first).to_have_attribute("src", re.compile(sea.hash))

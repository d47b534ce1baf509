"""Each device in its own language."""

from playwright.sync_api import expect

from testkit.browser.pictureka_table import PicturekaTable, stack_decks
from tests.browser.tour import catalogue
from tests.words.catalogue import messages


def test_one_table_plays_in_two_languages(site, device):
    stack_decks(site, "light")
    german, french = messages("de"), messages("fr")
    ada, bo = device(locale="de-AT"), device("laptop")
    ada.visit().press(ada.page.get_by_role("button", name="Pictureka!"))
    ada.page.get_by_label(german["shell.your_name"]).fill("Ada")
    ada.press(german["shell.open_room"])
    code = ada.page.locator(".Invitation_room-code").inner_text()
    bo.joins(code, "Bo").page.get_by_label("Language").select_option(label="Français")
    bo.sees(french["shell.at_the_table"])
    expect(bo.page.locator("html")).to_have_attribute("lang", "fr")
    ada.press(ada.page.get_by_role("button", name=german["shell.more_options"]))
    ada.page.get_by_label(german["pictureka.youngest"]).select_option(label="Ada")
    ada.press(german["ui.close"])
    ada.press(german["shell.start"])

    table = PicturekaTable(site, code, [ada, bo])
    site.chance.rolls.extend([2, 1, 1])
    ada.press(german["pictureka.roll"])
    table.wait_out("drawing")
    table.wait_out("briefing")
    for screen, language in ((ada, "de"), (bo, "fr")):
        mission = catalogue(language)["categories"][table.state.card.subject]
        expect(screen.page.locator(".Mission_mission-card .Card_card-text")).to_have_text(mission)
    table.wait_out("searching")
    table.wait_out("verdict")
    bo.press(french["pictureka.roll"])
    table.wait_out("drawing")
    table.wait_out("countdown")
    for screen, language in ((ada, "de"), (bo, "fr")):
        screen.sees(catalogue(language)["pictures"][table.state.card.subject])

    ada.visit("r/AAAA").sees(german["refusals.no_such_room"])

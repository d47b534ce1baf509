"""The three ways to text at 200%, and that the check of every screen can fail."""

from playwright.sync_api import expect

from testkit.browser.clipping import CUT_OFF
from tests.browser.tour import PHONE, Tour, Window

TEXT_PX = "parseFloat(getComputedStyle(document.body).fontSize)"
ZOOMED_PHONE = Window(195, 332)  # a zoom of 200% halves the window
SPOIL = """([style, words]) => {
    const button = document.querySelector(".main-button");
    button.style.cssText = `display: block; flex: none; width: 4em; white-space: nowrap; ${style}`;
    button.textContent = words;
}"""
SHORTENED = "overflow: hidden; text-overflow: ellipsis"


def test_the_check_finds_what_is_cut_off_covered_or_out_of_reach(device):
    tour = Tour(device)
    tour.screen.visit()
    tour.look("home", ".main-button", windows=[PHONE])
    for style, words, fault in (
        ("", "Come and join us", "is outside its main-button"),
        ("overflow: hidden", "Come and join us", "is clipped at the side"),
        (SHORTENED, "Come and join us", "ends in an ellipsis"),
        (SHORTENED, "Bartholomew Featherstone 2", "loses its number"),
        ("white-space: normal; overflow-wrap: anywhere", "Featherstone", "breaks mid-word"),
        ("position: relative; z-index: -1", "Join", "is under CodeForm_code-form"),
    ):
        tour.page.evaluate(SPOIL, [style, words])
        assert tour.faults() == [f"“{words}” {fault}"]
    tour.page.evaluate(SPOIL, [SHORTENED, "Bartholomew Featherstone"])
    assert tour.faults([".main-button", ".absent"]) == [".absent is not shown"]
    tour.page.evaluate(SPOIL, ["margin-top: 100vh", "Join"])
    assert tour.faults([".main-button"]) == [".main-button is out of sight"]


def test_our_setting_and_the_browsers_font_size_give_the_same_text(device):
    tour, ada = Tour(device), device().visit()
    tour.screen.visit()
    tour.look("home", once=".Home_boxes", windows=[PHONE._replace(text=200)])
    assert tour.page.evaluate(TEXT_PX) == 32
    for size in (100, 150):
        ada.press(f"Text size: {size}%")
    ada.hosts("Pictureka", "Ada")
    assert ada.page.evaluate(TEXT_PX) == 32


def test_the_way_in_follows_the_browsers_zoom(device, party):
    party.join("Ada")
    tour = Tour(device)
    tour.fit(ZOOMED_PHONE)
    for arrive in (tour.screen.visit, lambda: tour.screen.sits_first(party)):
        arrive()
        expect(tour.page.locator(".main-button")).to_be_visible()
        tour.screen.at_rest()
        assert tour.page.evaluate(CUT_OFF) == []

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
    tour.page.evaluate(SPOIL, ["translate: 0 100vh", "Join"])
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


def test_our_setting_leaves_nothing_beside_a_small_phones_lobby(device):
    """The tours set the browser's font size, which media queries follow. Ours they do not."""
    ada = device().visit()
    ada.page.set_viewport_size({"width": 375, "height": 553})
    for size in (100, 150):
        ada.press(f"Text size: {size}%")
    ada.hosts("Pictureka", "Ada")
    ada.at_rest()
    assert ada.page.locator("main").evaluate("main => main.scrollWidth") == 375


def test_the_names_of_the_modes_grow_and_their_pictures_are_not_read_out(device, party):
    ada, tour = party.join("Ada"), Tour(device)
    tour.screen.sits_first(party)
    expect(tour.page.locator(".settings_way").first).to_be_visible()
    expect(tour.page.locator(".settings_way-picture:not([aria-hidden=true])")).to_have_count(0)
    ada.does("choose_game", game="picture-perfect")
    name = tour.page.locator(".settings_way:has(.Options_mode-face) b").first
    expect(name).to_have_css("font-size", "14px")
    tour.fit(PHONE._replace(text=200))
    expect(name).to_have_css("font-size", "28px")


def test_the_way_in_follows_the_browsers_zoom(device, party):
    party.join("Ada")
    tour = Tour(device)
    tour.fit(ZOOMED_PHONE)
    for arrive in (tour.screen.visit, lambda: tour.screen.sits_first(party)):
        arrive()
        expect(tour.page.locator(".main-button")).to_be_visible()
        tour.screen.at_rest()
        assert tour.page.evaluate(CUT_OFF) == []

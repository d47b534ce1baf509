"""Text at 200%, by our setting, the browser's font size and its zoom."""

from pathlib import Path

from parlour.games.picture_perfect.model import state as s
from parlour.games.pictureka.model import state as seeking
from tests.browser.clipping import CUT_OFF
from tests.browser.pictureka_table import PicturekaTable
from tests.browser.screen import SCREENSHOTS
from tests.browser.studio import Studio
from tests.browser.test_by_yourself import sets_out

TEXT_PX = "parseFloat(getComputedStyle(document.body).fontSize)"
# Width and height in px. A zoom of 200% halves them.
WINDOWS = {"laptop": (1440, 900), "zoomed-phone": (195, 332), "phone": (390, 664)}
SPOIL = """(style) => {
    const button = document.querySelector(".main-button");
    button.style.cssText = `display: block; flex: none; width: 6em; white-space: nowrap; ${style}`;
    button.textContent = "Bartholomew Featherstone joins";
}"""


def enlarges(screen):
    screen.visit()
    for size in (100, 150):
        screen.press(f"Text size: {size}%")


def is_legible(screen, name, windows=("laptop", "phone")):
    """Ends on the last of the windows."""
    for window in windows:
        width, height = WINDOWS[window]
        screen.page.set_viewport_size({"width": width, "height": height})
        screen.at_rest()
        if SCREENSHOTS:
            screen.page.screenshot(path=Path(SCREENSHOTS, f"large-{name}-{window}.png"))
        faults = screen.page.evaluate(CUT_OFF, ["Ada"])
        screen.faults += [f"{name}, {window}: {fault}" for fault in faults]
    screen.audit(f"large-{name}", ["phone"])


def test_the_check_finds_words_that_are_cut_off(device):
    ada = device().visit()
    ada.sees("Join")
    assert ada.page.evaluate(CUT_OFF) == []
    for style, fault in (
        ("", "is outside its main-button"),
        ("overflow: hidden", "is clipped at the side"),
        ("overflow: hidden; text-overflow: ellipsis", "ends in an ellipsis"),
    ):
        ada.page.evaluate(SPOIL, style)
        assert ada.page.evaluate(CUT_OFF) == [f"“Bartholomew Featherstone joins” {fault}"]
    assert ada.page.evaluate(CUT_OFF, ["Bartholomew Featherstone"]) == []


def test_the_way_in_follows_the_browsers_zoom_and_font_size(device):
    ada, bo = device(), device()
    code = ada.hosts("Picture Perfect", "Ada")
    bo.visit().sees("Join")
    for screen, name in ((bo, "home"), (ada, "lobby")):
        is_legible(screen, f"{name}-zoomed", ["zoomed-phone"])
        settings = screen.page.context.new_cdp_session(screen.page)
        settings.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
        is_legible(screen, name)
        assert screen.page.evaluate(TEXT_PX) == 32
    bo.visit(f"r/{code}").sees("You are invited")
    is_legible(bo, "door")


def test_picture_perfect_can_be_read_and_played_with_large_text(site, device):
    ada = device()
    enlarges(ada)
    table = Studio(site, sets_out(ada, "Picture Perfect", "Learn by playing"), [ada])
    assert ada.page.evaluate(TEXT_PX) == 32
    table.stash()
    table.shows("arranging")
    table.opens(ada, table.hand(ada)[0])
    table.taps_place(ada, "B4")
    table.stores(ada, **{table.hand(ada)[0]: "B4"})
    is_legible(ada, "desk")
    table.all_ready()
    table.shows("asking")
    is_legible(ada, "exchange")
    table.exchange()
    table.all_ready()
    table.shows("shooting")
    is_legible(ada, "theft")
    ada.press("Take the photo")
    table.until(lambda: table.desk(ada).photo)
    site.advance(20_000)
    table.go_on(lambda state: isinstance(state.phase, s.Revealing))
    table.shows("revealing")
    table.reveal_next()
    ada.sees("Envelope 1 of")
    is_legible(ada, "reveal")
    for button in ("Menu", "End the game", "End the game"):
        ada.press(button)
    ada.sees("Watch the replay")
    is_legible(ada, "result")
    ada.press(ada.page.get_by_role("link", name="Watch the replay"))
    ada.press("Next")
    is_legible(ada, "replay")

    table.code = sets_out(ada, "Picture Perfect", "Today’s challenge")
    ada.press(ada.page.locator(".of-guests button").first)
    table.taps_place(ada, "B4")
    ada.press("Frame it")
    ada.sees("Nudge")
    is_legible(ada, "puzzle")


def test_pictureka_can_be_read_and_played_with_large_text(site, device):
    ada = device()
    table = PicturekaTable(site, sets_out(ada, "Pictureka!", "Learn by playing"), [ada])
    for button in ("Menu", "Text size: 100%", "Text size: 150%"):
        ada.press(button)
    is_legible(ada, "menu")
    ada.press("Close")
    ada.press("Roll")
    table.shows("drawing")
    table.wait_for_bots(lambda state: isinstance(state.phase, seeking.Searching))
    table.shows("searching")
    is_legible(ada, "search")
    table.finds(ada, table.matches()[:1])
    for button in ("Menu", "End the game", "End the game"):
        ada.press(button)
    ada.press(ada.page.get_by_role("link", name="Watch the replay"))
    ada.press("Next")
    is_legible(ada, "pictureka-replay")

"""The check of every screen: each is reached once, and then looked over in every window.

It is in German, which has the longest words, unless TOUR_LANGUAGE names another language.
"""

import json
import os
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import expect

from parlour.games.pictureka import board
from testkit.browser.clipping import CUT_OFF, OUT_OF_REACH, OUT_OF_SIGHT
from testkit.browser.screen import AWKWARD_CONTROLS, SCREENSHOTS, SIZES
from tests.words.catalogue import messages

LANGUAGE = os.environ.get("TOUR_LANGUAGE", "de")
WORDS = messages(LANGUAGE)
LONG_NAME = "Bartholomew Featherstone"  # as long as a name may be; a second one gets a 2
NAMES = ("Ada", LONG_NAME, LONG_NAME, "Lucía")
USUAL_FONT = 16  # px


class Window(NamedTuple):
    width: int
    height: int
    text: int = 100  # %

    def __str__(self):
        return f"{self.width}x{self.height}-{self.text}"


PHONE, LAPTOP, TV = (Window(*SIZES[size]) for size in ("phone", "laptop", "tv"))
LARGE_PHONE = Window(375, 553, 200)
SMALL = (
    *(Window(320, 520), Window(375, 553), Window(667, 375), Window(740, 340)),
    *(Window(667, 375, 200), LARGE_PHONE),
)
# A sheet is much the same in all the larger windows. The next screen comes up in the last one.
FOR_SHEETS = (PHONE, *SMALL)
EVERY = (
    *(Window(*SIZES[size]) for size in ("sideways", "long-phone", "tablet")),
    *(LAPTOP, LAPTOP._replace(text=200), *FOR_SHEETS),
)

REWIND = """() => {
    dispatchEvent(new Event("resize"));  // a new font size comes with no event of its own
    for (const element of document.querySelectorAll("*")) {
        if (element.scrollTop || element.scrollLeft) element.scrollTo(0, 0);
    }
}"""


def catalogue(language):
    file = Path(board.__file__).parent / "data" / "languages" / f"{language}.json"
    return json.loads(file.read_text(encoding="utf-8"))


class Tour:
    """One browser, looked over as a Party moves the room on. Faults fail the test at its end."""

    def __init__(self, device, size="phone"):
        self.screen = device(size, locale=LANGUAGE)
        self.page = self.screen.page
        self._settings = self.page.context.new_cdp_session(self.page)
        self._text = 100

    def control(self, key, role="button"):
        """By the key of the words that its name starts with."""
        within = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        return within.get_by_role(role, name=WORDS[key].partition("{")[0]).first

    def press(self, *keys):
        for key in keys:
            self.screen.press(self.control(key))

    def touch(self, selector, index=0):
        self.screen.press(self.page.locator(selector).nth(index))

    def shows(self, phase):
        expect(self.page.locator("main")).to_have_attribute("data-phase", phase)

    def fit(self, window):
        if window.text != self._text:
            self._text = window.text
            sizes = {"standard": USUAL_FONT * window.text // 100}
            self._settings.send("Page.setFontSizes", {"fontSizes": sizes})
        self.page.set_viewport_size({"width": window.width, "height": window.height})
        self.page.evaluate(REWIND)
        self.screen.at_rest()

    def faults(self, needed=()):
        scripts = f"""([names, needed]) => [
            ...({CUT_OFF})(names), ...({AWKWARD_CONTROLS})(),
            ...({OUT_OF_SIGHT})(needed), ...({OUT_OF_REACH})(),
        ]"""
        return self.page.evaluate(scripts, [NAMES, needed])

    def look(self, name, *needed, once="main", windows=EVERY):
        """Waits for the selector `once`. What is `needed` must be in sight without scrolling."""
        for selector in (once, *needed):
            expect(self.page.locator(selector).first).to_be_visible()
        if needed:
            # As it came up, after the screen before it was read to its end.
            self.screen.at_rest()
            faults = self.page.evaluate(OUT_OF_SIGHT, needed)
            self.screen.faults += [f"{name}, at first: {fault}" for fault in faults]
        for window in windows:
            self.fit(window)
            if SCREENSHOTS:
                path = Path(SCREENSHOTS, f"{LANGUAGE}-{name}-{window}.png")
                self.page.screenshot(path=path, scale="css")
            faults = self.faults(needed)
            if window in (PHONE, LAPTOP, TV) or (window == LARGE_PHONE and windows is EVERY):
                faults += self.screen.axe_findings()
            self.screen.faults += [f"{name}, {window}: {fault}" for fault in faults]
        self.page.evaluate("document.querySelector('main[data-phase]')?.scrollTo(0, 1e4)")

    def look_at_sheet(self, name, once="dialog[open]", close=True):
        self.look(name, "dialog h2", once=once, windows=FOR_SHEETS)
        if close:
            self.press("ui.close")

    def opens(self, name, *keys):
        self.press(*keys)
        self.look_at_sheet(name)


class BigScreen(Tour):
    def __init__(self, device, code):
        super().__init__(device, "tv")
        self.screen.visit(f"r/{code}?screen")

    def look(self, name, *needed, once="main", windows=(TV,)):
        super().look(f"big-screen-{name}", *needed, once=once, windows=windows)

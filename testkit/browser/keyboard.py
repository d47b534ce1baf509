"""A browser as a blind player uses it: keys go in, and only the accessibility tree comes out."""

import re

from playwright.sync_api import expect

MOST_TABS = 12
LISTEN = """
    window.heard = [];
    new MutationObserver((changes) => {
        for (const {target, addedNodes} of changes) {
            if (target.role === "log") heard.push(...[...addedNodes].map((n) => n.textContent));
        }
    }).observe(document, {subtree: true, childList: true});
"""
NO_POINTER = """addEventListener("pointerdown", () => { throw Error("A pointer was used"); })"""


class Keyboard:
    def __init__(self, screen, *, pointer=False):
        self.screen, self.page = screen, screen.page
        self.page.add_init_script(LISTEN if pointer else LISTEN + NO_POINTER)

    @property
    def focus(self):
        return self.page.locator(":focus")

    def types(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def presses_again(self):
        """A button takes no press until its last has been answered."""
        expect(self.focus).to_have_attribute("aria-busy", "false")
        self.types("Enter")

    def is_on(self, name):
        expect(self.focus).to_have_accessible_name(re.compile(name))

    def goes_to(self, name, key="Tab"):
        """Fails if it is a long way."""
        passed = []
        for _ in range(MOST_TABS + 1):
            passed.append(self.focus.aria_snapshot().split("\n")[0] if self.focus.count() else "")
            if re.search(name, passed[-1]):
                return
            self.types(key)
        raise AssertionError(f"{name} is not among {passed}")

    def presses(self, name, key="Tab"):
        """Waits for a button, and goes to it."""
        expect(self.page.get_by_role("button", name=re.compile(name)).first).to_be_enabled()
        self.goes_to(name, key)
        self.types("Enter")

    def walks_to(self, place):
        """Across the mat, by the name of the place that has the focus."""
        self.is_on(r"^[A-E][1-4]: ")
        column, row = re.search(r"([A-E])([1-4]): ", self.focus.aria_snapshot()).groups()
        right, back = ord(place[0]) - ord(column), int(place[1]) - int(row)
        self.types(*["ArrowRight" if right > 0 else "ArrowLeft"] * abs(right))
        self.types(*["ArrowUp" if back > 0 else "ArrowDown"] * abs(back))
        self.is_on(f"^{place}: ")

    def hears(self, pattern):
        """Waits for an announcement, and forgets it and all before it."""
        self.screen.until(f"""() => {{
            const index = heard.findIndex((line) => new RegExp({pattern!r}).test(line));
            return index >= 0 && heard.splice(0, index + 1).length;
        }}""")

    def reads(self, description):
        return expect(self.page.get_by_role("group", name=description).get_by_role("paragraph"))

"""A room's game as the server holds it, beside the screens that show it."""

import time

from playwright.sync_api import expect

from testkit.browser.screen import GLANCE, PATIENCE


class BrowserTable:
    def __init__(self, site, code, screens):
        self.site, self.code, self.screens = site, code, screens

    @property
    def match(self):
        return self.site.room(self.code).play.match

    @property
    def state(self):
        return self.match.state

    def shows(self, phase):
        for screen in self.screens:
            expect(screen.page.locator("main")).to_have_attribute("data-phase", phase)

    def wait_out(self, phase):
        self.shows(phase)
        match = self.match
        now = self.site.room(self.code).play.time_at(self.site.clock.now())
        self.site.advance(match.status.deadline - now)

    def until(self, condition):
        """For what happens on the server, where there is nothing to listen to."""
        give_up = time.monotonic() + 2 * PATIENCE / 1000
        while not condition():
            assert time.monotonic() < give_up, f"Stuck at {self.state.phase}"
            time.sleep(GLANCE)
            self.screens[0].page.evaluate("() => 0")  # lets the driver hear from its pages

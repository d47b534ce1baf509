"""The short way into a game, for tests that are not about the home page or the lobby."""

from contextlib import closing, contextmanager

from playwright.sync_api import expect

from testkit.party import Party

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")


@contextmanager
def seating(site, screens):
    """A Party with a seat for each screen. Once it has set the game up, the screens take over."""
    with closing(Party(site)) as party:
        for screen, name in zip(screens, NAMES, strict=False):
            party.join(name, phone=screen.is_phone)
        yield party
        for screen, player in zip(screens, party.players, strict=True):
            screen.sits(party.code, player.token)
        for screen in screens:
            expect(screen.page.locator("main[data-phase]")).to_be_visible()

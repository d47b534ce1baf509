"""Choosing in the lobby, in a browser."""

from playwright.sync_api import expect


def chooses(screen, way):
    screen.press(screen.page.get_by_role("radio", name=way, exact=True))
    expect(screen.page.get_by_role("radio", name=way, exact=True)).to_be_checked()

"""Choosing in the lobby, in a browser."""

from playwright.sync_api import expect


def chooses_team_game(screen):
    """Class opens on the lesson's first question."""
    screen.press(screen.page.get_by_role("radio", name="Class", exact=True))
    sheet = screen.page.get_by_role("dialog", name="Which words?")
    screen.sees("No pupils yet")
    expect(screen.page.get_by_text("Play Pictureka! instead")).to_have_count(0)
    screen.press(sheet.get_by_role("button", name="Play Pictureka! in teams instead"))
    expect(screen.page.get_by_role("radio", name="Class", exact=True)).to_be_checked()


def chooses(screen, way):
    screen.press(screen.page.get_by_role("radio", name=way, exact=True))
    expect(screen.page.get_by_role("radio", name=way, exact=True)).to_be_checked()

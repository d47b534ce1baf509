"""A watcher cheers, until the host switches cheers off."""

from playwright.sync_api import expect


def test_a_watcher_cheers_between_searches_until_the_host_says_no(device, party):
    party.start(density="light")
    party.connect(big_screen=True)
    watcher = device().visit(f"r/{party.code}?watch")
    expect(watcher.button("Applause")).to_be_visible()
    watcher.audit("watcher-cheers", ["phone", "sideways", "laptop"])
    host = device().sits(party.code, party.players[0].token)
    host.press("Menu")
    expect(host.button("Applause")).to_be_visible()
    host.audit("menu-cheers", ["phone"])
    host.press("Room settings")
    host.press(host.page.get_by_role("switch", name="Cheers"))
    expect(watcher.button("Applause")).to_have_count(0)

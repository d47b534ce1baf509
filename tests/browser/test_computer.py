"""The computer's own shelf, with the app's real server behind it."""

from contextlib import closing
from functools import partial

import pytest
from playwright.sync_api import expect

from parlour.server import addresses
from parlour.server.computer import Computer
from parlour.server.routes import network
from parlour.server.routes.links import qr_svg
from testkit.desktop import apps
from testkit.hosting import forwarded
from testkit.party import Party
from testkit.shelves import Shelf
from tests.browser.pack_steps import picks
from tests.browser.shelf_steps import makes_set, opens, private_link, sets
from tests.browser.tour import FOR_SHEETS, LAPTOP, LONG_NAME, WORDS, Tour

__all__ = ["apps"]


def panel(screen):
    return screen.page.get_by_role("region", name="This computer")


def opened_by_window(screen, site):
    """Any server becomes the app's when it is given a computer."""
    state = site.server.config.app.state
    state.computer = state.computer or Computer(site.folder)
    return screen.visit(f"shelf#computer={state.computer.new_ticket()}")


def test_the_first_opening_shows_the_games_and_the_next_the_shelf(site, device):
    ada = opened_by_window(device("laptop"), site)
    ada.sees("Picture Perfect")
    assert ada.page.url == f"{site.url}/"
    opened_by_window(ada, site).sees("Parlour takes")


def test_backing_up_restoring_and_putting_back(apps, device):
    app = apps().serves()
    ada = opens(device("laptop", url=app.url), app.next_link())
    ada.sees("Picture Perfect")
    ada.visit("shelf").sees("Parlour takes")
    assert ada.page.url == f"{app.url}/shelf"
    makes_set(ada, "Birds", ()).visit("shelf")
    with ada.page.expect_download() as download:
        ada.press("Back up")
    backup = download.value.path().read_bytes()
    ada.sees(download.value.suggested_filename)
    makes_set(ada, "Fish", ()).visit("shelf")

    picks(ada, "Restore", {"half.sqlite3": backup[: len(backup) // 2]})
    ada.press("Replace everything")
    ada.sees("That backup is damaged or cut short")
    picks(ada, "Restore", {"whole.sqlite3": backup})
    ada.press("Replace everything")
    app.restarts()
    ada.sees("The backup is restored.")
    expect(sets(ada)).to_contain_text(["Birds"])
    expect(sets(ada)).to_have_count(1)

    ada.press("Put it back")
    ada.press("Replace everything")
    app.restarts()
    expect(sets(ada)).to_have_count(2)
    ada.press(ada.button("Delete").first)
    ada.press("Delete for good")
    expect(ada.button("Put it back")).to_have_count(1)
    ada.page.reload()
    ada.sees("Parlour takes")
    assert app.links == []
    ada.press(ada.page.get_by_role("link", name="Play a game"))
    ada.sees("Picture Perfect")


def test_the_browsers_shelf_is_kept_and_only_that_browser_has_the_computer(site, device):
    ada, phone = makes_set(device("laptop"), "Birds", ()), device()
    for _ in range(2):
        opened_by_window(ada, site).sees("Parlour takes")
        expect(sets(ada)).to_have_count(1)
    link = private_link(ada)
    expect(sets(opens(phone, link))).to_have_count(1)
    expect(panel(phone)).to_have_count(0)
    opens(ada.visit(), link).sees("Parlour takes")

    ada.press("Other devices")
    ada.press("Forget this device")
    ada.sees("gets its shelf again")
    with ada.page.expect_navigation():
        ada.press("Forget it now")
    ada.visit("shelf#computer=used").sees("That link has been used or is too old")
    expect(panel(ada)).to_have_count(0)
    expect(sets(opened_by_window(ada, site))).to_have_count(1)


def test_a_lost_shelf_is_given_back_taken_in_or_removed(site, party, device):
    for name in ("Birds", "Fish", "Cats"):
        Shelf(party).makes(name)
    ada = opened_by_window(device("laptop"), site)
    ada.sees("Picture Perfect")
    ada.visit("shelf")
    row = ada.page.get_by_role("dialog").get_by_role("listitem")
    ada.press("Other shelves")
    ada.press(row.filter(has_text="Birds"))
    ada.press("Give it back to its owner")
    expect(sets(opens(device(), ada.copies("Share link")))).to_contain_text(["Birds"])
    ada.press("Back to the list")
    ada.press(row.filter(has_text="Fish"))
    ada.press("Move its things to my shelf")
    ada.sees("this cannot be undone")
    ada.press("Move its things to my shelf")
    ada.press(row.filter(has_text="Cats"))
    ada.press("Remove this shelf")
    ada.press("Delete for good")
    expect(row).to_contain_text(["Birds"])
    expect(row).to_have_count(1)
    ada.press("Close")
    expect(sets(ada)).to_contain_text(["Fish"])


def test_the_computers_screens(site, device):
    with closing(Party(site)) as party:
        token = party.join(LONG_NAME).token
        Shelf(party).adopts(token).makes("Haushaltsgegenstände der Klasse 7b")
        Shelf(party).makes("Vögel")
    (site.folder / "replaced").mkdir()
    (site.folder / "replaced/old.sqlite3").write_bytes(bytes(2_400_000))
    tour = Tour(device)
    opened_by_window(tour.screen, site).page.wait_for_url(f"{site.url}/")
    tour.screen.visit("shelf")
    tour.press("computer.back_up")
    tour.screen.sees(".sqlite3")
    tour.look("computer", once=".Computer_replaced", windows=(LAPTOP, *FOR_SHEETS))
    tour.opens("computer-restore", "computer.put_back")
    tour.press("computer.shelves")
    tour.look_at_sheet("computer-shelves", once="dialog li", close=False)
    tour.touch("dialog li button", 1)
    tour.look_at_sheet("computer-shelf", close=False)
    tour.press("computer.recover")
    tour.look_at_sheet("computer-recover", once="dialog img")


@pytest.mark.parametrize(
    ("system", "advice"),
    [("windows", "Windows-Sicherheit"), ("macos", "Systemeinstellungen"), ("linux", "ufw allow")],
)
def test_the_lobbys_help_is_for_the_servers_system(party, device, monkeypatch, system, advice):
    monkeypatch.setattr(network, "SYSTEM", system)
    token, tour = party.knock("Ada").json()["token"], Tour(partial(device, moving=True))
    tour.page.clock.install()
    tour.screen.sits(party.code, token).sees(party.code)
    tour.page.clock.run_for(1000)
    tour.page.clock.fast_forward(60_000)
    tour.press("shell.nobody_coming")
    tour.screen.sees(advice)
    tour.screen.sees(WORDS["shell.none_arrived"].partition("</b>")[2].strip())
    if system == "windows":
        tour.look_at_sheet("nobody-coming", close=False)
    party.http.get("/", headers=forwarded("192.0.2.7"))
    tour.page.clock.fast_forward(5000)
    expect(tour.page.get_by_role("dialog").get_by_role("status").first).to_contain_text(
        "gerade eben"
    )


def test_the_invitation_follows_the_computers_address(site, device, monkeypatch):
    """These addresses are only ever written into links."""
    held = ["192.0.2.1"]
    monkeypatch.setattr(addresses, "lan_addresses", lambda: held)
    site.server.config.app.state.bound_to = "0.0.0.0"
    ada = device("laptop", moving=True)
    ada.page.clock.install()
    code = ada.hosts("Pictureka", "Ada")
    ada.sees(f"http://192.0.2.1:{site.port}/r/{code}")
    with ada.page.expect_response(lambda reply: "192.0.2.9" in reply.url) as picture:
        held[0] = "192.0.2.9"
        ada.page.clock.fast_forward(5000)
    link = f"http://192.0.2.9:{site.port}/r/{code}"
    assert picture.value.body() == qr_svg(link)
    ada.sees(link)

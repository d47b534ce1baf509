"""Gran is invited from another town, plays, is cut off, and gets her seat back."""

import pytest
from playwright.sync_api import expect

from parlour.server.computer import Computer
from parlour.server.routes import tunnel
from parlour.server.socket import connection
from testkit.browser.luck import RiggedChance
from testkit.browser.pictureka_table import PicturekaTable, stack_decks
from testkit.materials import ReadyMaterials
from testkit.site import Site
from testkit.tunnel.stand_in import offered, stand_in
from tests.browser.tour import WORDS, Tour

__all__ = ["offered", "stand_in"]

SIZES = ["phone", "laptop"]
AFAR = "https://quick-"
TILES_SHOWN = """
    [...document.querySelectorAll(".Board_tile img")]
        .filter((face) => face.naturalWidth).length >= 9"""


@pytest.fixture
def site(tmp_path, monkeypatch, stand_in, offered):
    """As the app has it, on a computer with no cloudflared."""
    monkeypatch.setattr(connection, "PING_SECONDS", 1)
    with Site(
        tmp_path / "data",
        chance=RiggedChance(),
        materials=ReadyMaterials(drawn=True),
        computer=Computer(tmp_path / "data"),
        far_away=stand_in.settings(for_all_owners=False, installed=False, download=offered()),
    ) as site:
        yield site


def opens_as_the_computer(site, screen):
    ticket = site.server.config.app.state.computer.new_ticket()
    screen.visit(f"shelf#computer={ticket}").page.wait_for_url(f"{site.url}/")


def copies_link(screen):
    screen.sees("Send this")
    return screen.copies(screen.page.locator("dialog").get_by_role("button", name="Share link"))


def gives_name(screen, link, name):
    screen.page.goto(link)
    screen.page.get_by_label("Your name").fill(name)
    screen.press("Take a seat")


def test_gran_is_invited_cut_off_and_let_back_in(site, device, stand_in):
    stack_decks(site, "light")
    ada, bo, gran, stranger = device("laptop"), device(), device(url=AFAR), device(url=AFAR)
    refused = []
    gran.page.on(
        "response", lambda reply: reply.ok or reply.status == 304 or refused.append(reply.url)
    )
    opens_as_the_computer(site, ada)
    code = ada.hosts("Pictureka", "Ada")
    bo.joins(code, "Bo").sees("You’re in.")
    expect(bo.button("Invite someone far away")).to_have_count(0)
    ada.audit("far-lobby", SIZES)
    ada.press("Invite someone far away")
    ada.sees("a free service of the company Cloudflare")
    ada.audit("far-offer", SIZES)
    ada.sees("must first download")
    assert stand_in.runs == []
    ada.button("Download and make a link").dblclick()
    link = copies_link(ada)
    ada.audit("far-link", SIZES)
    ada.press("Close")
    assert len(stand_in.runs) == 1
    bo.press("Invite someone")
    assert bo.copies("Share link") == f"{site.url}/r/{code}#{link.partition('#')[2]}"

    stranger.page.goto(link.partition("#")[0])
    stranger.sees("You need an invitation here")
    stranger.press("Home")
    stranger.sees("This address is for invited guests")

    gives_name(gran, link, "Gran")
    gran.sees("You’re in.")
    gran.audit("far-guest", SIZES)
    gran.page.goto(link.partition("r/")[0])
    gran.button(f"Back to room {code}").wait_for()
    gran.audit("far-home", SIZES)
    gran.press(f"Back to room {code}")
    ada.says_who_is_youngest("Gran")
    ada.press("Start the game")
    table = PicturekaTable(site, code, [ada, bo, gran])
    table.rolls(gran, "green", target=3)
    gran.until(TILES_SHOWN)

    stand_in.dies()
    gran.sees("If this lasts, ask the host for a new link")
    gran.audit("far-cut-off", SIZES)
    ada.sees("The link for far away is not working")
    ada.audit("far-down", SIZES)
    ada.press("Renew")
    ada.sees("Far players’ seats are kept")
    ada.audit("far-lost", SIZES)
    ada.press("Make a new link")
    renewed = copies_link(ada)
    ada.sees("Far players type their names again")
    ada.press("Close")
    assert renewed.partition("/r/")[0] != link.partition("/r/")[0]

    gives_name(gran, renewed, "gran")
    gran.press("That’s my seat")
    gran.sees("Waiting for")
    ada.press("Move it")
    table.wait_out("drawing")
    table.wait_out("briefing")
    table.shows("searching")
    gran.page.reload()
    gran.until(TILES_SHOWN)
    table.finds(gran, table.matches()[:1])
    expect(bo.page.locator(".Marks_ring[data-kind=found]")).to_have_count(1)
    assert refused == []

    ada.press("Menu")
    ada.press("The link for far away")
    ada.press("Stop letting in people far away")
    gran.sees("The host has closed this room to people far away")


def test_the_sheet_fits_and_says_who_may_invite_and_what_went_wrong(site, device, party, stand_in):
    guest, host = Tour(device), Tour(device)
    ada = party.join("Ada")
    guest.screen.sits(party.code, ada.token)
    guest.press("far.invite")
    guest.screen.sees(WORDS["far.not_here"])
    guest.look_at_sheet("far-not-here")

    opens_as_the_computer(site, host.screen)
    host.screen.sits(party.code, ada.token)
    host.press("far.invite")
    host.screen.sees(WORDS["far.whose"])
    host.look_at_sheet("far-offer", close=False)
    stand_in.becomes("offline")
    host.press("far.download")
    host.screen.sees("no such host")
    host.look_at_sheet("far-failed", close=False)
    stand_in.becomes("well")
    host.press("shell.try_again")
    host.look_at_sheet("far-link", once="dialog img")


def test_a_phones_room_is_brought_to_a_computer_that_must_install_the_program(
    site, device, stand_in, monkeypatch
):
    package = "https://example.invalid/cloudflared-linux-amd64.deb"
    monkeypatch.setattr(tunnel, "installer", lambda: package)
    running = site.server.config.app.state.tunnel
    running.settings = stand_in.settings(for_all_owners=False, installed=False)
    phone, laptop = device(), device("laptop")
    code = phone.hosts("Pictureka", "Mum")
    phone.press("Invite someone far away")
    phone.sees("press “Other shelves”, then “Move its things to my shelf”")
    phone.audit("far-bring", ["phone"])

    opens_as_the_computer(site, laptop)
    laptop.visit("shelf").press("Other shelves")
    laptop.press(laptop.page.get_by_role("dialog").get_by_role("listitem"))
    laptop.press("Move its things to my shelf")
    laptop.sees("this cannot be undone")
    laptop.press("Move its things to my shelf")
    expect(laptop.page.get_by_role("region", name="Your tables")).to_contain_text(code)
    laptop.visit(f"r/{code}").press("Invite someone far away")
    expect(laptop.page.get_by_role("link", name="Download")).to_have_attribute("href", package)
    expect(laptop.button("Make a link")).to_have_count(0)
    laptop.audit("far-install", SIZES)
    laptop.press("Check again")
    laptop.sees("It is not installed yet.")
    running.settings = stand_in.settings(for_all_owners=False)
    laptop.press("Check again")
    laptop.press("Make a link")
    laptop.sees("Send this link.")

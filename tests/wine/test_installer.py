"""From the installer to the uninstaller, on one computer. The tests go in order."""

import socket
import sqlite3
from contextlib import closing
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from msgspec import convert
from playwright.sync_api import TimeoutError as NotPressed
from pypdf import PdfReader

from parlour.engine.material import Material
from parlour.games.pictureka.model.tiles import FaceUp
from parlour.games.registry import GAMES
from testkit import smoke
from testkit.browser.pictureka_table import PicturekaTable
from testkit.browser.screen import Screen
from testkit.browser.studio import middle_of
from testkit.pictures import photo
from testkit.shelves import Shelf
from testkit.site import LOOPBACK
from testkit.smoke import eventually, party_at
from testkit.tunnel.stand_in import Afar, StandIn
from tests.browser.pack_steps import opens_pictures, picks
from tests.wine.installed import ENTRY, LOCAL, Installed
from tests.wine.wine import INSTALLER, PATIENCE

PHOTOS = {"Zoë.jpg": photo(0), "Łoś.png": photo(1, "PNG"), "Grandma.HEIC": photo(2, "HEIF")}


@pytest.fixture(scope="session")
def parlour(wine):
    (installed := Installed(wine)).install()
    return installed


@pytest.fixture(scope="session")
def ada(parlour, chromium):
    """At the computer, in the browser that the shortcut opens."""
    screen = Screen(chromium, parlour.url, "laptop", moving=True)
    screen.page.context.set_default_timeout(PATIENCE * 1000)
    screen.visit(parlour.double_click())
    eventually(lambda: owns_the_computer(screen), "the owner's shelf")
    yield screen
    assert screen.faults == []


def owns_the_computer(screen):
    return screen.page.request.get(f"{screen.url}/api/shelf").json().get("computer")


def token_of(screen, code):
    return screen.page.evaluate("(code) => localStorage[`parlour.token.${code}`]", code)


def test_the_installer_is_small_and_has_its_licences_and_no_x265(parlour):
    assert INSTALLER.stat().st_size < 60_000_000
    licences = (parlour.folder / "Licences.txt").read_text("utf-8")
    for each in ("Parlour contributors", "PYTHON SOFTWARE", "LESSER GENERAL", "Open Font"):
        assert each in licences
    (x265,) = parlour.folder.rglob("*x265*")
    assert x265.stat().st_size < 10_000


def test_it_is_in_the_start_menu_on_the_desktop_and_among_installed_apps(parlour, wine):
    for shortcut in parlour.shortcuts:
        for part in ("-m parlour app", rf"{LOCAL}\Programs\Parlour\Parlour.ico"):
            assert part.encode("utf-16-le") in shortcut.read_bytes()
    assert "Uninstall.exe" in wine.run("reg", "query", ENTRY)


def test_a_second_double_click_opens_the_first_parlour(parlour, ada):
    assert parlour.double_click().startswith("shelf#")
    assert (parlour.data / "app.log").read_text("utf-8").count(" started on ") == 1


def test_pictureka_is_won_with_uploaded_photos(parlour, wine, ada):
    code = ada.hosts("Pictureka", "Ada")
    with party_at(parlour.port) as party:
        party.code = code
        bo, hands = party.join("Bo"), party.connect(token_of(ada, code))
        opens_pictures(ada)
        picks(ada, "Add photos", PHOTOS)
        ada.sees("3 pictures were added.")
        ada.press("Close")
        one_card = {"blue_only": True, "cards_to_win": 1, "targets": ["pack:Grandma.HEIC"]}
        hands.does("set_options", options=one_card)
        ada.says_who_is_youngest("Ada")
        ada.press("Start the game")
        eventually(lambda: bo.look()["play"], "a board")

        # The answers are in the database, which only Wine's programs can share with the server.
        assert "Copied 1 room" in parlour.command("backup", r"C:\answers.db")
        with closing(sqlite3.connect(wine.path(r"C:\answers.db"))) as db:
            hash = bo.view["play"]["material"]
            ((secret,),) = db.execute("SELECT secret FROM materials WHERE hash = ?", [hash])
        board = GAMES["pictureka"].unpack(Material(hash, secret, {})).board

        ada.press("Take a card")
        eventually(lambda: bo.phase["type"] != "rolling", "the card")
        smoke.plays_until([hands, bo], smoke.routine_move, lambda: bo.phase["type"] == "racing")
        view = convert(bo.view["play"]["view"], GAMES["pictureka"].view_type)
        card = next(each for each in board.cards if each.text == "Grandma")
        ada.sees(card.text)

        class Table(PicturekaTable):
            state = SimpleNamespace(
                layout=view.layout, face_up=FaceUp.of(board, view.layout), card=card
            )

        table = Table(None, code, [ada])
        table.shows("racing")
        table.taps(ada, table.matches()[0])
        ada.sees("Ada wins!")


def test_picture_perfect_is_played_to_its_photos(ada):
    ada.hosts("Picture Perfect", "Ada")
    ada.press("Add a bot")
    ada.sees("2 of 6 seats")
    ada.press("Start the game")
    ada.press(ada.page.locator("[data-tray=guests] button").first)
    ada.press_at(*middle_of(ada.page.locator("[data-place=C3]")))
    photos = ada.page.locator(".Album_album .Print_zoomed")
    # In the reveal, the main button pauses, and Next comes after it.
    buttons = "main[data-step] footer :is(.main-button, [data-same=next]):enabled"
    onwards = ada.page.locator(buttons).last
    choices = ada.page.locator(".Question_choices > button:not([aria-pressed=true])")

    def goes_on():
        try:
            (onwards if onwards.count() else choices).first.click(timeout=1000)
        except NotPressed:  # it is the bot's turn, or the step has just changed
            return photos.count()

    eventually(goes_on, "the album")
    ada.press(photos.first)
    address = ada.page.locator("dialog a[download]").get_attribute("href")
    saved = ada.page.request.get(address)
    assert saved.headers["content-type"].startswith("image/")
    assert len(saved.body()) > 20_000


def test_a_set_is_printed(ada):
    ada.hosts("Pictureka", "Ada")
    ada.opens_printing()
    with ada.page.expect_download() as download:
        ada.press("Download the PDF")
    assert len(PdfReader(download.value.path()).pages) > 48


@pytest.mark.parametrize("step", smoke.STEPS[:-1])  # the last prints again
def test_the_smoke_test_of_the_release_workflow(parlour, ada, step):
    with party_at(parlour.port) as party:
        step(party)


def test_a_killed_parlour_comes_back_with_nothing_lost(parlour, ada):
    with party_at(parlour.port) as party:
        shelf = Shelf(party)
        family = shelf.makes("Family", PHOTOS)
        cy = party.join("Cy")
        cy.does("set_starter", chair=cy.chair("Cy"))
        cy.does("start", bots=1)
        eventually(lambda: cy.look()["play"], "a board")
        told = cy.view["play"]["view"]
        cy.does("pause")
        parlour.kill()
        parlour.double_click()
        assert party.connect(cy.token).view["play"]["view"] == told
        assert shelf.names(family).keys() == PHOTOS.keys()
    assert owns_the_computer(ada)


def test_the_tunnel_ends_when_parlour_is_killed(parlour, ada, tmp_path):
    def is_open(port):
        with socket.socket() as probe:
            return probe.connect_ex((LOOPBACK, port)) == 0

    parlour.has_downloaded(stand_in := StandIn(tmp_path / "stand in"))
    with party_at(parlour.port) as party:
        asked = {"ticket": parlour.double_click().partition("=")[2]}
        key = party.ask("POST", "/api/computer/keys", json=asked).json()["key"]
        Shelf(party, key).adopts(party.join("Cy").token)
        party.ask("POST", "/tunnel", key, json={}).raise_for_status()
        link = eventually(lambda: party.ask("GET", "/tunnel", key).json()["link"], "a link")["link"]
    assert Afar(stand_in, link).takes_seat("Gran")
    port = urlsplit(link).port
    assert is_open(port)
    parlour.kill()
    eventually(lambda: not is_open(port), "the tunnel to end")
    parlour.double_click()


def test_an_upgrade_waits_for_parlour_to_close_and_keeps_everything(parlour, ada):
    stale = parlour.folder / "parlour-python/Lib/site-packages/parlour/of_the_old_version.py"
    stale.touch()
    with party_at(parlour.port) as party:
        shelf = Shelf(party)
        family = shelf.makes("Family", PHOTOS)
        parlour.install(status=2)
        assert stale.exists()
        assert party.http.get("/").is_success

        parlour.quit()
        parlour.install()
        assert not stale.exists()
        parlour.double_click()
        assert shelf.names(family).keys() == PHOTOS.keys()
    assert owns_the_computer(ada)


def test_uninstalling_leaves_only_the_data(parlour, wine, ada):
    parlour.quit()
    log = (parlour.data / "app.log").read_text("utf-8")
    assert log.rstrip().endswith("Parlour closed")
    assert "Traceback" not in log
    kept = {path: path.read_bytes() for path in parlour.data.glob("*.sqlite3")}
    assert kept

    wine.run_detached(parlour.folder / "Uninstall.exe", "/S")  # it hands over to a copy of itself
    eventually(lambda: not parlour.folder.exists(), "the program to go")
    assert not any(each.exists() for each in parlour.shortcuts)
    wine.run("reg", "query", ENTRY, status=1)
    assert {path: path.read_bytes() for path in kept} == kept

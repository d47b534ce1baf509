"""A server on the open internet, as a browser meets it."""

from playwright.sync_api import expect

from testkit.browser.studio import Studio
from testkit.nginx import Nginx
from testkit.site import Site


def test_both_games_work_behind_nginx_with_tls_under_a_sub_path(site, device):
    with Nginx(site) as proxy:
        ada, bo = device(url=proxy.url), device(url=proxy.url)
        studio = Studio.lobby(site, [ada, bo], "Classic")
        ada.sees(f"{proxy.url}/r/{studio.code}")
        studio.start().play_rounds()
        for screen in (ada, bo):
            screen.press("Take the photo")
        bo.press("Bo’s photo")
        with bo.page.expect_download() as saving:
            bo.press(bo.page.get_by_role("link", name="Save photo"))
        assert saving.value.path().read_bytes().startswith(b"\xff\xd8")

        for button in ("Menu", "End the game", "End the game", "Change game or seats"):
            ada.press(button)
        ada.sees("Last game")
        ada.press("Play something else")
        ada.press("Play Pictureka! instead")
        ada.sees("Cards to win")
        ada.press("Start the game")
        bo.page.reload()
        expect(bo.page.locator(".Board_tile")).to_have_count(9)
        bo.until("[...document.images].every((image) => image.naturalWidth)")


def test_a_password_is_asked_for_only_to_open_a_room(tmp_path, device):
    with Site(tmp_path / "guarded", password="open sesame") as site:
        ada = device(url=site.url).visit()
        ada.press(ada.page.get_by_role("button", name="Pictureka"))
        ada.page.get_by_label("Your name").fill("Ada")
        for guess in (None, "barley", "open sesame"):
            if guess:
                ada.page.get_by_label("This server’s password").fill(guess)
            with ada.page.expect_response("**/api/shelves") as answer:
                ada.press("Open a room")
            assert answer.value.ok == (guess == "open sesame")
        device(url=site.url).joins(ada.page.locator(".Invitation_room-code").inner_text(), "Bo")
        ada.sees("2 of 40 seats")

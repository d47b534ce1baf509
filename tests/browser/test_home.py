"""The home page of someone who has been before."""

from contextlib import ExitStack, closing

from playwright.sync_api import expect

from testkit.browser.haste import in_a_hurry
from testkit.dailies import Regular
from testkit.homework import Homework
from testkit.party import Party
from testkit.shelves import Shelf
from testkit.site import Site
from tests.browser.table_steps import keeps
from tests.server.printer import printer

__all__ = ["printer"]


def cards(screen):
    return screen.page.get_by_role("region", name="Your tables").get_by_role("link")


def test_a_paused_game_outlasts_the_daily_and_the_loss_of_storage(device, party):
    ada = party.join("Ada")
    bo = device().joins(party.code, "Bo")
    ada.does("set_starter", chair=ada.chair("Bo"))
    ada.does("start")
    ada.does("pause")
    bo.visit().press(bo.page.get_by_role("button", name="Pictureka"))
    bo.press(bo.page.get_by_role("button", name="Today’s challenge"))
    expect(bo.page.locator("main[data-phase]")).to_be_visible()
    bo.page.go_back()
    expect(cards(bo)).to_contain_text(["Paused in turn 1", "daily, March 14"])
    bo.press(cards(bo).last)
    for button in ("Menu", "End the game", "End the game"):
        bo.press(button)
    bo.sees("The host ended the game")

    bo.page.evaluate("localStorage.clear()")
    expect(cards(bo.visit())).to_have_count(1)
    for words in (f"Room {party.code}", "Pictureka!", "Your move", "Ada and Bo"):
        expect(cards(bo)).to_contain_text(words)
    bo.press(cards(bo))
    bo.press("Carry on")
    ada.until(lambda view: view["play"]["clock"]["type"] == "running")


def test_an_owner_names_and_deletes_a_table_and_a_guest_forgets_it(device):
    ada = device("laptop")
    code = ada.hosts("Pictureka", "Ada")
    bo, cy = device().joins(code, "Bo"), device().joins(code, "Cy")
    for button in ("Room settings", "Name this table"):
        ada.press(ada.page.get_by_role("button", name=button))
    ada.page.get_by_label("The table’s name").fill("<b>Sunday</b> night")
    ada.page.keyboard.press("Enter")
    expect(bo.page.get_by_role("heading", level=1)).to_contain_text("<b>Sunday</b> night")
    expect(bo.page).to_have_title(f"<b>Sunday</b> night · Pictureka! · {code}")
    for button in ("Room settings", "Rename this table"):
        ada.press(ada.page.get_by_role("button", name=button))
    ada.page.get_by_label("The table’s name").fill("Monday")
    ada.press("Save the name")
    bo.sees("Monday")

    ada.visit().press("Options for Monday")
    ada.press("Rename this table")
    ada.page.get_by_label("The table’s name").fill("7B French")
    ada.button("Save the name").dblclick()
    expect(cards(ada)).to_contain_text("7B French")

    bo.visit().press("Options for 7B French")
    bo.press("Forget this table")
    expect(bo.page.locator(".Tables_table")).to_have_count(0)
    assert bo.page.context.cookies() == []
    assert code not in bo.page.evaluate("Object.keys(localStorage).join()")

    for button in ("Options for 7B French", "Delete this room", "Delete for good"):
        ada.press(button)
    cy.sees("This room has been deleted.")
    expect(ada.page.locator(".Tables_table")).to_have_count(0)


def test_many_tables_and_old_games_for_one_wait_behind_a_button(device, site):
    ada = device().visit()
    with ExitStack() as stack:
        parties = [stack.enter_context(closing(Party(site))) for _ in range(10)]
        for party in parties:
            keeps(ada, party, party.join("Ada"))
        for party in parties[:3]:
            party.players[0].does("start", occasion="solo")
    # More ended tokens than one request may hold.
    ada.page.evaluate("""() => {
        const letter = (n) => String.fromCharCode(65 + Math.floor(n) % 26);
        for (let n = 0; n < 1100; n++) {
            localStorage[`parlour.token.A${letter(n / 676)}${letter(n / 26)}${letter(n)}`] = "gone";
        }
    }""")
    expect(cards(ada.visit())).to_have_count(6)
    expect(cards(ada).filter(has_text="solo")).to_have_count(1)
    ada.press("Show 4 more")
    expect(cards(ada)).to_have_count(10)
    kept = ada.page.evaluate("Object.keys(localStorage)")
    assert sum(key.startswith("parlour.token.") for key in kept) == 10


def test_a_list_that_cannot_be_fetched_says_so_and_can_be_tried_again(device, party):
    ada = device().visit()
    keeps(ada, party, party.join("Ada"))
    ada.page.route("**/api/tables", lambda route: route.abort())
    ada.visit().sees("The server cannot be reached")
    ada.page.unroute("**/api/tables")
    ada.press("Try again")
    expect(cards(ada)).to_contain_text("In the lobby")


def test_a_set_is_printed_with_the_password_and_no_room(device, printer, tmp_path):
    with Site(tmp_path / "guarded", password="owl") as site:
        ada = device(url=site.url).visit()
        ada.press(ada.page.get_by_role("button", name="Pictureka"))
        ada.press("Print and play")
        ada.press("Download the PDF")
        ada.page.get_by_label("This server’s password").fill("owl")
        with ada.page.expect_download() as download:
            ada.press("Download the PDF")
        assert download.value.path().read_bytes() == b"%PDF"
        assert site.run(site.registry.services.store.cleanup.rooms()) == []


def test_a_shelf_with_only_homework_or_dailies_can_be_reached(site, device, party):
    homework = Homework(Shelf(party))
    homework.shelf.ask("DELETE", f"/sets/{homework.set}").raise_for_status()
    regular = Regular(site)
    regular.plays(cards=1)
    for shelf in (homework.shelf, Shelf(party, regular.key)):
        for code in shelf.codes:
            party.ask("DELETE", f"/api/rooms/{code}", shelf.key).raise_for_status()
        assert shelf.view["tables"] == shelf.view["sets"] == []
        ada = device().visit(f"shelf#key={shelf.key}")
        ada.sees("Other devices")
        ada.visit().press(ada.page.get_by_role("link", name="Your shelf"))
        ada.sees("Other devices")


def test_teach_and_back_leaves_no_table_until_the_class_is_used(device):
    teacher = device("laptop").visit()
    codes = set()
    for _ in range(2):
        teacher.press("Teach your own words to a class")
        codes.add(teacher.page.locator(".Invitation_room-code").inner_text())
        teacher.page.go_back()
    assert len(codes) == 1
    code = teacher.hosts("Pictureka", "Ada")
    expect(cards(teacher.visit())).to_contain_text([code])
    expect(cards(teacher)).to_have_count(1)

    for button in ("Teach your own words to a class", "Close"):
        teacher.press(button)
    teacher.press(teacher.page.get_by_role("button", name="Name this class"))
    teacher.page.get_by_label("The table’s name").fill("7B")
    teacher.press("Save the name")
    expect(teacher.page.get_by_role("heading", level=1)).to_contain_text("7B")
    expect(cards(teacher.visit())).to_have_count(2)
    teacher.press("Teach your own words to a class")
    assert teacher.page.locator(".Invitation_room-code").inner_text() not in codes


def test_the_smallest_phone_reaches_the_big_screen_and_a_shelf_of_tables(device):
    ada = device()
    ada.page.set_viewport_size({"width": 320, "height": 520})
    ada.visit().press("Be the big screen")
    ada.sees("Show the table")
    options = f"Options for Room {ada.hosts('Pictureka', 'Ada')}"
    expect(cards(ada.visit())).to_have_count(1)
    expect(ada.page.get_by_text("Your shelf")).to_have_count(0)
    for button in (options, "Your shelf"):
        ada.press(button)
    ada.sees("Other devices")
    ada.visit().press(options)
    ada.press("Be the big screen")
    ada.sees("Scan to join.")


def test_a_table_that_arrives_under_the_finger_is_not_opened(device):
    ada = device()
    ada.hosts("Pictureka", "Ada")
    held = []
    ada.page.route("**/api/tables", lambda route: held.append(route))
    ada.visit().sees("Choose a game")
    while not held:
        ada.at_rest()
    with in_a_hurry(ada):
        held[0].continue_()
        ada.press(cards(ada))
    ada.press(ada.page.get_by_role("button", name="Picture Perfect"))
    ada.sees("Open a room")


def test_a_double_tap_on_join_presses_nothing_at_the_door(device, party):
    party.join("Ada")
    bo, held = device(), []
    bo.page.route(f"**/api/rooms/{party.code}", lambda route: held.append(route), times=1)
    bo.visit(f"r/{party.code}")
    while not held:
        bo.at_rest()
    with in_a_hurry(bo):
        held[0].continue_()
        bo.press("Just watch")
    bo.page.get_by_label("Your name").fill("Bo")
    bo.press("Take a seat")
    bo.sees("Waiting for Ada")


def test_a_double_tap_on_the_way_home_does_not_open_the_languages(device):
    ada = device()
    ada.page.add_init_script("addEventListener('DOMContentLoaded', () => hurry(true))")
    languages = ada.visit().page.get_by_label("Language")
    ada.press(languages)
    expect(languages).not_to_be_focused()
    ada.page.evaluate("hurry(false)")
    ada.press(languages)
    expect(languages).to_be_focused()

"""What the screens say of unknown pictures, appeals, ties, and a pack's missing cards."""

from playwright.sync_api import expect

from parlour.games.pictureka.model import pace
from testkit.pictures import photo, zipped
from tests.browser.pack_steps import opens_pictures, picks
from tests.browser.verdict_steps import searching
from tests.games.pictureka.board.packs import picture

SIZES = ["phone", "laptop"]


def test_an_own_picture_is_marked_and_its_failed_appeal_is_announced(site, device):
    ada, bo = device(), device()
    table, own = searching(site, [ada, bo], 1)
    table.taps(ada, own[0])
    ada.sees("You can appeal if you fall short.")
    ada.audit("unknown", SIZES)
    ada.page.reload()
    for screen in (ada, bo):
        expect(screen.page.locator(".Marks_ring[data-kind=unknown]")).to_have_count(1)
    expect(bo.page.locator(".UnknownNotice_unknown-notice")).to_have_count(0)
    site.advance(pace.UNKNOWN_NOTICE)
    table.wait_out("searching")
    ada.press("Appeal")
    bo.press("No")
    for screen in (ada, bo):
        screen.sees("The appeal fails.")
        expect(screen.page.locator(".Marks_ring[data-kind=wrong]")).to_have_count(1)
    ada.audit("appeal-failed", SIZES)


def test_together_one_own_picture_counts_and_one_more_on_the_familys_honour(site, device):
    ada, bo = device(), device()
    table, own = searching(site, [ada, bo], 2, together=True)
    table.finds(ada, own[:1])
    table.taps(bo, own[1])
    bo.sees("Only one like that counts.")
    table.wait_out("searching")
    bo.sees("one picture a game counts on your honour")
    bo.audit("appeal-on-honour", SIZES)
    bo.press("Appeal")
    ada.sees("keeps the card")


def test_tied_names_take_a_plural_verb(site, device):
    ada, bo = device("laptop", locale="de-DE"), device("laptop")
    table, own = searching(site, [ada, bo], 2, everyone_searches=True)
    for screen in (ada, bo):
        table.finds(screen, own[:1])
    ada.press("Menü")
    ada.press("Spiel beenden")
    ada.press("Spiel beenden")
    ada.sees("Adlerauge")
    ada.visit(f"r/{table.code}/games/1").page.get_by_role("slider").press("End")
    ada.sees("Ada und Bo fanden je 1 Ding")


def test_the_owner_is_told_before_start_what_gets_no_card(site, device):
    ada, bo = device(), device()
    bo.joins(ada.hosts("Pictureka", "Ada"), "Bo")
    opens_pictures(ada)
    files = ["places/Rome", "places/Oslo", "places/Bath", "hobbies/Chess", "IMG_2048"]
    photos = {f"{name}.jpg": photo(number) for number, name in enumerate(files)}
    dot = picture("dot", size=(8, 8)).image
    picks(ada, "Add a zip or spreadsheet", {"us.zip": zipped({**photos, "dot.webp": dot})})
    expect(ada.page.get_by_label("Categories").locator("li")).to_have_text(
        ["hobbies 1", "places 3"]
    )
    ada.sees("so there is no card for hobbies.")
    ada.audit("pictures-categories", SIZES)
    accepted = ada.page.locator("input[type=file]").first.get_attribute("accept").split(",")
    assert (accepted[0], accepted[-1], "image/*" in accepted) == ("image/jpeg", ".heic", False)
    ada.press("Done")
    ada.press(ada.page.get_by_role("button", name="More options"))
    ada.page.get_by_label("Blue cards give").select_option(label="The word")
    ada.press("Close")
    ada.page.reload()
    ada.sees("too small to recognise: dot.webp")
    ada.page.locator(".LeftOut_left-out").scroll_into_view_if_needed()
    ada.audit("lobby-left-out", SIZES)
    bo.opens_options()
    bo.sees("Own pictures")
    expect(bo.page.locator(".LeftOut_left-out")).to_have_count(0)
    ada.opens_printing()
    expect(ada.page.locator("dialog .LeftOut_left-out li")).to_have_count(2)
    ada.audit("print-left-out", SIZES)

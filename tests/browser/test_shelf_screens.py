"""The shelf's screens, in every window."""

from tests.browser.pack_steps import picks
from tests.browser.shelf_steps import opens, photos
from tests.browser.table_steps import keeps
from tests.browser.tour import FOR_SHEETS, LAPTOP, WORDS, Tour

NAME = "Haushaltsgegenstände und Lebensmittel der Klasse 7b, Woche 3"
FOR_PAGES = (LAPTOP, *FOR_SHEETS)


def makes_set(tour, name):
    tour.screen.visit("shelf")
    tour.press("shelf.new_set")
    tour.page.get_by_label(WORDS["shelf.name"]).fill(name)
    tour.press("shelf.make_set")
    picks(tour.screen, WORDS["packs.add_photos"], photos())
    tour.control("shelf.get_link").wait_for()


def shown_link(tour):
    with tour.page.expect_response(lambda reply: reply.url.endswith(("/link", "/gift"))) as sent:
        tour.touch("dialog .main-button")
    return sent.value.json()["link"]


def test_a_set_and_its_sheets(device, party):
    tour = Tour(device)
    keeps(tour.screen.visit(), party, party.join("Ada"))
    makes_set(tour, NAME)
    tour.page.reload()  # a set of pictures opens with those first
    tour.look("set", once=".Tiles_picture-tile img", windows=FOR_PAGES)
    tour.press("shelf.sort", "shelf.select_all")
    tour.look("set-sorting", windows=FOR_SHEETS)
    tour.touch(".Tiles_selection button")
    tour.look_at_sheet("set-categories")
    tour.press("shelf.play")
    tour.look_at_sheet("set-play", once="dialog h3")
    tour.press("shelf.options", "shelf.delete")
    tour.look_at_sheet("set-delete", once="dialog .main-button")
    tour.press("shelf.give")
    gift = shown_link(tour)
    tour.look_at_sheet("set-give", once="dialog img")
    opens(tour.screen, gift)
    tour.look("gift", once="form", windows=FOR_SHEETS)


def test_a_set_in_a_lobby_and_deleting_a_table_with_photos(device, party):
    tour = Tour(device)
    keeps(tour.screen.visit(), party, party.join("Ada"))
    makes_set(tour, NAME)
    tour.screen.visit(f"r/{party.code}")
    tour.press("packs.pictures")
    picks(tour.screen, WORDS["packs.add_photos"], photos())
    tour.control("shelf.open_set", "link").wait_for()
    tour.page.get_by_label(WORDS["packs.play_with"]).select_option(label=f"{NAME} (3)")
    tour.screen.sees(WORDS["shelf.shared_set"])
    tour.look_at_sheet("lobby-set", once=".Tiles_picture-tile input")
    tour.press("shell.room_settings", "shell.delete_room")
    tour.look_at_sheet("delete-table-with-photos", once="dialog [role=switch]")


def test_the_shelf_and_its_devices(device, party):
    tour = Tour(device)
    keeps(tour.screen.visit(), party, party.join("Ada"))
    makes_set(tour, NAME)
    tour.screen.visit("shelf")
    tour.look("shelf", once=".Sets_cover img", windows=FOR_PAGES)
    tour.press("shelf.devices")
    saved = shown_link(tour)
    tour.look_at_sheet("shelf-devices", once="dialog img", close=False)
    tour.opens("shelf-forget", "shelf.forget")
    tour.screen.visit()
    tour.look("home-with-shelf", once=".Tables_table", windows=FOR_PAGES)
    tour.screen.press(tour.page.get_by_role("button", name="Pictureka"))
    tour.look_at_sheet("home-game", close=False)
    tour.opens("new-set", "tables.own_pictures")

    other = Tour(device)
    makes_set(other, "Vögel")
    opens(other.screen, saved)
    other.look("two-shelves", once="section li", windows=FOR_SHEETS)

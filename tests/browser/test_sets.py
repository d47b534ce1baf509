"""Editing, giving and finding sets."""

import pytest
from playwright.sync_api import expect

from testkit.browser.haste import in_a_hurry
from testkit.hosting import eventually
from tests.browser.pack_steps import opens_pictures, picks
from tests.browser.shelf_steps import (
    adds_photos,
    heading,
    link,
    makes_set,
    opens,
    sets,
    shelves,
    tables,
)


def categories(screen):
    return screen.page.get_by_role("list", name="Categories").get_by_role("listitem")


def selects(screen, *names):
    for name in names:
        screen.press(screen.page.get_by_role("button", name=name))
    screen.press(f"File {len(names)} under…")


def test_a_set_is_filled_sorted_duplicated_and_deleted(site, device):
    ada = makes_set(device(), "Pets", ())
    expect(ada.button("Play with this set")).to_be_disabled()
    picks(
        ada, "Add a zip or spreadsheet", {"names.csv": b"file,name\nRex.jpg,Old Rex\nPip.jpg,Pip\n"}
    )
    ada.sees("2 rows of your table are waiting")
    adds_photos(ada)
    ada.sees("One row of your table is waiting")
    expect(ada.page.get_by_label("Name of Rex.jpg")).to_have_value("Old Rex")
    ada.press("Not now")

    ada.press("Sort into categories")
    selects(ada, "Old Rex", "Tibbles")
    ada.page.get_by_label("A new category").fill("furry, loud")
    ada.press("Save")
    expect(categories(ada)).to_have_text(["furry 2", "loud 2"])
    selects(ada, "Goldie", "Tibbles")
    ada.sees("1 of these 2")
    for _ in range(2):
        ada.press(ada.page.get_by_role("switch", name="loud"))
    ada.press("Save")
    expect(categories(ada)).to_have_text(["furry 2", "loud 1"])
    ada.press("Finish")
    with in_a_hurry(ada):
        ada.button("Remove Goldie").dblclick()
    ada.sees("Backups made before now still hold it.")
    ada.audit("set-removing", ["phone", "laptop"])
    ada.press("Cancel")
    ada.page.reload()
    ada.press("Remove Goldie")
    ada.press("Remove for good")
    expect(ada.page.get_by_label("Name of Goldie.jpg")).to_have_count(0)

    with ada.page.expect_response(lambda reply: reply.request.method == "PATCH"):
        ada.page.get_by_label("Of its names and words").select_option(label="Welsh")
    ada.press("More")
    ada.press("Rename")
    ada.page.get_by_label("The set’s name").fill("<b>Ours</b>")
    ada.press("Save")
    expect(heading(ada)).to_have_text("<b>Ours</b>")
    for button in ("More", "Duplicate"):
        ada.press(button)
    ada.button("Duplicate").dblclick()
    expect(heading(ada)).to_have_text("<b>Ours</b> (copy)")
    expect(ada.page.locator("option:checked", has_text="Welsh")).to_have_count(1)
    assert shelves(site) == [(0, 2)]

    adds_photos(ada, ("Pip", "Nib"), start=5)
    expect(ada.button("Get the link")).to_have_count(0)
    page = ada.page.url
    for button in ("More", "Delete this set", "Delete for good"):
        ada.press(button)
    expect(sets(ada)).to_contain_text(["2 pictures"])
    opens(ada, page).sees("This set is not on this device’s shelf")


def test_a_gift_adds_one_copy_until_the_giving_stops(site, device):
    ada = makes_set(device("laptop"), "Pets")
    for button in ("Give a copy", "Make a link"):
        ada.press(button)
    gift = ada.copies("Share link")
    bo = opens(device("laptop"), gift)
    bo.sees("3 pictures")
    assert shelves(site) == [(0, 1)]
    bo.button("Add it to my shelf").dblclick()
    expect(bo.page.get_by_label("Name of Rex.jpg")).to_be_visible()
    opens(bo, gift).press("Open my copy")
    expect(heading(bo)).to_have_text("Pets")
    assert shelves(site) == [(0, 1), (0, 1)]

    ada.press("Stop giving copies")
    ada.sees("The link no longer works")
    opens(bo, gift).sees("That link no longer gives a set")


def test_an_export_is_imported_on_another_shelf_and_a_bad_file_is_not(site, device):
    ada = makes_set(device("laptop"), "Pets").visit("shelf")
    with ada.page.expect_download() as download:
        ada.press(link(ada, "Export sets"))
    bo = device().visit("shelf")
    picks(bo, "Import", {"torn.zip": b"?"})
    bo.sees("No sets were added.")
    picks(bo, "Import", {"shelf.zip": download.value.path().read_bytes()})
    bo.sees("One set was added.")
    expect(sets(bo)).to_contain_text(["3 pictures"])
    assert shelves(site) == [(0, 1), (0, 1)]


def test_a_lobby_offers_the_shelfs_sets_and_edits_the_chosen_one(site, device):
    ada = makes_set(device(), "Pets")
    code = ada.hosts("Pictureka", "Ada")
    opens_pictures(ada)
    ada.page.get_by_label("On the board").select_option(label="Pets (3)")
    ada.sees("changes it for all your tables")
    adds_photos(ada, ("Pip", "Nib"), start=5)
    expect(ada.page.locator("option:checked", has_text="Pets (5)")).to_have_count(1)
    ada.page.get_by_label("On the board").select_option(label="The usual pictures")
    ada.sees("Hide your own photos")
    adds_photos(ada, ("Ida", "Otto"))
    eventually(lambda: site.room(code).record.all_options.pack == "uploaded")
    ada.press(link(ada, "Open it on your shelf"))
    expect(heading(ada)).to_have_text(f"Our photos ({code})")
    assert shelves(site) == [(1, 2)]


@pytest.mark.parametrize("too", [False, True])
def test_a_deleted_tables_photos_stay_unless_they_are_deleted_too(site, device, too):
    ada = device()
    code = ada.hosts("Pictureka", "Ada")
    opens_pictures(ada)
    adds_photos(ada)
    ada.visit("shelf").press(f"Options for Room {code}")
    ada.press("Delete this room")
    ada.sees("Its 3 pictures stay on your shelf.")
    if too:
        ada.press(ada.page.get_by_role("switch", name="Delete its pictures too"))
    ada.press("Delete for good")
    expect(tables(ada)).to_have_count(0)
    expect(sets(ada)).to_have_count(0 if too else 1)
    assert shelves(site) == [(0, 0 if too else 1)]


def test_a_large_shelf_draws_and_fetches_only_a_few_sets_at_a_time(device):
    ada, covers = makes_set(device("laptop"), "Pets"), []

    def many(route):
        shelf = route.fetch().json()
        (real,) = shelf["sets"]
        copies = [{**real, "id": f"{n:032}", "name": f"Légumes {n}"} for n in range(3000)]
        route.fulfill(json={**shelf, "sets": [real, *copies]})

    ada.page.route("**/api/shelf", many)
    ada.page.on("request", lambda sent: "/image" in sent.url and covers.append(sent.url))
    expect(sets(ada.visit("shelf"))).to_have_count(12)
    expect(sets(ada).first.locator("img")).to_be_visible()
    assert len(set(covers)) <= 12 + 3  # with the three of the set's own page
    ada.press("Show 48 more")
    expect(sets(ada)).to_have_count(60)
    ada.page.get_by_label("Search 3,001 sets").fill("2999 legu")
    expect(sets(ada)).to_contain_text(["Légumes 2999"])
    expect(sets(ada)).to_have_count(1)

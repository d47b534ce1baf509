"""A shelf's key: how it is kept, carried to another device, replaced and forgotten."""

import re

from playwright.sync_api import expect

from parlour.games.pictureka.model.state import Racing
from testkit.browser.pictureka_table import PicturekaTable
from testkit.hosting import eventually
from testkit.site import Site
from tests.browser.pack_steps import opens_pictures
from tests.browser.shelf_steps import (
    PETS,
    adds_photos,
    heading,
    link,
    loses_storage,
    makes_set,
    opens,
    private_link,
    sets,
    shelves,
    tables,
)
from tests.browser.table_steps import keeps

LOST = "no longer opens your shelf"


def test_a_set_is_played_at_two_tables_and_a_phone_finishes_the_game(site, device, party):
    laptop = device("laptop")
    first = laptop.hosts("Pictureka", "Ada")
    makes_set(laptop, "Pets").press("Get the link")
    laptop.press("Close")  # before the link was seen, so the offer stays
    laptop.press("Get the link")
    laptop.press("Show the private link")
    saved, page = laptop.copies("Share link"), laptop.page.url
    laptop.press("Close")
    expect(laptop.button("Get the link")).to_have_count(0)
    laptop.press("Play with this set")
    laptop.press(f"Room {first}")
    laptop.sees("You are the host")
    expect(laptop.page.get_by_role("button", name="Pictures")).to_contain_text("Pets")
    opens(laptop, page).press("Play with this set")
    laptop.button("At a new table").dblclick()
    second = laptop.page.locator(".Invitation_room-code").inner_text()
    assert shelves(site) == [(2, 1)]

    for code in (first, second):
        party.code = code
        ada = party.connect(laptop.page.evaluate(f"localStorage['parlour.token.{code}']"))
        party.join("Bo", key=party.key(ada))
        ada.does("set_options", options={"blue_only": True, "cards_to_win": 1})
        ada.does("set_starter", chair=ada.chair("Ada"))
        ada.does("start")
        eventually(lambda code=code: site.room(code).play)
        assert site.room(code).play.match.state.options.pack == page.rpartition("/")[2]
        ada.does("pause")
        ada.close()
    loses_storage(laptop)
    laptop.page.context.clear_cookies()
    laptop.visit("shelf").sees("You have no sets yet")

    phone = opens(device(), saved)
    expect(sets(phone)).to_contain_text(["Pets"])
    assert phone.page.url == f"{site.url}/shelf"
    expect(tables(phone.visit())).to_contain_text(["Paused", "Paused"])
    phone.press(link(phone, f"Room {second}"))
    phone.press("Carry on")
    table = PicturekaTable(site, second, [phone])
    phone.press("Take a card")
    table.shows("drawing")
    table.wait_for_bots(lambda state: isinstance(state.phase, Racing))
    table.shows("racing")
    assert table.state.card.text in PETS
    table.finds(phone, table.matches()[:1])
    table.wait_out("racing")
    table.wait_out("verdict")
    expect(phone.page.locator("[class*=EndScreen_]").first).to_contain_text("win")
    assert site.room(second).play.finished


def test_storage_and_the_cookie_each_bring_the_other_back(site, device):
    ada = device()
    code = ada.hosts("Pictureka", "Ada")
    phone = opens(device(), private_link(ada))
    expect(tables(phone)).to_have_count(1)
    phone.page.context.clear_cookies()
    phone.visit(f"r/{code}").sees("You are the host")
    loses_storage(phone)
    expect(tables(phone.visit())).to_have_count(1)
    phone.page.context.clear_cookies()
    phone.visit().press(f"Options for Room {code}")
    phone.press("Name this table")
    phone.page.get_by_label("The table’s name").fill("Sunday")
    phone.press("Save the name")
    expect(tables(phone)).to_contain_text("Sunday")
    assert shelves(site) == [(1, 0)]


def test_a_watchers_token_does_not_hide_the_key(device):
    ada = device()
    code = ada.hosts("Pictureka", "Ada")
    phone = device().visit(f"r/{code}?watch")
    phone.sees("Ada")
    watching = phone.page.evaluate(f"localStorage['parlour.token.{code}']")
    expect(tables(opens(phone, private_link(ada)))).to_have_count(1)
    phone.page.evaluate(f"localStorage['parlour.token.{code}'] = '{watching}'")
    phone.visit(f"r/{code}").sees("You are the host")


def test_two_tabs_that_each_make_a_shelf_end_with_one(site, device):
    ada, held = device("laptop").visit("shelf"), []
    first = ada.page
    first.route("**/api/shelves", lambda route: held.append(route))
    ada.press("New set")
    first.get_by_label("The set’s name").fill("Slow")
    with first.expect_request("**/api/shelves"):
        ada.press("Make the set")
    ada.page = first.context.new_page()
    makes_set(ada, "Quick", ())
    held[0].continue_()
    ada.page = first
    expect(heading(ada)).to_have_text("Slow")
    expect(sets(ada.visit("shelf"))).to_have_count(2)
    assert shelves(site) == [(0, 2)]


def test_a_link_never_merges_two_shelves_unasked(site, device):
    ada, phone = makes_set(device("laptop"), "Pets", ()), makes_set(device(), "Birds", ())
    code = phone.hosts("Pictureka", "Ada")
    saved = private_link(ada)
    opens(phone, saved).sees("This device has another shelf")
    assert "#" not in phone.page.url
    for named in (f"Tables: Room {code}", "Sets: Birds", "Sets: Pets"):
        phone.sees(named)
    phone.press("Cancel")
    expect(sets(phone)).to_contain_text(["Birds"])

    opens(phone, saved).press("Switch without moving")
    phone.press("Show the private link")
    old = phone.copies("Share link")
    phone.press("I have saved it: switch")
    expect(sets(phone)).to_contain_text(["Pets"])
    assert shelves(site) == [(0, 1), (1, 1)]

    opens(phone, old).press("Move my things to the link’s shelf")
    expect(sets(phone)).to_have_count(2)
    assert shelves(site) == [(1, 2)]


def test_a_replaced_key_is_said_once_and_stops_no_game(site, device):
    ada = device("laptop")
    code = ada.hosts("Pictureka", "Ada")
    old = private_link(ada)
    phone = opens(device(), old)
    expect(tables(phone)).to_have_count(1)
    for _ in range(2):
        ada.press("Replace the key")
    ada.sees("The key is replaced")
    ada.visit(f"r/{code}").sees("You are the host")

    phone.visit().sees(LOST)
    expect(tables(phone)).to_have_count(0)
    opens(phone, old).sees("That key opens no shelf here")
    phone.hosts("Pictureka", "Bo")
    expect(tables(phone.visit())).to_have_count(1)
    expect(phone.page.get_by_text(LOST)).to_have_count(0)
    assert shelves(site) == [(1, 0), (1, 0)]


def test_a_forgotten_device_keeps_nothing_and_the_link_leads_back(site, device):
    ada = device("laptop")
    ada.hosts("Pictureka", "Ada")
    for _ in range(9):  # more cookies than one answer drops
        ada.page.request.post(f"{site.url}/api/rooms", data={"game": "pictureka", "name": "Ada"})
    expect(tables(ada.visit("shelf"))).to_have_count(6)
    ada.press("Other devices")
    ada.press("Forget this device")
    ada.sees("The private link is the only way back")
    ada.press("Show the private link")
    saved = ada.copies("Share link")
    ada.press("Forget it now")
    ada.sees("Choose a game")
    assert ada.page.context.cookies() == []
    assert ada.page.evaluate("Object.keys(localStorage)") == []
    opens(ada, saved).sees("Show 4 more")


def test_a_room_from_before_the_shelf_joins_it_with_its_photos(site, device, party):
    ada = device().visit()
    keeps(ada, party, party.join("Ada"))
    bo = device().joins(party.code, "Bo")
    expect(tables(bo.visit())).to_have_count(1)
    assert shelves(site) == []
    expect(tables(ada.visit())).to_have_count(1)
    assert shelves(site) == [(1, 0)]
    ada.press(tables(ada))
    opens_pictures(ada)
    adds_photos(ada)
    phone = opens(device(), private_link(ada))
    expect(sets(phone)).to_contain_text("3 pictures")
    phone.press(tables(phone))
    phone.sees("You are the host")


def test_a_room_given_away_by_the_key_leaves_its_giver_a_seat_and_the_photos(device):
    ada = device("laptop")
    code = ada.hosts("Pictureka", "Ada")
    bo = device().joins(code, "Bo")
    opens_pictures(ada)
    adds_photos(ada)
    phone = opens(device(), private_link(ada))
    phone.press(tables(phone))
    phone.press(phone.page.get_by_role("button", name=re.compile(r"\bBo\b")))
    phone.press("Give the room to Bo")
    phone.sees("Its 3 pictures stay on your shelf.")
    phone.press("Give the room to Bo")
    bo.sees("You are the host")
    expect(tables(phone.visit("shelf"))).to_contain_text("Ada and Bo")
    expect(sets(phone)).to_have_count(1)


def test_what_is_said_of_a_room_depends_on_whether_it_is_on_a_shelf(device, party):
    party.join("Ada")
    ada = device().sits_first(party)
    ada.press(ada.page.get_by_role("button", name="Room settings"))
    ada.press("Delete this room")
    ada.sees("with its games, replays and pictures")
    ada.visit().press(tables(ada))
    ada.press(ada.page.get_by_role("button", name="Room settings"))
    ada.press("Delete this room")
    ada.sees("with its games and replays.")
    ada.press("Cancel")
    ada.press("My devices")
    ada.sees("Devices that have your shelf own this room too")


def test_the_first_set_asks_for_the_servers_password(device, tmp_path):
    with Site(tmp_path / "guarded", password="owl") as site:
        ada = device(url=site.url).visit()
        ada.press(ada.page.get_by_role("button", name="Pictureka"))
        ada.press("Own pictures")
        ada.page.get_by_label("The set’s name").fill("Pets")
        ada.press("Make the set")
        ada.page.get_by_label("This server’s password").fill("owl")
        ada.press("Make the set")
        expect(heading(ada)).to_have_text("Pets")
        ada.visit().press(link(ada, "Your shelf"))
        expect(sets(ada)).to_have_count(1)

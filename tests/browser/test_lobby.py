"""Each kind of table, and each person at it, sees what they need."""

import re

import pytest
from playwright.sync_api import expect

from testkit.browser.clipping import OUT_OF_SIGHT
from testkit.site import Site


def test_a_guest_has_the_options_and_the_invitation_one_tap_away(device):
    ada = device()
    code = ada.hosts("Picture Perfect", "Ada")
    bo = device().joins(code, "Bo")
    bo.sees("Classic. Fourteen guests")
    expect(bo.page.locator(".Invitation_qr, [role=radio], [type=radio]")).to_have_count(0)
    ada.press(ada.page.get_by_role("radio", name="Pickpocket"))
    bo.sees("Pickpocket. ")
    bo.opens_options()
    expect(bo.page.get_by_role("radio", name="Pickpocket")).to_be_disabled()
    bo.press("Close")
    bo.press("Invite someone")
    assert bo.copies("Share link") == f"{bo.url}/r/{code}"


def test_changing_the_game_closes_the_choice_and_it_stays_closed(device):
    ada = device()
    ada.hosts("Pictureka", "Ada")
    for game, sign in (("Picture Perfect", "1 of 6 seats"), ("Pictureka!", "1 of 40 seats")):
        ada.press("Play something else")
        ada.press(f"Play {game} instead")
        ada.sees(sign)
        expect(ada.page.get_by_role("dialog")).to_have_count(0)


def test_a_lesson_offers_pupils_nothing_to_fiddle_with(site, device):
    teacher = device("laptop").visit()
    teacher.press("Teach your own words to a class")
    teacher.press("Close")
    teacher.sees("Name this class")
    expect(teacher.button("Take a seat")).to_be_visible()
    code = teacher.page.locator(".Invitation_room-code").inner_text()
    pupil = device().visit(f"r/{code}#{site.room(code).record.key}")
    pupil.page.get_by_label("Your name").fill("Amy")
    expect(pupil.button("Just watch")).to_have_count(0)
    pupil.press("Take a seat")
    expect(pupil.page.locator(".Lobby_lobby-body button")).to_have_text(["AmyYou"])
    teacher.sees("1 pupil")
    expect(teacher.page.locator(".Seats_spare")).to_have_count(0)


def test_the_host_of_a_family_game_is_told_who_has_given_no_age(device, party):
    ada, _ = party.join("Ada"), party.join("Evie")
    host = device().sits_first(party)
    ada.does("set_options", options=ada.view["presets"]["family"])
    host.sees("Ada and Evie will play as grown-ups.")
    for name, age in (("Evie", "Little"), ("Ada", "Grown-up")):
        expect(host.page.locator(".Lobby_lobby footer .prompt")).to_contain_text(name)
        host.press(host.page.get_by_role("group", name=name).get_by_role("button", name=age))
    expect(host.page.locator(".Lobby_lobby footer .prompt")).to_have_count(0)


def test_a_code_can_be_typed_without_scrolling_however_many_tables_there_are(device):
    ada = device("laptop")
    for _ in range(4):
        ada.hosts("Pictureka", "Ada")
    ada.page.set_viewport_size({"width": 1366, "height": 657})
    expect(ada.visit().page.locator(".Tables_table")).to_have_count(4)
    assert ada.page.evaluate(OUT_OF_SIGHT, [".CodeForm_code-form"]) == []


def test_auctions_can_be_chosen_before_there_are_enough_players(device):
    ada = device()
    code = ada.hosts("Picture Perfect", "Ada")
    auctions = ada.page.get_by_role("switch", name="Auctions")
    ada.press(auctions)
    device().joins(code, "Bo").sees("About 25 minutes. Auctions. Buy envelopes")
    expect(ada.page.locator(".Lobby_lobby footer .prompt")).to_contain_text("uctions")
    ada.press("Add a bot")
    expect(auctions).to_be_checked()
    expect(ada.button("Start the game")).to_be_enabled()


def test_a_code_can_be_typed_without_scrolling_on_the_smallest_phone(device):
    ada = device()
    ada.page.set_viewport_size({"width": 320, "height": 520})
    ada.visit().sees("Joining friends?")
    assert ada.page.evaluate(OUT_OF_SIGHT, [".CodeForm_code-form"]) == []


def test_a_small_laptop_shows_the_whole_invitation(device):
    ada = device("laptop")
    ada.hosts("Pictureka", "Ada")
    ada.press(ada.page.get_by_role("radio", name="Family"))
    expect(ada.page.locator(".Lobby_lobby footer .prompt")).to_be_visible()
    for height in (657, 768, 860):
        ada.page.set_viewport_size({"width": 1366, "height": height})
        expect(ada.page.locator(".Invitation_invitation")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(
    ("address", "is_local"), [("http://192.168.1.20:8920", True), ("https://10.example", False)]
)
def test_whoever_shares_a_link_is_told_if_it_works_only_at_home(
    tmp_path, device, address, is_local
):
    with Site(tmp_path / "public", public_url=address) as site:
        ada = device(url=site.url)
        code = ada.hosts("Pictureka", "Ada")
        assert ada.copies("Share link") == f"{address}/r/{code}"
        expect(ada.page.get_by_text("only on this Wi-Fi")).to_have_count(int(is_local))


def test_a_name_typed_without_its_accents_is_offered_its_seat(device, party):
    ada = party.join("Ada")
    party.join("Amélie O’Neill").close()
    ada.until(lambda view: [seat["here"] for seat in view["seats"]] == [True, False])
    again = device().visit(f"r/{party.code}")
    again.page.get_by_label("Your name").fill("amelie o'neill ")
    again.press("Take a seat")
    again.sees("Amélie O’Neill has a seat here already")


def test_the_line_about_a_classic_game_follows_blue_only(device, party):
    ada = party.join("Ada")
    host = device().sits_first(party)
    host.sees("All three kinds of card.")
    ada.does("set_options", options={"blue_only": True})
    host.sees("Blue cards only. Everyone for themselves.")


def test_the_big_screen_names_the_way_to_play(device, party):
    ada = party.join("Ada", game="picture-perfect")
    tv = device("tv").visit(f"r/{party.code}?screen")
    ada.does("set_options", options={"mode": "pickpocket", "auctions": True})
    expect(tv.page.locator(".Lobby_way")).to_have_text(re.compile("^Pickpocket. .* Auctions. "))


def test_a_family_is_told_what_little_ones_get_with_the_switch_off(device, party):
    ada = party.join("Ada")
    ada.does("set_options", options=ada.view["presets"]["family"])
    host = device().sits_first(party)
    host.press(host.page.get_by_role("button", name="More options"))
    expect(host.page.get_by_role("switch", name="Little ones always have it")).to_contain_text(
        [f"{help}, for everyone" for help in ("Read aloud", "Example pictures", "wrong taps")]
    )


def test_a_small_laptop_shows_picture_perfects_choices_without_scrolling(device, party):
    party.join("Ada", game="picture-perfect")
    party.join("Bo")
    host = device("laptop").sits_first(party)
    host.page.set_viewport_size({"width": 1366, "height": 657})
    expect(host.page.get_by_role("switch")).to_contain_text(["Auctions"])
    expect(host.page.get_by_role("switch")).to_have_count(1)
    expect(host.page.get_by_role("button", name="More options")).to_be_in_viewport(ratio=1)

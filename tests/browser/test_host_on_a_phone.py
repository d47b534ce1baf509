"""A host who opened the room on a laptop, and would rather play on their phone."""

from copy import copy

from playwright.sync_api import expect

SIZES = ["phone", "laptop"]


def test_one_scan_makes_the_phone_the_host_and_the_laptop_the_big_screen(site, device):
    laptop, phone = device("laptop"), device()
    code = laptop.hosts("Picture Perfect", "Ada")
    bo = device().joins(code, "Bo")
    laptop.sees("play on your phone, press your name")
    laptop.audit("laptop-lobby", ["laptop"])
    laptop.press("Ada You, host")
    laptop.audit("laptop-seat", ["laptop"])
    laptop.press("Play on my phone")
    link = laptop.copies(laptop.page.get_by_role("dialog").get_by_role("button", name="Share link"))
    laptop.audit("to-phone", ["laptop"])

    phone.page.goto(link)
    phone.sees("You are the host.")
    laptop.sees("Scan to join.")
    assert laptop.page.url.endswith("?screen")
    expect(phone.page.locator(".Seats_seat")).to_have_text(["AdaYou, host", "BoHere"])
    expect(phone.page.get_by_text("press your name")).to_have_count(0)
    phone.press("Start the game")
    for screen in (phone, bo):
        expect(screen.page.locator(".Hand_hand")).to_be_visible()
    laptop.page.reload()
    laptop.sees("Every mat stays secret")
    expect(laptop.page.locator(".Hand_hand")).to_have_count(0)

    card = laptop.visit().page.locator(".Tables_table a")
    expect(card).to_contain_text("Big screen")
    laptop.audit("big-screen-card", SIZES)
    laptop.press(card)
    laptop.sees("Every mat stays secret")
    expect(laptop.page.locator(".Hand_hand")).to_have_count(0)

    laptop.visit().press(f"Options for Room {code}")
    laptop.audit("big-screen-options", SIZES)
    laptop.press("Play on this device")
    expect(laptop.page.locator(".Hand_hand")).to_be_visible()
    expect(laptop.visit().page.locator(".Tables_table a")).to_contain_text("Your move")

    for button in ("Menu", "Leave the game", "Leave the game"):
        bo.press(button)
    bo.sees("Choose a game")
    assert [chair.name for chair in site.room(code).record.chairs] == ["Ada"]


def shows_no_secrets(screen):
    screen.sees("Every mat stays secret")
    expect(screen.page.locator(".Hand_hand")).to_have_count(0)


def types_code(screen, code):
    screen.visit().page.get_by_label("Room code").fill(code.lower())
    screen.press("Join")


def second_tab(screen):
    other = copy(screen)
    other.page = screen.page.context.new_page()
    return other


def test_every_way_back_into_the_room_opens_the_big_screen(device):
    laptop, phone = device("laptop"), device()
    code = laptop.hosts("Picture Perfect", "Ada")
    forgotten = second_tab(laptop).visit(f"r/{code}")
    forgotten.sees("You are the host")
    laptop.visit().visit(f"r/{code}").press("Ada You, host")
    laptop.press("Play on my phone")
    share = laptop.page.get_by_role("dialog").get_by_role("button", name="Share link")
    phone.page.goto(laptop.copies(share))
    laptop.sees("Classic. Fourteen guests")
    laptop.audit("big-screen-with-a-seat", ["laptop"])
    phone.press("Play against bots")
    for screen in (laptop, forgotten):
        shows_no_secrets(screen)

    laptop.page.go_back()
    laptop.sees("Choose a game")
    laptop.page.go_back()
    shows_no_secrets(laptop)
    types_code(laptop, code)
    shows_no_secrets(laptop)
    for address in (f"r/{code}", f"r/{code.lower()}", f"r/{code}#{'k' * 32}"):
        shows_no_secrets(laptop.visit(address))
    shows_no_secrets(second_tab(laptop).visit(f"r/{code}"))
    # The shelf's key alone opens the seat too.
    laptop.page.evaluate(f"localStorage.removeItem('parlour.token.{code}')")
    laptop.page.context.clear_cookies()
    expect(laptop.visit().page.locator(".Tables_table a")).to_contain_text("Big screen")
    shows_no_secrets(laptop.visit(f"r/{code}"))

    for button in ("Menu", "Play on this device"):
        laptop.press(button)
    expect(laptop.page.locator(".Hand_hand")).to_be_visible()
    expect(second_tab(laptop).visit(f"r/{code}").page.locator(".Hand_hand")).to_be_visible()


def test_a_window_plays_on_beside_one_that_is_the_big_screen(device):
    ada = device("laptop")
    code = ada.hosts("Picture Perfect", "Ada")
    tv = second_tab(ada).visit()
    tv.press(f"Options for Room {code}")
    tv.press(tv.page.get_by_role("dialog").get_by_role("button", name="Be the big screen"))
    tv.sees("Scan to join.")
    ada.page.reload()
    ada.press("Play against bots")
    expect(ada.page.locator(".Hand_hand")).to_be_visible()
    types_code(tv, code)
    shows_no_secrets(tv)


def test_a_big_screen_with_no_seat_can_go_back_and_take_one(device, party):
    party.join("Ada")
    bo = device().visit(f"r/{party.code}")
    bo.press("Be the big screen")
    bo.sees("Scan to join.")
    expect(bo.button("Play on this device")).to_have_count(0)
    bo.joins(party.code, "Bo")
    second_tab(bo).visit(f"r/{party.code}").sees("Waiting for Ada")


def test_a_phone_that_asks_for_the_owners_seat_is_told_what_to_press(device):
    laptop, phone = device("laptop"), device()
    code = laptop.hosts("Picture Perfect", "Ada")
    phone.visit(f"r/{code}").press("I was playing on another device")
    phone.press("Ada")
    phone.sees("Press Move it on the device that has the room open")
    expect(phone.page.get_by_text("parlour rooms link")).to_have_count(0)
    phone.audit("own-claim", SIZES)
    phone.press("I no longer have that device")
    phone.sees(f"parlour rooms link {code}")
    laptop.press("Move it")
    phone.sees("The game is started from the host’s screen")


def test_a_lost_device_is_signed_out_under_my_devices(device):
    ada, lost = device(), device()
    ada.hosts("Picture Perfect", "Ada")
    ada.press(ada.page.get_by_role("button", name="Room settings"))
    for button in ("My devices", "Add a device"):
        ada.press(button)
    share = ada.page.get_by_role("dialog").get_by_role("button", name="Share link")
    lost.page.goto(ada.copies(share))
    lost.sees("You are the host.")
    ada.press("Sign my other device out")
    lost.sees("This device was signed out")

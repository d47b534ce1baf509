"""A host who opened the room on a laptop, and would rather play on their phone."""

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

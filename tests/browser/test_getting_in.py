from playwright.sync_api import expect


def test_the_way_in_at_every_size(device):
    nora, theo, tv = device().visit(), device(), device("tv")
    nora.sees("Choose a game")
    nora.audit("home")
    nora.press(nora.page.get_by_role("button", name="Pictureka"))
    nora.audit("name", ["phone", "laptop"])
    code = nora.hosts("Pictureka", "Nora")
    theo.visit(f"r/{code}").sees("You are invited")
    theo.audit("door")
    theo.joins(code, "Theo")
    nora.press("Add a bot")
    nora.sees("Normal bot")
    nora.audit("lobby")
    theo.audit("lobby-guest", ["phone"])
    nora.press(nora.page.get_by_role("button", name="More options"))
    nora.audit("options", ["phone", "laptop"])

    tv.visit().press("Be the big screen")
    tv.page.keyboard.type(code)
    tv.press("Show the table")
    tv.sees("Scan to join")
    tv.audit("big-screen-lobby", ["tv"])


def test_a_code_is_taken_however_it_is_typed(device):
    code = device().hosts("Pictureka", "Ada")
    bo = device().visit()
    bo.page.get_by_label("Room code").fill(f" {code[:2].lower()}-{code[2:]}")
    bo.press("Join")
    bo.sees(f"You are invited to room {code}")


def test_a_wrong_code_says_what_to_do(device):
    bo = device().visit()
    bo.page.get_by_label("Room code").fill("AAAA")
    bo.press("Join")
    bo.sees("No room has that code: check it")
    bo.visit("r/AAAA").sees("No room has that code: check it")


def test_a_full_room_says_what_to_do_and_can_be_watched(device):
    ada = device()
    code = ada.hosts("Picture Perfect", "Ada")
    for seats in range(2, 7):
        ada.press("Add a bot")
        ada.sees(f"{seats} of 6 seats")
    bo = device().visit(f"r/{code}")
    bo.page.get_by_label("Your name").fill("Bo")
    bo.press("Take a seat")
    bo.sees("All 6 seats are taken")
    bo.press("Just watch")
    ada.sees("1 watching")
    ada.press("Start the game")
    bo.sees("You are watching")
    expect(ada.button("Ready")).to_be_visible()
    expect(bo.button("Ready")).to_have_count(0)
    bo.audit("spectator", ["phone"])


def test_a_missing_name_puts_the_cursor_where_it_goes(device):
    ada = device().visit()
    ada.press(ada.page.get_by_role("button", name="Pictureka"))
    ada.press("Open a room")
    ada.sees("Type a name")
    expect(ada.page.get_by_label("Your name")).to_be_focused()


def test_playing_alone_needs_no_name(device):
    ada = device().visit()
    ada.press(ada.page.get_by_role("button", name="Pictureka"))
    ada.press(ada.page.get_by_role("button", name="Learn by playing"))
    expect(ada.page.locator(".Scores_score-strip")).to_contain_text("Player")
    ada.visit().press(ada.page.get_by_role("button", name="Pictureka"))
    expect(ada.page.get_by_label("Your name")).to_have_value("")


def test_a_name_is_only_ever_text(device):
    name = "<b>{host}</b> '<img> 李"
    code = device().hosts("Pictureka", name)
    bo = device().joins(code, "Bo")
    bo.sees(f"Waiting for {name} to start")


def test_someone_removed_is_back_at_the_door(device):
    ada = device()
    code = ada.hosts("Pictureka", "Ada")
    bo = device().joins(code, "Bo")
    ada.press(ada.page.get_by_role("button", name="Bo Here"))
    ada.press("Remove Bo")
    ada.sees("cannot come back unless you let them in")
    ada.press("Remove Bo")
    bo.sees("The host has removed you")


def test_the_host_changes_the_seat_order_and_a_bot(device):
    ada = device()
    ada.hosts("Pictureka", "Ada")
    ada.press("Add a bot")
    ada.press(ada.page.get_by_role("button", name="Milo Normal bot"))
    ada.page.get_by_label("Skill").select_option(label="Hard bot")
    ada.press("Sit earlier")
    expect(ada.page.locator(".Seats_seat")).to_have_text(["MiloHard bot", "AdaYou, host"])


def test_phones_fall_quiet_for_a_big_screen_and_a_choice_is_remembered(device):
    ada = device()
    code = ada.hosts("Pictureka", "Ada")
    expect(ada.button("Turn the sound off")).to_be_visible()
    tv = device("tv").visit(f"r/{code}?screen")
    expect(tv.button("Turn the sound off")).to_be_visible()
    ada.press("Turn the sound on")
    ada.page.reload()
    expect(ada.button("Turn the sound off")).to_be_visible()


def test_a_newcomer_whose_socket_is_yet_to_open_is_not_offered_for_clearing(device, party):
    party.join("Ada")
    ada = device().sits_first(party)
    clear = ada.button("Clear everyone who is away")
    ada.sees("1 of 40 seats")
    token = party.knock("Bo").json()["token"]
    ada.sees("2 of 40 seats")
    expect(clear).to_have_count(0)
    bo = party.connect(token)
    expect(ada.button("Bo Here")).to_be_visible()
    bo.close()
    expect(clear).to_be_visible()


def test_a_phone_that_reloads_is_not_offered_for_clearing(device, party):
    party.join("Ada")
    token = party.knock("Bo").json()["token"]
    bo, ada = party.connect(token), device()
    ada.page.clock.install(time=0)
    ada.sits_first(party)
    expect(ada.button("Bo Here")).to_be_visible()
    ada.page.clock.pause_at(ada.page.evaluate("Date.now() / 1000") + 5)
    clear = ada.button("Clear everyone who is away")
    bo.close()
    expect(ada.button("Bo Away")).to_be_visible()
    expect(clear).to_have_count(0)
    ada.page.clock.run_for(4000)
    expect(clear).to_be_visible()

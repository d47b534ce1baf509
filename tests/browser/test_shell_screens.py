"""The way in, the lobby and their sheets, in every window."""

from contextlib import closing

from playwright.sync_api import expect

from parlour.rooms.play.waits import PATIENCE
from testkit.access import FRIENDS
from testkit.party import Party
from testkit.pictures import photo, zipped
from tests.browser.pack_steps import picks
from tests.browser.table_steps import keeps
from tests.browser.tour import (
    FOR_SHEETS,
    LAPTOP,
    LONG_NAME,
    NAMES,
    WORDS,
    BigScreen,
    Tour,
    catalogue,
)
from tests.browser.tour import LANGUAGE as TOURED

START = ".Lobby_lobby footer .main-button"


def test_the_way_in(device, party):
    tour = Tour(device)
    tour.screen.visit()
    tour.look("home", once=".Home_boxes")
    tour.opens("be-big-screen", "shell.be_big_screen")
    tour.touch(".GameBox_game-box")
    tour.look_at_sheet("outings", close=False)
    tour.press("shell.how_to_play")
    tour.look_at_sheet("rules-from-home", once="dialog:not(:has(form)) p")
    tour.screen.visit("r/AAAA")
    tour.look("no-such-room", once=".Notice_notice .paper", windows=FOR_SHEETS)

    ada, away = party.join("Ada"), party.join(LONG_NAME)
    ada.look()
    away.close()
    ada.until(lambda view: not view["seats"][1]["here"])
    tour.screen.visit(f"r/{party.code}")
    tour.look("door", once=".Notice_notice input")
    tour.opens("whose-seat", "shell.changed_phone")
    tour.page.get_by_label(WORDS["shell.your_name"]).fill(LONG_NAME)
    tour.opens("namesake", "shell.take_seat")

    ada.does("lock", locked=True)
    tour.page.reload()
    tour.screen.sees(WORDS["shell.room_is_locked"])
    tour.look("locked-door", windows=FOR_SHEETS)
    ada.does("lock", locked=False)
    ada.does("set_private", private=True)
    tour.page.reload()
    tour.page.get_by_label(WORDS["shell.your_name"]).fill("Cy")
    tour.look("private-door", windows=FOR_SHEETS)
    tour.press("shell.knock")
    ada.until(lambda view: any(guest["here"] for guest in view["guests"]))
    tour.look("knocking", once=".Notice_notice:not(:has(input)) button", windows=FOR_SHEETS)
    ada.does("let_in", people=[guest["person"] for guest in ada.view["guests"]])
    tour.look("guests-lobby", once=".Lobby_lobby", windows=FOR_SHEETS)
    tour.opens("guests-options", "shell.how_we_play")
    tour.opens("guests-invitation", "shell.invite")
    tour.opens("leave", "shell.leave_room")


def test_the_tables_of_someone_who_has_been_before(device, party):
    ada, *_ = (party.join(name) for name in (*NAMES, "Cy"))
    party.ask("PATCH", by=ada, json={"name": "Sonntagabend bei Oma Uta"})
    tour = Tour(device)
    tour.screen.sits_first(party)
    tour.look("named-lobby", once=".TableTitle_named")
    tour.opens("name-table", "shell.room_settings", "tables.rename")
    ada.does("set_starter", chair=ada.chair("Ada"))
    ada.does("start")
    ada.does("pause")
    with closing(Party(party.site)) as theirs, closing(Party(party.site)) as daily:
        theirs.join("Bo", game="picture-perfect")
        keeps(tour.screen, theirs, theirs.join("Ada"))
        daily.join("Ada").does("start", occasion="daily")
        keeps(tour.screen, daily, daily.players[0])
        tour.screen.visit()
        tour.look("tables", once=".Tables_your-move")
    tour.touch(".Tables_table button", 2)
    tour.look_at_sheet("forget-table")
    tour.touch(".Tables_table button")
    tour.look_at_sheet("own-table")
    tour.touch(".GameBox_game-box")
    tour.press("tables.print")
    tour.look_at_sheet("print-from-home", once="dialog input[type=radio]")


def test_the_lobby_and_its_seats(device, party):
    ada, *_, lucia = (party.join(name) for name in NAMES)
    ada.does("add_bot")
    tour = Tour(device)
    tour.screen.sits_first(party)
    tour.look("lobby", once=START)
    BigScreen(device, party.code).look("lobby", once=".Seats_seat")
    for name, seat in (("guests-seat", 2), ("bots-seat", 4)):
        tour.touch(".Seats_seat > .beside", seat)
        tour.look_at_sheet(name)
    tour.touch(".Seats_seat > .beside")
    tour.press("shell.move_seat", "shell.show_link")
    tour.look_at_sheet("seat-link", once=".Invitation_private-qr")
    tour.fit(LAPTOP)
    tour.touch(".Seats_seat > .beside")
    tour.press("shell.to_phone")
    tour.look_at_sheet("to-phone", once=".Invitation_private-qr")
    tour.opens("my-devices", "shell.room_settings", "shell.my_devices")
    tour.opens("add-player", "shell.add_player")
    lucia.close()
    tour.opens("clear-away", "shell.clear_away")

    ada.does("set_private", private=True)
    for name in ("Maximiliane Oberhuber", "Cy"):
        party.dial(party.knock(name).json()["token"]).hello()
    tour.look(
        "knocks",
        ".Interruptions_interruption button",
        once=".Interruptions_interruption .Interruptions_urged",
        windows=FOR_SHEETS,
    )
    tour.opens("at-the-door", "shell.see_who")
    tour.press("shell.dismiss", "shell.room_settings")
    tour.look_at_sheet("room-settings", close=False)
    tour.opens("delete-room", "shell.delete_room")


def test_the_options_of_both_games(device, party):
    ada, _ = party.join("Ada"), party.join("Bo")
    tour = Tour(device)
    tour.screen.sits_first(party)
    tour.opens("more-options", "shell.more_options")
    tour.opens("something-else", "shell.something_else")
    tour.opens("print", "shell.more_options", "print.title")
    tour.press("packs.pictures")
    tour.look_at_sheet("no-pictures", once=".Pictures_sample-stickers", close=False)
    picks(tour.screen, WORDS["packs.add_photos"], FRIENDS)
    tour.look_at_sheet("own-pictures", once=".Tiles_picture-tile input", close=False)
    tour.press("packs.words_tab")
    words = catalogue("de" if TOURED == "en" else TOURED)["pictures"]
    longest = sorted(words, key=lambda id: max(map(len, words[id].split())))[-3:]
    ada.does("set_options", options={"targets": ["owl", "banana", *longest]})
    tour.look_at_sheet("words", once=".Tiles_small > :nth-child(5)")

    tour.screen.press(tour.control("pictureka.little_ones", "radio"))
    tour.screen.sees(WORDS["pictureka.together"])
    tour.look("little-ones-lobby", windows=FOR_SHEETS)
    ada.does("add_bot")
    ada.does("choose_game", game="picture-perfect")
    tour.screen.sees(WORDS["picture-perfect.auctions_note"])
    tour.look("studio-lobby")
    tour.opens("studio-options", "shell.more_options")


def test_categories_and_what_is_left_out(device, party):
    ada, _ = party.join("Ada"), party.join("Bo")
    ada.does("set_options", options={"blue_cards": "word"})
    tour = Tour(device)
    tour.screen.sits_first(party).press(tour.control("packs.pictures"))
    files = ["Urlaubsorte/Rom", "Urlaubsorte/Oslo", "Urlaubsorte/Bath", "Hobbys/Schach", "IMG_2048"]
    photos = {f"{name}.jpg": photo(number) for number, name in enumerate(files)}
    picks(tour.screen, WORDS["packs.add_files"], {"us.zip": zipped(photos)})
    expect(tour.page.locator(".Categories_categories li")).to_have_count(2)
    tour.look_at_sheet("categories", once="dialog .LeftOut_left-out")
    tour.look("left-out", once=".Lobby_lobby .LeftOut_left-out", windows=FOR_SHEETS)
    tour.press("shell.more_options", "print.title")
    tour.look_at_sheet("print-left-out", once="dialog .LeftOut_left-out")


def test_the_menu_and_what_interrupts_a_game(site, device, party):
    ada, slow = party.join("Ada"), party.join(LONG_NAME)
    ada.does("set_starter", chair=slow.chair(LONG_NAME))
    ada.does("start")
    tour = Tour(device)
    tour.screen.sits_first(party)
    tour.opens("menu", "shell.menu")
    for name in ("the_players", "invite", "end_game", "leave_game"):
        tour.opens(name, "shell.menu", f"shell.{name}")
    site.advance(PATIENCE)
    tour.look("holdup", ".Interruptions_interruption button", windows=FOR_SHEETS)
    ada.does("pause")
    tour.look("paused", ".PlayArea_pause-cover .main-button", windows=FOR_SHEETS)

"""A class with photos, as its teacher, a pupil and a stranger see it; and getting back in."""

import sys
from subprocess import check_output

from playwright.sync_api import expect

from parlour.rooms.play.absence import HOSTLESS
from testkit.access import FRIENDS, goes_away
from testkit.browser.pictureka_table import PicturekaTable
from testkit.hosting import eventually
from tests.browser.lobby_steps import chooses_team_game
from tests.browser.pack_steps import opens_pictures, picks

SIZES = ["phone", "laptop"]
TILES_SHOWN = """
    [...document.querySelectorAll(".Board_tile img")]
        .filter((face) => face.naturalWidth).length >= 9"""
STATUS = "(address) => fetch(address).then((reply) => reply.status)"


def opens(screen, name):
    screen.press(screen.page.get_by_role("button", name=name))


def gives_name(screen, name, button, label="Your name"):
    screen.page.get_by_label(label).fill(name)
    screen.press(button)


def follows(screen, link):
    screen.page.goto(link)
    return screen


def test_a_class_plays_with_photos_that_a_stranger_never_sees(site, device, party):
    teacher, bo, cy, stranger = device("laptop"), device(), device(), device()
    code = teacher.hosts("Pictureka", "Ms Lee")
    chooses_team_game(teacher)
    opens_pictures(teacher)
    picks(teacher, "Add photos", FRIENDS)
    teacher.sees("4 pictures were added.")
    teacher.press("Done")
    teacher.press(teacher.page.get_by_role("switch", name="Blue only"))
    for _ in range(2):
        teacher.press("Teams: fewer")
    link = teacher.copies("Share link")

    gives_name(follows(bo, link), "Bo", "Take a seat")
    bo.sees("You’re in.")
    bo.until("!location.href.includes('#')")
    cy.visit(f"r/{code}").sees(f"Room {code} is private")
    cy.audit("private-door", SIZES)
    gives_name(cy, "Cy", "Knock")
    cy.sees("Waiting for the host to let you in")
    cy.page.reload()
    cy.sees("Waiting for the host to let you in")
    cy.audit("knocked", SIZES)
    stranger.visit(f"r/{code}").press("Just watch")
    teacher.sees("2 people are knocking")
    expect(teacher.page.get_by_text("Cy")).to_have_count(0)
    margin = "(button) => parseFloat(getComputedStyle(button).paddingLeft)"
    assert teacher.button("Let everyone in").evaluate(margin) >= 8
    teacher.audit("knocks", SIZES)
    assert "Bo" not in stranger.page.locator("main").inner_text()
    teacher.press("See who is at the door")
    teacher.audit("knocks-listed", SIZES)
    teacher.page.get_by_role("button", name="Turn Watcher").dblclick()
    stranger.sees("The host did not let you in")
    stranger.audit("turned-away", SIZES)
    teacher.press("Let Cy in")
    cy.sees("You’re in.")

    teacher.press("Home")
    site.advance(2 * HOSTLESS)
    teacher.press(teacher.page.get_by_role("link", name=f"Room {code}"))
    teacher.sees("You are the host.")
    teacher.audit("private-lobby", SIZES)
    teacher.press("Start the game")
    eventually(lambda: site.room(code).play)
    table = PicturekaTable(site, code, [teacher, bo, cy])
    table.shows("rolling")
    party.code, token = code, f"localStorage['parlour.token.{code}']"
    party.players = [party.connect(pupil.page.evaluate(token)) for pupil in (bo, cy)]
    bo.page.evaluate("localStorage.clear()")
    bo.page.reload()
    party.play_until("racing")
    bo.sees(table.state.card.text)
    bo.until(TILES_SHOWN)
    face = bo.page.locator(".Board_tile img").first.get_attribute("src")
    for address in (face, f"api/rooms/{code}/print.pdf", f"api/rooms/{code}/qr.svg"):
        assert stranger.page.evaluate(STATUS, address) == 403
    table.finds(bo, table.matches()[:1])
    table.wait_out("racing")

    for button in ("Menu", "Players", "Cy’s seat", "Remove Cy"):
        teacher.press(button)
    teacher.audit("removal", SIZES)
    teacher.press("Remove Cy")
    cy.sees("The host has removed you")
    assert cy.page.evaluate(STATUS, face) == 403
    gives_name(follows(cy, link), "Angel", "Knock")
    teacher.press("Close")
    teacher.sees("Someone is knocking, and was sent away before")
    expect(teacher.button("Let in")).to_have_count(0)
    teacher.audit("knock-in-game", SIZES)
    cy.press("Cancel")
    for button in ("Menu", "End the game", "End the game"):
        teacher.press(button)
    bo.press(bo.page.get_by_role("link", name="Watch the replay"))
    expect(bo.page.locator(".Replay_replay")).to_be_visible()
    bo.until(TILES_SHOWN)
    stranger.visit(f"r/{code}/games/1").sees("This room is private")

    bo.press(f"Back to room {code}")
    for button in ("Menu", "Room settings"):
        teacher.press(button)
    teacher.audit("room-settings", SIZES)
    teacher.press("Delete this room")
    teacher.audit("deletion", SIZES)
    teacher.press("Delete for good")
    bo.sees("This room has been deleted.")
    teacher.sees("Choose a game")
    expect(teacher.page.get_by_role("link", name=f"Room {code}")).to_have_count(0)


def test_a_big_screen_knocks_when_the_room_turns_private_and_stays_when_it_is_locked(device):
    ada = device()
    code = ada.hosts("Pictureka", "Ada")
    tv = device("tv").visit(f"r/{code}?screen")
    tv.sees("Scan, or type the room code")
    opens(ada, "Room settings")
    ada.press(ada.page.get_by_role("switch", name="Private room"))
    tv.sees("you are number 3")
    ada.press("Let Big screen 3 in")
    tv.sees("Private. Scan to come in")
    tv.sees("Or knock at http")
    tv.until("document.querySelector('.Invitation_qr').naturalWidth > 0")
    ada.press(ada.page.get_by_role("switch", name="Lock the room"))
    tv.sees("Locked. Nobody new can join")
    tv.page.reload()
    tv.sees("Ada")
    late = device().visit(f"r/{code}?watch")
    late.sees(f"Room {code} is locked")
    late.audit("locked-door", SIZES)


def test_everyone_gets_back_in_after_the_servers_address_has_changed(site, device):
    ada = device()
    code = ada.hosts("Pictureka", "Ada")
    ben = device().joins(code, "Ben")
    for screen in (ada, ben):
        screen.page.goto("about:blank")  # the old page may still be fetching a badge
        screen.url = screen.url.replace("127.0.0.1", "parlour.test")
        screen.visit()
    ada.visit(f"r/{code}").press("I was playing on another device")
    ada.press("Ada")
    ada.sees(f"parlour rooms link {code}")
    ada.audit("claim-of-owner", SIZES)
    ada.press("Cancel")
    ada.sees("You are invited")
    gives_name(ben.visit(f"r/{code}"), "ben", "Take a seat")
    ben.sees("Ben has a seat here already")
    ben.audit("namesake", SIZES)
    ben.press("That’s my seat")
    ben.sees("The host is away just now.")

    flags = ("--public-url", ada.url, "--data", site.folder)
    link = check_output([sys.executable, "-m", "parlour", "rooms", "link", code, *flags], text=True)
    follows(ada, link.strip()).press("Move it")
    ben.sees("You’re in.")
    expect(ada.page.locator(".Seats_seat")).to_have_text(["AdaYou, host", "BenHere"])


def test_a_player_changes_their_name_and_opens_their_seat_on_a_tablet(device):
    ada = device()
    bo = device().joins(ada.hosts("Pictureka", "Ada"), "Bo")
    opens(bo, "Bo You")
    bo.audit("own-seat", SIZES)
    bo.press("Change the name")
    gives_name(bo, "Bob", "Change the name")
    opens(bo, "Bob You")
    for button in ("Play on another device", "Show a new link"):
        bo.press(button)
    link = bo.copies(bo.page.get_by_role("dialog").get_by_role("button", name="Share link"))
    bo.audit("seat-link", SIZES)
    follows(ada, link).sees("You are the host.")  # and it has cost her nothing
    tablet = follows(device("tablet"), link)
    expect(tablet.page.locator(".Seats_seat")).to_have_text(["AdaHost", "BobYou"])
    follows(device(), link).sees("That link has been used")
    bo.press("Sign my other device out")
    tablet.sees("This device was signed out")


def test_everyone_is_told_of_a_deputy_and_the_owner_clears_the_absent(site, device, party):
    owner = party.join("Ada")
    bo, cy = (device().joins(party.code, name) for name in ("Bo", "Cy"))
    cy.sees("You’re in.")
    goes_away(party, owner, *(party.join(f"Pupil {n}") for n in range(3)))
    site.advance(HOSTLESS)
    cy.sees("so Bo is the host for now")
    bo.sees("until the room’s owner is back")
    expect(bo.page.get_by_role("button", name="Pictures")).to_be_disabled()
    bo.audit("deputy", SIZES)
    ada = device().sits(party.code, owner.token)
    for screen in (bo, cy):
        screen.sees("The room’s owner is back")
    ada.press("Clear everyone who is away")
    ada.audit("clear-away", SIZES)
    ada.press("Free 3 seats")
    cy.sees("3 of 40 seats")
    opens(ada, "Cy Here")
    ada.audit("guests-seat", SIZES)
    for _ in range(2):
        ada.press("Give the room to Cy")
    cy.sees("This room is yours now.")
    bo.sees("This room is Cy’s now.")


def test_the_host_can_tell_two_who_knock_with_the_name_of_someone_away(site, device, party):
    ada, mia = party.join("Ada"), party.join("Mia")
    ada.does("set_private", private=True)
    goes_away(party, mia)
    host, first, second = device().sits_first(party), device(), device()
    numbers = []
    for phone in (first, second):
        gives_name(phone.visit(f"r/{party.code}"), "Mia", "Knock")
        phone.sees("you are number")
        numbers.append(phone.page.locator("[role=status] p b").inner_text())
        if phone is first:
            host.sees(f"Number {numbers[0]} asks for Mia’s seat.")
            host.audit("namesake-knock", SIZES)
    host.press("See who is at the door")
    for number in numbers:
        host.sees(f"Number {number}")
    host.audit("namesakes", SIZES)

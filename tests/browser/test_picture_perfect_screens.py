"""Every screen, at every size: no serious axe finding, and each control large and in reach."""

from playwright.sync_api import expect

from parlour.games.picture_perfect.model import state as s
from parlour.games.picture_perfect.pieces.cards import Card
from tests.browser.studio import Studio, turn_up_first

MAT = {"Jasper": "A4", "Iris": "D4", "Amber": "A3", "Biscuit": "C3", "Poppy": "A1", "Otto": "E2"}


def test_the_screens_of_a_game(site, device):
    turn_up_first(site, Card.CHOOSE_YOUR_PARTNER, Card.BUNDLE_MARKET)
    ada, tv = device(), device("tv")
    studio = Studio.lobby(site, [ada], "Pickpocket", bots=3)
    ada.audit("pp-lobby")
    tv.visit(f"r/{studio.code}?screen")
    studio.start()
    ada.audit("stash", ["phone"])
    studio.stash()
    ada.press("Guests")
    for guest, space in MAT.items():
        studio.drags(ada, studio.in_tray(ada, guest), space)
    ada.press("Decorations")
    for decoration, spot in (("Books", "D2"), ("Flowers", "D2"), ("Cake", "C1")):
        studio.drags(ada, studio.in_tray(ada, decoration), spot)
    ada.audit("decorate", ["phone"])
    studio.opens(ada, studio.hand(ada)[0])
    ada.audit("arrange")
    tv.audit("pp-big-screen", ["tv"])
    ada.press("Crouch")
    ada.audit("crouch", ["phone"])
    ada.press("Back to the mat")

    studio.all_ready()
    studio.go_on(lambda state: isinstance(state.phase, s.Asking) and state.phase.of(0))
    ada.press(ada.page.locator(".choices > button").first)
    ada.audit("ask")
    ada.press(ada.page.locator(".choices > button").first)
    studio.go_on(lambda state: isinstance(state.phase, s.Settling), studio.answers)
    studio.shows("settling")
    ada.audit("settled")
    tv.audit("pp-big-screen-trade", ["tv"])
    studio.exchange()
    studio.play_rounds()

    for thief, space in (("Magpie", "B4"), ("Vixen", "D3")):
        studio.drags(ada, studio.in_tray(ada, thief), space)
    ada.press("Nudge right")
    ada.sees("Hide each thief")
    ada.audit("theft")
    tv.sees("The pickpockets are at work")
    tv.audit("pp-big-screen-theft", ["tv"])
    ada.press("Take the photo")
    ada.sees("Lovely!")
    ada.audit("developing", ["phone", "laptop"])
    studio.go_on(lambda state: isinstance(state.phase, s.Revealing))
    studio.shows("revealing")
    ada.audit("photos")
    while studio.state.scored.order[studio.state.phase.shown - 1] != "amber":
        studio.reveal_next()
    ada.sees("Amber’s envelope")
    ada.audit("reveal")
    tv.audit("pp-big-screen-reveal", ["tv"])
    ada.press("Milo’s photo")
    ada.audit("enlarged", ["phone", "sideways", "laptop"])
    tv.press("Milo’s photo")
    expect(tv.page.get_by_role("link", name="Save photo")).to_be_in_viewport(ratio=1)
    tv.press("Close")
    ada.press("Close")
    while studio.state.phase.shown <= len(studio.state.envelopes):
        studio.reveal_next()
    ada.sees("And the pickpockets?")
    ada.audit("thefts", ["phone", "laptop"])
    ada.press("The result")
    ada.sees("Play again")
    ada.sees("With 73 points, and more figures in the photo")  # Milo has 73 too
    ada.audit("result")

    ada.press("Change game or seats")
    ada.press("Play Pictureka! instead")
    tv.sees("Blue only")

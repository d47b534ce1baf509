"""A tap does what the player saw, or nothing."""

import json

from playwright.sync_api import expect

from parlour.games.picture_perfect.model import state as s
from parlour.games.picture_perfect.model.asks import Style
from parlour.games.picture_perfect.pieces.cards import Card
from testkit.browser.haste import in_a_hurry
from testkit.browser.pictureka_table import PicturekaTable, stack_decks
from testkit.browser.studio import Studio, middle_of, turn_up_first


def watching_actions(screen):
    """The list that fills with the types of the actions that it sends."""
    sent = []

    def note(text):
        if (message := json.loads(text))["type"] == "act":
            sent.append(message["action"]["type"])

    screen.page.on("websocket", lambda socket: socket.on("framesent", note))
    return sent


def at_a_lot(site, screens, card, style):
    turn_up_first(site, card)
    studio = Studio.dealt(site, screens, until="bidding", auctions=True)
    assert studio.state.phase.lot.style is style
    return studio, *(screens[seat] for seat in studio.state.phase.bidders)


def test_a_bid_is_the_amount_that_was_seen(site, device):
    screens = [device() for _ in range(3)]
    studio, bidder, rival = at_a_lot(site, screens, Card.OPEN_AUCTION, Style.LIVE)
    rival.press("Bid higher")
    spot = middle_of(bidder.button("Bid 1"))
    with in_a_hurry(bidder):
        rival.press("Bid 2")
        bidder.sees("Bid 3")
        bidder.press_at(*spot)
    bidder.press("Bid higher")
    bidder.press("Bid 4")
    rival.sees("Bid 5")
    assert [bid.amount for bid in studio.state.phase.bids] == [2, 4]


def test_ones_own_raises_need_no_wait(site, device):
    screens = [device() for _ in range(3)]
    _, bidder, rival = at_a_lot(site, screens, Card.OPEN_AUCTION, Style.LIVE)
    with in_a_hurry(bidder):
        for button in ("Bid higher", "Bid higher", "Bid 3"):
            bidder.press(button)
        rival.sees("Bid 4")


def test_a_double_tap_does_not_press_what_the_first_brought_up(site, device):
    ada, bo = device(), device()
    sent = watching_actions(ada)
    studio = Studio.dealt(site, [ada, bo])
    spot = middle_of(ada.button("Ready"))
    with in_a_hurry(ada):
        ada.press_at(*spot)
        ada.press("Not ready yet")
    spot = middle_of(ada.button("Menu"))
    with in_a_hurry(ada):
        for _ in range(2):
            ada.press_at(*spot)
    for _ in range(2):
        ada.press("End the game")
    ada.press("Play again")
    studio.shows("arranging")
    assert sent == ["ready", "end", "start"]


def test_a_double_tap_or_key_opens_one_envelope(site, device):
    ada, bo = device("laptop"), device()
    sent = watching_actions(ada)
    studio = Studio.dealt(site, [ada, bo], until="revealing")
    onward = ada.button("Next")
    for press in (lambda: ada.press(onward), lambda: onward.press("Enter")) * 2:
        step = studio.state.step
        with in_a_hurry(ada):
            press()
            expect(ada.page.locator("main")).to_have_attribute("data-step", str(step + 1))
            expect(onward).to_have_attribute("aria-busy", "false")
            press()
    assert isinstance(studio.state.phase, s.Revealing)
    ada.press("Menu")
    expect(ada.page.get_by_role("dialog")).to_be_visible()
    assert sent == ["next"] * 4


def test_a_search_tap_after_the_sand_does_not_give_up_the_appeal(site, device):
    stack_decks(site, "light")
    ada, bo = device(), device()
    table = PicturekaTable.dealt(site, [ada, bo])
    table.rolls(ada, "green", 1)
    table.wait_out("drawing")
    table.wait_out("briefing")
    table.shows("searching")
    table.taps(ada, table.strays()[0])
    ada.sees("Not that one")
    with in_a_hurry(ada):
        table.wait_out("searching")
        ada.press("Let it go")
    ada.press("Appeal")
    table.shows("voting")


def test_a_sheet_that_was_open_on_the_end_screen_stays_with_that_game(site, device):
    ada, bo = device(), device()
    table = PicturekaTable.dealt(site, [ada, bo])
    for button in ("Menu", "End the game", "End the game"):
        ada.press(button)
    bo.sees("Watch the replay")
    bo.press("Menu")
    expect(bo.page.get_by_role("dialog")).to_be_visible()
    ada.press("Play again")
    table.shows("rolling")
    expect(bo.page.get_by_role("dialog")).to_have_count(0)


def test_a_double_click_on_a_box_leaves_the_cursor_in_the_name(device):
    ada = device("laptop").visit()
    box = ada.page.get_by_role("button", name="Pictureka").bounding_box()
    with in_a_hurry(ada):
        ada.page.mouse.dblclick(box["x"] + 30, box["y"] + box["height"] / 2)
    ada.page.keyboard.type("Ada")
    expect(ada.page.get_by_label("Your name")).to_have_value("Ada")
    ada.page.get_by_label("Your name").dblclick(position={"x": 25, "y": 20})
    ada.page.keyboard.type("Bo")
    expect(ada.page.get_by_label("Your name")).to_have_value("Bo")


def test_a_double_tap_on_start_is_no_ready_on_a_phone_that_is_slow_to_draw(device):
    ada = device()
    sent = watching_actions(ada)
    ada.hosts("Picture Perfect", "Ada")
    with in_a_hurry(ada):
        ada.press("Play against bots")
        expect(ada.button("Ready")).to_be_visible()
        # The second tap is handled a second later, having waited for most of it.
        ada.page.evaluate("tapsWait = 900; hurry(true)")
        ada.press("Ready")
    ada.page.evaluate("tapsWait = 0")
    ada.press("Menu")
    expect(ada.page.get_by_role("dialog")).to_be_visible()
    assert sent == ["start"]

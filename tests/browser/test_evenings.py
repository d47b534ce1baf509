"""What goes wrong at a real table, where it takes a browser to go wrong."""

import re

import pytest
from playwright.sync_api import expect

from parlour.rooms.play.absence import HOSTLESS
from parlour.rooms.play.waits import PATIENCE, TIME_TO_ANSWER
from testkit.browser.pictureka_table import PicturekaTable, stack_decks
from testkit.browser.studio import Studio

# Keeps hold of the page's sockets, so that a test can cut or deafen them.
TAPPED_SOCKETS = """{
    const Real = WebSocket;
    window.sockets = [];
    window.WebSocket = function (url) {
        const socket = new Real(window.noSignal ? url + "/nowhere" : url);
        sockets.push(socket);
        return socket;
    };
}"""
WATCHED_VIDEO = """{
    const play = HTMLMediaElement.prototype.play;
    HTMLMediaElement.prototype.play = function () {
        window.video = this;
        return play.call(this);
    };
}"""


def bo_to_move(site, game, ada, bo):
    """A game of either kind in which the table waits for Bo, and the button that he must press."""
    if game == "Picture Perfect":
        table = Studio.dealt(site, [ada, bo])
        ada.press("Ready")
        ada.sees("Waiting for Bo")
        return table, "Ready"
    stack_decks(site, "light")
    table = PicturekaTable.dealt(site, [ada, bo], first="Bo")
    bo.sees("Your turn")
    return table, "Roll"


both_games = pytest.mark.parametrize("game", ["Pictureka", "Picture Perfect"])


@both_games
def test_a_phone_that_wakes_with_a_dead_socket_has_its_seat_and_its_move_counts_once(
    site, device, game
):
    ada, bo = device(), device()
    bo.page.add_init_script(TAPPED_SOCKETS)
    table, move = bo_to_move(site, game, ada, bo)
    bo.page.evaluate("sockets.at(-1).onmessage = null")  # it sends, and hears nothing back
    before = table.match.length
    bo.press(move)
    table.until(lambda: table.match.length > before)
    bo.page.evaluate("dispatchEvent(new Event('online'))")
    expect(bo.button(move)).to_have_count(0)
    assert table.match.length == before + 1
    expect(bo.page.get_by_role("alert")).to_have_text("")


def test_a_tap_made_offline_is_not_replayed_into_a_later_mission(site, device):
    ada, bo = device(), device()
    bo.page.add_init_script(TAPPED_SOCKETS)
    table, _ = bo_to_move(site, "Pictureka", ada, bo)

    def race(roller):
        table.rolls(roller, "blue")
        table.wait_out("drawing")
        table.wait_out("countdown")
        table.shows("racing")

    race(bo)
    stray = table.where(bo, table.strays()[0])
    bo.page.evaluate("noSignal = true; sockets.at(-1).close()")
    bo.sees("Reconnecting")
    bo.press_at(*stray)
    table.screens = [ada]
    table.finds(ada, table.matches())
    table.wait_out("racing")
    table.wait_out("verdict")
    race(ada)
    bo.page.evaluate("noSignal = false")
    bo.sees(f"Tap the {table.state.card.text} first")
    table.finds(bo, table.matches())
    assert table.state.phase.misses == ()


@both_games
def test_two_tabs_both_show_the_seat(site, device, game):
    ada, bo = device(), device()
    table, move = bo_to_move(site, game, ada, bo)
    other_tab = bo.page.context.new_page()
    other_tab.goto(bo.page.url)
    other_tab.get_by_role("button", name=move, exact=True).tap()
    expect(bo.button(move)).to_have_count(0)
    assert len(site.room(table.code).record.chairs) == 2


@both_games
def test_the_host_moves_a_seat_to_a_borrowed_phone(site, device, game):
    ada, bo, borrowed = device(), device(), device()
    table, move = bo_to_move(site, game, ada, bo)
    borrowed.visit(f"r/{table.code}").press("I was playing on another device")
    borrowed.audit("claim", ["phone"])
    borrowed.press("Bo")
    borrowed.sees("Waiting for Ada to hand you Bo’s seat")
    number = site.room(table.code).record.people[-1].id
    borrowed.sees(f"you are number {number}.")
    ada.sees(f"Move Bo’s seat to device {number}?")
    ada.audit("hand-over", ["phone", "laptop"])
    ada.press("Move it")
    bo.sees("Your seat has moved to another device")
    before = table.match.length
    borrowed.press(move)
    table.until(lambda: table.match.length > before)


@both_games
def test_a_stand_in_is_called_answered_and_insisted_on(site, device, game):
    ada, bo = device(), device()
    table, move = bo_to_move(site, game, ada, bo)
    site.advance(PATIENCE)
    ada.sees("Still waiting for Bo")
    ada.audit("holdup", ["phone"])
    ada.press("Call a stand-in")
    bo.sees("Are you there?")
    bo.audit("summoned", ["phone"])
    bo.press("Still thinking")
    ada.sees("Bo is still thinking")
    site.advance(TIME_TO_ANSWER)
    expect(bo.button(move)).to_be_visible()
    ada.press("Call a stand-in")
    table.until(lambda: table.match.stand_ins)
    site.advance(0)
    expect(bo.button(move)).to_have_count(0)
    bo.press("I’m back")
    table.until(lambda: not table.match.stand_ins)


def test_when_the_host_leaves_another_can_start_the_game(site, device):
    ada = device()
    bo = device().joins(ada.hosts("Pictureka", "Ada"), "Bo")
    ada.page.close()
    bo.sees("Away")
    site.advance(HOSTLESS)
    bo.press("Start the game")
    bo.sees(re.compile("turn"))


@both_games
def test_a_latecomer_watches_and_a_pest_is_removed_and_locked_out(site, device, game):
    ada, bo = device(), device()
    table, _ = bo_to_move(site, game, ada, bo)
    cy = device().joins(table.code, "Cy")
    cy.sees("You have a seat in the next game")
    for button in ("Menu", "Players"):
        ada.press(button)
    ada.audit("players", ["phone", "sideways"])
    for button in ("Bo’s seat", "Remove Bo", "Remove Bo"):
        ada.press(button)
    expect(ada.page.get_by_role("dialog", name="Players")).to_be_visible()
    for button in ("Close", "Menu", "Room settings"):
        ada.press(button)
    ada.press(ada.page.get_by_role("switch", name="Lock the room"))
    table.until(lambda: site.room(table.code).record.locked)
    bo.press("Knock")
    bo.sees("This room is locked: ask the host")
    for button in ("Close", "Menu", "End the game", "End the game", "Play again"):
        ada.press(button)
    table.until(lambda: site.room(table.code).play.number == 2)
    assert [chair.name for chair in site.room(table.code).play.header.chairs] == ["Ada", "Cy"]
    expect(cy.page.locator(".PlayArea_onlooker")).to_have_count(0)


def test_a_game_taken_up_again_is_covered_and_offers_the_notebook(site, device):
    ada, bo = device(), device()
    studio = Studio.dealt(site, [ada, bo])
    studio.opens(bo, studio.hand(bo)[0])
    site.stop()
    expect(bo.page.locator(".Room_offline")).to_contain_text(re.compile("clos", re.IGNORECASE))
    site.start()
    bo.sees("Paused")
    assert bo.page.evaluate("document.elementFromPoint(195, 480).closest('.Letter_letter')") is None
    ada.audit("break", ["phone"])
    ada.press(re.compile("Give everyone a notebook"))
    ada.press("Carry on")
    bo.press("Notebook")
    expect(bo.page.get_by_role("dialog").locator(".Letter_letter")).to_have_count(1)


def test_timers_agree_however_wrong_a_devices_clock_is(site, device):
    ada, bo = device(), device()
    years_behind = "Date.now = () => new Date().getTime() - 8e11"
    bo.page.add_init_script(f"performance.now = () => 9e9; {years_behind}")
    table, _ = bo_to_move(site, "Pictureka", ada, bo)
    table.rolls(bo, "green", 6)
    assert ada.page.evaluate("Date.now()") - bo.page.evaluate("Date.now()") > 7e11
    table.wait_out("drawing")
    table.wait_out("briefing")
    site.advance(12_000)
    for screen in (ada, bo):
        expect(screen.page.get_by_role("timer")).to_have_text("18 seconds")


def test_a_timer_in_a_background_tab_is_right_on_return(site, device):
    ada, bo = device(), device()
    table, _ = bo_to_move(site, "Pictureka", ada, bo)
    table.rolls(bo, "green", 6)
    table.wait_out("drawing")
    table.wait_out("briefing")
    table.shows("searching")
    tab = ada.page.context.new_cdp_session(ada.page)
    tab.send("Page.setWebLifecycleState", {"state": "frozen"})
    site.advance(20_000)
    tab.send("Page.setWebLifecycleState", {"state": "active"})
    expect(ada.page.get_by_role("timer")).to_have_text("10 seconds")


def test_plain_http_on_a_network_address_works_and_keeps_the_screen_awake(site, device):
    ada = device(host="parlour.test")
    ada.page.add_init_script(WATCHED_VIDEO)
    code = ada.hosts("Picture Perfect", "Ada")
    withheld = "[isSecureContext, crypto.randomUUID, navigator.clipboard, navigator.wakeLock]"
    assert not any(ada.page.evaluate(withheld))
    assert ada.copies("Share link") == f"{ada.url}/r/{code}"
    ada.press("Play against bots")
    ada.press("Ready")
    ada.sees("Waiting for")
    ada.until("window.video?.srcObject && !video.paused")


def test_the_screen_is_kept_awake_by_a_wake_lock_where_there_is_one(device):
    ada = device()
    ada.page.add_init_script(
        "navigator.wakeLock.request = async (kind) => (window.held = kind, new EventTarget())"
    )
    ada.hosts("Pictureka", "Ada")
    ada.until("window.held === 'screen'")


def test_a_lobby_that_nobody_joins_offers_the_likely_causes(device):
    ada = device("laptop", moving=True)
    ada.page.clock.install()
    code = ada.hosts("Pictureka", "Ada")
    expect(ada.button("Can’t they get in?")).to_have_count(0)
    ada.page.clock.run_for(1000)
    ada.page.clock.fast_forward(60_000)
    ada.press("Can’t they get in?")
    ada.sees("No other device has reached Parlour")
    ada.sees("A firewall")
    ada.sees("This address works only on this computer")
    device().joins(code, "Bo")
    expect(ada.page.get_by_text("Can’t they get in?")).to_have_count(0)


@both_games
def test_any_device_is_muted_in_one_tap_during_play(site, device, game):
    ada, bo = device(), device("sideways")
    bo_to_move(site, game, ada, bo)
    for screen in (ada, bo):
        screen.press("Turn the sound off")
        expect(screen.button("Turn the sound on")).to_be_visible()


def test_a_card_says_its_deck_by_shape_and_word_and_colour_cards_can_be_left_out(site, device):
    ada = device("laptop")
    code = ada.hosts("Pictureka", "Ada")
    ada.press(ada.page.get_by_role("button", name="More options"))
    ada.press(ada.page.get_by_role("switch", name="Cards about colour"))
    ada.press("Close")
    ada.press("Play against bots")
    expect(ada.page.locator(".Mission_deck")).to_have_text(["Solo", "All play", "Outbid"])
    shapes = ada.page.locator(".Mission_deck path").evaluate_all("all => all.map(p => p.outerHTML)")
    assert len(set(shapes)) == 3
    cards = site.room(code).play.match.state.board.cards
    assert not any(re.match(r"(Red|Green|Blue|Yellow) ", card.text) for card in cards)

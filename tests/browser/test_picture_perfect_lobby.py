"""The harness sets a game up through the lobby, however late the host's page hears of things."""

from playwright.sync_api import expect

from parlour.games.picture_perfect.pieces.cast import STARS
from parlour.games.picture_perfect.pieces.options import Mode
from testkit.browser.studio import Studio

# From the first news that holds this text, the page hears nothing until a finger lands on it.
HEARS_LATE = """(text) => {
    const {set} = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
    let held = null;
    window.catchUp = () => {
        if (!held) return;
        const late = held;
        [held, text] = [null, null];
        for (const hear of late) hear();
    };
    window.isBehind = () => held !== null;
    addEventListener("touchstart", catchUp, true);
    Object.defineProperty(WebSocket.prototype, "onmessage", {set(hear) {
        set.call(this, hear && ((event) => {
            if (text && event.data.includes(text)) held ??= [];
            held ? held.push(() => hear(event)) : hear(event);
        }));
    }});
}"""


def test_a_late_seat_does_not_move_the_way_to_play_from_under_a_tap(site, device, monkeypatch):
    screens = [device() for _ in range(4)]
    host, last = screens[0], screens[-1]
    host.page.add_init_script(f"({HEARS_LATE})('\"Di\"')")
    joins, sees = last.joins, host.sees

    def joins_unheard(code, name):
        joins(code, name)
        host.until("isBehind()")
        monkeypatch.setattr(host, "sees", waits_to_see)

    def waits_to_see(text):
        host.page.evaluate("catchUp()")
        sees(text)

    monkeypatch.setattr(last, "joins", joins_unheard)
    options = Studio.lobby(site, screens, "At the Party", "Auctions").start().state.options
    assert (options.mode, options.auctions) == (Mode.PARTY, True)


def test_the_stars_step_in_or_join_but_never_both(site, device):
    host, guest = device(), device()
    studio = Studio.lobby(site, [host, guest], "Pickpocket", "Movie stars")
    host.press(host.page.get_by_role("button", name="More options"))
    step_in = host.page.get_by_role("switch", name="Stars step in")
    host.press(step_in)
    guest.opens_options()
    joining = guest.page.get_by_role("switch", name="Movie stars")
    guest.press(guest.page.get_by_role("button", name="More options"))
    expect(guest.page.get_by_role("switch", name="Stars step in")).to_be_checked()
    for screen in (host, guest):
        screen.page.keyboard.press("Escape")
    expect(joining).not_to_be_checked()
    guests = studio.start().state.envelopes.keys()
    assert len(guests) == 14
    assert guests > STARS.keys()


def test_a_host_who_is_still_alone_can_choose_auctions(site, device):
    host = device()
    host.hosts("Picture Perfect", "Ada")
    expect(host.page.get_by_role("switch", name="Auctions")).to_be_enabled()

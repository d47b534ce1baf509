"""Speech, and a screen that stays lit. The stand-ins for iOS follow WebKit's source."""

import pytest
from playwright.sync_api import expect

from testkit.browser.pictureka_table import PicturekaTable, stack_decks

# Until it is called while a gesture is being handled, speak() does nothing and says nothing.
IOS_SPEECH = """{
    let allowed = false;
    window.spoken = [];
    speechSynthesis.speak = (speech) => {
        const {isTrusted, type} = window.event ?? {};
        allowed ||= isTrusted && ["click", "touchend", "keydown"].includes(type);
        if (!allowed) return;
        if (speech.text) spoken.push(speech.text);
        speech.onend?.();
    };
}"""
AUDIO_SESSIONS = {
    "none": "delete Navigator.prototype.audioSession",
    "willing": """Object.defineProperty(navigator, "audioSession", {value: {type: "auto"}})""",
    "unwilling": """Object.defineProperty(navigator, "audioSession",
        {value: {get type() { return "auto" }, set type(_) {}}})""",
}
VIDEO = """() => {
    const video = document.querySelector("video");
    const {width, height} = video.getBoundingClientRect();
    return {
        audible: !video.muted || video.srcObject.getAudioTracks().length > 0,
        mixes: navigator.audioSession?.type === "ambient",
        fills: width === innerWidth && height === innerHeight,
    };
}"""


def hears(screen, line):
    screen.until(f"spoken.at(-1) === {line!r}")


def iphone(device, size="phone"):
    screen = device(size)
    screen.page.add_init_script(IOS_SPEECH)
    return screen


def test_an_iphone_reads_aloud_once_it_has_been_touched_anywhere(site, party, device):
    stack_decks(site, "little")
    party.start(density="little", blue_only=True, read_aloud=True)
    ada = iphone(device).sits_first(party)
    table = PicturekaTable(site, party.code, [ada])
    ada.press("Take a card")
    table.wait_out("drawing")
    table.wait_out("countdown")
    hears(ada, table.state.card.text)


def test_an_untouched_iphone_shows_the_word_that_it_may_not_say(site, party, device):
    party.start(density="little", blue_only=True, blue_cards="spoken")
    party.play_until("racing")
    ada = iphone(device).sits_first(party)
    expect(ada.page.locator(".Card_card-word")).to_have_text(party.play.match.state.card.text)


def test_little_ones_are_told_and_shown_each_step(site, party, device):
    stack_decks(site, "little", blue=["flip"])
    mum = party.join("Mum")
    mum.does("add_player", name="Pip")
    mum.does("set_starter", chair=mum.chair("Pip"))
    mum.does("set_options", options={"density": "little", "blue_only": True, "read_aloud": True})
    mum.does("start")
    tablet = iphone(device, "tablet").sits_first(party)
    table, page = PicturekaTable(site, party.code, [tablet]), tablet.page

    tablet.press("Take a card")
    table.wait_out("drawing")
    hears(tablet, "Pip! Tap a tile to turn it over.")
    expect(page.locator(".Board_tile-button .icon + .icon")).to_have_count(9)
    tablet.audit("little-flip", ["phone", "laptop"])
    tablet.press("Tile 5")
    table.wait_out("settling")
    hears(tablet, "Find it, then press your buzzer.")
    table.wait_out("countdown")
    hears(tablet, table.state.card.text)

    [answer] = table.matches()
    table.taps(tablet, answer)
    hears(tablet, "Press your buzzer first.")
    expect(
        page.locator(".Buzzers_buzzers.Buzzers_forgotten .Buzzers_buzzer > .icon")
    ).to_have_count(2)
    table.wait_out("racing")
    hears(tablet, f"Look in the {('top', 'middle', 'bottom')[answer.place // 3]} row.")
    table.wait_out("racing")
    hears(tablet, "Look in the yellow frame.")
    tablet.press("Pip’s buzzer")
    hears(tablet, "Pip! Tap it!")
    tablet.audit("little-buzzed", ["phone", "laptop"])
    table.finds(tablet, [answer])
    table.wait_out("racing")
    hears(tablet, "Pip wins the card!")
    table.wait_out("verdict")
    hears(tablet, "Mum! Take a card.")
    for button in ("Menu", "End the game", "End the game"):
        tablet.press(button)
    hears(tablet, "Pip wins!")


def test_nothing_is_said_without_read_aloud(site, party, device):
    stack_decks(site, "little")
    party.start(density="little", blue_only=True)
    ada = iphone(device).sits_first(party)
    table = PicturekaTable(site, party.code, [ada])
    ada.press("Take a card")
    for phase in ("drawing", "countdown", "racing"):
        table.wait_out(phase)
    ada.sees("Hint:")
    assert ada.page.evaluate("spoken") == []


@pytest.mark.parametrize("session", AUDIO_SESSIONS)
def test_the_video_that_keeps_plain_http_lit_has_sound_only_if_that_mixes(device, session):
    ada = device(host="parlour.test")
    ada.page.add_init_script(AUDIO_SESSIONS[session])
    ada.hosts("Pictureka", "Ada")
    ada.press("Add a bot")
    ada.until("document.querySelector('video')?.currentTime > 0")
    mixes = session == "willing"
    assert ada.page.evaluate(VIDEO) == {"audible": mixes, "mixes": mixes, "fills": True}

"""A page that is left open while its server is upgraded."""

from playwright.sync_api import expect

from parlour.server.routes import pages

# So that a test can run the page's intervals, and know that they have had their chance.
HELD_INTERVALS = """{
    const [start, stop, running] = [setInterval, clearInterval, new Map()];
    window.setInterval = (work, ms) => {
        const id = start(work, ms);
        running.set(id, work);
        return id;
    };
    window.clearInterval = (id) => (running.delete(id), stop(id));
    window.tick = () => [...running.values()].forEach((work) => work());
    navigation.addEventListener("navigate", () => (window.leaving = true));
}"""
STAYS = "(tick(), !window.leaving)"


def upgrade(site, monkeypatch, screen):
    """The page that it hands out stays the same, as it would from behind a cache."""
    site.stop()
    expect(offline := screen.page.locator(".Room_offline")).to_be_attached()
    monkeypatch.setattr(pages, "build", lambda: "next")
    site.start()
    return offline


def test_it_reloads_once_and_keeps_its_seat(site, device, monkeypatch):
    (ada := device()).page.add_init_script(HELD_INTERVALS)
    ada.hosts("Pictureka", "Ada")
    assert ada.page.evaluate(STAYS)
    with ada.page.expect_event("load"):
        upgrade(site, monkeypatch, ada)
    ada.sees("You are the host")
    assert ada.page.locator("html").get_attribute("data-build") != "next"
    assert ada.page.evaluate(STAYS)


def test_it_waits_for_typed_text(site, device, monkeypatch):
    (ada := device()).page.add_init_script(HELD_INTERVALS)
    ada.hosts("Pictureka", "Ada")
    ada.page.evaluate("document.body.prepend(document.createElement('textarea'))")
    (field := ada.page.locator("body > textarea")).fill("Half a thought")
    expect(upgrade(site, monkeypatch, ada)).to_have_count(0)
    assert ada.page.evaluate(STAYS)
    with ada.page.expect_event("load"):
        field.fill("")

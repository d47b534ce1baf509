"""One person at a browser that Playwright cannot drive, with real pointer and key input."""

import time
from pathlib import Path

from testkit.browser.haste import TAKES_ITS_TIME
from testkit.browser.screen import AT_REST, AWKWARD_CONTROLS, GLANCE, PATIENCE, SCREENSHOTS, SIZES

# The middle of the first such control that is still, and that a press there would reach.
REACHABLE = """async ([selector, name]) => {
    const nameOf = (each) => each.getAttribute("aria-label") ?? each.textContent.trim();
    const control = [...document.querySelectorAll(selector)].find((each) =>
        each.checkVisibility() && nameOf(each).startsWith(name)
        && !each.matches(":disabled, [aria-disabled], [aria-busy=true]"));
    if (!control) return null;
    control.scrollIntoView({block: "nearest", inline: "nearest"});
    const middle = () => {
        const {x, y, width, height} = control.getBoundingClientRect();
        return [Math.round(x + width / 2), Math.round(y + height / 2)];
    };
    const before = middle();
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    const reached = document.elementsFromPoint(...before);
    const { place } = control.dataset;
    const inReach = place ? reached.includes(control) : control.contains(reached[0]);
    return `${before}` === `${middle()}` && inReach ? before : null;
}"""
SHOWN = """([selector, text]) => [...document.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility() && each.textContent.includes(text)).length"""
NOT_LOADED = """() => [
    ...[...document.images].filter((image) => !image.naturalWidth).map((image) => image.src),
    ...[...document.fonts].filter((font) => font.status === "error").map((font) => font.family),
]"""
OVER_ITS_WORDS = """() => [...document.querySelectorAll(".Letter_wish")].flatMap((wish) => {
    const picture = wish.querySelector(".Letter_zone-map, .Letter_wish-picture");
    const words = wish.lastChild;
    const overlap = picture.getBoundingClientRect().bottom - words.getBoundingClientRect().top;
    return overlap > 4 ? [`a picture covers “${words.textContent}”`] : [];
})"""

# The page mends a broken socket without a word, so each one that it uses is noted here.
WATCH_SOCKETS = """() => {
    const {send} = WebSocket.prototype;
    const lines = new Map();
    WebSocket.prototype.send = function (message) {
        if (!lines.has(this)) {
            const line = {extensions: this.extensions, sizes: []};
            this.addEventListener("message", ({data}) => line.sizes.push(data.length));
            lines.set(this, line);
        }
        send.call(this, message);
    };
    window.sockets = () => [...lines].map(([each, line]) => ({...line, state: each.readyState}));
    // The server's clock stands still, so no pings come, and the page must not tire of the silence.
    const later = setTimeout;
    window.setTimeout = (work, delay) => delay > 10000 ? 0 : later(work, delay);
    addEventListener("securitypolicyviolation", (event) => reportError(event.violatedDirective));
}"""


class Player:
    def __init__(self, page, url, size, label):
        self.page, self.url, self.size, self._label = page, url, size, label
        self.touch = page.has_touch and size == "phone"
        self.faults = []

    def until(self, function, argument=None, wanted=bool):
        return _wait_for(
            lambda: self.page.evaluate(function, argument), wanted, argument or function
        )

    def sees(self, text, within="#parlour"):
        self.until(SHOWN, [within, text])

    def count(self, selector):
        return self.page.evaluate(SHOWN, [selector, ""])

    def counts(self, selector, number):
        self.until(SHOWN, [selector, ""], lambda found: found == number)

    def at_rest(self):
        self.until(AT_REST)

    def middle_of(self, name="", among="button"):
        return self.until(REACHABLE, [among, name])

    def press(self, name="", among="button"):
        self.press_at(*self.middle_of(name, among))

    def press_at(self, x, y):
        self.page.evaluate(f"() => {{ window.hurry ?? ({TAKES_ITS_TIME})(); hurry(false); }}")
        self.page.perform(self._stroke("hand", [(x, y)]))

    def drag(self, start, *stops):
        self.page.perform(self._stroke("hand", _through(start, *stops)))

    def zooms_in(self, x, y):
        """With two fingers on a touch screen, else with the wheel."""
        if self.touch:
            paths = {way: _through((x + 30 * way, y), (x + 60 * way, y)) for way in (-1, 1)}
            self.page.perform(*(self._stroke(f"finger{way}", path) for way, path in paths.items()))
            return
        turn = {"type": "scroll", "x": x, "y": y, "deltaX": 0, "deltaY": -300}
        self.page.perform({"type": "wheel", "id": "wheel", "actions": [turn]})

    def _stroke(self, id, path):
        first, *rest = ({"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in path)
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        return {
            "type": "pointer",
            "id": id,
            "parameters": {"pointerType": "touch" if self.touch else "mouse"},
            "actions": [first, down, *rest, up],
        }

    def types(self, keys):
        strokes = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self.page.perform({"type": "key", "id": "keys", "actions": strokes})

    def hosts(self, game):
        """Opens a room as Ada, and returns its code."""
        self.page.goto(f"{self.url}/")
        self.page.resize(*SIZES[self.size])
        self.until("() => [innerWidth, innerHeight]", wanted=list(SIZES[self.size]).__eq__)
        self.middle_of(game)
        self.audit("home")
        self.press(game)
        self.until("() => document.activeElement.matches('input')")
        self.types("Ada")
        self.audit("name")
        self.press("Open a room")
        _wait_for(self.page.address, lambda address: "/r/" in address, "the room")
        self.sees("You are the host")
        self.page.evaluate(WATCH_SOCKETS)
        return self.page.evaluate(
            "() => document.querySelector('.Invitation_room-code').textContent"
        )

    def audit(self, name):
        """SCREENSHOTS names a folder to keep pictures in."""
        self.until(NOT_LOADED, wanted=[].__eq__)
        self.at_rest()
        findings = self.page.evaluate(AWKWARD_CONTROLS) + self.page.evaluate(OVER_ITS_WORDS)
        self.faults += [f"{name}: {finding}" for finding in findings]
        if SCREENSHOTS:
            picture = Path(SCREENSHOTS, f"{name}-{self.size}-{self._label}.png")
            picture.parent.mkdir(parents=True, exist_ok=True)
            picture.write_bytes(self.page.screenshot())


def _wait_for(ask, wanted, what):
    give_up = time.monotonic() + PATIENCE / 1000
    while not wanted(answer := ask()):
        assert time.monotonic() < give_up, f"Stuck at {answer}, waiting for {what}"
        time.sleep(GLANCE)
    return answer


def _through(start, *stops):
    path = [start]
    for x, y in stops:
        x0, y0 = path[-1]
        path += [(x0 + (x - x0) * step / 4, y0 + (y - y0) * step / 4) for step in range(1, 5)]
    return path

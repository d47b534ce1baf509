"""One person's browser, used as they would use it."""

import os
import time
from pathlib import Path

from playwright.sync_api import expect

from testkit.browser.haste import TAKES_ITS_TIME

PATIENCE = 60_000  # ms; only a failing test waits so long
GLANCE = 0.015  # s between looks at a condition, which would otherwise take a whole core
SIZES = {
    "phone": (390, 664),
    "sideways": (844, 390),
    "long-phone": (390, 844),
    "tablet": (820, 1180),
    "laptop": (1440, 900),
    "tv": (1920, 1080),
}
AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
SCREENSHOTS = os.environ.get("SCREENSHOTS")

SERIOUS_FINDINGS = """async () =>
    (await axe.run({preload: false, resultTypes: ["violations"]})).violations
    .filter(({impact}) => impact === "serious" || impact === "critical")
    .map(({id, nodes}) => `${id}: ${nodes.map(node => node.html.slice(0, 120))}`)"""

# Each control must be big enough, and in sight or in something that scrolls.
AWKWARD_CONTROLS = """() => {
    const scrolls = (e) =>
        e && (/auto/.test(getComputedStyle(e).overflow) || scrolls(e.parentElement));
    const top = document.querySelector("dialog") ?? document;
    return [...top.querySelectorAll("button, a, input, select")].flatMap((control) => {
        if (!control.checkVisibility() || control.closest("[inert]")) return [];
        const {left, top, right, bottom, width, height} = control.getBoundingClientRect();
        const name = control.ariaLabel ?? control.textContent;
        // On the smallest phones, the mat's spaces keep only WCAG's 24 px.
        const cramped = Math.min(innerWidth, innerHeight) < 390
            && control.closest(".MatView_mat-view");
        if (Math.min(width, height) < (cramped ? 24 : 43.5)) {
            return [`${name} is ${width} by ${height}`];
        }
        const out = left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
        return out && !scrolls(control) ? [`${name} is off the screen`] : [];
    });
}"""

AT_REST = """async () => {
    await document.fonts.ready;
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    const ends = (animation) => animation.effect.getComputedTiming().endTime < 2000;
    return [...document.images].every((image) => image.complete)
        && !document.getAnimations().some((each) => each.playState === "running" && ends(each))
        && !document.querySelector("[style*=will-change]");
}"""


class Screen:
    def __init__(self, browser, url, size, moving, locale="en-US"):
        self.url, self.size, self.faults = url, size, []
        self.is_phone = size in ("phone", "long-phone", "sideways")
        self.touch = self.is_phone or size == "tablet"
        shape = dict(zip(("width", "height"), SIZES[size], strict=True))
        context = browser.new_context(
            viewport=shape,
            screen=shape,
            locale=locale,
            ignore_https_errors=True,
            has_touch=self.touch,
            device_scale_factor=2 if SCREENSHOTS and self.touch else 1,
            reduced_motion="no-preference" if moving else "reduce",
        )
        context.set_default_timeout(PATIENCE)
        context.add_init_script(f"({TAKES_ITS_TIME})()")
        if not moving:
            # The server's clock stands still, so the page's must not run ahead of it.
            context.add_init_script("performance.now = () => 1000")
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", self._check_policy)
        self.page.on("request", self._check_host)

    def _check_host(self, request):
        if not request.url.startswith((self.url, "data:", "blob:")):
            self.faults.append(f"asked another host for {request.url}")

    def _check_policy(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def visit(self, path=""):
        self.page.goto(f"{self.url}/{path}")
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def press(self, target):
        control = self.button(target) if not hasattr(target, "click") else target
        control.tap() if self.touch else control.click()

    def press_at(self, x, y):
        self.page.touchscreen.tap(x, y) if self.touch else self.page.mouse.click(x, y)

    def drag(self, start, *stops):
        """With a finger on a touch screen, else with the mouse."""
        path = [start]
        for x, y in stops:
            x0, y0 = path[-1]
            path += [(x0 + (x - x0) * step / 4, y0 + (y - y0) * step / 4) for step in range(1, 5)]
        if self.touch:
            self.fingers([[point] for point in path])
            return
        self.page.mouse.move(*start)
        self.page.mouse.down()
        for point in path[1:]:
            self.page.mouse.move(*point)
        self.page.mouse.up()

    def fingers(self, moments):
        """Each moment is where every finger then is."""
        glass = self.page.context.new_cdp_session(self.page)
        for index, points in enumerate(moments):
            touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
            kind = "touchMove" if index else "touchStart"
            glass.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        glass.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        glass.detach()

    def copies(self, button):
        """What pressing it puts on the clipboard, where the browser cannot share."""
        self.page.evaluate("""document.addEventListener("copy", () => {
            window.copied = document.activeElement.value;
        })""")
        self.press(button)
        self.sees("is copied")
        return self.page.evaluate("window.copied")

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def at_rest(self):
        self.until(AT_REST)

    def until(self, script):
        """Playwright's own wait uses eval, which the page's security policy forbids."""
        give_up = time.monotonic() + PATIENCE / 1000
        while not self.page.evaluate(script):
            assert time.monotonic() < give_up, f"It never came true: {script}"
            time.sleep(GLANCE)

    def hosts(self, game, name):
        """Opens a room, and returns its code."""
        self.visit().press(self.page.get_by_role("button", name=game))
        self.page.get_by_label("Your name").fill(name)
        self.press("Open a room")
        self.sees("You are the host")
        return self.page.locator(".Invitation_room-code").inner_text()

    def says_who_is_youngest(self, name):
        self.press(self.page.get_by_role("button", name="More options"))
        self.page.get_by_label("Who is youngest?").select_option(label=name)
        self.press("Close")

    def opens_options(self):
        """As a guest."""
        self.press(self.page.get_by_role("button", name="How we play"))

    def opens_printing(self):
        for row in ("More options", "Print and play"):
            self.press(self.page.get_by_role("button", name=row))

    def joins(self, code, name):
        self.visit(f"r/{code}").page.get_by_label("Your name").fill(name)
        self.press("Take a seat")
        expect(self.page.get_by_label("Your name")).to_have_count(0)
        return self

    def sits(self, code, token):
        self.page.add_init_script(f"localStorage['parlour.token.{code}'] = '{token}'")
        self.page.goto(f"{self.url}/r/{code}", wait_until="commit")
        return self

    def sits_first(self, party):
        """In the first player's seat."""
        return self.sits(party.code, party.players[0].token)

    def audit(self, name, sizes=None):
        """Checks this screen at each size. SCREENSHOTS names a folder to keep pictures in."""
        for size in sizes or SIZES:
            self.resize(size)
            if SCREENSHOTS:
                self.page.screenshot(path=Path(SCREENSHOTS, f"{name}-{size}.png"))
            findings = self.page.evaluate(AWKWARD_CONTROLS)
            if size in ("phone", "laptop", self.size):
                findings += self.axe_findings()
            self.faults += [f"{name}, {size}: {finding}" for finding in findings]
        self.resize(self.size)

    def axe_findings(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        return self.page.evaluate(SERIOUS_FINDINGS)

    def resize(self, size):
        width, height = SIZES[size]
        self.page.set_viewport_size({"width": width, "height": height})
        self.at_rest()

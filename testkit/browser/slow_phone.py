"""A cheap phone on a modest link, and what can be measured on it."""

import json
from base64 import b64decode
from contextlib import asynccontextmanager
from io import BytesIO
from typing import NamedTuple

import numpy as np
from PIL import Image

from testkit.browser.screen import AT_REST, PATIENCE, SIZES
from testkit.browser.touches import Point, gesture, touch_address

SLOWDOWN = 4
BYTES_A_SECOND = 10_000_000 / 8
ROUND_TRIP = 50  # ms
PIXEL_RATIO = 2
# Categories of a trace. Wider ones would themselves slow the page's thread.
FRAMES = ["disabled-by-default-devtools.timeline.frame", "input.scrolling"]
PICTURES = ["disabled-by-default-devtools.screenshot"]

# The browser says when a marked element reached the screen, and a frame is not presented until
# the pictures in it are decoded and drawn. So a mark is added once nothing is missing.
WHEN_PAINTED = """(selector, count, patience) => new Promise(async (resolve, reject) => {
    setTimeout(() => reject(new Error(`Never painted: ${selector}`)), patience);
    const arrived = (picture) => picture.href
        ? performance.getEntriesByName(picture.href.baseVal).length > 0
        : picture.complete && picture.naturalWidth > 0;
    const shown = (picture) => picture.checkVisibility({opacityProperty: true});
    do await new Promise((done) => setTimeout(done, 10));
    while (
        document.querySelectorAll(selector).length < count
        || [...document.querySelectorAll("img, image")].some((p) => !arrived(p) && shown(p))
        || (document.body.offsetWidth, document.fonts.status !== "loaded")
    );
    const mark = Object.assign(document.createElement("i"), {textContent: "."});
    mark.setAttribute("elementtiming", "mark");
    mark.style.cssText = "position: fixed; top: 0; font: 8px serif";
    new PerformanceObserver((marks, observer) => {
        observer.disconnect();
        mark.remove();
        resolve(marks.getEntries()[0].renderTime);
    }).observe({type: "element"});
    document.body.append(mark);
})"""


class Trace(NamedTuple):
    events: list[dict]

    def _spans(self, name):
        """Each one's arguments, start and end, in seconds, with the names of its stages."""
        unfinished = {}
        for event in sorted(self.events, key=lambda event: event["ts"]):
            key = event["pid"], str(event.get("id2"))
            if event["name"] == name and event["ph"] == "b":
                unfinished[key] = event["args"], event["ts"] / 1e6, set()
            elif event["name"] == name and key in unfinished:
                arguments, start, stages = unfinished.pop(key)
                yield arguments, start, event["ts"] / 1e6, stages
            elif key in unfinished:
                unfinished[key][-1].add(event["name"])

    @property
    def frame_rate(self):
        """Frames presented that the page drew anew, from the first finger's move to the last."""
        moves = [
            event["ts"] / 1e6
            for event in self.events
            if event["name"] == "EventLatency"
            and event["ph"] == "b"
            and event["args"]["event_latency"]["event_type"] == "TOUCH_MOVED"
        ]
        first, last = min(moves), max(moves)
        presented = {
            end
            for arguments, start, end, stages in self._spans("PipelineReporter")
            if "Activation" in stages
            and "SubmitCompositorFrameToPresentationCompositorFrame" in stages
            and "PRESENTED" in arguments["frame_reporter"]["state"]
            and first < start <= last
        }
        return len(presented) / (last - first)

    def frames_of_one_colour(self, box, colour):
        """Presented frames in which the middle of this part of the page is all but plain."""
        films = [
            event["args"]["snapshot"] for event in self.events if event["name"] == "Screenshot"
        ]
        if not films:
            raise RuntimeError("Nothing was filmed.")
        (x, y), reach, plain = _middle(box), box["width"] / 4, 0
        for film in films:
            frame = Image.open(BytesIO(b64decode(film))).resize(SIZES["phone"])
            middle = np.asarray(frame.crop((x - reach, y - reach, x + reach, y + reach)), int)
            plain += (abs(middle - colour).max(axis=2) < 16).mean() > 0.9
        return plain


class SlowPhone:
    def __init__(self, page, touches, address):
        self.page, self._touches, self._address = page, touches, address

    async def opens(self, selector, count=1):
        """Seconds from asking for the room's address until these, and all else, are painted."""
        await self.page.add_init_script(f"window.painted = {_painted(selector, count)}")
        await self.page.goto(self._address, wait_until="commit")
        return await self.page.evaluate("window.painted") / 1000

    async def taps_for(self, button, selector, count=1):
        """The same, from when the finger lifts."""
        where = await self.middle_of(button)
        await self.page.evaluate(f"""() => addEventListener("pointerup", ({{timeStamp}}) => {{
            window.painted = {_painted(selector, count)}.then((time) => time - timeStamp);
        }}, {{once: true}})""")
        await self.page.touchscreen.tap(*where)
        return await self.page.evaluate("window.painted") / 1000

    async def middle_of(self, selector):
        return _middle(await self.page.locator(selector).first.bounding_box())

    async def comes_to_rest(self):
        await self.page.evaluate(f"async () => {{ while (!(await ({AT_REST})())); }}")

    async def traced(self, work, categories):
        browser = self.page.context.browser
        await browser.start_tracing(page=self.page, categories=categories)
        await work
        return Trace(json.loads(await browser.stop_tracing())["traceEvents"])

    async def frame_rate(self, *fingers: list[Point]):
        """Each finger goes steadily through its points."""
        await self.comes_to_rest()
        return (await self.traced(gesture(self._touches, fingers), FRAMES)).frame_rate


def _painted(selector, count):
    return f"({WHEN_PAINTED})({json.dumps(selector)}, {count}, {PATIENCE})"


def _middle(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@asynccontextmanager
async def slow_phone(browser, url, code, token=None):
    """Its cache is empty, but it may hold a seat's token."""
    shape = dict(zip(("width", "height"), SIZES["phone"], strict=True))
    async with await browser.new_context(
        viewport=shape,
        screen=shape,
        has_touch=True,
        is_mobile=True,
        device_scale_factor=PIXEL_RATIO,
        locale="en-US",
    ) as context:
        context.set_default_timeout(PATIENCE)
        page = await context.new_page()
        await page.goto(f"{url}/healthz")  # to reach the site's storage
        if token:
            await page.evaluate(f"localStorage['parlour.token.{code}'] = '{token}'")
        tools = await context.new_cdp_session(page)
        link = {"downloadThroughput": BYTES_A_SECOND, "uploadThroughput": BYTES_A_SECOND}
        await tools.send("Network.enable")
        await tools.send(
            "Network.emulateNetworkConditions", {"offline": False, "latency": ROUND_TRIP, **link}
        )
        await tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        yield SlowPhone(page, await touch_address(tools), f"{url}/r/{code}")

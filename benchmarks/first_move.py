"""Prints the size of the client's scripts, and the time from Start to a board that can be played.

python -m benchmarks.first_move [--starts 5]

It runs the real command on loopback, and a phone-sized Chromium.
"""

import argparse
import gzip
import shutil
import time
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, ViewportSize, sync_playwright

from parlour.server.routes.pages import CLIENT
from testkit.process.command import parlour_serve

PREPARING = 15  # seconds for the server to have its next boards ready

PRESS_START = """async (button) => {
    const began = performance.now();
    button.click();
    const faces = () => [...document.querySelectorAll(".Board_tile img:not(.Board_down)")];
    while (faces().length < 9) await new Promise(requestAnimationFrame);
    await Promise.all(faces().map((face) => face.decode()));
    await new Promise(requestAnimationFrame);
    return performance.now() - began;
}"""


def print_script_sizes() -> None:
    sizes = {path.name: len(gzip.compress(path.read_bytes())) for path in CLIENT.rglob("*.js")}
    for name, size in {**sizes, "all scripts": sum(sizes.values())}.items():
        print(f"{name:32} {size / 1000:6.1f} kB gzipped")


def time_a_start(browser: Browser, site: str) -> float:
    phone: ViewportSize = {"width": 390, "height": 664}
    with browser.new_context(viewport=phone, screen=phone) as context:
        page = context.new_page()
        page.goto(site)
        page.get_by_role("button", name="Pictureka").click()
        page.get_by_label("Your name").fill("Ada")
        page.get_by_role("button", name="Open a room").click()
        time.sleep(PREPARING)
        return float(page.get_by_role("button", name="Play against bots").evaluate(PRESS_START))


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the wait for a first move.")
    parser.add_argument("--starts", type=int, default=5)
    starts = parser.parse_args().starts
    print_script_sizes()
    with (
        TemporaryDirectory() as data,
        parlour_serve(data) as (_, site),
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        times = [time_a_start(browser, site) for _ in range(starts)]
    print(f"Start to nine tiles drawn: median {median(times):.0f} ms, worst {max(times):.0f} ms")


if __name__ == "__main__":
    main()

"""Prints what a board costs and how long it keeps people waiting, as ratios to another checkout.

python -m benchmarks.release PATH [--runs 3] [--parts cpu wait bytes]

PATH has been built with `make`, so it has a `.venv` and a client. The two take turns, so that a
busy moment falls on both.
"""

import argparse
import json
import pickle
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import NamedTuple

import psutil
from PIL import Image
from playwright.sync_api import Browser

from benchmarks.packs import photo
from parlour.games.pictureka.board.board import face_file
from parlour.games.pictureka.board.catalogue.catalogue import familiar_pictures, load_catalogue
from parlour.packs.images.sticker import SIDE, finished
from testkit.browser.chromium import running_chromium
from testkit.party import Party
from testkit.process.command import parlour_serve

OWN_PICTURES, WORDS = 50, 20
IDLE = 0.05  # of a core
# It uses only what both have.
MAKE_BOARDS = """
import json, pickle, sys, time
from parlour.engine.pack import OwnPicture, Pack
from parlour.games.pictureka.game import prepare
images = pickle.load(sys.stdin.buffer)
pictures = tuple(OwnPicture(f"{n}.jpg", f"Pupil {n}", (), each) for n, each in enumerate(images))
seconds = []
for seed in map(int, sys.argv[1:]):
    began = time.process_time()
    prepare("standard", seed, True, Pack("Ours", pictures) if pictures else None)
    seconds.append(time.process_time() - began)
print(json.dumps(seconds))
"""


class Checkout(NamedTuple):
    python: str

    def boards(self, seeds: range, images: list[bytes]) -> list[float]:
        """CPU seconds for each, in one process as in a server's worker."""
        line = [self.python, "-I", "-c", MAKE_BOARDS, *map(str, seeds)]
        printed = subprocess.check_output(line, input=pickle.dumps(images))
        seconds: list[float] = json.loads(printed)
        return seconds

    @contextmanager
    def server(self) -> Iterator[tuple[psutil.Process, str]]:
        program = self.python, "-I", "-m", "parlour"
        with (
            TemporaryDirectory() as data,
            parlour_serve(data, program=program) as (process, site),
        ):
            yield psutil.Process(process.pid), site


def until_idle(server: psutil.Process) -> None:
    def used() -> float:
        with suppress(psutil.NoSuchProcess):
            family = [server, *server.children(recursive=True)]
            return float(sum(sum(each.cpu_times()[:2]) for each in family))
        return 0

    before = -1.0
    while abs((now := used()) - before) > 3 * IDLE:
        before = now
        time.sleep(3)


def photos() -> list[bytes]:
    whole, step = photo(1).convert("RGBA"), SIDE // 10
    shapes = [(1600, 1200), (1200, 1600), (1600, 900)]
    return [
        finished(whole.crop((n * step // 2, n * step // 2, *(n * step // 2 + s for s in shape))))
        for n, shape in zip(range(OWN_PICTURES), shapes * OWN_PICTURES, strict=False)
    ]


def wait_after_start(server: psutil.Process, site: str, lingers: bool) -> float:
    """Seconds until the first card is dealt and nine faces have been fetched and decoded."""
    with closing(Party(SimpleNamespace(url=site))) as party:
        host, _ = party.join("Ada", phone=True), party.join("Bo", phone=True)
        host.does("set_starter", chair=host.chair("Ada"))
        until_idle(server)
        plain = (each for each in familiar_pictures() if not load_catalogue().pictures[each].parts)
        words = sorted(plain)[::9][:WORDS]
        host.does("set_options", options={"blue_only": True, "targets": words})
        if lingers:
            until_idle(server)
        began = time.perf_counter()
        host.does("start")
        host.does("draw")
        play = host.look()["play"]

        def fetch(lie: dict[str, int]) -> None:
            path = f"/api/materials/{play['material']}/{face_file(lie['tile'], lie['side'])}"
            Image.open(BytesIO(party.ask("GET", path, host).raise_for_status().content)).load()

        with ThreadPoolExecutor(6) as browser:
            list(browser.map(fetch, play["view"]["layout"]))
        return time.perf_counter() - began


def megabytes_before_a_search(browser: Browser, site: str) -> float:
    """All that comes over HTTP to a new phone, from its link until the first race is on."""
    with (
        closing(Party(SimpleNamespace(url=site))) as party,
        browser.new_context(viewport={"width": 390, "height": 664}, has_touch=True) as context,
    ):
        host, page, received = party.join("Ada", phone=True), context.new_page(), []
        network = context.new_cdp_session(page)
        network.send("Network.enable")
        network.on("Network.loadingFinished", lambda it: received.append(it["encodedDataLength"]))
        page.goto(f"{site}/r/{party.code}")
        page.get_by_label("Your name").fill("Bo")
        page.get_by_role("button", name="Take a seat").click()
        host.until(lambda view: len(view["seats"]) == 2)
        host.does("set_starter", chair=host.chair("Ada"))
        host.does("set_options", options={"blue_only": True, "density": "light"})
        host.does("start")
        page.wait_for_selector("main[data-phase=rolling]")
        host.does("draw")
        host.until(lambda view: view["play"]["view"]["phase"]["type"] != "drawing")
        if host.phase["type"] == "rearranging":
            return megabytes_before_a_search(browser, site)  # which half of the cards call for
        page.wait_for_selector("main[data-phase=racing]")
        return float(sum(received) / 1e6)


def compare(
    name: str, runs: int, both: list[Checkout], figure: Callable[[int, int], float]
) -> None:
    pairs = [[figure(which, run) for which in range(len(both))] for run in range(runs)]
    theirs, ours = (median(each) for each in zip(*pairs, strict=True))
    print(f"{name:58} {theirs:6.2f} {ours:6.2f} {ours / theirs:6.2f}", flush=True)


def measure(both: list[Checkout], runs: int, parts: list[str]) -> None:
    print(f"{'':58} theirs   ours  ratio")

    def cpu(images: list[bytes]) -> Callable[[int, int], float]:
        return lambda which, run: both[which].boards(range(run * 2, run * 2 + 2), images)[1]

    compare("CPU s, a first board", 1, both, lambda i, _: both[i].boards(range(99, 100), [])[0])
    if "cpu" in parts:
        compare("CPU s, a standard board", runs, both, cpu([]))
        compare(f"CPU s, with {OWN_PICTURES} photos", runs, both, cpu(photos()))
    with both[0].server() as theirs, both[1].server() as ours:
        servers = theirs, ours
        for server, _ in servers:
            until_idle(server)

        def wait(lingers: bool) -> Callable[[int, int], float]:
            def timed(which: int, _: int) -> float:
                until_idle(servers[1 - which][0])
                return wait_after_start(*servers[which], lingers)

            return timed

        if "wait" in parts:
            compare("s from Start, after a while in the lobby", runs, both, wait(True))
            compare("s from Start, pressed as the words are chosen", runs, both, wait(False))
        if "bytes" in parts:
            with running_chromium() as browser:
                compare(
                    "MB to a phone before its first search",
                    runs,
                    both,
                    lambda which, _: megabytes_before_a_search(browser, servers[which][1]),
                )


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare boards with those of another checkout.")
    parser.add_argument("path", type=Path)
    parser.add_argument("--runs", type=int, default=3)
    parts = ["cpu", "wait", "bytes"]
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    given = parser.parse_args()
    pythons = str(given.path.absolute() / ".venv/bin/python"), sys.executable
    measure(list(map(Checkout, pythons)), given.runs, given.parts)


if __name__ == "__main__":
    main()

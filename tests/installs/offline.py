"""Uses an installed copy from inside a network namespace that has only loopback."""

import json
import re
import socket
import subprocess
import sys
from io import BytesIO
from pathlib import Path

from PIL import Image
from pypdf import PdfReader

from testkit.browser.chromium import running_chromium
from testkit.browser.screen import Screen
from testkit.browser.studio import middle_of
from tests.installs.installed import draws_a_card, has_everything, served


def takes_the_daily_photo(ada):
    ada.visit().press(ada.page.get_by_role("button", name="Picture Perfect"))
    ada.page.get_by_label("Your name").fill("Ada")
    ada.press(re.compile("Today’s challenge"))
    ada.press(ada.page.locator("[data-tray=guests] button").first)
    ada.press_at(*middle_of(ada.page.locator("[data-place=C3]")))
    ada.press("Frame it")
    ada.press("Take the photo")
    ada.sees("Par is")
    has_everything(ada)
    ada.press(ada.page.locator(".Album_album .Print_zoomed").first)
    address = ada.page.get_by_role("link", name="Save photo").get_attribute("href")
    assert Image.open(BytesIO(ada.page.request.get(address).body())).width >= 1600


def main(parlour, folder):
    assert [name for _, name in socket.if_nameindex()] == ["lo"]
    with served(parlour, folder) as url, running_chromium() as chromium:
        for plays in (draws_a_card, takes_the_daily_photo):
            ada = Screen(chromium, url, "phone", moving=True)
            plays(ada)
            ada.page.context.close()

    def run(*arguments):
        return subprocess.check_output([parlour, *arguments], cwd=folder)

    for game in ("pictureka", "picture-perfect"):
        assert json.loads(run("simulate", game, "--games", "2", "--json"))["games"] == 2
    run("print", "--out", "set.pdf", "--density", "little", "--data", "data")
    assert len(PdfReader(folder / "set.pdf").pages) > 48


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))

import shutil
from contextlib import closing, contextmanager

from playwright.sync_api import expect, sync_playwright

from testkit.browser.screen import PATIENCE
from testkit.site import LOOPBACK

# The shell is the same engine with no toolbar to start for each device, so it is tried first.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# A name for loopback that the browser does not know to be safe, as on a home network.
NOT_LOCALHOST = f"--host-resolver-rules=MAP parlour.test {LOOPBACK}"
# Pages live for seconds, which is too short to repay optimising their scripts.
UNOPTIMISED = "--js-flags=--no-maglev --no-turbofan"

# Nobody listens, so sound may be made late, and in far fewer pieces.
LAZY_SOUND = "--audio-buffer-size=8192"


@contextmanager
def running_chromium():
    expect.set_options(timeout=PATIENCE)
    on_path = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    flags = ["--disable-quic", "--no-proxy-server", NOT_LOCALHOST, UNOPTIMISED, LAZY_SOUND]
    with (
        sync_playwright() as playwright,
        closing(playwright.chromium.launch(executable_path=on_path, args=flags)) as browser,
    ):
        yield browser

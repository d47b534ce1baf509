import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.luck import RiggedChance
from tests.browser.screen import PATIENCE, Screen
from tests.harness.site import LOOPBACK, Site
from tests.harness.stock import ReadyStock

CHROMIUMS = ("chromium", "chromium-browser", "google-chrome")
# A name for loopback that the browser does not know to be safe, as on a home network.
NOT_LOCALHOST = f"--host-resolver-rules=MAP parlour.test {LOOPBACK}"


@pytest.fixture(scope="session")
def chromium():
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        on_path = next(filter(None, map(shutil.which, CHROMIUMS)), None)
        browser = playwright.chromium.launch(
            executable_path=on_path, args=["--disable-quic", "--no-proxy-server", NOT_LOCALHOST]
        )
        yield browser
        browser.close()


@pytest.fixture
def site(tmp_path):
    with Site(tmp_path / "data", chance=RiggedChance(), stock=ReadyStock(drawn=True)) as site:
        yield site


@pytest.fixture
def device(chromium, site):
    """Makes devices, each with a browser profile of its own. None may log an error."""
    screens = []

    def new(size="phone", *, moving=False, host=LOOPBACK, url=None, locale="en-US"):
        screens.append(
            Screen(chromium, url or site.url.replace(LOOPBACK, host), size, moving, locale)
        )
        return screens[-1]

    yield new
    faults = [fault for screen in screens for fault in screen.faults]
    for screen in screens:
        screen.page.context.close()
    assert not faults, "\n".join(faults)

import pytest

from parlour.server.socket import connection
from testkit.browser.chromium import running_chromium
from testkit.browser.luck import RiggedChance
from testkit.browser.screen import Screen
from testkit.materials import ReadyMaterials
from testkit.site import LOOPBACK, Site


@pytest.fixture(scope="session")
def chromium():
    with running_chromium() as browser:
        yield browser


@pytest.fixture
def site(tmp_path, monkeypatch):
    # Only a ping tells a page that the clock has been moved by hand.
    monkeypatch.setattr(connection, "PING_SECONDS", 1)
    with Site(
        tmp_path / "data", chance=RiggedChance(), materials=ReadyMaterials(drawn=True)
    ) as site:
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

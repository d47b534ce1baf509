"""`make browsers` runs this folder, and `make test` does not."""

import pytest

from testkit.browser.luck import RiggedChance
from testkit.materials import ReadyMaterials
from testkit.site import Site
from tests.other_browsers.firefox import running_firefox
from tests.other_browsers.player import Player
from tests.other_browsers.webkit import running_webkit

ENGINES = {"webkit": running_webkit, "firefox": running_firefox}


@pytest.fixture
def site(tmp_path):
    with Site(
        tmp_path / "data", chance=RiggedChance(), materials=ReadyMaterials(drawn=True)
    ) as site:
        yield site


@pytest.fixture(params=ENGINES)
def engine(request):
    return request.param


@pytest.fixture(params=["phone", "laptop"])
def ada(request, engine, site, tmp_path):
    """Her browser may log no error."""
    with ENGINES[engine](tmp_path) as page:
        ada = Player(page, site.url, request.param, engine)
        yield ada
        ada.audit("last")
        faults = ada.faults + page.errors()
    assert not faults, "\n".join(faults)

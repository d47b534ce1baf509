from contextlib import closing

import pytest

from tests.harness import stock
from tests.harness.party import Party
from tests.harness.site import Site


@pytest.fixture(scope="session", autouse=True)
def shared_material(tmp_path_factory, request):
    """A board takes seconds to make, so each is made by whichever process wants it first."""
    if hasattr(request.config, "workerinput"):
        stock.shared_folder = tmp_path_factory.getbasetemp().parent / "material"
        stock.shared_folder.mkdir(exist_ok=True)


@pytest.fixture
def site(tmp_path, caplog):
    """A running server. A test that expects it to log a traceback ends with `caplog.clear()`."""
    with Site(tmp_path / "data") as site:
        yield site
    records = caplog.get_records("call") + caplog.records
    assert [caplog.handler.format(record) for record in records if record.exc_info] == []


@pytest.fixture
def party(site):
    with closing(Party(site)) as party:
        yield party


def pytest_collection_modifyitems(items):
    """Browser tests go last: once Playwright has started, its thread cannot `asyncio.run`."""
    items.sort(key=lambda item: "chromium" in item.fixturenames)

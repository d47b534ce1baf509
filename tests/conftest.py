from contextlib import closing

import pytest

from tests.harness.party import Party
from tests.harness.site import Site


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

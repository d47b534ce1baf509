import gc
import os
from contextlib import closing

import pytest

from testkit import materials
from testkit.party import Party
from testkit.site import Site


@pytest.fixture(scope="session", autouse=True)
def shared_material(tmp_path_factory, request):
    """A board takes seconds to make, so each is made by whichever process wants it first."""
    if hasattr(request.config, "workerinput"):
        materials.shared_folder = tmp_path_factory.getbasetemp().parent / "material"
        materials.shared_folder.mkdir(exist_ok=True)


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


def pytest_collection_finish():
    """Spares the garbage collector its many searches through all that has been imported."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_xdist_auto_num_workers():
    """One more than there are cores, because a browser test often waits for a frame."""
    return (os.cpu_count() or 1) + 1


@pytest.hookimpl(tryfirst=True)  # or xdist would not see the groups
def pytest_collection_modifyitems(items):
    """Browser tests go last: once Playwright has started, its thread cannot `asyncio.run`.

    The others stay together by file, so that what a file's tests share is made only once.
    """
    items.sort(key=lambda item: "chromium" in item.fixturenames)
    for item in items:
        if "chromium" not in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group(item.module.__name__))

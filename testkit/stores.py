"""A `site` and a `party` on each store in turn, for a folder whose conftest imports them."""

import pytest

from parlour.store.postgres.store import PostgresStore
from testkit.site import Site


@pytest.fixture(params=["sqlite", "postgres"])
def site(request, tmp_path, monkeypatch, caplog):
    place = tmp_path / "data"
    if request.param == "postgres":
        monkeypatch.setattr("testkit.site.SqliteStore", PostgresStore)
        place = request.getfixturevalue("database")
    with Site(place) as site:
        yield site
    assert [record.getMessage() for record in caplog.get_records("call") if record.exc_info] == []


def flags_for(site):
    """Those that point a command at its store."""
    return ("--database" if isinstance(site.folder, str) else "--data", site.folder)


def rows(site, query):
    return site.run(site.registry.services.store.rows(query))


def execute(site, statement):
    site.run(site.registry.services.store.transact(lambda db: db.execute(statement).rowcount))

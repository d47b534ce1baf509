from contextlib import ExitStack, closing

import pytest

from parlour.store.postgres.store import PostgresStore
from parlour.store.sqlite.store import SqliteStore
from testkit.postgres import database, postgres
from testkit.wire import wire

__all__ = ["database", "postgres", "wire"]


@pytest.fixture(params=["sqlite", "postgres"])
def open_store(request, tmp_path):
    """Opens the same database each time, as another server would."""
    if request.param == "sqlite":
        kind, place = SqliteStore, tmp_path / "new" / "folder"
    else:
        kind, place = PostgresStore, request.getfixturevalue("database")
    with ExitStack() as stack:
        yield lambda: stack.enter_context(closing(kind(place)))


@pytest.fixture
def store(open_store):
    return open_store()

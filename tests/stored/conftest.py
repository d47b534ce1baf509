"""Databases that old releases wrote, and today's server on a copy of each."""

import json
import lzma
import sqlite3
import time
from contextlib import ExitStack, closing
from functools import cache
from pathlib import Path

import pytest

from parlour.store.postgres.store import PostgresStore
from parlour.store.sqlite.store import FILE_NAME
from testkit.party import Party
from testkit.postgres import database, postgres, sql
from testkit.site import Site
from testkit.sitting import Sitting

__all__ = ["database", "postgres"]

HERE = Path(__file__).parent
FORMATS = ("format-2", "format-3", "postgres-1")
HOUR = 3600  # seconds


@cache
def unpacked(file):
    return lzma.decompress((HERE / file).read_bytes())


class Reunion(Party):
    """The people of a stored room. `facts` are what was recorded when it was made."""

    def __init__(self, site, facts):
        super().__init__(site)
        self.facts, self.code, self.tokens = facts, facts["code"], facts["tokens"]

    def get(self, path, by=None, **params):
        """`path` is within the room's routes unless it begins with a slash. `by` is a name, and
        by default the first of those who are still members.
        """
        token = self.tokens[by] if by else next(iter(self.tokens.values()))
        address = path if path.startswith("/") else f"/api/rooms/{self.code}/{path}"
        return self.http.get(address, params=params, headers={"authorization": f"Bearer {token}"})


class Resumed(Sitting):
    """At the game that the room has already."""

    def __init__(self, party):
        self.party = party


class OldCopy:
    """It stays in its old format until `site` or `visit` is first used."""

    def __init__(self, name, place, stack):
        self.name = name
        self.place = place
        """A data folder, or a PostgreSQL URL."""
        self.rooms = json.loads((HERE / f"{name}.json").read_text(encoding="utf-8"))
        self._stack = stack
        self._site = None

    @property
    def site(self):
        if self._site is None:
            self._site = self._stack.enter_context(Site(self.place, keep_days=0))
        return self._site

    def visit(self, room, *names):
        """Brings back these people, or else all of its members in the order that they joined."""
        party = self._stack.enter_context(closing(Reunion(self.site, self.rooms[room])))
        party.players = [party.connect(party.tokens[name]) for name in names or party.tokens]
        return party

    def rows(self, statement):
        """As another program would."""
        if isinstance(self.place, str):
            return sql(self.place, statement)
        with closing(sqlite3.connect(self.place / FILE_NAME)) as db, db:
            return db.execute(statement).fetchall()


@pytest.fixture(params=FORMATS)
def old(request, tmp_path, monkeypatch, caplog):
    """Each in turn. For fewer: `pytest.mark.parametrize("old", [...], indirect=True)`."""
    name = request.param
    if name.startswith("postgres"):
        monkeypatch.setattr("testkit.site.SqliteStore", PostgresStore)
        place = request.getfixturevalue("database")
        sql(place, unpacked(f"{name}.sql.xz").decode())
        # A game that changed a moment ago would carry on, and this machine's date may be any.
        sql(place, "UPDATE rooms SET changed = least(changed, %s)", time.time() - HOUR)
    else:
        place = tmp_path / "old"
        place.mkdir()
        (place / FILE_NAME).write_bytes(unpacked(f"{name}.sqlite3.xz"))
    with ExitStack() as stack:
        yield OldCopy(name, place, stack)
    assert [record for record in caplog.get_records("call") if record.exc_info] == []

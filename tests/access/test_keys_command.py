"""`parlour keys`, after a database has been put back by other means than `parlour restore`."""

import pytest

from parlour.store.sqlite.store import FILE_NAME
from testkit.command import run
from testkit.secrets import ALL, Teacher
from testkit.shelves import Shelf
from testkit.stores import flags_for


@pytest.fixture
def database(postgres):
    """A whole one, as the manual's commands dump."""
    return postgres.new_database()


@pytest.fixture
def copied(site, request, tmp_path, capsys):
    """Gives a new place that holds what the site's does now."""

    def copy():
        if not isinstance(site.folder, str):
            (place := tmp_path / "new").mkdir()
            assert run(capsys, "backup", place / FILE_NAME, *flags_for(site)).status == 0
            return place
        postgres, dump = request.getfixturevalue("postgres"), tmp_path / "dump"
        place = postgres.new_database()
        postgres.runs("pg_dump", "--format", "custom", "--file", dump, site.folder)
        postgres.runs("pg_restore", "--no-owner", "--dbname", place, dump)
        return place

    return copy


def moves(site, place):
    site.stop()
    old, site.folder = site.folder, place
    return old


def test_copying_keeps_what_has_not_ended(party, site, copied, capsys):
    teacher = Teacher(party)
    old = moves(site, copied())
    assert run(capsys, "keys", "copy", old, *flags_for(site)).status == 0
    site.start()
    assert teacher.working() == ALL


def test_copying_ends_what_has_ended_since_and_brings_the_new_keys(party, site, copied, capsys):
    teacher, place = Teacher(party), copied()
    ada = party.connect(teacher.owner)
    ada.does("remove_seat", chair=ada.chair("Bo"))
    shelf = Shelf(party, teacher.shelf.gets("/key", "POST")["key"])
    old = moves(site, place)
    assert run(capsys, "keys", "copy", old, *flags_for(site)).status == 0
    site.start()
    assert (teacher.working(), shelf.codes) == ({"pupil"}, {party.code})


def test_ending_leaves_only_the_links_that_a_command_then_makes(party, site, capsys):
    teacher = Teacher(party)
    site.stop()
    assert "of 1 room and 1 shelf." in run(capsys, "keys", "end", *flags_for(site)).out
    site.start()
    assert teacher.working() == set()
    id = run(capsys, "shelves", "list", *flags_for(site)).out.splitlines()[1].split()[0]
    key = run(capsys, "shelves", "link", id, *flags_for(site)).out.strip().partition("#key=")[2]
    assert Shelf(party, key).codes == {party.code}


def test_a_source_that_cannot_be_the_old_database_changes_nothing(party, site, capsys, tmp_path):
    teacher = Teacher(party)
    site.stop()
    assert "itself" in run(capsys, "keys", "copy", site.folder, *flags_for(site)).complaint
    typo = run(capsys, "keys", "copy", tmp_path / "typo", *flags_for(site)).complaint
    assert ("must be a URL" if isinstance(site.folder, str) else "no database in") in typo
    site.start()
    assert teacher.working() == ALL

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from parlour.cli.pack_reading import Reading
from parlour.cli.storage import Storage
from parlour.cli.stored_packs import stored_pack
from parlour.store.sqlite.folder_lock import folder_locked
from parlour.store.sqlite.formats import FORMAT
from parlour.store.sqlite.store import FILE_NAME, SqliteStore
from testkit.command import run
from testkit.pictures import folder_of, photo, zipped
from tests.cli.pack_command import farm, pack

__all__ = ["farm", "pack"]


def listed(pack):
    return {
        each["name"]: each["pictures"] for each in json.loads(pack("list", "--json").out)["packs"]
    }


def test_check_prints_the_pictures_and_says_what_was_left_out(capsys, farm):
    status, out, err = run(capsys, "pack", "check", farm, "--json")
    assert status == 0
    assert json.loads(out) == {
        "pictures": [
            {"file": "IMG_0042.png", "name": "IMG 0042", "categories": []},
            {"file": "animals/cow.jpg", "name": "cow", "categories": ["animals"]},
        ]
    }
    assert err.startswith("torn.jpg is left out: it is damaged")
    assert 'Only a camera has named 1 picture, such as "IMG_0042.png"' in err


def test_check_shows_names_as_text_and_says_which_categories_get_no_card(pack, tmp_path):
    files = {"my class/[bold]Ada.jpg": photo(), "twin.jpg": photo()}
    _, out, err = pack("check", folder_of(tmp_path / "class", files))
    assert out.splitlines()[1].split("  ")[:2] == ["my class/[bold]Ada.jpg", "[bold]Ada"]
    assert 'twin.jpg: it looks just like "my class/[bold]Ada.jpg".' in err
    assert '"my class" gets no card' in err


def test_a_pack_is_added_listed_and_removed(pack, farm, tmp_path):
    assert listed(pack) == {}
    assert not (tmp_path / "data").exists()
    assert pack("add", farm).out.splitlines() == [
        "Added farm, with 2 pictures.",
        "Everyone who may open a room on this server can see and print it.",
    ]
    assert pack("list").out.split() == ["Name", "Pictures", "farm", "2"]
    assert [
        each.name for each in stored_pack(Storage(tmp_path / "data", None), "Farm").pictures
    ] == [
        "IMG 0042",
        "cow",
    ]
    assert pack("remove", "barn").complaint.endswith("choose one of farm.")
    assert pack("remove", "FARM").status == 0
    assert listed(pack) == {}


def test_a_name_in_use_is_replaced_only_when_asked(pack, farm, tmp_path):
    pack("add", farm)
    (tmp_path / "Farm.zip").write_bytes(zipped({"hen.jpg": photo(4)}))
    assert "use --replace or --name" in pack("add", tmp_path / "Farm.zip").complaint
    pack("add", tmp_path / "Farm.zip", "--name", "hens")
    assert listed(pack) == {"farm": 2, "hens": 1}
    pack("add", tmp_path / "Farm.zip", "--replace")
    assert listed(pack) == {"farm": 1, "hens": 1}


@pytest.mark.parametrize("name", ["", "Uploaded", "x" * 61])
def test_some_names_will_not_do(pack, farm, name):
    assert pack("add", farm, "--name", name).status == 2


@pytest.mark.parametrize(
    ("files", "path", "cause"),
    [
        ({}, "nowhere", "There is no folder or zip at"),
        ({"a.jpg": photo()}, "a.jpg", "is not a folder or a zip"),
        ({"a.zip": b"x"}, "a.zip", "is no pack: it cannot be unzipped"),
        ({"a/.DS_Store": b"x"}, "a", "has no picture that can be used"),
        (
            {"a/cow.jpg": photo(), "a/pictures.csv": "file,name\ncow.jpg,Cow\nhen.jpg,Hen"},
            "a",
            'pictures.csv, row 3: there is no picture called "hen.jpg".',
        ),
    ],
)
def test_a_failed_add_says_why_and_leaves_nothing(pack, tmp_path, files, path, cause):
    outcome = pack("add", folder_of(tmp_path, files) / path)
    assert outcome.status == 1
    assert cause in outcome.complaint
    assert not (tmp_path / "data").exists()


def test_a_write_that_fails_half_way_leaves_the_old_pack(pack, farm, tmp_path, monkeypatch):
    pack("add", farm)
    before, pictures = stored_pack(Storage(tmp_path / "data", None), "farm"), Reading.pictures

    def until_the_disk_is_full(reading):
        yield next(pictures(reading))
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(Reading, "pictures", until_the_disk_is_full)
    assert "disk is full" in pack("add", farm, "--replace").complaint
    assert stored_pack(Storage(tmp_path / "data", None), "farm") == before


def test_a_running_server_sees_a_new_pack_at_once(pack, farm, party):
    bearer = {"authorization": f"Bearer {party.join('Ada').token}"}
    with folder_locked(party.site.folder):
        assert pack("add", farm).status == 0
    shelf = party.http.get(f"/api/rooms/{party.code}/packs", headers=bearer).json()
    assert shelf["packs"] == [{"name": "farm", "pictures": 2}]


def test_format_1_is_migrated_with_every_row_kept(pack, farm, tmp_path):
    old = Path(__file__).parents[1] / "stored" / "format-1.sqlite3"
    copy = folder_of(tmp_path / "data", {FILE_NAME: old.read_bytes()}) / FILE_NAME

    with closing(sqlite3.connect(copy)) as db:
        tables = ("rooms", "materials", "files", "games", "lines", "receipts")
        listing = "SELECT group_concat(name) FROM pragma_table_info(?)"
        columns = {table: db.execute(listing, (table,)).fetchone()[0] for table in tables}

    def contents():
        with closing(sqlite3.connect(copy)) as db:
            rows = [db.execute(f"SELECT {columns[t]} FROM {t}").fetchall() for t in tables]
            return db.execute("PRAGMA user_version").fetchone()[0], rows

    version, rows = contents()
    assert version == 1
    SqliteStore(copy.parent).close()  # as a server does
    pack("add", farm)
    assert contents() == (FORMAT, rows)
    assert listed(pack) == {"farm": 2}

"""A restore brings back what was there, and no secret that has ended since."""

import json
import lzma
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from parlour.rooms.restoring import access_after_restore
from parlour.store.sqlite import restore
from parlour.store.sqlite.store import FILE_NAME, SqliteStore
from testkit.homework import Homework
from testkit.secrets import ALL, Teacher, follows, gift_of, is_in, lets_in
from testkit.shelves import Shelf, computers_shelf
from tests.computer.restore_steps import backup_of, restarted, sends

STORED = Path(__file__).parents[1] / "stored"


@pytest.fixture
def restores(party, computer):
    return lambda backup: restarted(party, computer, sends(computers_shelf(party), backup))


def backup_now(party):
    return backup_of(computers_shelf(party))


def test_what_has_not_ended_goes_on_working(party, restores):
    teacher = Teacher(party)
    restores(backup_now(party))
    assert teacher.working() == ALL


def test_a_replaced_key_stays_replaced_and_the_new_ones_work(party, restores):
    teacher, backup = Teacher(party), backup_now(party)
    shelf = Shelf(party, teacher.shelf.gets("/key", "POST")["key"])
    invitation, gift = party.key(teacher.guest), gift_of(shelf, teacher.homework.set)
    homework = shelf.gets(f"/homework/{teacher.homework.id}")["link"].partition("#")[2]
    restores(backup)
    assert teacher.working() == {"guest", "pupil"}
    assert (shelf.codes, lets_in(party, invitation)) == ({party.code}, True)
    assert party.ask("POST", "/api/gifts", json={"key": gift}).is_success
    assert teacher.homework.knock("Ed", homework).is_success


def test_what_was_ended_one_by_one_stays_ended(party, restores):
    teacher, backup = Teacher(party), backup_now(party)
    ada, homework = party.connect(teacher.owner), teacher.homework
    ada.does("remove_seat", chair=ada.chair("Bo"))
    assert follows(party, teacher.link) == 201
    teacher.shelf.ask("DELETE", f"/sets/{homework.set}/gift").raise_for_status()
    homework.owner("POST", "/link").raise_for_status()
    homework.owner("POST", "/removals", pupils=[homework.ids["Cy"]]).raise_for_status()
    restores(backup)
    assert (party.connect(teacher.owner).names, list(homework.ids)) == (["Ada", "Bo"], ["Cy"])
    assert teacher.working() == {"shelf", "owner"}
    assert not lets_in(party, party.key(teacher.owner))  # after a removal, everyone knocks


def test_a_game_goes_on_with_the_device_that_has_the_seat_now(party, restores):
    ada, bo = party.start()
    backup = backup_now(party)
    chair = ada.chair("Bo")
    new = party.ask("POST", "/claims", json={"chair": chair}).json()["token"]
    party.connect(new)
    ada.does("hand_over", chair=chair, allow=True)
    ada.does("end", seat=-1)
    ada.does("to_lobby")
    cy = party.join("Cy")
    restores(backup)
    assert not is_in(party, bo.token)
    for token, seats in ((ada.token, ["Ada"]), (new, ["Bo"]), (cy.token, [])):
        play = party.connect(token).view["play"]
        assert [seat["name"] for seat in play["seats"] if seat["mine"]] == seats


def test_a_room_that_was_handed_on_stays_its_new_owners(party, restores):
    teacher, backup = Teacher(party), backup_now(party)
    ada = party.connect(teacher.owner)
    ada.does("make_owner", chair=ada.chair("Bo"))
    bos = Shelf(party).adopts(teacher.guest)
    restores(backup)
    assert (teacher.shelf.codes, bos.codes) == (set(), {party.code})
    assert party.connect(teacher.owner).tries("set_private", private=False) == "not_host"
    assert follows(party, teacher.link) == "bad_link"


def test_what_was_deleted_comes_back_for_its_owner_alone(party, restores):
    teacher, backup = Teacher(party), backup_now(party)
    party.ask("DELETE", by=teacher.owner).raise_for_status()
    teacher.homework.owner("DELETE").raise_for_status()
    teacher.shelf.ask("DELETE", f"/sets/{teacher.homework.set}").raise_for_status()
    restores(backup)
    assert teacher.working() == {"shelf"}
    assert party.connect(teacher.shelf.key).names == ["Ada", "Bo"]
    assert list(teacher.homework.ids) == ["Cy"]


def test_a_removed_shelf_comes_back_with_no_key_and_can_be_given_back(party, restores):
    teacher, backup = Teacher(party), backup_now(party)
    mine = computers_shelf(party)
    shelves = party.ask("GET", "/api/computer", mine.key).json()["shelves"]
    (other,) = (each for each in shelves if each["tables"])
    path = f"/api/computer/shelves/{other['id']}"
    party.ask("DELETE", path, mine.key).raise_for_status()
    mine = restores(backup)
    assert teacher.working() == set()
    link = party.ask("POST", f"{path}/links", mine.key).json()["link"]
    assert Shelf(party, link.rpartition("=")[2]).codes == {party.code}


def test_a_room_with_the_same_code_gives_its_people_nothing(party, restores):
    teacher, backup = Teacher(party), backup_now(party)
    party.ask("DELETE", by=teacher.owner).raise_for_status()
    code, party.code = party.code, None
    stranger = party.join("Eve")
    party.site.stop()
    with party.database() as db:
        db.execute("DELETE FROM rooms WHERE code = ?", [code])
        db.execute("UPDATE rooms SET code = ? WHERE code = ?", [code, party.code])
    party.site.start()
    party.code = code
    restores(backup)
    assert not is_in(party, stranger.token)


@pytest.mark.parametrize("rekeyed", [False, True])
def test_undoing_a_restore_gives_back_the_secrets_of_what_it_took_away(party, restores, rekeyed):
    empty = backup_now(party)
    teacher, before = Teacher(party), backup_now(party)
    if rekeyed:  # so `before` is no longer as the restore takes it away
        teacher.shelf.gets("/key", "POST")
    restores(empty)
    assert not teacher.shelf.ask("GET").is_success
    restores(empty)
    restores(before)
    assert teacher.working() == ({"pupil"} if rekeyed else ALL)


def test_a_key_replaced_after_a_restore_also_ends_what_that_took_away(party, restores):
    shelf, early = Shelf(party), backup_now(party)
    homework, before = Homework(shelf), backup_now(party)
    restores(early)
    shelf.gets("/key", "POST")
    restores(before)
    assert not homework.knock("Di").is_success


def test_a_key_replaced_while_the_backup_waits_stays_replaced(party, computer):
    shelf, backup = Shelf(party), backup_now(party)
    reply = sends(computers_shelf(party), backup)
    new = Shelf(party, shelf.gets("/key", "POST")["key"])
    restarted(party, computer, reply)
    assert [each.ask("GET").is_success for each in (shelf, new)] == [False, True]


def test_a_new_computer_revives_no_key_and_gives_shelves_back(party, computer, restores):
    teacher, backup = Teacher(party), backup_now(party)
    teacher.shelf.gets("/key", "POST")
    party.site.stop()
    shutil.rmtree(computer.folder)
    party.site.start()
    mine = restores(backup)
    assert teacher.working() == set()
    shelves = party.ask("GET", "/api/computer", mine.key).json()["shelves"]
    (other,) = (each["id"] for each in shelves if each["tables"])
    link = party.ask("POST", f"/api/computer/shelves/{other}/links", mine.key).json()["link"]
    assert party.connect(link.rpartition("=")[2]).names == ["Ada", "Bo"]


def test_over_a_database_that_cannot_be_read_everything_ends(party, computer, tmp_path):
    teacher = Teacher(party)
    (backup := tmp_path / "backup").write_bytes(backup_now(party))
    party.site.stop()
    (computer.folder / FILE_NAME).write_bytes(b"Dear diary. " * 100)
    restore.restore_file(backup, computer.folder, access_after_restore)
    party.site.start()
    assert teacher.working() == set()


@pytest.mark.parametrize("name", ["format-1.sqlite3", "format-2.sqlite3.xz", "format-3.sqlite3.xz"])
def test_an_older_releases_rooms_keep_their_people_unless_deleted_since(tmp_path, name):
    def people():
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
            rooms = db.execute("SELECT code, record FROM rooms").fetchall()
        return {(code, x["token_hash"]) for code, room in rooms for x in json.loads(room)["people"]}

    content = (STORED / name).read_bytes()
    content = lzma.decompress(content) if name.endswith(".xz") else content
    (backup := tmp_path / "backup").write_bytes(content)
    shutil.copy(backup, tmp_path / FILE_NAME)
    SqliteStore(tmp_path).close()
    before = people()
    gone, _ = min(before)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db, db:
        db.execute("UPDATE rooms SET deleted = true WHERE code = ?", [gone])
    restore.restore_file(backup, tmp_path, access_after_restore)
    assert people() & before == {each for each in before if each[0] != gone}

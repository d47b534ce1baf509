from pathlib import Path

import pytest

from parlour.store.sqlite import folder_lock
from parlour.store.sqlite.store import FILE_NAME, SqliteStore
from testkit.access import uploads
from testkit.command import run
from testkit.hosting import greeting
from testkit.secrets import ALL, Teacher
from tests.cli.serve_command import foreign, newer, not_a_database, scribbled_on


def test_a_backup_of_a_running_server_restores_its_game(party, site, capsys, tmp_path):
    ada, _ = party.start()
    ada.does("roll")
    before = ada.look()["play"]["view"]
    (shelf := tmp_path / "shelf").mkdir()
    status, out, _ = run(capsys, "backup", shelf / "copy", "--data", site.folder)
    assert (status, out) == (0, f"Copied 1 room to {shelf / 'copy'}.\n")
    assert [file.name for file in shelf.iterdir()] == ["copy"]
    ada.does("end", seat=-1)

    (shelf / "copy").rename(shelf / FILE_NAME)
    site.folder = shelf
    assert party.restart()[0].look()["play"]["view"] == before


def test_a_restore_brings_back_a_seat_but_not_its_ended_token(party, site, capsys, tmp_path):
    ada, bo = party.join("Ada"), party.join("Bo")
    assert run(capsys, "backup", tmp_path / "copy", "--data", site.folder).status == 0
    ada.does("remove_seat", chair=ada.chair("Bo"))
    site.stop()
    status, out, _ = run(capsys, "restore", tmp_path / "copy", "--data", site.folder)
    assert (status, out.endswith(f"kept in {site.folder / 'replaced'}.\n")) == (0, True)
    site.start()
    assert party.connect(ada.token).names == ["Ada", "Bo"]
    assert greeting(party.dial(bo.token)) == "bad_token"


def test_a_restore_that_cannot_be_done_says_why_and_changes_nothing(capsys, tmp_path, monkeypatch):
    monkeypatch.setattr(folder_lock, "WAIT_SECONDS", 0.01)
    SqliteStore(data := tmp_path / "data").close()
    before = (data / FILE_NAME).read_bytes()
    (letter := tmp_path / "letter").write_text("Dear Gran")

    def complaint(*line):
        return run(capsys, "restore", *line, "--data", data).complaint

    assert "not a backup" in complaint(letter)
    assert "does not exist" in complaint(tmp_path / "nothing")
    assert "pg_restore" in complaint(letter, "--database", "postgresql://127.0.0.1/parlour")
    with folder_lock.folder_locked(data):
        assert "Another Parlour" in complaint(letter)
    assert {file.name for file in data.iterdir()} == {FILE_NAME, folder_lock.LOCK_FILE}
    assert (data / FILE_NAME).read_bytes() == before


def test_a_backup_replaces_nothing_and_names_what_is_wrong(capsys, tmp_path):
    SqliteStore(tmp_path).close()
    (tmp_path / "precious").write_text("mine")
    for file, data, cause in [
        ("precious", ".", "exists already"),
        ("nowhere/copy", ".", "Cannot copy"),
        ("copy", "nowhere", "--data"),
    ]:
        outcome = run(capsys, "backup", tmp_path / file, "--data", tmp_path / data)
        assert outcome.status == 1
        assert cause in outcome.complaint
    assert (tmp_path / "precious").read_text() == "mine"
    assert {file.name for file in tmp_path.iterdir()} == {"precious", FILE_NAME}


@pytest.mark.parametrize("spoil", [foreign, newer, not_a_database, scribbled_on])
def test_a_database_that_cannot_be_used_leaves_no_backup(capsys, tmp_path, spoil):
    SqliteStore(tmp_path).close()
    spoil(tmp_path / FILE_NAME)
    outcome = run(capsys, "backup", tmp_path / "copy", "--data", tmp_path)
    assert (outcome.status, FILE_NAME in outcome.complaint) == (1, True)
    assert [file.name for file in tmp_path.iterdir()] == [FILE_NAME]


def test_a_restore_says_what_is_back_and_what_is_gone(party, site, capsys, tmp_path):
    uploads(party, ada := party.join("Ada"))
    kept, party.code = party.code, None
    bo = party.join("Bo")
    assert run(capsys, "backup", tmp_path / "copy", "--data", site.folder).status == 0
    party.ask("DELETE", by=bo).raise_for_status()
    deleted, party.code = party.code, kept
    party.ask("DELETE", "/pictures?file=secret-ida.jpg", ada).raise_for_status()
    party.code = None
    party.join("Cy")
    site.stop()
    said = run(capsys, "restore", tmp_path / "copy", "--data", site.folder).out.splitlines()
    assert said[1:3] == [
        f"Back again: room {deleted}, 1 picture of room {kept}.",
        f"Gone, since the backup lacks them: room {party.code}.",
    ]
    assert "come back with no tokens" in said[3]
    assert "with all its names and pictures" in said[4]
    again = run(capsys, "restore", tmp_path / "copy", "--data", site.folder).out
    assert "Back again" not in again
    assert "Gone" not in again
    assert "no tokens" not in again

    said = run(capsys, "restore", tmp_path / "copy", "--data", tmp_path / "new").out.splitlines()
    assert said[1] == "It has 2 rooms and 4 pictures."
    assert "--keep-keys" in said[2]


def test_a_new_folder_takes_the_backups_keys_only_when_told_to(party, site, capsys, tmp_path):
    teacher, backup = Teacher(party), tmp_path / "copy"
    assert run(capsys, "backup", backup, "--data", site.folder).status == 0
    for flags, working in (([], set()), (["--keep-keys"], ALL)):
        site.stop()
        site.folder = tmp_path / "new"
        said = run(capsys, "restore", backup, "--data", site.folder, *flags).out
        site.start()
        assert (teacher.working(), "no tokens" in said) == (working, not flags)


def test_the_old_folder_can_then_say_who_gets_in(party, site, capsys, tmp_path):
    teacher, backup, old = Teacher(party), tmp_path / "copy", site.folder
    assert run(capsys, "backup", backup, "--data", old).status == 0
    ada = party.connect(teacher.owner)
    ada.does("remove_seat", chair=ada.chair("Bo"))
    site.stop()
    site.folder = tmp_path / "new"
    assert run(capsys, "restore", backup, "--data", site.folder).status == 0
    assert run(capsys, "keys", "copy", old, "--data", site.folder).status == 0
    site.start()
    assert teacher.working() == ALL - {"guest", "invitation"}


def test_a_restore_says_that_it_has_upgraded_a_backup(capsys, tmp_path):
    backup = Path(__file__).parents[1] / "stored" / "format-1.sqlite3"
    assert "older Parlour cannot open" in run(capsys, "restore", backup, "--data", tmp_path).out

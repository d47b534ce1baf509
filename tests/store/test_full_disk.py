"""Opening a store on a disk with no space names that as the cause."""

import errno
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from parlour.store.sqlite import formats
from parlour.store.sqlite.store import FILE_NAME, SqliteStore, unwritable
from parlour.store.store import StoreError

SMALL_DISK = 'mount -t tmpfs -o size=1m x "$0"'
IN_A_NAMESPACE = ("unshare", "-Urm", "sh", "-c")


def old_database(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        db.executescript(
            f"PRAGMA journal_mode = WAL; {formats.MIGRATIONS[0]}; "
            f"PRAGMA application_id = {formats.APPLICATION_ID}; PRAGMA user_version = 1"
        )
    return folder / FILE_NAME


def test_a_migration_that_runs_out_of_space_says_so_and_works_later(tmp_path, monkeypatch):
    old_database(tmp_path)
    first, second, *later = formats.MIGRATIONS
    with monkeypatch.context() as patch:
        cramped = (first, f"PRAGMA max_page_count = 1; {second}", *later)
        patch.setattr(formats, "MIGRATIONS", cramped)
        with pytest.raises(StoreError, match="is full: free some space"):
            SqliteStore(tmp_path)
    SqliteStore(tmp_path).close()


@pytest.mark.parametrize("spare", [0, 48_000])
def test_a_disk_that_is_really_full_is_named(tmp_path, spare):
    (disk := tmp_path / "disk").mkdir()
    if sys.platform != "linux" or subprocess.run([*IN_A_NAMESPACE, SMALL_DISK, disk]).returncode:
        pytest.skip("It needs Linux's user namespaces.")
    script = (
        f'{SMALL_DISK} && cp "$1" "$0" && cat /dev/zero >"$0/other" 2>/dev/null; '
        f'truncate -s -{spare} "$0/other"; '
        'exec "$2" -m parlour serve --host 127.0.0.1 --port 0 --data "$0"'
    )
    line = [*IN_A_NAMESPACE, script, disk, old_database(tmp_path), sys.executable]
    ended = subprocess.run(line, capture_output=True, text=True, timeout=60)
    assert ended.returncode == 1
    assert ended.stderr.startswith(f"The disk that holds the data folder {disk} is full")


@pytest.mark.parametrize(
    ("number", "cure"),
    [(errno.ENOSPC, "free some"), (errno.EDQUOT, "free some"), (errno.EACCES, "make it writable")],
)
def test_the_cure_fits_the_cause(tmp_path, number, cure):
    assert cure in str(unwritable(tmp_path, OSError(number, "no")))

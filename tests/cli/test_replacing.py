"""A command that cannot replace a file leaves it as it was."""

import os
import subprocess
import sys
from functools import partial

import pytest

from parlour.games.pictureka.printing import book
from testkit.command import run

resource = pytest.importorskip("resource", reason="Windows has no limit on a file's size")

SMALL = ("--density", "little")


def with_files_of_at_most(size, *arguments):
    """As on a full disk, a write fails part of the way through."""
    return subprocess.run(
        [sys.executable, "-B", "-m", "parlour", *map(str, arguments)],
        preexec_fn=partial(resource.setrlimit, resource.RLIMIT_FSIZE, (size, size)),
        capture_output=True,
        text=True,
    )


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}


@pytest.fixture
def print_to(capsys, monkeypatch):
    monkeypatch.setattr(book, "make_book", lambda order: book.Book(b"%PDF", []))
    return partial(run, capsys, "print", "--out")


def test_a_set_that_does_not_fit_leaves_the_earlier_one(tmp_path):
    (out := tmp_path / "set.pdf").write_bytes(b"earlier")
    result = with_files_of_at_most(10_000, "print", "--out", out, *SMALL)
    assert contents(tmp_path) == {"set.pdf": b"earlier"}
    assert result.returncode == 1
    assert result.stderr.startswith(f"Cannot write to {out} (File too large)")


def test_a_board_that_fits_only_in_part_leaves_all_of_the_earlier_one(capsys, tmp_path):
    board = ("board", "--seed", 1, "--out", tmp_path, *SMALL)
    assert run(capsys, *board).status == 0
    sizes = {name: len(content) for name, content in contents(tmp_path).items()}
    largest = max(sizes, key=sizes.get)
    assert largest != "tile-1a.webp", "some files must fit before one does not"
    for name in sizes:
        (tmp_path / name).write_bytes(b"earlier")
    result = with_files_of_at_most(sizes[largest] - 1, *board)
    assert contents(tmp_path) == dict.fromkeys(sizes, b"earlier")
    assert result.returncode == 1
    assert result.stderr.startswith(f"Cannot write to {tmp_path / largest} (File too large)")


def test_a_folder_in_the_way_of_one_file_stops_the_whole_board(capsys, tmp_path):
    (tmp_path / "tile-1a.webp").write_bytes(b"earlier")
    (tmp_path / "board.json").mkdir()
    assert "board.json" in run(capsys, "board", "--seed", 1, "--out", tmp_path, *SMALL).complaint
    assert contents(tmp_path) == {"tile-1a.webp": b"earlier"}


def test_a_link_is_followed_and_the_files_permissions_stay(print_to, tmp_path):
    (real := tmp_path / "real.pdf").touch(0o600)
    (link := tmp_path / "link.pdf").symlink_to(real)
    assert print_to(link).status == 0
    assert link.is_symlink()
    assert (real.read_bytes(), real.stat().st_mode & 0o777) == (b"%PDF", 0o600)


def test_a_new_file_has_the_usual_permissions_and_may_have_the_longest_name(print_to, tmp_path):
    (usual := tmp_path / "usual").touch()
    assert print_to(out := tmp_path / ("a" * 251 + ".pdf")).status == 0
    assert out.stat().st_mode == usual.stat().st_mode


def test_a_pipe_is_written_to_and_not_replaced(print_to, tmp_path):
    os.mkfifo(pipe := tmp_path / "printer")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as printer:
        assert print_to(pipe).status == 0
        assert (printer.read(), pipe.is_fifo()) == (b"%PDF", True)

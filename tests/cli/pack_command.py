"""The `pack` command, and a folder to give it."""

from functools import partial

import pytest

from testkit.command import run
from testkit.materials import ThreadRunner
from testkit.pictures import folder_of, photo

FARM = {"animals/cow.jpg": photo(1), "IMG_0042.png": photo(2, "PNG"), "torn.jpg": photo(3)[:-300]}


class Threads(ThreadRunner):
    def close(self):
        pass


@pytest.fixture
def pack(capsys, tmp_path, monkeypatch):
    monkeypatch.setenv("PARLOUR_DATA", str(tmp_path / "data"))
    monkeypatch.setattr("parlour.cli.pack_reading.WorkerPool", Threads)  # they start at once
    return partial(run, capsys, "pack")


@pytest.fixture
def farm(tmp_path):
    return folder_of(tmp_path / "farm", FARM)

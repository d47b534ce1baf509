import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from testkit.command import run

PAGE = (Path(__file__).parents[2] / "docs" / "reference/scenes.md").read_text(encoding="utf-8")
(HEIST,) = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)


@pytest.fixture
def score(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    Path("heist.toml").write_text(HEIST, encoding="utf-8")
    return lambda *arguments: run(capsys, "score", *arguments)


def test_the_examples_print_what_the_page_shows(score):
    examples = re.findall(r"```console\n\$ parlour score (.*?)\n(.*?)```", PAGE, re.DOTALL)
    assert len(examples) == 2
    for line, shown in examples:
        status, out, err = score(*line.split())
        assert (status, err) == (0, "")
        assert [row.rstrip() for row in out.rstrip().splitlines()] == shown.splitlines()


def test_a_bad_file_is_reported_and_the_rest_are_still_scored(score):
    Path("bad.toml").write_text(HEIST.replace("B3", "C1"))
    Path("rich.toml").write_text("decorations = 3")
    status, out, err = score("heist.toml", "bad.toml", "rich.toml", "--json")
    assert status == 1
    assert [json.loads(line)["total"] for line in out.splitlines()] == [12, 3]
    assert err == "bad.toml: ruby: C1 is on the table, where no figure can stand.\n"


def test_the_table_shows_decorations_and_a_theft_that_failed(score):
    Path("poor.toml").write_text("theft = true\ndecorations = 3")
    rows = [row.split() for row in score("poor.toml").out.splitlines()]
    assert rows[2:5] == [
        ["Theft", "nothing", "is", "stolen", "0"],
        ["Decorations", "3"],
        ["Total", "3"],
    ]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "cannot be read"),
        (Path.mkdir, "it is a folder"),
        (lambda path: path.write_bytes(b"\xff\xd8\xff\xe0\0\x10JFIF"), "not TOML"),
        (lambda path: path.write_bytes(b" " * 2**21), "too large"),
    ],
)
def test_what_is_no_scene_is_refused_in_a_sentence(score, make, cause):
    make(Path("photo"))
    outcome = score("photo")
    assert outcome.status == 1
    assert outcome.complaint.startswith("photo: ")
    assert cause in outcome.complaint


def test_no_file_is_wrong_usage(score):
    assert score("--json").status == 2


def test_the_users_text_stays_text(score):
    Path("[bold]heist.toml").write_text(HEIST)
    assert score("[bold]heist.toml").out.startswith("[bold]heist.toml\n")
    Path("bad.toml").write_text(HEIST.replace("left", r"[/red]:smile:\u001b[2J\n"))
    assert r"'[/red]:smile:\x1b[2J\n'" in score("bad.toml").complaint


def test_output_that_cannot_hold_a_tick_still_shows_each_wish(tmp_path):
    (scene := tmp_path / "写真.toml").write_text(HEIST)
    out = subprocess.check_output(
        [sys.executable, "-m", "parlour", "score", scene],
        env={**os.environ, "PYTHONIOENCODING": "cp1252"},
    )
    assert b"+ at the table" in out
    assert b"x face hidden" in out

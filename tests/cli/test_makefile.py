"""The make targets, in a folder whose path would trip a shell."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

MAKEFILE = Path(__file__).parents[2] / "Makefile"
TARGETS = " ".join(re.findall(r"^\.PHONY: (.*)", MAKEFILE.read_text("utf-8"), re.M)).split()
INPUTS = (
    "pyproject.toml constraints.txt web/package-lock.json web/index.html web/vite.config.ts "
    "benchmarks/load/peers/package-lock.json benchmarks/board.py "
    "src/parlour/games/pictureka/board/data/pictures.csv"
)

pytestmark = pytest.mark.skipif(not shutil.which("make"), reason="it needs make")


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "Ada's games (new)"
    for name in INPUTS.split():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()
    shutil.copy(MAKEFILE, folder)
    return folder


def make(folder, *arguments):
    line = ["make", "--no-print-directory", "ARGS=", *arguments]
    return subprocess.run(line, cwd=folder, capture_output=True, text=True, check=True).stdout


def test_make_run_installs_builds_and_serves(folder):
    (programs := folder / ".venv" / "bin").mkdir(parents=True)
    for name in ("python", "pip", "npm", "parlour"):
        (programs / name).write_text(f'#!/bin/sh\necho "ran {name} $1"\n')
        (programs / name).chmod(0o755)
    ran = re.findall("^ran (.*)", make(folder, "run", "PYTHON=true"), re.M)
    assert ran[-3:] == ["npm ci", "npm run", "parlour serve"]


@pytest.mark.parametrize("target", TARGETS)
def test_no_target_pastes_the_folders_path_into_a_command(folder, target):
    commands = make(folder, "--dry-run", target)
    assert ".venv" in commands
    assert "Ada's" not in commands

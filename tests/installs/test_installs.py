"""`make installs` runs this, and `make test` does not. PYTHONS names the interpreters."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.installs.installed import CLEAN, ROOT, install_from_git

PYTHONS = os.environ.get("PYTHONS", "python3.11 python3.13").split()
NODE = {"node", "nodejs", "npm", "npx", "corepack"}
CUT_OFF = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "-"]


def interpreter(name):
    """pyenv's shim is on PATH even for a version that is not switched on, and then fails."""
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    candidates = [shutil.which(name), *sorted(pyenv.glob(f"versions/*/bin/{Path(name).name}"))]
    for each in filter(None, candidates):
        if subprocess.run([each, "--version"], capture_output=True).returncode == 0:
            return each
    pytest.fail(f"There is no {name}. Name those you have: make installs PYTHONS='python3.12'")


def path_without_node(folder):
    """Node may share a folder with git and the shell, so every other program gets a link."""
    folder.mkdir()
    for place in filter(Path.is_dir, map(Path, os.get_exec_path())):
        for program in place.iterdir():
            if program.name not in NODE and not (folder / program.name).is_symlink():
                (folder / program.name).symlink_to(program.absolute())
    return str(folder)


@pytest.mark.parametrize("node", [True, False], ids=["with-node", "without-node"])
@pytest.mark.parametrize("python", PYTHONS)
def test_an_installed_copy_plays_both_games_with_no_network(tmp_path, python, node):
    path = CLEAN["PATH"] if node else path_without_node(tmp_path / "programs")
    assert bool(shutil.which("node", path=path)) == node
    environment = {**CLEAN, "PATH": path}
    parlour = install_from_git(tmp_path, interpreter(python), environment)
    shutil.rmtree(tmp_path / "source")
    play = [sys.executable, "-m", "tests.installs.offline", parlour, tmp_path]
    subprocess.run([*CUT_OFF, *play], cwd=ROOT, env=environment, check=True)

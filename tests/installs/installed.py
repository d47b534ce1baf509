"""Installing a copy, serving it and playing on it."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from testkit.process.command import parlour_serve

ROOT = Path(__file__).parents[2]
NOT_SOURCE = shutil.ignore_patterns(".git", ".venv", "node_modules", ".*_cache", ".hypothesis")
# PYTHONPATH could lend the installed copy what it lacks.
CLEAN = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def install_from_git(folder, python=sys.executable, environment=CLEAN):
    """Commits a copy of the source, so that nothing built in this checkout can help."""
    source = shutil.copytree(ROOT, folder / "source", ignore=NOT_SOURCE)
    author = ["-c", "user.name=Ada", "-c", "user.email=ada@example.org"]
    for step in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Copy"]):
        subprocess.run(["git", *step], cwd=source, check=True, capture_output=True)
    venv = folder / "venv"
    subprocess.run([python, "-m", "venv", "--without-pip", venv], env=environment, check=True)
    programs = venv / ("Scripts" if os.name == "nt" else "bin")
    pip = [sys.executable, "-m", "pip", "--python", venv]
    install = ["install", "--no-compile", "--constraint", ROOT / "constraints.txt"]
    subprocess.run([*pip, *install, f"git+{source.as_uri()}"], env=environment, check=True)
    return programs / "parlour"


@contextmanager
def served(parlour, folder, environment=CLEAN):
    """Gives the address."""
    with parlour_serve("data", program=[parlour], cwd=folder, env=environment) as (_, url):
        yield url


def has_everything(screen):
    screen.at_rest()
    assert screen.page.evaluate("[...document.images].every(image => image.naturalWidth)")
    assert screen.page.evaluate("[...document.fonts].some(font => font.status == 'loaded')")
    assert screen.faults == []


def draws_a_card(ada):
    ada.hosts("Pictureka", "Ada")
    ada.says_who_is_youngest("Ada")
    ada.press("Play against bots")
    ada.press("Roll")
    expect(ada.page.locator(".Mission_mission-card .Card_card")).to_be_visible()
    has_everything(ada)

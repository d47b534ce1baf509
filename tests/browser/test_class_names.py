"""A class that does not exist is caught, in the client and in these tests."""

import re
import subprocess
from pathlib import Path

import pytest

from parlour.server.routes.pages import CLIENT

ROOT = Path(__file__).parents[2]


def test_every_scoped_class_that_a_test_names_is_built():
    """Otherwise a check that something is not there would always pass."""
    modules = "[A-Z][A-Za-z]*[a-z]|settings|teams|options(?!_type)|box"  # that one is a Game's
    scoped = re.compile(rf"\.((?:{modules})_[a-z][a-z-]*)\b")
    sheets = "".join(each.read_text(encoding="utf-8") for each in CLIENT.glob("assets/*.css"))
    folders = ("tests/browser", "tests/other_browsers", "tests/installs", "benchmarks", "testkit")
    named = {
        name
        for folder in folders
        for file in (ROOT / folder).rglob("*.py")
        for name in scoped.findall(file.read_text(encoding="utf-8"))
    }
    assert "Board_tile" in named
    assert named - set(scoped.findall(sheets)) == set()


@pytest.mark.parametrize(
    ("file", "text", "fault"),
    [
        ("B.module.css", '@value b as B from "./A.module.css";', "has no class b"),
        ("B.module.css", ".b .A { color: red }", "no @value imports A"),
        ("B.module.css", ".b, .wide h1 { color: red }", "has no class of this module"),
        ("more/A.module.css", ".a { color: red }", "both make the class A_a"),
        ("B.css", ".b { color: red }", "B.css is global"),
        ("B.tsx", '<p class="quiet a" />', "a is not a global class"),
    ],
)
def test_the_check_of_the_styles_names_a_fault(tmp_path, file, text, fault):
    source = tmp_path / "src"
    (source / "more").mkdir(parents=True)
    (source / "A.module.css").write_text(".wide .a { color: red }")
    (source / file).write_text(text)
    command = ["node", ROOT / "web/scripts/styles/check.mjs", source]
    checked = subprocess.run(command, capture_output=True, text=True, check=False)
    assert checked.returncode == 1
    [line] = checked.stderr.splitlines()
    assert fault in line

"""`pip install .` and `uvx` ignore constraints.txt, so pyproject.toml must say what was tried."""

import tomllib
from importlib.metadata import version
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("name", ["uvicorn", "websockets"])
def test_a_library_whose_internals_are_used_can_only_be_the_version_under_test(name):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    (wanted,) = (each for each in map(Requirement, project["dependencies"]) if each.name == name)
    assert wanted.specifier == f"=={version(name)}"

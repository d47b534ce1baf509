"""Most benchmarks are too slow for CI, and the names that they import move."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_every_benchmark_can_be_imported():
    names = [f"benchmarks.{path.stem}" for path in sorted(ROOT.glob("benchmarks/*.py"))]
    script = f"import benchmarks.load.__main__, {', '.join(names)}"
    run = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr

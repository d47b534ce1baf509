"""`parlour serve` itself, with its workers and the real clock."""

import re
import subprocess
import sys
from contextlib import contextmanager

from testkit.site import LOOPBACK

PARLOUR = (sys.executable, "-m", "parlour")


def serve_command(folder, port=0, program=PARLOUR):
    return [*program, "serve", "--host", LOOPBACK, "--port", str(port), "--data", folder]


@contextmanager
def parlour_serve(folder, port=0, program=PARLOUR, **how):
    """The process, and its address with no closing slash. `how` goes to `Popen`."""
    line = serve_command(folder, port, program)
    with subprocess.Popen(line, stdout=subprocess.PIPE, errors="replace", **how) as process:
        try:
            address = re.search(r"http://[\d.]+:\d+", process.stdout.readline())
            assert address, process.stderr.read() if process.stderr else "It did not start."
            yield process, address[0]
        finally:
            process.kill()

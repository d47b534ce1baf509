"""A Party at `parlour serve`, in a process of its own."""

import subprocess
from contextlib import closing, contextmanager
from types import SimpleNamespace

from testkit.party import Party
from testkit.process.command import parlour_serve
from testkit.site import PATIENCE


@contextmanager
def serving(folder, port=0):
    with (
        parlour_serve(folder, port, stderr=subprocess.PIPE) as (process, url),
        closing(Party(SimpleNamespace(url=url))) as party,
    ):
        yield process, party, url.rpartition(":")[2]


def last_words(process):
    """Workers share the server's pipes, so this returns only once they too have gone."""
    return process.communicate(timeout=PATIENCE)[1]

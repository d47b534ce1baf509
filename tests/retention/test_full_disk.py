"""A real server on a small disk of its own, which the test fills."""

import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from shutil import disk_usage
from types import SimpleNamespace

import pytest
from PIL import Image

from parlour.packs.limits import MB
from testkit.access import uploads
from testkit.hosting import outcome
from testkit.party import Party
from testkit.pictures import saved
from testkit.process.command import PARLOUR, parlour_serve

ON_A_SMALL_DISK = ("unshare", "-Urm", "sh", "-c", 'mount -t tmpfs -o size=60m x "$0" && exec "$@"')


@pytest.fixture
def small_disk(tmp_path):
    """The server, and its folder as this process can reach it."""
    if sys.platform != "linux" or subprocess.run([*ON_A_SMALL_DISK, tmp_path, "true"]).returncode:
        pytest.skip("It needs Linux's user namespaces.")
    with parlour_serve(tmp_path, program=(*ON_A_SMALL_DISK, tmp_path, *PARLOUR)) as (process, url):
        yield SimpleNamespace(url=url), Path(f"/proc/{process.pid}/root{tmp_path}")


def fill(folder, leaving=0):
    with suppress(OSError), (folder / "something else").open("ab", buffering=0) as file:
        file.write(bytes(disk_usage(folder).free - leaving))


def stored(folder):
    return sum(file.stat().st_size for file in folder.glob("parlour.sqlite3*"))


def noise(seed):
    return saved(Image.frombytes("RGB", (480, 480), Random(seed).randbytes(480 * 480 * 3)), "JPEG")


def test_new_things_are_refused_before_the_disk_is_full_and_deleting_works_when_it_is(small_disk):
    site, folder = small_disk
    with closing(Party(site)) as party, closing(Party(site)) as other:
        ada, _ = party.join("Ada"), party.join("Bo")
        uploads(party, ada, {f"{n}.jpg": noise(n) for n in range(70)})
        eve = other.join("Eve")
        uploads(other, eve, {f"{n}.jpg": noise(n) for n in range(30)})
        assert party.http.get("/healthz").json() == {"status": "ready"}

        fill(folder, leaving=4 * MB)
        assert party.http.get("/healthz").json() == {"status": "low_on_space"}
        opened = party.http.post("/api/rooms", json={"game": "pictureka", "name": "Cy"})
        sent = party.ask("POST", "/pictures?file=a.jpg", ada, content=b"a")
        assert outcome(opened) == outcome(sent) == ada.tries("start") == "disk_full"
        ada.does("add_bot")

        for room, path, owner, freed in [(other, "/pictures", eve, 3), (party, "", ada, 7)]:
            fill(folder)
            assert outcome(party.http.get("/healthz")) == "disk_full"
            before = stored(folder)
            assert room.ask("DELETE", path, owner).is_success
            assert stored(folder) < before - freed * MB
            assert disk_usage(folder).free > freed * MB

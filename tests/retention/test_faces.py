"""A board's faces are a cache, and a replay is made once."""

import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from parlour.store.sqlite.store import FILE_NAME
from testkit.command import run
from testkit.hosting import eventually
from testkit.limits import LIFTED
from testkit.materials import ReadyMaterials
from testkit.site import PATIENCE
from testkit.stores import rows


def face_of(player):
    return f"/api/materials/{player.look()['play']['material']}/tile-5b.webp"


def counting(site, monkeypatch, gate=None):
    """The work that is set aside from now on."""
    jobs, do = [], site.workers.do_aside

    async def counted(work):
        jobs.append(work)
        return await do(lambda: (gate and gate.wait(PATIENCE), work())[1])

    monkeypatch.setattr(site.workers, "do_aside", counted)
    return jobs


def test_faces_out_of_use_leave_the_cache_and_are_painted_again_once(party, site, monkeypatch):
    site.materials, site.limits = ReadyMaterials(drawn=True), replace(LIFTED, cached_bytes=0)
    party.restart()
    ada, _ = party.start(density="light")
    face = face_of(ada)
    painted = party.ask("GET", face).content
    ada.does("end", seat=-1)
    ada.does("start")
    in_use = [(ada.look()["play"]["material"],)]
    eventually(lambda: rows(site, "SELECT DISTINCT material FROM cached_files") == in_use)
    assert (
        site.run(site.registry.services.store.materials.spare("pictureka/light", in_use[0])) is None
    )

    jobs = counting(site, monkeypatch)
    with ThreadPoolExecutor(9) as browser:
        fetched = set(browser.map(lambda _: party.ask("GET", face).content, range(9)))
    assert (fetched, len(jobs)) == ({painted}, 1)


def test_a_backup_has_no_faces_and_its_replay_still_shows_its_board(hosted, capsys, tmp_path):
    party = hosted(materials=ReadyMaterials(drawn=True))
    ada, _ = party.start(density="light")
    face = face_of(ada)
    painted = party.ask("GET", face).content
    ada.does("end", seat=-1)
    (safe := tmp_path / "safe").mkdir()
    run(capsys, "backup", safe / FILE_NAME, "--data", party.site.folder)
    assert painted[500:560] not in (safe / FILE_NAME).read_bytes()
    party.site.folder = safe
    party.restart()
    assert party.ask("GET", "/games/1").status_code == 200
    assert party.ask("GET", face).content == painted


def test_a_class_shares_one_making_of_a_replay_and_a_deal_does_not_wait(hosted, monkeypatch):
    party, gate = (
        hosted(limits=replace(LIFTED, drawings=replace(LIFTED.drawings, burst=1))),
        threading.Event(),
    )
    ada, _ = party.start()
    ada.does("end", seat=-1)
    jobs = counting(party.site, monkeypatch, gate)
    with ThreadPoolExecutor(40) as pupils:
        asked = [pupils.submit(party.ask, "GET", "/games/1") for _ in range(40)]
        eventually(lambda: jobs)
        ada.does("start")
        gate.set()
    statuses = [each.result().status_code for each in asked]
    statuses += [party.ask("GET", "/games/1").status_code for _ in range(80)]
    assert (set(statuses), len(jobs)) == ({200}, 1)

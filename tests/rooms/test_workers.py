import asyncio
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from types import SimpleNamespace

import pytest

from parlour.engine.chance import Chance
from parlour.engine.material import Material
from parlour.rooms.stock import FreshStock
from parlour.rooms.worker import WorkerDied
from parlour.rooms.workers import Workers

FOR_EVER = partial(time.sleep, 3600)


def with_workers(scene):
    async def run():
        with closing(Workers()) as workers:
            return await asyncio.wait_for(scene(workers), 60)

    return asyncio.run(run())


def test_a_worker_that_is_killed_is_replaced():
    async def scene(workers):
        first = await workers.submit(os.getpid, urgent=True).result
        assert first != os.getpid()
        assert await workers.submit(os.getpid, urgent=True).result == first
        os.kill(first, signal.SIGTERM)
        assert await workers.submit(os.getpid, urgent=True).result != first

    with_workers(scene)


def test_work_that_fails_or_kills_its_worker_fails_alone():
    async def scene(workers):
        with pytest.raises(ZeroDivisionError):
            await workers.submit(partial(divmod, 1, 0), urgent=True).result
        bystander = workers.submit(FOR_EVER, urgent=False)
        with pytest.raises(WorkerDied):
            await workers.submit(partial(os._exit, 1), urgent=True).result
        assert await workers.submit(partial(abs, -1), urgent=True).result == 1
        assert not bystander.result.done()

    with_workers(scene)


def test_what_a_person_waits_for_goes_ahead_of_background_work(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)

    async def scene(workers):
        workers.submit(FOR_EVER, urgent=False)
        passed_over, hurried = (workers.submit(os.getpid, urgent=False) for _ in range(2))
        workers.hurry(hurried)
        await hurried.result
        assert not passed_over.result.done()

    with_workers(scene)


def test_closing_stops_a_worker_in_mid_job():
    async def scene(workers):
        busy = await workers.submit(os.getpid, urgent=True).result
        workers.submit(FOR_EVER, urgent=True)
        assert await workers.submit(os.getpid, urgent=True).result != busy
        return busy

    busy = with_workers(scene)
    assert busy not in {child.pid for child in multiprocessing.active_children()}


def test_a_worker_in_mid_job_exits_when_its_parent_is_killed():
    job = "print('working', flush=True); import time; time.sleep(120)"
    script = (
        "from functools import partial; from parlour.rooms.worker import Worker; "
        f"Worker().do(partial(exec, {job!r}))"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        assert parent.stdout.readline().strip() == b"working"
        parent.kill()
        # The worker shares this pipe, which therefore ends only when the worker does.
        assert parent.communicate(timeout=60)[0] == b""


def test_the_stock_hands_each_material_out_once_and_keeps_another_ready():
    async def scene():
        made = []

        def submit(work, *, urgent):
            made.append(work())
            return SimpleNamespace(result=asyncio.sleep(0, made[-1]) if len(made) < 3 else None)

        game = SimpleNamespace(
            id="game", prepare=lambda recipe, seed, drawn: Material(seed, b"", {})
        )
        stock = FreshStock(SimpleNamespace(submit=submit, hurry=id), Chance(1))
        stock.expect(game, "plain")
        stock.expect(game, "plain")
        assert len(made) == 1
        assert [await stock.take(game, "plain") for _ in range(2)] == made[:2]
        assert len({material.hash for material in made}) == 3

    asyncio.run(scene())


def test_reusable_material_is_made_once():
    async def scene():
        made = []

        def submit(work, *, urgent):
            made.append(work())
            return SimpleNamespace(result=asyncio.ensure_future(asyncio.sleep(0, made[-1])))

        game = SimpleNamespace(id="game", prepare=lambda *asked: Material("kit", b"", {}, True))
        stock = FreshStock(SimpleNamespace(submit=submit, hurry=id), Chance(1))
        for _ in range(3):
            stock.expect(game, "kit")
            assert [await stock.take(game, "kit")] == made

    asyncio.run(scene())

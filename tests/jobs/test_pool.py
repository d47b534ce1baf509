import asyncio
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from functools import partial

import pytest

from parlour.jobs.pool import WorkerPool
from parlour.jobs.worker import WorkerDied

FOR_EVER = partial(time.sleep, 3600)


def with_workers(scene):
    async def run():
        with closing(WorkerPool()) as workers:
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


def test_work_aside_leaves_a_worker_for_a_deal_and_goes_before_work_done_ahead(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)

    async def scene(workers):
        workers.submit(os.getpid, urgent=False)
        materials = workers.submit(FOR_EVER, urgent=False)
        await workers.do_aside(os.getpid)
        replays = [asyncio.create_task(workers.do_aside(FOR_EVER)) for _ in range(3)]
        await asyncio.sleep(0)
        assert await workers.do(partial(abs, -1)) == 1
        assert not any(each.done() for each in (materials.result, *replays))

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
        "from functools import partial; from parlour.jobs.worker import Worker; "
        f"Worker().do(partial(exec, {job!r}))"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        assert parent.stdout.readline().strip() == b"working"
        parent.kill()
        # The worker shares this pipe, which therefore ends only when the worker does.
        assert parent.communicate(timeout=60)[0] == b""

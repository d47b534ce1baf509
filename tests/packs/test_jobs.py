import asyncio
import re
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from parlour.jobs.pool import WorkerPool
from parlour.packs import limits, worker_jobs
from parlour.packs.notes import Unusable
from parlour.packs.pack_reader import opened


def test_a_file_that_takes_too_long_costs_a_worker_and_nothing_else():
    async def stall_and_go_on():
        with closing(WorkerPool()) as workers:
            hurry = f"import {worker_jobs.__name__} as jobs, time; jobs.LONGEST_DECODE = 0.05; "
            stall = hurry + "jobs.in_time(lambda: time.sleep(60))"
            with pytest.raises(Unusable, match="too much time or memory"):
                await opened(workers, partial(exec, stall, {}))
            return await opened(workers, partial(abs, -1))

    assert asyncio.run(stall_and_go_on()) == 1


def test_the_manual_states_every_limit():
    page = (Path(__file__).parents[2] / "docs" / "reference/packs.md").read_text(encoding="utf-8")
    for name, limit in vars(limits).items():
        if name.startswith(("MOST", "LARGEST", "LONGEST")):
            stated = limit // limits.MB if limit >= limits.MB else limit
            assert re.search(rf"[|,] {stated:,} ", page), name

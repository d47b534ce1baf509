import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from parlour.store import batches
from parlour.store.batches import Batches
from tests.store.changes import move


@pytest.fixture
def written():
    """The rooms in each write."""
    return []


@pytest.fixture
def queue(written):
    with ThreadPoolExecutor(1) as thread:
        yield Batches(thread, lambda changes: written.append([c.room for c in changes]), largest=3)


def test_a_room_by_itself_never_waits_for_other_rooms(queue, written, monkeypatch):
    async def play():
        await queue.add(move("BBBB", 1))
        monkeypatch.setattr(batches, "GATHERING_SECONDS", 3600)
        await asyncio.wait_for(queue.add(move("BBBB", 2)), 60)

    asyncio.run(play())
    assert written == [["BBBB"], ["BBBB"]]


def test_rooms_that_move_soon_after_another_share_a_write(queue, written, monkeypatch):
    async def play():
        await queue.add(move("BBBB", 1))
        monkeypatch.setattr(batches, "GATHERING_SECONDS", 1)
        first = queue.add(move("CCCC", 1))
        for _ in range(10):
            await asyncio.sleep(0)
        await asyncio.gather(first, queue.add(move("DDDD", 1)))

    asyncio.run(play())
    assert written == [["BBBB"], ["CCCC", "DDDD"]]


def test_a_full_batch_does_not_wait(queue, written, monkeypatch):
    async def play():
        await queue.add(move("BBBB", 1))
        monkeypatch.setattr(batches, "GATHERING_SECONDS", 3600)
        stored = [queue.add(move(code, 1)) for code in ("CCCC", "DDDD", "FFFF")]
        await asyncio.wait_for(asyncio.gather(*stored), 60)

    asyncio.run(play())
    assert written == [["BBBB"], ["CCCC", "DDDD", "FFFF"]]

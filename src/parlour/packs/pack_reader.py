"""Has workers open a pack's files, so that no file from outside is parsed in this process."""

import asyncio
from collections import deque
from collections.abc import AsyncGenerator, Callable, Iterable
from functools import partial
from typing import TypeVar

from parlour.engine.pack import OwnPicture
from parlour.jobs.pool import JobRunner
from parlour.jobs.worker import WorkerDied
from parlour.packs.files import File
from parlour.packs.labels import Label
from parlour.packs.notes import Note, Unusable
from parlour.packs.worker_jobs import image_of, in_time

T = TypeVar("T")


async def opened(workers: JobRunner, work: Callable[[], T]) -> T:
    """Raises Unusable."""
    try:
        result = await workers.do(partial(in_time, work))
    except WorkerDied as error:
        raise Unusable("time_or_memory") from error
    if isinstance(result, Unusable):
        raise result
    return result


async def read_picture(workers: JobRunner, file: File, label: Label) -> OwnPicture | Note:
    try:
        image = await opened(workers, partial(image_of, file))
    except Unusable as error:
        return Note("left_out", file.name, error.cause)
    return OwnPicture(label.file, label.name, label.categories, image)


async def read_pictures(
    workers: JobRunner, pictures: Iterable[tuple[File, Label]], at_once: int
) -> AsyncGenerator[OwnPicture | Note]:
    """In order, and with only a few in memory however many there are."""
    begun: deque[asyncio.Task[OwnPicture | Note]] = deque()
    try:
        for file, label in pictures:
            begun.append(asyncio.create_task(read_picture(workers, file, label)))
            if len(begun) == at_once:
                yield await begun.popleft()
        while begun:
            yield await begun.popleft()
    finally:
        for task in begun:
            task.cancel()

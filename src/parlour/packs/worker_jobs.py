"""All that opens a file from outside. It is for worker processes, which may die of it."""

import faulthandler
import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from parlour.packs.files import File
from parlour.packs.limits import LONGEST_DECODE
from parlour.packs.notes import Unusable

T = TypeVar("T")


def in_time(work: Callable[[], T]) -> T | Unusable:
    """Ends this process if the work goes on too long, which needs no help from a stuck decoder.

    Unusable is returned, because a worker that raises is replaced.
    """
    with Path(os.devnull).open("w", encoding="utf-8") as nowhere:
        faulthandler.dump_traceback_later(LONGEST_DECODE, exit=True, file=nowhere)
        try:
            return work()
        except Unusable as error:
            return Unusable.of(error.cause)
        finally:
            faulthandler.cancel_dump_traceback_later()


def image_of(file: File) -> bytes:
    # Only workers load the decoders.
    from parlour.packs.images.decoding import pixels_of
    from parlour.packs.images.sticker import finished

    return finished(pixels_of(file))

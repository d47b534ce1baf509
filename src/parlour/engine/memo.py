"""Working something out once for an immutable value, however often it is asked for."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

V = TypeVar("V")
T = TypeVar("T")


def memoised(work: Callable[[V], T]) -> Callable[[V], T]:
    """Keeps the answer on the value itself, which for a struct takes `dict=True`.

    So the answer goes when the value does, and no room can crowd out another's. Under `@property`
    this is `cached_property` without the lock that Python 3.11 takes.
    """
    name = f"{work.__module__}.{work.__qualname__}"

    @wraps(work)
    def recall(value: V) -> T:
        known = value.__dict__
        if name not in known:
            known[name] = work(value)
        answer: T = known[name]
        return answer

    return recall

"""What rooms need besides of a database that several servers share, across a network."""

from abc import abstractmethod

from parlour.store.store import Store, StoreError


class Unavailable(StoreError):
    """The database does not answer. Whatever was asked of it has not happened."""

    def __init__(self) -> None:
        super().__init__("The server cannot reach its database: try again in a moment.")


class InDoubt(StoreError):
    """The database fell silent during a commit, so the write may have happened or not."""

    def __init__(self) -> None:
        super().__init__("The server lost its database, and cannot tell if that was saved.")


class SharedStore(Store):
    @abstractmethod
    async def take_over(self, code: str) -> float | None:
        """Counts as a change, so that no older copy of the room, nor a write in doubt, adds to it.

        Returns the seconds since its last real change, if its game was being played then.
        """

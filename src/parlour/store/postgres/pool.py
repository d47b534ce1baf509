"""Connections to PostgreSQL, which give up promptly and say whether a write may have happened.

They are used from threads, because psycopg's asyncio does not run on Windows' event loop.
"""

import logging
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen
from psycopg.rows import TupleRow

from parlour.store.cluster import InDoubt, Unavailable
from parlour.store.postgres.url import cause_of
from parlour.store.store import StoreError

T = TypeVar("T")

log = logging.getLogger(__name__)

SILENCE_SECONDS = 3  # after which the database counts as unavailable
REST_SECONDS = 1  # after so long a wait, so that what queued behind it is refused at once
SETTINGS = """
    SELECT set_config('synchronous_commit', 'on', false)
        WHERE current_setting('synchronous_commit') != 'remote_apply';
    SET default_transaction_isolation = 'read committed';
    SET lock_timeout = '2s';
    SET idle_in_transaction_session_timeout = '5s';  -- frees the rooms of a node that has frozen
"""


class Connection(psycopg.Connection[TupleRow]):
    """A server that hangs still acknowledges packets, so none of libpq's timeouts would notice."""

    max_silence: float = SILENCE_SECONDS

    def wait(self, gen: PQGen[T], *arguments: Any, **named: Any) -> T:
        return super().wait(self._unless_silent(gen), *arguments, **named)

    def _unless_silent(self, exchange: PQGen[T]) -> PQGen[T]:
        """psycopg wakes this ten times a second, with whether the socket is ready."""
        try:
            awaited, heard = next(exchange), time.monotonic()
            while (ready := (yield awaited)) or time.monotonic() - heard < self.max_silence:
                awaited = exchange.send(ready)
                heard = time.monotonic() if ready else heard
        except StopIteration as end:
            outcome: T = end.value
            return outcome
        self.close()
        raise psycopg.errors.ConnectionTimeout(f"no answer for {self.max_silence} s")


class QuestionMarks:
    """A connection that takes the shared queries, which write each value as `?`."""

    def __init__(self, db: Connection) -> None:
        self._db = db

    def execute(self, statement: str, values: Sequence[Any] = ()) -> Any:
        return self._db.execute(statement.replace("?", "%s"), values, binary=True)

    def executemany(self, statement: str, rows: Iterable[Sequence[Any]]) -> Any:
        cursor = self._db.cursor()
        cursor.executemany(statement.replace("?", "%s"), rows)
        return cursor


def connect(url: str) -> Connection:
    db = Connection.connect(
        url,
        autocommit=True,
        connect_timeout=SILENCE_SECONDS,
        client_encoding="UTF8",
        fallback_application_name="parlour",
    )
    try:
        db.execute(SETTINGS)
    except BaseException:
        db.close()
        raise
    return db


class Pool:
    """It grows to one connection for each thread that uses it."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._idle: list[Connection] = []
        self._lock = threading.Lock()
        self._unavailable = False
        self._resting_until = 0.0

    def read(self, work: Callable[[Connection], T]) -> T:
        db, outcome = self._begin(work)
        self._put_back(db)
        return outcome

    def write(self, work: Callable[[Connection], T]) -> T:
        """The commit is sent apart, so that a failure at any earlier moment leaves no doubt."""
        db, _ = self._begin(lambda db: db.execute("BEGIN"))
        began = time.monotonic()
        try:
            outcome = self._do(db, work)
        except psycopg.Error as error:
            self._note_unavailable(error, began)
            raise Unavailable from error
        try:
            db.commit()
        except psycopg.Error as error:
            db.close()
            self._note_unavailable(error, began)
            raise InDoubt from error
        self._put_back(db)
        return outcome

    def _begin(self, work: Callable[[Connection], T]) -> tuple[Connection, T]:
        """Does something harmless to repeat, on the first connection that turns out to work."""
        while (began := time.monotonic()) >= self._resting_until:
            with self._lock:
                kept = self._idle.pop() if self._idle else None
            try:
                db = kept or connect(self._url)
                return db, self._do(db, work)
            except psycopg.Error as error:
                # One that was closed while it lay idle says nothing of the database now.
                if not kept or time.monotonic() - began > REST_SECONDS:
                    self._note_unavailable(error, began)
                    break
        raise Unavailable

    def _do(self, db: Connection, work: Callable[[Connection], T]) -> T:
        """psycopg's errors get through only if the connection is lost."""
        try:
            return work(db)
        except Exception as error:
            if db.closed:
                raise
            self._undo(db)
            if isinstance(error, psycopg.Error):
                raise StoreError(f"The database refused that: {cause_of(error)}.") from error
            raise

    def _undo(self, db: Connection) -> None:
        try:
            db.rollback()
        except psycopg.Error:
            db.close()
        else:
            self._put_back(db)

    def _put_back(self, db: Connection) -> None:
        with self._lock:
            self._idle.append(db)
            if self._unavailable:
                self._unavailable = False
                log.info("The database is back")

    def _note_unavailable(self, error: Exception, began: float) -> None:
        if (now := time.monotonic()) - began > REST_SECONDS:
            self._resting_until = now + REST_SECONDS
        self.close()
        with self._lock:
            if not self._unavailable:
                self._unavailable = True
                log.error("The database is away: %s", cause_of(error))

    def close(self) -> None:
        with self._lock:
            while self._idle:
                self._idle.pop().close()

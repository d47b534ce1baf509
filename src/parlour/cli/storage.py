"""Where games are kept: in a data folder, or in a PostgreSQL database."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

import platformdirs
import typer

from parlour.cli.failure import Failure, WrongUsage
from parlour.store.postgres.url import BadUrl, described
from parlour.store.sqlite.store import FILE_NAME, SqliteStore
from parlour.store.store import Store, StoreError

DataOption = Annotated[
    Path | None,
    typer.Option(envvar="PARLOUR_DATA", help="Where games are kept; by default, your data folder."),
]
DatabaseOption = Annotated[
    str | None,
    typer.Option(
        envvar="PARLOUR_DATABASE",
        metavar="URL",
        help="A postgresql:// database to keep games in, which several servers may share.",
    ),
]


@dataclass(frozen=True)
class Storage:
    data: Path | None
    database: str | None = field(repr=False)  # it may hold a password

    def __str__(self) -> str:
        return described(self.database) if self.database else str(self.folder)

    @property
    def folder(self) -> Path:
        return self.data or platformdirs.user_data_path("parlour", appauthor=False)

    @property
    def exists(self) -> bool:
        return bool(self.database) or (self.folder / FILE_NAME).exists()

    @contextmanager
    def opened(self, *, serving: bool = False) -> Iterator[Store]:
        with failing_plainly(), closing(self._store(serving)) as store:
            yield store

    def _store(self, serving: bool) -> Store:
        if not self.database:
            return SqliteStore(self.folder, reserve=serving, upgrade=serving)
        try:
            from parlour.store.postgres.store import PostgresStore
        except ImportError as error:
            raise Failure(
                "--database needs the postgres extra, which is not installed: "
                'run `pip install ".[postgres]"` in Parlour\'s folder.'
            ) from error
        return PostgresStore(self.database, upgrade=serving)


@contextmanager
def failing_plainly() -> Iterator[None]:
    try:
        yield
    except BadUrl as error:
        raise WrongUsage(str(error)) from error
    except StoreError as error:
        raise Failure(str(error)) from error

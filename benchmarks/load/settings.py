"""What the command line chose."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory


@dataclass(frozen=True)
class Settings:
    data: Path
    servers: Sequence[str]
    rooms: int | None = None
    """In place of each part's own number."""
    seconds: float | None = None
    """In place of each timed interval's own length."""
    watch: str | None = None

    @contextmanager
    def folder(self) -> Iterator[Path]:
        """An empty data folder, for as long as it is needed."""
        self.data.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=self.data) as name:
            yield Path(name).resolve()

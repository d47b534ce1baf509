"""Reads a whole pack for a command, into a file that vanishes however the command ends."""

import asyncio
from collections.abc import Iterator
from contextlib import aclosing, closing, contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile, gettempdir
from typing import IO

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from parlour.cli.failure import Failure
from parlour.engine.messages import text_of
from parlour.engine.pack import OwnPicture, Word, digest_of, needs_a_name
from parlour.jobs.pool import WorkerPool
from parlour.packs.code_pages import code_pages
from parlour.packs.labels import Label
from parlour.packs.notes import Note, Unusable, because, quoted
from parlour.packs.pack_reader import opened, read_pictures
from parlour.packs.survey import Survey, survey
from parlour.rooms.shelves.importing import exported_sets

AT_ONCE = 2  # one large picture can take hundreds of megabytes while it is open
MOST_QUOTED = 20  # causes of a failure


@dataclass
class Reading:
    spool: IO[bytes]
    notes: list[Note] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    words: list[Word] = field(default_factory=list)
    """Those of an export's sets."""
    language: str = ""
    _lengths: list[int] = field(default_factory=list)
    _first_with: dict[str, str] = field(default_factory=dict)

    def keep(self, picture: OwnPicture) -> None:
        self.labels.append(Label(picture.file, picture.name, picture.categories))
        self._lengths.append(self.spool.write(picture.image))
        twin = self._first_with.setdefault(digest_of(picture.image), picture.file)
        if twin != picture.file:
            self.notes.append(Note("remark", picture.file, because("twin", twin=quoted(twin))))

    def pictures(self) -> Iterator[OwnPicture]:
        self.spool.seek(0)
        for label, length in zip(self.labels, self._lengths, strict=True):
            yield OwnPicture(label.file, label.name, label.categories, self.spool.read(length))

    @property
    def size(self) -> str:
        words = f" and {len(self.words):,} {'word' if len(self.words) == 1 else 'words'}"
        return counted(len(self.labels)) + (words if self.words else "")

    @property
    def remarks(self) -> list[str]:
        remarks = [str(note) for note in self.notes]
        if nameless := [label.file for label in self.labels if needs_a_name(label.name)]:
            example = text_of("notes", quoted(nameless[0]))
            remarks.append(
                f"Only a camera has named {counted(len(nameless))}, such as {example}: "
                "rename the files, or name them in pictures.csv."
            )
        return remarks


def counted(pictures: int) -> str:
    return f"{pictures:,} {'picture' if pictures == 1 else 'pictures'}"


@contextmanager
def read_pack(source: Path, language: str) -> Iterator[Reading]:
    """Fails if the table has a fault, or no picture can be used."""
    if not source.exists():
        raise Failure(f"There is no folder or zip at {source}.")
    if not source.is_dir() and source.suffix.lower() != ".zip":
        raise Failure(f"{source} is not a folder or a zip: name the one that holds the pictures.")
    try:
        with TemporaryFile() as spool:
            reading = Reading(spool, language=language)
            asyncio.run(_read(source, reading))
            if not (reading.labels or reading.words):
                causes = _first_of([str(note) for note in reading.notes])
                raise Failure("\n".join([*causes, f"{source} has no picture that can be used."]))
            yield reading
    except Unusable as error:
        raise Failure(f"{source} is no pack: {error}.") from error
    except OSError as error:
        raise Failure(f"Cannot write to {gettempdir()} ({error.strerror}).") from error


def _first_of(causes: list[str]) -> list[str]:
    more = len(causes) - MOST_QUOTED
    return [*causes[:MOST_QUOTED], f"And {more:,} more."] if more > 1 else causes


async def _read(source: Path, reading: Reading) -> None:
    with closing(WorkerPool()) as workers:
        found = await opened(workers, partial(survey, source, pages=code_pages(reading.language)))
        if faults := [str(note) for note in found.notes if note.kind == "fault"]:
            raise Failure("\n".join(_first_of(faults)))
        reading.notes += found.notes
        await _read_pictures(workers, found, reading)
        sets = await opened(workers, partial(exported_sets, source)) or []
        reading.words = [word for each in sets for word in each.words]
        languages = {each.language for each in sets}
        if not reading.language and len(languages) == 1:
            reading.language = languages.pop()


async def _read_pictures(workers: WorkerPool, found: Survey, reading: Reading) -> None:
    terminal = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=terminal, transient=True, disable=not terminal.is_terminal
    ) as bar:
        task = bar.add_task("Reading pictures", total=len(found.pictures))
        async with aclosing(read_pictures(workers, found.pictures, AT_ONCE)) as outcomes:
            async for outcome in outcomes:
                if isinstance(outcome, Note):
                    reading.notes.append(outcome)
                else:
                    reading.keep(outcome)
                bar.advance(task)

"""The files in a folder or a zip. A zip is never unpacked, so it can write nothing."""

import os
import re
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from msgspec import Struct
from msgspec.structs import replace

from parlour.engine.messages import Message
from parlour.jobs.unnamed import UnnamedFile
from parlour.packs.code_pages import WESTERN, CodePages
from parlour.packs.labels import tidied
from parlour.packs.limits import MB, MOST_FILES
from parlour.packs.notes import Unusable, because
from parlour.packs.zip_names import KEEPS_BYTES, names_of

PICTURES = (
    *(".png", ".jpg", ".jpeg", ".jpe", ".jfif", ".webp", ".gif", ".avif", ".bmp", ".tif", ".tiff"),
    *(".svg", ".heic", ".heif", ".hif"),
)
# What systems and editors leave beside people's files.
LITTER_FOLDER = re.compile(r"\..*|__macosx|@eadir", re.I)
LITTER_FILE = re.compile(r"(\.|~\$).*|thumbs\.db|desktop\.ini|icon|.*\.aae|", re.I)
ENCRYPTED = 0x1  # a zip entry's flag


class File(Struct, frozen=True):
    name: str
    """Its path within the pack, with forward slashes."""
    source: Path | UnnamedFile
    member: int | None = None
    """Its place in the zip at `source`, where two may have one name."""

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()

    @property
    def leads_outside(self) -> bool:
        return bool(re.match("([A-Za-z]:)?/", self.name)) or ".." in self.name.split("/")

    def read(self, most: int) -> bytes:
        with _causes(), self.source.open("rb") as file:
            if self.member is None:
                content = file.read(most + 1)
            else:
                with (
                    ZipFile(file) as archive,
                    archive.open(_usual(archive.infolist()[self.member])) as member,
                ):
                    content = member.read(most + 1)
        if len(content) > most:
            raise Unusable("large", most=most // MB)
        if not content:
            raise Unusable("empty")
        return content


def read_many(members: Sequence[File], most: int) -> list[bytes | None]:
    """Of one zip, which is slow to open if it has many. None for any that is larger."""
    with _causes(), members[0].source.open("rb") as file, ZipFile(file) as archive:
        entries, contents = archive.infolist(), []
        for member in members:
            with archive.open(_usual(entries[member.member or 0])) as opened:
                contents.append(opened.read(most + 1))
    return [content if len(content) <= most else None for content in contents]


def files_in(
    source: Path | UnnamedFile, most: int = MOST_FILES, pages: CodePages = WESTERN
) -> tuple[list[File], Message | None]:
    """In order of name, and what to say if those names are ambiguous."""
    with _causes():
        folder = source if isinstance(source, Path) and source.is_dir() else None
        files, doubt = (_in_folder(folder), None) if folder else _in_zip(source, pages)
        found = list(islice(files, most + 1))
    if len(found) > most:
        raise Unusable("many_files", most=most)
    kept = [file for file in found if file.leads_outside or not _is_litter(file.name)]
    kept.sort(key=lambda file: file.name)
    return (kept if folder else _unwrapped(kept)), doubt


def comment_of(source: Path | UnnamedFile) -> bytes:
    if isinstance(source, Path) and source.is_dir():
        return b""
    with _causes(), source.open("rb") as file, ZipFile(file) as archive:
        return archive.comment


def _is_litter(name: str) -> bool:
    *folders, file = name.split("/")
    return bool(LITTER_FILE.fullmatch(file)) or any(map(LITTER_FOLDER.fullmatch, folders))


def plain_path(name: str) -> str:
    parts = map(tidied, name.encode(errors="replace").decode().replace("\\", "/").split("/"))
    return re.sub("/+", "/", "/".join(part for part in parts if part != "."))


def _in_folder(source: Path) -> Iterator[File]:
    def give_up(error: OSError) -> None:
        raise error

    for folder, folders, names in os.walk(source, onerror=give_up):
        folders[:] = [name for name in folders if not LITTER_FOLDER.fullmatch(name)]
        for path in (Path(folder, name) for name in names):
            if not path.is_fifo():  # reading one would wait for good
                yield File(plain_path(path.relative_to(source).as_posix()), path)


def _in_zip(source: Path | UnnamedFile, pages: CodePages) -> tuple[Iterator[File], Message | None]:
    with source.open("rb") as file, ZipFile(file, metadata_encoding=KEEPS_BYTES) as archive:
        names, doubt = names_of(archive.infolist(), pages.zip_names)
    files = (
        File(plain_path(name), source, place)
        for place, name in enumerate(names)
        if not name.endswith(("/", "\\"))
    )
    return files, doubt


def _unwrapped(files: list[File]) -> list[File]:
    """Zipping a folder puts its name before every file's."""
    tops = {file.name.partition("/")[:2] for file in files if not file.leads_outside}
    if len(tops) != 1 or not (top := tops.pop())[1]:
        return files
    return [replace(file, name=file.name.removeprefix("".join(top))) for file in files]


def _usual(entry: ZipInfo) -> ZipInfo:
    if entry.flag_bits & ENCRYPTED:
        raise Unusable("password")
    # Python unpacks the other kinds without regard to how much was asked for.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise Unusable("unusual_zip")
    return entry


@contextmanager
def _causes() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Unusable("unreadable", cause=error.strerror or str(error)) from error
    except (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        raise Unusable("bad_zip", cause=str(error) or because("cut_short")) from error

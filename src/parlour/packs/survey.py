"""What a pack holds, as far as can be told without opening a picture."""

from collections.abc import Collection, Sequence
from pathlib import Path, PurePosixPath

from msgspec import Struct
from msgspec.structs import replace

from parlour.engine.messages import Message
from parlour.jobs.unnamed import UnnamedFile
from parlour.packs.code_pages import WESTERN, CodePages
from parlour.packs.files import PICTURES, File, files_in
from parlour.packs.labels import Label, label_from_path, spelled_alike, unused
from parlour.packs.limits import LONGEST_PATH, MOST_PICTURES
from parlour.packs.notes import Note, Unusable, because
from parlour.packs.tables.matching import labelled_by
from parlour.packs.tables.table import TABLES, read_table

MOST_TABLES = 4


class Survey(Struct, frozen=True):
    pictures: tuple[tuple[File, Label], ...]
    notes: tuple[Note, ...]


def survey(
    source: Path | UnnamedFile,
    taken: Collection[str] = (),
    called: str = "",
    pages: CodePages = WESTERN,
) -> Survey:
    """Of a folder or a zip. A picture whose path is `taken` is numbered in its label."""
    called = source.name if isinstance(source, Path) else called
    pictures: dict[str, File] = {}
    files, doubt = files_in(source, pages=pages)
    tables, notes = [], [Note("remark", called, doubt)] if doubt else []
    for file in _from_the_tables_folder(files):
        if cause := objection_to(file):
            notes.append(Note("left_out", file.name[:LONGEST_PATH], cause))
        elif _is_table(file):
            tables.append(file)
        elif pictures.setdefault(file.name, file) != file:
            notes.append(Note("left_out", file.name, because("same_name")))
    if len(pictures) > MOST_PICTURES:
        raise Unusable("many_for_pack", count=len(pictures), most=MOST_PICTURES)
    paths = _unused_paths(pictures, taken)
    # The pack's own table knows each picture by the path that it came with.
    labels = [replace(label_from_path(path), file=name) for name, path in paths.items()]
    if tables:
        labels, more = _by_tables(tables, labels, pages)
        notes += more
    labels = [replace(label, file=paths[label.file]) for label in labels]
    return Survey(tuple(zip(pictures.values(), spelled_alike(labels), strict=True)), tuple(notes))


def _unused_paths(names: Collection[str], taken: Collection[str]) -> dict[str, str]:
    paths, used = {}, {*names, *taken}
    for name in names:
        paths[name] = unused(name, used) if name in taken else name
        used.add(paths[name])
    return paths


def objection_to(file: File) -> Message | None:
    if file.leads_outside:
        return because("path_outside")
    if len(file.name) > LONGEST_PATH:
        return because("path_long", most=LONGEST_PATH)
    if file.suffix in PICTURES or _is_table(file):
        return None
    if file.suffix in TABLES and file.suffix != ".txt":
        return because("table_name", suffix=file.suffix)
    return because("not_a_picture")


def _is_table(file: File) -> bool:
    """Google Sheets downloads "pictures - Sheet1.csv", and Notepad saves "pictures.csv.txt"."""
    named = PurePosixPath(file.name).name.lower().startswith("pictures")
    return named and file.suffix in TABLES and not file.leads_outside


def _from_the_tables_folder(files: list[File]) -> list[File]:
    """Unzipping often leaves a pack in a folder within a folder."""
    table = next(filter(_is_table, files), None)
    folder = table.name[: table.name.rfind("/") + 1] if table else ""
    if all(file.name.startswith(folder) for file in files):
        return [replace(file, name=file.name.removeprefix(folder)) for file in files]
    return files


def _by_tables(
    files: Sequence[File], labels: list[Label], pages: CodePages
) -> tuple[list[Label], list[Note]]:
    """People keep the workbook beside the CSV that they made from it."""
    if len(files) > MOST_TABLES:
        raise Unusable("many_tables", count=len(files))
    tables = [read_table(file, pages) for file in files]
    first, *others = [table for table in tables if table.rows] or tables[:1]
    result, notes = labelled_by(first, labels)
    for table in tables:
        if table in others and labelled_by(table, labels)[0] != result:
            notes.append(Note("fault", table.file, because("disagrees", table=first.file)))
        elif table != first and not table.rows:
            notes.append(Note("left_out", table.file, because("superseded", table=first.file)))
    return result, notes

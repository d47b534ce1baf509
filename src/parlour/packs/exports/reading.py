"""What an export holds. It runs in a worker, like all that opens a file from outside."""

from collections.abc import Collection, Iterator, Sequence
from io import BytesIO
from pathlib import Path

from msgspec import Struct

from parlour.engine.pack import PACK_PREFIX, TEXT_STICKER, Word
from parlour.jobs.unnamed import UnnamedFile
from parlour.packs.exports import workbook
from parlour.packs.exports.writing import MARK, NO, YES
from parlour.packs.files import File, comment_of, files_in, read_many
from parlour.packs.labels import Label, categories_in, language_tag
from parlour.packs.limits import (
    LARGEST_EXPORT_TABLE,
    LARGEST_STICKER,
    LONGEST_NAME,
    MOST_CATEGORIES,
    MOST_EXPORTED,
)
from parlour.packs.notes import Unusable, because, quoted


class ExportedSet(Struct, frozen=True):
    name: str
    language: str
    pictures: list[tuple[File, Label]]
    words: list[Word]


def read_export(source: Path | UnnamedFile, catalogue: Collection[str]) -> list[ExportedSet] | None:
    """None if it is some other zip. Any fault raises Unusable, so that none of it is taken."""
    files = {file.name: file for file in files_in(source, 2 * MOST_EXPORTED)[0]}
    table = files.get(workbook.FILE)
    if not (sheets := table and workbook.read_workbook(table.read(LARGEST_EXPORT_TABLE))):
        if comment_of(source) == MARK:  # as a plain zip, it would lose its words and its sets
            raise Unusable("bad_zip", cause=because("no_workbook", file=workbook.FILE))
        return None
    sets: dict[str, ExportedSet] = {}
    for row, (label, name, language) in _filled(sheets, workbook.SETS):
        with workbook.in_row(workbook.SETS, row):
            tag = language_tag(language)
            if tag is None:
                raise Unusable("language", text=quoted(language))
            if label in sets:
                raise Unusable("same_set", name=quoted(label))
            sets[label] = ExportedSet(_short(name or label), tag, [], [])
    firsts: dict[tuple[str, str], int] = {}
    for row, (file, name, listed, label) in _filled(sheets, workbook.PICTURES):
        with workbook.in_row(workbook.PICTURES, row):
            if (first := firsts.setdefault((label, file), row)) != row:
                raise Unusable("same_file", row=first, file=quoted(file))
            if file not in files:
                raise Unusable("no_picture", name=quoted(file))
            if len(categories := tuple(map(_short, categories_in(listed)))) > MOST_CATEGORIES:
                raise Unusable("many_categories", most=MOST_CATEGORIES)
            _set(sets, label).pictures.append((files[file], Label(file, _short(name), categories)))
    own = {label: {PACK_PREFIX + file.name for file, _ in s.pictures} for label, s in sets.items()}
    for row, (word, translation, shows, confirmed, label, suggested) in _filled(
        sheets, workbook.WORDS
    ):
        with workbook.in_row(workbook.WORDS, row):
            words, translation = _set(sets, label).words, translation and _short(translation)
            # A later release may have pictures that this one lacks.
            known = shows in own[label] or shows in catalogue
            picture = shows if known or (shows == TEXT_STICKER and translation) else None
            sure, matched = _is_yes(confirmed) and picture is not None, _is_yes(suggested)
            words.append(Word(len(words) + 1, _short(word), translation, picture, sure, matched))
    return list(sets.values())


def _filled(sheets: workbook.Sheets, title: str) -> Iterator[tuple[int, Sequence[str]]]:
    return ((number, row) for number, row in enumerate(sheets[title], start=2) if row)


def _is_yes(text: str) -> bool:
    if text.casefold() not in (YES, NO, ""):
        raise Unusable("yes_or_no", text=quoted(text))
    return text.casefold() == YES


def _set(sets: dict[str, ExportedSet], label: str) -> ExportedSet:
    if label not in sets:
        raise Unusable("no_set", name=quoted(label))
    return sets[label]


def _short(text: str) -> str:
    if not text:
        raise Unusable("no_name")
    if len(text) > LONGEST_NAME:
        raise Unusable("text_long", text=quoted(text), most=LONGEST_NAME)
    return text


def finished_stickers(files: Sequence[File]) -> list[bytes | None]:
    """Each that is just as Parlour stores a picture, so that it need not lose by being redone."""
    return [
        each if each and _is_finished(each) else None for each in read_many(files, LARGEST_STICKER)
    ]


def _is_finished(content: bytes) -> bool:
    # Only workers load the decoders.
    from PIL import Image

    from parlour.packs.images.sticker import SIDE

    try:
        with Image.open(BytesIO(content), formats=["WEBP"]) as image:
            plain = not ({"exif", "xmp", "icc_profile"} & image.info.keys())
            still = getattr(image, "n_frames", 1) == 1 and image.mode == "RGBA"
            whole = int.from_bytes(content[4:8], "little") + 8 == len(content)
            return plain and still and whole and max(image.size) <= SIDE and bool(image.getbbox())
    except (OSError, ValueError, Image.DecompressionBombError):
        return False

"""A workbook's visible sheets.

Each format has its own reader. python-calamine reads all three, but cannot tell 1 from 100%, and
gives no merged cells for .ods.
"""

import warnings
from collections.abc import Iterable
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from parlour.packs.images.memory import memory_capped
from parlour.packs.limits import LARGEST_UNPACKED_TABLE, MB, MOST_TABLE_MEMORY
from parlour.packs.notes import Unusable
from parlour.packs.tables.cells import Sheet
from parlour.packs.tables.grid import Grid

ZIPPED, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_workbook(content: bytes) -> bool:
    return content.startswith((ZIPPED, OLD_OFFICE))


def sheets_in(content: bytes) -> list[Sheet]:
    try:
        # The warnings are about styles that a library does not know.
        with warnings.catch_warnings(action="ignore"), memory_capped(MOST_TABLE_MEMORY):
            return [grid.unmerged() for grid in _grids(content)]
    except Unusable:
        raise
    except MemoryError as error:
        raise Unusable("memory") from error
    except Exception as error:  # the libraries let out whatever their parsers raise
        raise Unusable("bad_workbook") from error


def _grids(content: bytes) -> Iterable[Grid]:
    # The libraries are slow to load, and most tables are text.
    if content.startswith(OLD_OFFICE):
        from parlour.packs.tables import xls

        return xls.grids(content)
    parts = _unzipped(content)
    if "content.xml" in parts:
        from parlour.packs.tables import ods

        return ods.grids(parts["content.xml"])
    from parlour.packs.tables import xlsx

    return xlsx.grids(parts)


def _unzipped(content: bytes) -> dict[str, bytes]:
    """No further than each part's stated size, even if that is false."""
    with ZipFile(BytesIO(content)) as archive:
        entries, parts = archive.infolist(), {}
        if sum(entry.file_size for entry in entries) > LARGEST_UNPACKED_TABLE:
            raise Unusable("unpacks", most=LARGEST_UNPACKED_TABLE // MB)
        for entry in entries:
            if entry.compress_type in (ZIP_STORED, ZIP_DEFLATED):  # the others know no bounds
                with archive.open(entry) as part:
                    parts[entry.filename] = part.read(entry.file_size)
    return parts

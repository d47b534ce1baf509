"""The names in a zip, however the program that made it wrote them."""

import struct
import zlib
from collections.abc import Sequence
from zipfile import ZipInfo

from parlour.engine.messages import Message
from parlour.packs.notes import because, quoted
from parlour.packs.text import encoding_of

KEEPS_BYTES = "latin-1"
NAMED_IN_UTF8 = 0x800  # a zip entry's flag
UNICODE_PATH = 0x7075  # Info-ZIP's extra field, which Python reads only from 3.12 on
UNIX = 3  # as the system that made an entry


def names_of(entries: Sequence[ZipInfo], code_page: str) -> tuple[list[str], Message | None]:
    """Of a zip that was opened with KEEPS_BYTES, and what to say if they are ambiguous."""
    names = [_as_stated(entry) for entry in entries]
    unmarked = {n: b for n, b in enumerate(names) if isinstance(b, bytes) and not b.isascii()}
    # Windows writes them in its region's code page, and a Mac in UTF-8.
    encoding = encoding_of(b"\n".join([b"", *unmarked.values(), b""]), ["utf-8"], code_page)
    texts = [raw.decode(encoding, "replace") if isinstance(raw, bytes) else raw for raw in names]
    # A short name in a code page can be valid UTF-8 by chance.
    doubted = [n for n in unmarked if encoding != "utf-8" or entries[n].create_system != UNIX]
    return texts, because("ambiguous_names", read=quoted(texts[doubted[0]])) if doubted else None


def _as_stated(entry: ZipInfo) -> str | bytes:
    """Bytes, if the entry does not state their encoding."""
    if entry.flag_bits & NAMED_IN_UTF8:
        return entry.filename
    # Not `filename`, where Windows would turn half of a Japanese character into a slash.
    raw, extra = entry.orig_filename.encode(KEEPS_BYTES), entry.extra
    # The checksum tells whether another program has renamed the file since.
    current = struct.pack("<BL", 1, zlib.crc32(raw))
    while len(extra) >= 4:
        kind, size = struct.unpack_from("<HH", extra)
        field, extra = extra[4 : 4 + size], extra[4 + size :]
        if kind == UNICODE_PATH and field.startswith(current) and field != current:
            return field.removeprefix(current).decode()
    return raw.partition(b"\0")[0]

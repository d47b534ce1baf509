"""Each picture's shape on a small grid, kept in a file because rendering them all is slow.

After changing the pictures, write the file again:

    python -m parlour.games.pictureka.board.layout.stencils
"""

import zlib
from base64 import b64decode, b64encode
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from parlour.games.pictureka.board.catalogue.art import FAINT, checksum, render
from parlour.games.pictureka.board.catalogue.catalogue import DATA, load_catalogue

FILE = DATA / "stencils.txt"
SQUARE = 56
"""Cells across the picture's square."""
SHARP = 24
"""Levels of green, of 255, between neighbouring cells that make a line."""


class Stencil(NamedTuple):
    painted: NDArray[np.bool_]
    lines: int
    """How many cells differ sharply from the next."""


def cut(square: Image.Image) -> Stencil:
    pixels = np.asarray(square)
    contrast = np.abs(np.diff(pixels[..., 1].astype(np.int16)))
    # At this size a hairline comes out fainter than it does on a face.
    return Stencil(pixels[..., 3] >= FAINT // 3, int(np.count_nonzero(contrast > SHARP)))


def stencil_of(picture: str) -> Stencil:
    return kept_stencil(picture) or cut(render(picture, SQUARE))


def kept_stencil(picture: str) -> Stencil | None:
    """None if the picture is new, or has been redrawn since the file was written."""
    match _rows().get(picture):
        case [drawn_as, lines, cells] if drawn_as == checksum(picture):
            bits = np.unpackbits(np.frombuffer(zlib.decompress(b64decode(cells)), np.uint8))
            return Stencil(bits.view(np.bool_).reshape(SQUARE, SQUARE), int(lines))
    return None


@cache
def _rows() -> dict[str, list[str]]:
    rows = map(str.split, FILE.read_text(encoding="utf-8").splitlines())
    return {picture: fields for picture, *fields in rows}


def _row(picture: str) -> str:
    painted, lines = cut(render(picture, SQUARE))
    cells = b64encode(zlib.compress(np.packbits(painted).tobytes(), 9)).decode()
    return f"{picture} {checksum(picture)} {lines} {cells}\n"


if __name__ == "__main__":
    FILE.write_bytes("".join(map(_row, load_catalogue().pictures)).encode())

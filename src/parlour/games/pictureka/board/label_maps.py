"""A face's label map, as it is stored: a square of bytes that says which thing is at each point."""

import math
import zlib

import numpy as np
from numpy.typing import NDArray

BY_RUNS = b"R"
"""No deflated stream begins so. Without it, a map is the deflated square, row by row."""
FIELDS = 4
"""Of a run: its label, its row, its first column, and the column after its last."""
BIAS = 128
"""Keeps a small step in either direction within the low byte."""


def encode_labels(cells: NDArray[np.uint8]) -> bytes:
    """Thing by thing, each run is given by its step from the last, since edges move slowly."""
    side = len(cells)
    edges = np.ones((side, side + 1), np.bool_)
    edges[:, 1:-1] = cells[:, 1:] != cells[:, :-1]
    rows, starts = np.nonzero(edges[:, :-1])
    ends = np.nonzero(edges[:, 1:])[1] + 1
    runs = np.stack([cells[rows, starts], rows, starts, ends])
    runs = runs[:, runs[0] > 0]
    steps = np.diff(runs[:, np.argsort(runs[0], kind="stable")], prepend=0) + BIAS
    low_then_high = steps.astype("<u2").ravel().view(np.uint8).reshape(-1, 2).T
    return BY_RUNS + side.to_bytes(2) + zlib.compress(low_then_high.tobytes())


def decode_labels(stored: bytes) -> NDArray[np.uint8]:
    if not stored.startswith(BY_RUNS):
        cells = np.frombuffer(zlib.decompress(stored), np.uint8)
        return cells.reshape(math.isqrt(len(cells)), -1)
    side = int.from_bytes(stored[1:3])
    low_then_high = np.frombuffer(zlib.decompress(stored[3:]), np.uint8).reshape(2, -1)
    steps = low_then_high.T.copy().view("<i2").reshape(FIELDS, -1) - BIAS
    labels, rows, starts, ends = steps.cumsum(axis=1, dtype=np.int32)
    changes = np.zeros(side * side + 1, np.uint8)
    changes[rows * side + starts] = labels
    changes[rows * side + ends] -= labels.astype(np.uint8)
    return changes[:-1].cumsum(dtype=np.uint8).reshape(side, side)

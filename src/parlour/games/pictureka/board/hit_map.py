"""A label map in the form in which taps are judged on it."""

import math

import numpy as np

from parlour.games.pictureka.board.label_maps import decode_labels

LONGEST_RUN = 255  # cells, so that a length is one byte


class HitMap:
    """Each row as runs of one label: a seventh of the whole square, and as quick to read."""

    __slots__ = ("_labels", "_lengths", "_row_starts", "side")

    def __init__(self, stored: bytes) -> None:
        cells = decode_labels(stored).ravel()
        self.side = side = math.isqrt(len(cells))
        begins_a_run = np.ones(len(cells) + 1, np.bool_)
        np.not_equal(cells[1:], cells[:-1], out=begins_a_run[1:-1])
        begins_a_run[:-1].reshape(side, side)[:, ::LONGEST_RUN] = True
        starts = np.flatnonzero(begins_a_run)
        self._labels = cells[starts[:-1]]
        self._lengths = np.diff(starts).astype(np.uint8)
        row_starts = starts.searchsorted(np.arange(side + 1) * side)
        self._row_starts = row_starts.astype(np.min_scalar_type(len(starts))).data

    def label_at(self, column: int, row: int) -> int:
        run, lengths = self._row_starts[row], self._lengths.data
        while column >= lengths[run]:
            column -= lengths[run]
            run += 1
        return self._labels.data[run]

    def nearest(self, x: float, y: float, reach: float) -> int:
        """The label nearest to the point, or 0 if none is within reach. Lengths are in cells."""
        side, found = self.side, 0
        split = int(min(max(x, 0), side))
        rows = range(int(max(y - reach, 0)), int(min(y + reach + 1, side)))
        if not rows:
            return found
        runs = slice(self._row_starts[rows.start], self._row_starts[rows.stop])
        cells = self._labels[runs].repeat(self._lengths[runs]).tobytes()
        # A row at a time, letting `strip` skip the bare paper.
        for row, start in zip(rows, range(0, len(cells), side), strict=True):
            left = cells[start : start + split].rstrip(b"\0")
            right = cells[start + split : start + side].lstrip(b"\0")
            for column, label in ((len(left) - 1, left[-1:]), (side - len(right), right[:1])):
                if label and (distance := math.hypot(column + 0.5 - x, row + 0.5 - y)) <= reach:
                    found, reach = label[0], distance
        return found

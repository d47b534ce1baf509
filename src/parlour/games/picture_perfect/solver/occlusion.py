"""What covers what, worked out once for a kit, so that a draft's sight is a few look-ups.

A figure stands for 64 of its points, so what covers it is one word. That depends only on the two
cut-outs, their two depths, the camera's height, and how far to one side the one appears from the
other. It is a close guess at `sight_of`, which has the last word.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from parlour.games.picture_perfect.photo import camera as c
from parlour.games.picture_perfect.photo.kit import Kit, Points, Shape, shape_of
from parlour.games.picture_perfect.photo.sight import table_covers
from parlour.games.picture_perfect.pieces.cast import PALM
from parlour.games.picture_perfect.pieces.mat import NUDGE
from parlour.games.picture_perfect.pieces.spaces import SPACES
from parlour.games.picture_perfect.solver import drafts as d
from parlour.games.picture_perfect.solver.drafts import Bits, Drafts, Numbers

PROBES = 32  # on the face, and as many on the whole figure
RIM = 20  # of those on the face
MARGIN = 0.008  # of a space, by which a face is taken to be larger, to allow for rounding
FACE = np.uint64(2**PROBES - 1)
SLIVER = 3  # of a face's probes. They crowd its edge, so this many is seldom the 5% forgiven
FEWEST_SHOWING = 3  # of a figure's probes: a margin over the 5% that the shutter asks for

STEP = 1 / 48  # of a space, between the offsets that are worked out
REACH = 40  # steps to either side, beyond which two cut-outs hardly overlap
OFFSETS = 2 * REACH + 1
FINER = 4  # cells of a sheet to a step
CELL = STEP / FINER
SHEET_TOP, SHEET_HALF_WIDTH = 2.6, 1.5

_PLACES = [c.PLACES[place] for place in d.PLACES]
_SLOTS = len(d.FIGURES) + 1


def _may_cover(front: c.Place, back: c.Place) -> bool:
    if front.layer == back.layer:
        return front.x == back.x + 1
    if front.layer < back.layer or abs(front.x - back.x) > 1.2:
        return False
    # A stack barely reaches those who stand beside the table.
    return back.z > c.TABLE_BACK or front.x == back.x


PAIRS = [
    (back, front)
    for back in range(len(SPACES))
    for front in range(len(_PLACES))
    if _may_cover(_PLACES[front], _PLACES[back])
]
"""A space, and a space or spot from which it may be covered."""
BACKS, FRONTS = np.array(PAIRS).T
IS_PILE = len(SPACES) <= FRONTS


class Occlusion:
    def __init__(self, kit: Kit) -> None:
        shapes = [shape_of(kit.cut_outs[figure]) for figure in d.FIGURES]
        self._xs, self._ys = np.stack([_probes(shape) for shape in shapes], axis=1)
        figures = _sheet(kit, [*((figure,) for figure in d.FIGURES), ()], 0)
        piles = _sheet(kit, d.PILES, c.TABLE_HEIGHT)

        # Pairs with the same two depths share their blocks, and so do all that are side by side.
        depths = [(_PLACES[back].z, _PLACES[front].z) for back, front in PAIRS]
        kinds = [(c.PIVOT, c.PIVOT) if back == front else (back, front) for back, front in depths]
        sheets = {
            kind: piles if is_pile else figures
            for kind, is_pile in zip(kinds, IS_PILE, strict=True)
        }
        self._widths = np.where(IS_PILE, len(d.PILES), _SLOTS)[:, None]
        starts, size = {}, 0
        for kind, sheet in sheets.items():
            starts[kind], size = size, size + _SLOTS * OFFSETS * sheet.shape[-1]
        self._words = np.zeros((len(d.HEIGHTS), size), np.uint64)
        for words, height in zip(self._words, d.HEIGHTS, strict=True):
            for kind, sheet in sheets.items():
                block = self._block(sheet, height, *kind)
                words[starts[kind] :][: block.size] = block
        self._starts = np.array([starts[kind] for kind in kinds])[:, None] + size * (
            np.arange(len(d.CAMERAS)) // len(d.SLIDES)
        )
        self.offsets = np.stack([_offsets(*pair) for pair in PAIRS])
        """By pair, camera, the nudge behind and the nudge in front."""
        self.table = np.stack([self._table(place) for place in _PLACES[d.WHO]])
        """By space, camera, nudge and figure."""
        self._cells = self._starts[..., None, None] + self.offsets * self._widths[..., None, None]

    def _block(self, sheet: NDArray[np.uint8], height: float, back: float, front: float) -> Bits:
        """By figure, offset and cover."""
        scale = (c.DISTANCE + front) / (c.DISTANCE + back)
        rows = np.clip((height + (self._ys - height) * scale) / CELL, 0, len(sheet) - 1)
        columns = (self._xs * scale + SHEET_HALF_WIDTH) / CELL - REACH * FINER
        first, phase = np.divmod(columns.astype(np.intp), FINER)
        occlusion = sheet.shape[-1]
        strips = sliding_window_view(sheet.reshape(*sheet.shape[:2], -1), OFFSETS * occlusion, 2)
        flags = strips[rows.astype(np.intp), phase, first * occlusion]
        words = _packed(flags).reshape(-1, OFFSETS, occlusion)
        words[:, (0, -1)] = 0  # anything further off is looked up here
        return words.ravel()

    def _table(self, place: c.Place) -> Bits:
        words = np.zeros((len(d.CAMERAS), len(d.NUDGES), _SLOTS), np.uint64)
        nudges = (np.array(d.NUDGES, np.float32) * NUDGE)[:, None, None]
        for index, camera in enumerate(d.CAMERAS if place.layer < c.TABLE_LAYER else ()):
            x, y, scale = camera.project(place.x, 0, place.z)
            flags = table_covers((self._xs + nudges) * scale + x, self._ys * scale + y, camera)
            words[index, :, :-1] = np.packbits(flags, -1, "little").view("<u8")[..., 0]
        return words

    def block(self, pair: int, camera: int) -> Bits:
        """By figure, offset and cover."""
        size = _SLOTS * OFFSETS * self._widths[pair, 0]
        return self._words.ravel()[self._starts[pair, camera] :][:size].reshape(_SLOTS, OFFSETS, -1)

    def over(self, drafts: Drafts) -> tuple[Bits, Bits]:
        """For each space: what is covered, and what the decorations and the palm alone cover."""
        standing, nudges, camera = drafts[d.STANDING], drafts[d.NUDGED], drafts[d.CAMERA]
        count, fronts = len(d.NUDGES), standing[FRONTS]
        aimed = camera * count + nudges[d.WHO]
        cells = self._cells.take((aimed * count)[BACKS] + nudges[FRONTS] + _PAIR_STARTS)
        words = self._words.take(cells + standing[BACKS] * (OFFSETS * self._widths) + fronts)
        table = self.table.take(aimed * _SLOTS + drafts[d.WHO] + _SPACE_STARTS)
        screens = words * (IS_PILE[:, None] | (fronts == _PALM))
        return _by_space(words) | table, _by_space(screens)


@lru_cache(maxsize=1)
def occlusion_of(kit: Kit) -> Occlusion:
    return Occlusion(kit)


def spoilt(covered: Bits) -> NDArray[np.bool_]:
    """Whether more than a sliver of the face is covered."""
    flags: NDArray[np.bool_] = np.bitwise_count(covered & FACE) > SLIVER
    return flags


def faces_under(covered: Bits, screened: Bits) -> Numbers:
    hidden = covered & FACE == FACE
    faces: Numbers = spoilt(covered).astype(np.intp) + hidden + (screened & FACE == FACE)
    return faces


def showing(covered: Bits) -> NDArray[np.uint8]:
    """How many of a whole figure's probes."""
    count: NDArray[np.uint8] = np.bitwise_count(~covered >> np.uint64(PROBES))
    return count


_PALM = d.FIGURES.index(PALM)
_PAIR_STARTS = np.arange(len(PAIRS))[:, None] * len(d.CAMERAS) * len(d.NUDGES) ** 2
_SPACE_STARTS = np.arange(len(SPACES))[:, None] * len(d.CAMERAS) * len(d.NUDGES) * _SLOTS


def grouped(backs: Numbers) -> tuple[Numbers, Numbers]:
    """The spaces, and a column of each one's pairs. A short column repeats its last."""
    spaces, firsts, counts = np.unique(backs, return_index=True, return_counts=True)
    return spaces, firsts + np.minimum(np.arange(counts.max())[:, None], counts - 1)


_COVERED, _OF_SPACE = grouped(BACKS)


def _by_space(words: Bits) -> Bits:
    """The union of each space's pairs."""
    unions = np.zeros((len(SPACES), words.shape[1]), np.uint64)
    unions[_COVERED] = np.bitwise_or.reduce(words[_OF_SPACE])
    return unions


def _probes(shape: Shape) -> Points:
    """Round the edge of the face, where a cover first reaches and last leaves; then spread out."""
    points = shape.xs + 1j * shape.ys
    face, body = points[: shape.face_points], points[shape.face_points :]
    turns = np.exp(2j * np.pi * np.arange(RIM) / RIM)[:, None]
    rim = np.array(list(dict.fromkeys(face[(face * turns).real.argmax(1)])))
    chosen = list(rim + MARGIN * np.sign(rim - face.mean()))
    while len(chosen) < PROBES:
        chosen.append(face[abs(face[:, None] - chosen).min(1).argmax()])
    # One from each band of equal area, at places across it that a golden turn keeps apart.
    bands = np.array_split(body[np.argsort(body.imag, kind="stable")], PROBES)
    for index, band in enumerate(bands):
        chosen.append(np.sort(band)[int((0.5 + index * 0.618) % 1 * len(band))])
    return np.array([np.real(chosen), np.imag(chosen)], np.float32)


def _sheet(kit: Kit, stacks: Sequence[Sequence[str]], floor: float) -> NDArray[np.uint8]:
    """Outlines on one grid: by row, cell within a step, step and stack."""
    xs = (np.arange(round(2 * SHEET_HALF_WIDTH / CELL)) + 0.5) * CELL - SHEET_HALF_WIDTH
    ys = (np.arange(round(SHEET_TOP / CELL)) + 0.5) * CELL
    sheet = np.zeros((len(stacks), len(ys), len(xs)), np.uint8)
    for cells, names in zip(sheet, stacks, strict=True):
        foot = floor
        for name in names:
            shape = shape_of(kit.cut_outs[name])
            rows = ((ys - foot - shape.box.bottom) * shape.per_space + 1).astype(np.intp)
            columns = ((xs - shape.box.left) * shape.per_space + 1).astype(np.intp)
            cells |= shape.solid.take(rows, 0, mode="clip").take(columns, 1, mode="clip")
            foot += kit.cut_outs[name].height
    return np.ascontiguousarray(
        sheet.reshape(len(stacks), len(ys), -1, FINER).transpose(1, 3, 2, 0)
    )


def _packed(flags: NDArray[np.uint8]) -> Bits:
    """Makes words of the second axis, several times quicker than `np.packbits` does."""
    octets = flags[:, 7::8].copy()
    for bit in reversed(range(7)):
        octets += octets
        octets |= flags[:, bit::8]
    return np.ascontiguousarray(octets.transpose(0, 2, 1)).view("<u8")


def _offsets(back: int, front: int) -> Numbers:
    behind, ahead = _PLACES[back], _PLACES[front]
    scale = (c.DISTANCE + ahead.z) / (c.DISTANCE + behind.z)
    slides = np.array([camera.x for camera in d.CAMERAS])[:, None, None]
    nudges = np.array(d.NUDGES) * NUDGE
    apart = slides + (behind.x + nudges[:, None] - slides) * scale - (ahead.x + nudges)
    steps: Numbers = np.clip(np.rint(apart / STEP), -REACH, REACH).astype(np.intp)
    return steps + REACH

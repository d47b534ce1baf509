"""Pictures that swell and jostle until they fill their faces.

Each picture starts small and is blown up like a balloon. Where one of its feelers comes too close
to a neighbour or to the tile's edge, it is pushed, turned and squeezed, so pictures nestle into
each other's hollows and the gaps come out even. Many faces are worked on at once, as flat arrays.

The motion is chaotic, so it keeps to arithmetic that IEEE 754 fixes to the last bit (no sines,
exponentials or fused complex products): a seed should give one layout on every processor.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from parlour.games.pictureka.board.outline import (
    FAR,
    FEELERS,
    GRID,
    STEPS_PER_CELL,
    outline_of,
)
from parlour.games.pictureka.board.placement import Placement

Floats = NDArray[np.float32]
Indices = NDArray[np.intp]

# Lengths are in spacings: the side of the square that each picture would have on a grid.
CUSHION = 0.15
"""Outlines nearer than this push each other apart."""
LOOKOUT = 0.1
"""How far beyond the cushion a feeler is watched until the next survey."""
LONGEST_STEP = 0.02
EDGE = 0.012
"""Tile widths from the tile's edge to where its cushion is as hard as a neighbour's."""
PRESSURE = 0.06
"""How hard a picture swells, as the push of its neighbours that would balance it."""
STIFFNESS = 0.3
"""How hard a picture is drawn back to its intended share of the face."""
FIRST_SIZE = 0.35
"""Of a picture's intended size: small enough that no two start entangled."""
FASTEST_GROWTH = 0.02
"""Of a picture's size, each step."""
MOMENTUM = 0.8
SURVEYS = 24
STEPS_PER_SURVEY = 7


def jostle(faces: Sequence[Sequence[Placement]]) -> list[list[Placement]]:
    """Settle faces of equally many pictures, given rough places and their relative sizes."""
    crowd = _Crowd(faces)
    for survey in range(SURVEYS):
        crowd.survey()
        for _ in range(STEPS_PER_SURVEY):
            crowd.step(calm=survey >= SURVEYS - 2)
    return crowd.placements()


class _Crowd:
    """Every picture's pose, indexed by face and then by picture."""

    def __init__(self, faces: Sequence[Sequence[Placement]]) -> None:
        rough = [placement for face in faces for placement in face]
        outlines = [outline_of(placement.picture) for placement in rough]
        self.pictures = [placement.picture for placement in rough]
        self.per_face = len(faces[0])
        self.side = float(np.sqrt(self.per_face))
        self.distances = np.stack([outline.distances for outline in outlines]).ravel()
        self.feeler_x, self.feeler_y = np.stack([outline.feelers for outline in outlines], axis=1)
        self.radius = _floats([outline.radius for outline in outlines])
        self.x = _floats([placement.x * self.side for placement in rough])
        self.y = _floats([placement.y * self.side for placement in rough])
        self.cos = _floats([placement.cos for placement in rough])
        self.sin = _floats([placement.sin for placement in rough])
        self.intended = _floats([placement.cell * self.side for placement in rough])
        self.cell = self.intended * FIRST_SIZE
        self.speed = np.zeros((4, len(rough)), np.float32)

    def survey(self) -> None:
        """List the feelers that may touch a neighbour or an edge in the next few steps."""
        x, y, radius = (
            values.reshape(-1, self.per_face, 1)
            for values in (self.x, self.y, self.radius * self.cell)
        )
        near = (x - x.mT) ** 2 + (y - y.mT) ** 2 < (radius + radius.mT + CUSHION + LOOKOUT) ** 2
        face, one, other = np.nonzero(near & ~np.eye(self.per_face, dtype=np.bool_))
        one, other = face * self.per_face + one, face * self.per_face + other
        x, y = self._feelers()
        cells = self._cells(other[:, None], x[one], y[one])
        within = (CUSHION + LOOKOUT) * STEPS_PER_CELL / self.cell[other]
        limit = np.minimum(within, FAR).astype(np.int8)[:, None]
        pair, feeler = np.nonzero(self.distances.take(cells) < limit)
        self.feeling, self.felt = one[pair] * FEELERS + feeler, other[pair]
        inset = np.minimum(np.minimum(x, y), self.side - np.maximum(x, y))
        self.at_edge = np.flatnonzero(inset < EDGE * self.side + CUSHION + LOOKOUT)

    def step(self, *, calm: bool) -> None:
        x, y = (values.ravel() for values in self._feelers())
        touches = zip(*self._neighbour_touches(x, y), self._edge_touches(x, y), strict=True)
        who, at_x, at_y, push_x, push_y = (np.concatenate(parts) for parts in touches)
        arm_x, arm_y = at_x - self.x[who], at_y - self.y[who]

        def total(values: Floats | None) -> Floats:
            return np.bincount(who, values, len(self.x)).astype(np.float32)

        radius = self.radius * self.cell
        size = (self.cell / self.intended).reshape(-1, self.per_face)
        excess = (size / size.mean(axis=1, keepdims=True)).ravel() - 1
        swell = PRESSURE - STIFFNESS * excess
        force = np.stack(
            [
                total(push_x),
                total(push_y),
                total(arm_x * push_y - arm_y * push_x) / radius * 2,
                (total(arm_x * push_x + arm_y * push_y) / radius + swell) * 0.5,
            ]
        )
        # Sharing the force among the touches keeps a tightly held picture from overshooting.
        self.speed = self.speed * (0.3 if calm else MOMENTUM) + force / (total(None) * 0.5 + 2)
        np.clip(self.speed, -LONGEST_STEP, LONGEST_STEP, out=self.speed)
        self.x += self.speed[0]
        self.y += self.speed[1]
        turn = self.speed[2] / radius
        cos, sin = self.cos - self.sin * turn, self.sin + self.cos * turn
        length = np.sqrt(cos * cos + sin * sin)
        self.cos, self.sin = cos / length, sin / length
        self.cell *= 1 + np.clip(self.speed[3] / radius, -FASTEST_GROWTH, FASTEST_GROWTH)

    def placements(self) -> list[list[Placement]]:
        poses = self.x / self.side, self.y / self.side, self.cos, self.sin, self.cell / self.side
        placed = list(map(Placement, self.pictures, *(values.tolist() for values in poses)))
        return [placed[at : at + self.per_face] for at in range(0, len(placed), self.per_face)]

    def _feelers(self) -> tuple[Floats, Floats]:
        cos, sin = (self.cos * self.cell)[:, None], (self.sin * self.cell)[:, None]
        return (
            self.x[:, None] + cos * self.feeler_x - sin * self.feeler_y,
            self.y[:, None] + sin * self.feeler_x + cos * self.feeler_y,
        )

    def _cells(self, who: Indices, x: Floats, y: Floats) -> Indices:
        """Where points of the face fall in those pictures' tables of distances."""
        cos, sin = (self.cos / self.cell)[who], (self.sin / self.cell)[who]
        x, y = x - self.x[who], y - self.y[who]
        column = (cos * x + sin * y + GRID / 2).clip(0, GRID - 1).astype(np.int16)
        row = (cos * y - sin * x + GRID / 2).clip(0, GRID - 1).astype(np.int16)
        return who * (GRID * GRID) + (row * GRID + column)

    def _neighbour_touches(self, x: Floats, y: Floats) -> tuple["_Touches", "_Touches"]:
        """The pushes on the pictures that feel, and the opposite ones on those they feel."""
        x, y = x[self.feeling], y[self.feeling]
        cells = self._cells(self.felt, x, y)
        steps = self.distances.take(cells)
        depth = CUSHION - steps * (self.cell / STEPS_PER_CELL)[self.felt]
        touching = np.flatnonzero((depth > 0) & (steps < FAR))
        cells, felt, x, y = cells[touching], self.felt[touching], x[touching], y[touching]
        across, down = (
            self.distances.take(cells + next_cell).astype(np.float32)
            - self.distances.take(cells - next_cell)
            for next_cell in (1, GRID)
        )
        push = _harden(depth[touching]) / np.sqrt(across * across + down * down + 1)
        cos, sin = self.cos[felt] * push, self.sin[felt] * push
        push_x, push_y = cos * across - sin * down, sin * across + cos * down
        feeling = self.feeling[touching] // FEELERS
        return (feeling, x, y, push_x, push_y), (felt, x, y, -push_x, -push_y)

    def _edge_touches(self, x: Floats, y: Floats) -> "_Touches":
        x, y = x[self.at_edge], y[self.at_edge]
        inset = EDGE * self.side + CUSHION / 2
        depth_x, depth_y = (at.clip(inset, self.side - inset) - at for at in (x, y))
        touching = np.flatnonzero((depth_x != 0) | (depth_y != 0))
        push_x, push_y = (2 * _harden(depth[touching]) for depth in (depth_x, depth_y))
        return self.at_edge[touching] // FEELERS, x[touching], y[touching], push_x, push_y


_Touches = tuple[Indices, Floats, Floats, Floats, Floats]
"""Who is pushed, where (x and y), and how hard (x and y)."""


def _harden(depth: Floats) -> Floats:
    """A cushion that stiffens as it is pressed, so that a lone tip is stopped as well as a side."""
    return depth * np.abs(depth) / np.float32(CUSHION)


def _floats(values: list[float]) -> Floats:
    return np.array(values, np.float32)

"""Pictures that swell and jostle until they fill their faces.

Each picture starts small and is blown up like a balloon. Where one of its feelers comes too close
to a neighbour or to the tile's edge, it is pushed, turned and squeezed, so pictures nestle into
each other's hollows and the gaps come out even. Many faces are worked on at once, as flat arrays.

The motion is chaotic, so it keeps to arithmetic that IEEE 754 fixes to the last bit (no sines,
exponentials or fused complex products): a seed should give one layout on every processor.
"""

from collections.abc import Container, Sequence

import numpy as np
from numpy.typing import NDArray

from parlour.games.pictureka.board.layout.outline import FAR, FEELERS, GRID, STEPS_PER_CELL
from parlour.games.pictureka.board.layout.placement import Placement

Floats = NDArray[np.float32]
Indices = NDArray[np.intp]
Touches = tuple[Indices, Floats, Floats, Floats, Floats]
"""Who is pushed, where (x and y), and how hard (x and y)."""

# Lengths are in spacings: the side of the square that each picture would have on a grid.
CUSHION = 0.17
"""Outlines nearer than this push each other apart."""
LOOKOUT = 0.1
"""How far beyond the cushion a feeler is watched until the next survey."""
LONGEST_STEP = 0.02
EDGE = 0.012
"""Tile widths from the tile's edge to where its cushion is as hard as a neighbour's."""
PRESSURE = 0.06
"""How hard a picture swells, as the push of its neighbours that would balance it."""
STIFFNESS = 0.2
"""How hard a picture is drawn back to its intended share of the face."""
FIRM_STIFFNESS = 0.7
"""The same for one that must keep its size, or a third of the faces would be packed again."""
FIRST_SIZE = 0.35
"""Of a picture's intended size: small enough that no two start entangled."""
FASTEST_GROWTH = 0.02
"""Of a picture's size, each step."""
AGILITY = np.array([[2], [2], [4], [1]], np.float32)
"""How readily a picture moves across, moves down, turns and swells."""
INERTIA = 4
"""A picture's weight with no touches, in touches."""
MOMENTUM = 0.85
"""The share of its speed that a picture keeps each step, until the last steps bring it to rest."""
SURVEYS = 24
STEPS_PER_SURVEY = 7
HOLE_SURVEYS = range(8, SURVEYS, 2)
"""The surveys that also look for holes, once the pictures have grown enough to leave any."""
PROBES_PER_SPACING = 4
HOLE = 0.2
"""Paper further than this from every outline and edge is a hole."""
SUCTION = 0.03
"""How hard each probe that is in a hole draws in the nearest picture."""
HOLE_SWELL = 0.2
"""The part of that pull which goes into making the picture larger."""
LINGERING = 0.6
"""The share of a hole's pull that outlasts the next look, so that it does not just reopen."""


def jostle(faces: Sequence[Sequence[Placement]], firm: Container[str]) -> list[list[Placement]]:
    """Settle faces of equally many pictures, given rough places and their relative sizes."""
    crowd = _Crowd(faces, firm)
    for survey in range(SURVEYS):
        crowd.survey()
        if survey in HOLE_SURVEYS:
            crowd.find_holes()
        for _ in range(STEPS_PER_SURVEY):
            crowd.step(MOMENTUM if survey < SURVEYS - 1 else 0)
    return crowd.placements()


class _Crowd:
    """Every picture's pose, indexed by face and then by picture."""

    def __init__(self, faces: Sequence[Sequence[Placement]], firm: Container[str]) -> None:
        rough = [placement for face in faces for placement in face]
        outlines = self.outlines = [placement.outline for placement in rough]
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
        self.stiffness = _floats(
            [FIRM_STIFFNESS if each in firm else STIFFNESS for each in self.pictures]
        )
        self.cell = self.intended * FIRST_SIZE
        # Speeds and forces have four rows: across, down, turning and swelling.
        self.speed = np.zeros((4, len(rough)), np.float32)
        self.suction = np.zeros_like(self.speed)

    def survey(self) -> None:
        """List the feelers that may touch a neighbour or an edge in the next few steps."""
        x, y, radius = (
            values.reshape(-1, self.per_face, 1)
            for values in (self.x, self.y, self.radius * self.cell)
        )
        near = (x - x.mT) ** 2 + (y - y.mT) ** 2 < (radius + radius.mT + CUSHION + LOOKOUT) ** 2
        face, one, other = _where(near & ~np.eye(self.per_face, dtype=np.bool_))
        one, other = face * self.per_face + one, face * self.per_face + other
        x, y = self._feelers()
        cells = self._cells(other[:, None], x[one], y[one])
        within = (CUSHION + LOOKOUT) * STEPS_PER_CELL / self.cell[other]
        limit = np.minimum(within, FAR).astype(np.int8)[:, None]
        pair, feeler = _where(self.distances.take(cells) < limit)
        self.feeling, self.felt = one[pair] * FEELERS + feeler, other[pair]
        inset = np.minimum(np.minimum(x, y), self.side - np.maximum(x, y))
        self.at_edge = np.flatnonzero(inset < EDGE * self.side + CUSHION + LOOKOUT)

    def find_holes(self) -> None:
        """Pushing alone leaves arches standing round bare paper, so holes also pull."""
        count = round(self.side * PROBES_PER_SPACING)
        inset = EDGE * self.side + HOLE
        line = inset + np.arange(count, dtype=np.float32) * ((self.side - 2 * inset) / (count - 1))
        x, y, radius = (
            values.reshape(-1, 1, 1, self.per_face)
            for values in (self.x, self.y, self.radius * self.cell)
        )
        squared = (line[:, None] - x) ** 2 + (line[:, None, None] - y) ** 2
        face, row, column, picture = _where(squared < (radius + HOLE) ** 2)
        who = face * self.per_face + picture
        steps = self.distances.take(self._cells(who, line[column], line[row]))
        close = (steps < FAR) & (steps * self.cell[who] < HOLE * STEPS_PER_CELL)
        bare = np.ones(squared.shape[:3], np.bool_)
        bare[face[close], row[close], column[close]] = False
        face, row, column = np.nonzero(bare)
        who = face * self.per_face + squared[bare].argmin(axis=1)
        self.suction *= LINGERING
        self.suction[0] += SUCTION * self._total(who, line[column] - self.x[who])
        self.suction[1] += SUCTION * self._total(who, line[row] - self.y[who])
        self.suction[3] += SUCTION * HOLE_SWELL * self._total(who)

    def step(self, momentum: float) -> None:
        x, y = (values.ravel() for values in self._feelers())
        touches = [*self._neighbour_touches(x, y), self._edge_touches(x, y)]
        who, at_x, at_y, push_x, push_y = map(np.concatenate, zip(*touches, strict=True))
        arm_x, arm_y = at_x - self.x[who], at_y - self.y[who]
        radius = self.radius * self.cell
        size = (self.cell / self.intended).reshape(-1, self.per_face)
        excess = (size / size.mean(axis=1, keepdims=True)).ravel() - 1
        swell = PRESSURE - self.stiffness * excess
        twist = self._total(who, arm_x * push_y - arm_y * push_x) / radius
        squeeze = self._total(who, arm_x * push_x + arm_y * push_y) / radius
        shove = self._total(who, push_x), self._total(who, push_y)
        force = np.stack([*shove, twist, squeeze + swell]) + self.suction
        # Sharing the force among the touches keeps a tightly held picture from overshooting.
        self.speed = self.speed * momentum + force * AGILITY / (self._total(who) + INERTIA)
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
        columns = (values.tolist() for values in poses)
        placed = list(map(Placement, self.pictures, self.outlines, *columns))
        return [placed[at : at + self.per_face] for at in range(0, len(placed), self.per_face)]

    def _total(self, who: Indices, values: Floats | None = None) -> Floats:
        """Each picture's sum of the values, or its count of them."""
        return np.bincount(who, values, len(self.x)).astype(np.float32)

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

    def _neighbour_touches(self, x: Floats, y: Floats) -> tuple[Touches, Touches]:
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

    def _edge_touches(self, x: Floats, y: Floats) -> Touches:
        x, y = x[self.at_edge], y[self.at_edge]
        inset = EDGE * self.side + CUSHION / 2
        depth_x, depth_y = (at.clip(inset, self.side - inset) - at for at in (x, y))
        touching = np.flatnonzero((depth_x != 0) | (depth_y != 0))
        push_x, push_y = (2 * _harden(depth[touching]) for depth in (depth_x, depth_y))
        return self.at_edge[touching] // FEELERS, x[touching], y[touching], push_x, push_y


def _where(mask: NDArray[np.bool_]) -> tuple[Indices, ...]:
    """As np.nonzero, which is slow in more than one dimension."""
    return np.unravel_index(np.flatnonzero(mask), mask.shape)


def _harden(depth: Floats) -> Floats:
    """A cushion that stiffens as it is pressed, so that a lone tip is stopped as well as a side."""
    return depth * np.abs(depth) / np.float32(CUSHION)


def _floats(values: list[float]) -> Floats:
    return np.array(values, np.float32)

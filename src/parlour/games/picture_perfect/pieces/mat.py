"""One player's arrangement, and what makes one impossible."""

from collections.abc import Collection
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from parlour.engine.refusal import Refusal
from parlour.games.picture_perfect.pieces.cast import Figure, name_of
from parlour.games.picture_perfect.pieces.decorations import LOW, Decoration, kind_of
from parlour.games.picture_perfect.pieces.spaces import SPACES, TABLE, Space

HIGHEST_STACK = 3
FURTHEST_NUDGE = 4
NUDGE = 1 / 16  # of a space, so that the furthest is a quarter

Nudge = Annotated[int, Meta(ge=-FURTHEST_NUDGE, le=FURTHEST_NUDGE)]


class Pose(Struct, frozen=True, forbid_unknown_fields=True):
    figure: Figure
    space: Space
    nudge: Nudge = 0


class Stack(Struct, frozen=True, forbid_unknown_fields=True):
    spot: Space
    decorations: Annotated[tuple[Decoration, ...], Meta(min_length=1)]
    """From the table up."""
    nudge: Nudge = 0


class Mat(Struct, frozen=True, forbid_unknown_fields=True):
    poses: tuple[Pose, ...]
    stacks: tuple[Stack, ...]

    @property
    def spaces(self) -> dict[Figure, Space]:
        return {pose.figure: pose.space for pose in self.poses}

    @property
    def names(self) -> list[str]:
        """Of all its figures and decorations."""
        decorations = [decoration for stack in self.stacks for decoration in stack.decorations]
        return [pose.figure for pose in self.poses] + decorations

    def without(self, gone: Collection[str]) -> "Mat":
        """Whatever stood on a decoration that has gone drops."""
        if set(gone).isdisjoint(self.names):
            return self
        stacks = (
            replace(stack, decorations=tuple(d for d in stack.decorations if d not in gone))
            for stack in self.stacks
        )
        return Mat(
            tuple(pose for pose in self.poses if pose.figure not in gone),
            tuple(stack for stack in stacks if stack.decorations),
        )


EMPTY = Mat((), ())


def check_mat(mat: Mat, figures: Collection[Figure], owned: Collection[Decoration]) -> None:
    for pose in mat.poses:
        if pose.figure not in figures:
            raise Refusal("no_such_figure")
        if pose.space in TABLE:
            raise Refusal("on_the_table", figure=name_of(pose.figure))
        if pose.space not in SPACES:
            raise Refusal("no_such_space")
    for stack in mat.stacks:
        _check_stack(stack, owned)
    if _repeats(mat.names):
        raise Refusal("placed_twice")
    if _repeats([pose.space for pose in mat.poses] + [stack.spot for stack in mat.stacks]):
        raise Refusal("space_taken")


def _check_stack(stack: Stack, owned: Collection[Decoration]) -> None:
    if any(decoration not in owned for decoration in stack.decorations):
        raise Refusal("not_your_decoration")
    if stack.spot not in TABLE:
        raise Refusal("floating.table")
    if len(stack.decorations) > HIGHEST_STACK:
        raise Refusal("stack_too_high", most=HIGHEST_STACK)
    if any(kind_of(decoration) not in LOW for decoration in stack.decorations[:-1]):
        raise Refusal("floating.flat")


def _repeats(names: list[str]) -> bool:
    return len(set(names)) < len(names)

"""How to paint a board's faces again. Plans are stored: add only fields with defaults."""

import zlib

from msgspec import Struct, msgpack

from parlour.games.pictureka.board.layout.placement import Pose

VERSION = 1
CATALOGUE_PART = "catalogue"
"""The name of the part that holds the catalogue's drawings."""


class Sticker(Struct, frozen=True, array_like=True):
    """One picture on a face."""

    picture: str
    pose: Pose
    blank: Pose | None
    """For a pack's picture, where a blank goes if it is deleted."""


class Scene(Struct, frozen=True, array_like=True):
    """What is behind the pictures on a themed face."""

    paper: str
    drawing: str
    """SVG, for a square 100 across."""


class Plan(Struct, frozen=True, omit_defaults=True):
    faces: dict[str, tuple[Sticker, ...]]
    """By file."""
    pixels: dict[str, int]
    """The side at which each own picture is rendered."""
    on_cards: tuple[tuple[str, ...], ...]
    """For each card, its picture and then its examples."""
    scenes: dict[str, Scene] = {}
    """By file. A face that has none is on cream."""


def encode_plan(plan: Plan) -> bytes:
    return bytes([VERSION]) + zlib.compress(msgpack.encode(plan))


def decode_plan(stored: bytes) -> Plan:
    if stored[0] != VERSION:
        raise ValueError(
            f"This board's plan is of version {stored[0]}, and only {VERSION} is known"
        )
    return msgpack.decode(zlib.decompress(stored[1:]), type=Plan)

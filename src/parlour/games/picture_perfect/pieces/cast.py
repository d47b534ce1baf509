"""Who can be in a photo. Heights and outlines are in their drawings."""

from enum import StrEnum

from msgspec import Struct

from parlour.engine.messages import Message, part

Figure = str
"""A figure's id. A guest is a figure who has an envelope, which goes by the same id."""


class Gaze(StrEnum):
    LEFT = "left"
    RIGHT = "right"
    AHEAD = "ahead"
    EVERY_WAY = "every way"


class Character(Struct, frozen=True):
    counts_as: str | None
    gaze: Gaze


WOMAN, MAN = "a woman", "a man"

BASE = {
    "ruby": Character(WOMAN, Gaze.LEFT),
    "marigold": Character(WOMAN, Gaze.RIGHT),
    "amber": Character(WOMAN, Gaze.AHEAD),
    "violet": Character(WOMAN, Gaze.LEFT),
    "iris": Character(WOMAN, Gaze.RIGHT),
    "poppy": Character(WOMAN, Gaze.AHEAD),
    "colonel": Character(MAN, Gaze.RIGHT),
    "felix": Character(MAN, Gaze.LEFT),
    "otto": Character(MAN, Gaze.AHEAD),
    "jasper": Character(MAN, Gaze.LEFT),
    "ernest": Character(MAN, Gaze.RIGHT),
    "teddy": Character(MAN, Gaze.LEFT),
    "biscuit": Character(None, Gaze.RIGHT),
    "palm": Character(None, Gaze.EVERY_WAY),
}
PICKPOCKETS = {
    "magpie": Character(WOMAN, Gaze.LEFT),
    "vixen": Character(WOMAN, Gaze.RIGHT),
    "wren": Character(WOMAN, Gaze.AHEAD),
}
STARS = {
    "gloria": Character(WOMAN, Gaze.RIGHT),
    "lola": Character(WOMAN, Gaze.AHEAD),
    "rex": Character(MAN, Gaze.LEFT),
}
CAST = BASE | PICKPOCKETS | STARS

PALM = "palm"


def name_of(figure: Figure) -> Message:
    return part("part.figure", figure=figure, name=figure.title())

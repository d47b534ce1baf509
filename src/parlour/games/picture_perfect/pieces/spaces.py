"""The mat: columns A to E from the photographer's left, and rows 1 to 4 from the front."""

from parlour.games.picture_perfect.pieces.cast import Gaze

Space = str

COLUMNS, ROWS = "ABCDE", "1234"
TABLE = ("B1", "C1", "D1", "B2", "C2", "D2")
"""The spots where decorations stand."""
SPACES = tuple(column + row for row in ROWS for column in COLUMNS if column + row not in TABLE)

_AT_THE_TABLE = ("A1", "E1", "A2", "E2", "B3", "C3", "D3")


def _within(lines: str) -> tuple[Space, ...]:
    return tuple(space for space in SPACES if space[0] in lines or space[1] in lines)


ZONES = {
    "at the table": _AT_THE_TABLE,
    "away from the table": tuple(space for space in SPACES if space not in _AT_THE_TABLE),
    "left": _within("AB"),
    "centre": _within("C"),
    "right": _within("DE"),
    "edge": _within("AE"),
    "front": _within("12"),
    "middle": _within("3"),
    "back": _within("4"),
}

_STEPS = {
    Gaze.LEFT: ((-1, 0),),
    Gaze.RIGHT: ((1, 0),),
    Gaze.AHEAD: ((0, -1),),
    Gaze.EVERY_WAY: ((-1, 0), (1, 0), (0, -1), (0, 1)),
}


def _stepped(space: Space, gaze: Gaze) -> tuple[Space, ...]:
    reached = (chr(ord(space[0]) + x) + chr(ord(space[1]) + z) for x, z in _STEPS[gaze])
    return tuple(other for other in reached if other in SPACES)


LOOKED_AT = {(space, gaze): _stepped(space, gaze) for space in SPACES for gaze in Gaze}
NEXT_TO = {space: LOOKED_AT[space, Gaze.EVERY_WAY] for space in SPACES}
"""Sharing an edge, never only a corner."""

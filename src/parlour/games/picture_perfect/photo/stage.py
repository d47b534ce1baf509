"""The drawing room, described once for the server's photos and the browser's viewfinder."""

from msgspec import Struct

from parlour.games.picture_perfect.photo import camera as c
from parlour.games.picture_perfect.photo.camera import Box, Camera, Place
from parlour.games.picture_perfect.photo.kit import Oval
from parlour.games.picture_perfect.pieces import mat
from parlour.games.picture_perfect.pieces.decorations import LOW
from parlour.games.picture_perfect.pieces.spaces import COLUMNS, ROWS, SPACES, TABLE, ZONES, Space

FILE = "stage.json"
WALL, CLOTH = "wall", "table-front"
WALL_DEPTH = 4.7
FLOOR_FRONT, FLOOR_HALF_WIDTH = -3, 6
PLANK = 0.5
INK = "#241c1a"


class Flat(Struct, frozen=True):
    """A level rectangle of one colour."""

    left: float
    right: float
    front: float
    back: float
    y: float
    colour: str


class Sprite(Struct, frozen=True):
    box: Box
    height: float
    face: Oval | None
    portrait: Oval | None


class Stage(Struct, frozen=True, kw_only=True):
    sprites: dict[str, Sprite]
    """Each is a file of the material: its name, then `.webp`."""
    floor: tuple[Flat, ...]
    table_top: tuple[Flat, ...]
    squares: dict[Space, Flat]
    places: dict[Space, Place]
    spaces: tuple[Space, ...]
    table_spots: tuple[Space, ...]
    zones: dict[str, tuple[Space, ...]]
    low: tuple[str, ...]
    highest_stack: int
    nudge: float
    furthest_nudge: int
    distance: float
    pivot: float
    frame: Box
    reach: Box
    """Where the camera can go."""
    crouch: Camera
    wall_depth: float
    table_front: float
    table_height: float
    table_layer: int


def _inset(flat: Flat, by: float, colour: str) -> Flat:
    return Flat(flat.left + by, flat.right - by, flat.front + by, flat.back - by, flat.y, colour)


def _square(space: Space) -> Flat:
    left, front = COLUMNS.index(space[0]) - len(COLUMNS) / 2, ROWS.index(space[1])
    colour = "#f1e3bd" if (COLUMNS.index(space[0]) + front) % 2 else "#e9d6a8"
    return _inset(Flat(left, left + 1, front, front + 1, 0, colour), 0.025, colour)


def _floor() -> tuple[Flat, ...]:
    boards = Flat(-FLOOR_HALF_WIDTH, FLOOR_HALF_WIDTH, FLOOR_FRONT, WALL_DEPTH, 0, "#6e4322")
    edges = (index * PLANK - FLOOR_HALF_WIDTH for index in range(int(2 * FLOOR_HALF_WIDTH / PLANK)))
    planks = (
        Flat(x + 0.01, x + PLANK - 0.01, FLOOR_FRONT, WALL_DEPTH, 0, ("#a0693a", "#96602f")[i % 2])
        for i, x in enumerate(edges)
    )
    carpet = Flat(-2.66, 2.66, -0.16, 4.16, 0, INK)
    trim = (
        _inset(carpet, by, tint)
        for by, tint in ((0.02, "#8d2a35"), (0.08, "#e2b450"), (0.1, "#8d2a35"))
    )
    return (boards, *planks, carpet, *trim, *map(_square, SPACES))


def _table_top() -> tuple[Flat, ...]:
    half = c.TABLE_HALF_WIDTH
    top = Flat(-half, half, c.TABLE_FRONT, c.TABLE_BACK, c.TABLE_HEIGHT, INK)
    bands = ((0.02, "#fffaf0"), (0.1, "#e6cf9f"), (0.125, "#fffaf0"))
    return (top, *(_inset(top, by, tint) for by, tint in bands))


def stage_with(sprites: dict[str, Sprite]) -> Stage:
    return Stage(
        sprites=sprites,
        floor=_floor(),
        table_top=_table_top(),
        squares={space: _square(space) for space in SPACES},
        places=c.PLACES,
        spaces=SPACES,
        table_spots=TABLE,
        zones=ZONES,
        low=LOW,
        highest_stack=mat.HIGHEST_STACK,
        nudge=mat.NUDGE,
        furthest_nudge=mat.FURTHEST_NUDGE,
        distance=c.DISTANCE,
        pivot=c.PIVOT,
        frame=c.FRAME,
        reach=Box(-c.SLIDE, c.LOWEST, 2 * c.SLIDE, c.HIGHEST - c.LOWEST),
        crouch=c.CROUCH,
        wall_depth=WALL_DEPTH,
        table_front=c.TABLE_FRONT,
        table_height=c.TABLE_HEIGHT,
        table_layer=c.TABLE_LAYER,
    )

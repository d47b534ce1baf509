"""Finds in a drawn photo which pixels are whose, with no help from the sight.

The real drawing code is given the real sprites' outlines in flat colours, in a black room. A figure
has one colour channel to itself, so that channel says how much of each pixel is that figure.
"""

from functools import cache
from io import BytesIO

import numpy as np
from msgspec import json
from msgspec.structs import replace
from PIL import Image

from parlour.games.picture_perfect.photo import stage
from parlour.games.picture_perfect.photo.camera import FRAME, HIGHEST, LOWEST, SLIDE, Camera
from parlour.games.picture_perfect.photo.cutting import cut_kit
from parlour.games.picture_perfect.photo.draw import WIDTH, expose
from parlour.games.picture_perfect.photo.kit import unpack_kit
from parlour.games.picture_perfect.pieces.cast import CAST
from parlour.games.picture_perfect.pieces.decorations import LOW, STANDING
from parlour.games.picture_perfect.pieces.mat import Mat, Pose, Stack
from parlour.games.picture_perfect.pieces.spaces import SPACES, TABLE

PER_SPACE = WIDTH / FRAME.width
BLACK, CHANNELS = (0, 0, 0), ((255, 0, 0), (0, 255, 0), (0, 0, 255))
CORNERS = [Camera(x, y) for x in (-SLIDE, SLIDE) for y in (LOWEST, HIGHEST)]


def kit():
    return unpack_kit(cut_kit().hash, cut_kit().secret)


@cache
def room():
    return json.decode(cut_kit().files[stage.FILE], type=stage.Stage)


@cache
def alpha(name):
    return Image.open(BytesIO(cut_kit().files[f"{name}.webp"])).convert("RGBA").getchannel("A")


def any_shot(chance):
    """Fourteen figures, all the decorations in stacks of every height, and any camera."""

    def nudge():
        return chance.between(-4, 4)

    figures, low = chance.shuffled(CAST), list(chance.shuffled(LOW))
    poses = tuple(Pose(figures[index], space, nudge()) for index, space in enumerate(SPACES))
    stacks = []
    for spot, top in zip(chance.shuffled(TABLE), (*STANDING, None, None), strict=True):
        under = [low.pop() for _ in range(min(chance.between(0, 2) if top else 3, len(low)))]
        if pile := (*under, top) if top else tuple(under):
            stacks.append(Stack(spot, pile, nudge()))
    camera = Camera(chance.uniform(-SLIDE, SLIDE), chance.uniform(LOWEST, HIGHEST))
    return Mat(poses, tuple(stacks)), camera


@cache
def _flat(name, colour):
    sprite = Image.new("RGB", (1, 1) if name == stage.WALL else alpha(name).size, colour)
    if name != stage.WALL:
        sprite.putalpha(alpha(name))
    sprite.save(file := BytesIO(), "PNG", compress_level=1)
    return file.getvalue()


def _exposed(pieces, camera, colours):
    table_top = tuple(replace(flat, colour="black") for flat in room().table_top)
    dark = replace(room(), floor=table_top[:1], table_top=table_top)
    files = {f"{name}.webp": _flat(name, colours.get(name, BLACK)) for name in room().sprites}
    return np.asarray(expose({**files, stage.FILE: json.encode(dark)}, pieces, camera))


def pixels_of_each(pieces, camera):
    """For each figure, how much of each pixel is its own, from 0 to 255."""
    figures, found = [piece.name for piece in pieces if piece.name in CAST], {}
    for first in range(0, len(figures), len(CHANNELS)):
        colours = dict(zip(figures[first:], CHANNELS, strict=False))
        photo = _exposed(pieces, camera, colours)
        found |= {name: photo[..., channel] for channel, name in enumerate(colours)}
    return found


def pixels_of_screens(pieces, camera, figure):
    """The same for the decorations and the palm, with no other figure there than this one."""
    screens = {*LOW, *STANDING, "palm"} - {figure}
    kept = [piece for piece in pieces if piece.name in (*screens, figure)]
    return _exposed(kept, camera, dict.fromkeys(screens, CHANNELS[0]))[..., 0]


def on_the_face(pixels, piece, camera, margin):
    """The pixels within the eyes, nose and mouth, each made larger by a margin in pixels."""
    found = []
    for oval in kit().cut_outs[piece.name].features:
        x, y, scale = camera.project(piece.x + oval.x, oval.y, piece.z)
        x, y = (x - FRAME.left) * PER_SPACE, (FRAME.bottom + FRAME.height - y) * PER_SPACE
        across, up = (radius * scale * PER_SPACE + margin for radius in (oval.across, oval.up))
        rows, columns = np.mgrid[int(y) - 30 : int(y) + 30, int(x) - 30 : int(x) + 30]
        inside = np.hypot((columns + 0.5 - x) / across, (rows + 0.5 - y) / up) <= 1
        found.append(pixels[rows[inside], columns[inside]])
    return np.concatenate(found)


def whole_area(piece, camera):
    """In pixels, with nothing in front."""
    sprite, scale = alpha(piece.name), camera.project(0, 0, piece.z)[2]
    enlargement = scale * PER_SPACE * room().sprites[piece.name].box.width / sprite.width
    return (np.asarray(sprite) >= 128).sum() * enlargement**2

"""Paints a board's faces from its plan, for the first time or again."""

import os
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor

from PIL import Image

from parlour.games.pictureka.board.catalogue.art import Art
from parlour.games.pictureka.board.layout.placement import Pose
from parlour.games.pictureka.board.own_image import OwnImage
from parlour.games.pictureka.board.render.blank import blank_sprite
from parlour.games.pictureka.board.render.draw import face_webp, paint_face
from parlour.games.pictureka.board.render.plan import CATALOGUE_PART, Plan, Sticker, decode_plan
from parlour.games.pictureka.board.render.sprites import Sprites

THREADS = min(os.cpu_count() or 1, 4)
"""ThorVG and Pillow let go of the GIL while they paint and encode."""


def repaint(stored: bytes, parts: Mapping[str, bytes]) -> dict[str, bytes]:
    """With no look at the catalogue that is installed now."""
    plan = decode_plan(stored)
    own = {name: OwnImage(part) for name, part in parts.items() if name != CATALOGUE_PART}
    return paint(plan, Sprites(Art.from_part(parts[CATALOGUE_PART]), own, plan.pixels))


def paint(plan: Plan, sprites: Sprites) -> dict[str, bytes]:
    def posed(sticker: Sticker) -> tuple[Image.Image | str, Pose]:
        if sticker.blank and sticker.picture not in sprites.own:
            return blank_sprite(), sticker.blank
        return sprites.on_face(sticker.picture), sticker.pose

    def painted(file: str) -> bytes:
        return face_webp(paint_face(list(map(posed, plan.faces[file])), plan.scenes.get(file)))

    with ThreadPoolExecutor(THREADS) as threads:
        return dict(zip(plan.faces, threads.map(painted, plan.faces), strict=True))

"""The finished photo, for saving."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from io import BytesIO
from math import ceil, floor

from msgspec import json
from PIL import Image, ImageDraw

from parlour.games.picture_perfect.photo import stage
from parlour.games.picture_perfect.photo.camera import Camera
from parlour.games.picture_perfect.photo.scene import Piece
from parlour.games.picture_perfect.photo.stage import Flat, Stage

WIDTH = 1600
BORDER = 36
CREAM = "#fffaf0"
SMOOTHING = 2  # Pillow draws polygons with hard edges, so they are drawn larger and shrunk
QUALITY = 92


@lru_cache(1)
def _wall(file: bytes) -> Image.Image:
    """It is the largest sprite by far, and has nothing behind it, so it needs no alpha."""
    return Image.open(BytesIO(file)).convert("RGB")


class Plate:
    """A photo being exposed."""

    def __init__(self, files: Mapping[str, bytes], camera: Camera, width: int) -> None:
        self.stage = json.decode(files[stage.FILE], type=Stage)
        self._files, self._camera = files, camera
        self._per_space = width / self.stage.frame.width
        self.picture = Image.new("RGB", (width, round(self.stage.frame.height * self._per_space)))

    def _point(self, x: float, y: float, z: float) -> tuple[float, float]:
        across, up, _ = self._camera.project(x, y, z)
        frame = self.stage.frame
        top = frame.bottom + frame.height
        return (across - frame.left) * self._per_space, (top - up) * self._per_space

    def stand(self, name: str, x: float, y: float, z: float) -> None:
        box = self.stage.sprites[name].box
        left, top = self._point(x + box.left, y + box.bottom + box.height, z)
        right, bottom = self._point(x + box.left + box.width, y + box.bottom, z)
        x0, x1 = max(floor(left), 0), min(ceil(right), self.picture.width)
        y0, y1 = max(floor(top), 0), min(ceil(bottom), self.picture.height)
        file = self._files[f"{name}.webp"]
        sprite = _wall(file) if name == stage.WALL else Image.open(BytesIO(file)).convert("RGBA")
        # Rounding to whole pixels would move a face out from behind its cover. So the sprite gets
        # a clear margin, and the part of that which falls on whole pixels is scaled.
        across, down = sprite.width / (right - left), sprite.height / (bottom - top)
        margin = ceil(max(across, down))
        sprite = sprite.crop((-margin, -margin, sprite.width + margin, sprite.height + margin))
        u0, u1 = ((x - left) * across + margin for x in (x0, x1))
        v0, v1 = ((y - top) * down + margin for y in (y0, y1))
        scaled = sprite.resize((x1 - x0, y1 - y0), Image.Resampling.BICUBIC, (u0, v0, u1, v1))
        self.picture.paste(scaled, (x0, y0), scaled if scaled.has_transparency_data else None)

    def lay(self, flats: Sequence[Flat]) -> None:
        """The first flat lies under all the rest."""
        _, ys = zip(*self._corners(flats[0]), strict=True)
        top, bottom = int(min(ys)), min(int(max(ys)) + 1, self.picture.height)
        large = Image.new("RGBA", (self.picture.width * SMOOTHING, (bottom - top) * SMOOTHING))
        pen = ImageDraw.Draw(large)
        for flat in flats:
            corners = [(x * SMOOTHING, (y - top) * SMOOTHING) for x, y in self._corners(flat)]
            pen.polygon(corners, flat.colour)
        layer = large.reduce(SMOOTHING)
        self.picture.paste(layer, (0, top), layer)

    def _corners(self, flat: Flat) -> list[tuple[float, float]]:
        xs, zs = (flat.left, flat.right), (flat.front, flat.back)
        return [self._point(xs[i], flat.y, zs[j]) for i, j in ((0, 0), (1, 0), (1, 1), (0, 1))]


def expose(
    files: Mapping[str, bytes], pieces: Iterable[Piece], camera: Camera, width: int = WIDTH
) -> Image.Image:
    plate = Plate(files, camera, width)
    room, pieces = plate.stage, list(pieces)
    plate.stand(stage.WALL, 0, 0, room.wall_depth)
    plate.lay(room.floor)
    for piece in (piece for piece in pieces if piece.layer < room.table_layer):
        plate.stand(piece.name, piece.x, piece.y, piece.z)
    plate.lay(room.table_top)
    plate.stand(stage.CLOTH, 0, 0, room.table_front)
    for piece in (piece for piece in pieces if piece.layer > room.table_layer):
        plate.stand(piece.name, piece.x, piece.y, piece.z)
    return plate.picture


def develop(pieces: Iterable[Piece], camera: Camera, files: Mapping[str, bytes]) -> bytes:
    """A JPEG, with a print's white border."""
    picture = expose(files, pieces, camera)
    paper = Image.new("RGB", (picture.width + 2 * BORDER, picture.height + 2 * BORDER), CREAM)
    paper.paste(picture, (BORDER, BORDER))
    paper.save(file := BytesIO(), "JPEG", quality=QUALITY, subsampling=0)
    return file.getvalue()

"""The real games' materials, made ahead, and the players who know them."""

from collections.abc import Callable
from functools import cache

from parlour.engine.chance import Chance
from parlour.games.picture_perfect.game import PICTURE_PERFECT, THE_KIT
from parlour.games.pictureka.board.board import Density
from parlour.games.pictureka.game import PICTUREKA
from testkit.load.parlour_table import ParlourLoadTable
from testkit.load.picture_perfect_table import DESK_MOVES, PicturePerfectLoadTable
from testkit.load.pictureka_table import PicturekaLoadTable

BOARDS = 16
DESK_STEPS = 8  # seven to arrange in, and the shoot


class KnownMaterials:
    def __init__(self, boards: int, density: Density = Density.STANDARD) -> None:
        """Boards are not drawn, as nobody here fetches their faces."""
        made = [PICTUREKA.material.prepare(density.value, seed, False) for seed in range(boards)]
        kit = PICTURE_PERFECT.material.prepare(THE_KIT, 0, True)
        self.materials = {PICTUREKA.id: made, PICTURE_PERFECT.id: [kit]}
        self.boards = {each.hash: PICTUREKA.unpack(each).board for each in made}
        self.kit = PICTURE_PERFECT.unpack(kit).kit

    def pictureka(self, rooms: int, speed: int = 1) -> list[ParlourLoadTable]:
        return [PicturekaLoadTable(Chance(number), speed, self.boards) for number in range(rooms)]

    def picture_perfect(self, rooms: int, speed: int = 1) -> list[ParlourLoadTable]:
        return [PicturePerfectLoadTable(Chance(number), speed, self.kit) for number in range(rooms)]

    def picture_perfect_in_progress(self, rooms: int, speed: int = 1) -> list[ParlourLoadTable]:
        """Spread evenly through the game, so that photos are taken as often as in an evening."""
        whole = DESK_STEPS * DESK_MOVES
        return [
            PicturePerfectLoadTable(Chance(number), speed, self.kit, whole * number // rooms)
            for number in range(rooms)
        ]


Tables = Callable[[int, int], list[ParlourLoadTable]]
"""So many rooms' players, for a server whose clock has this speed."""


@cache
def known_materials() -> KnownMaterials:
    return KnownMaterials(BOARDS)

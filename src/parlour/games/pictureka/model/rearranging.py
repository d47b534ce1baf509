"""What each symbol's move does to the tiles."""

from parlour.engine.chance import Chance
from parlour.games.pictureka.board.board import TILES
from parlour.games.pictureka.model.actions import Flip, Rotate, Switch
from parlour.games.pictureka.model.tiles import QUARTERS, Layout, flipped, rotated, switched


def rearranged(layout: Layout, action: Switch | Flip | Rotate) -> tuple[tuple[int, ...], Layout]:
    """The places that change, and how all the tiles then lie."""
    match action:
        case Switch(first, second):
            return (first, second), switched(layout, first, second)
        case Flip(place):
            return (place,), flipped(layout, place)
        case Rotate(place, quarters):
            return (place,), rotated(layout, place, quarters)


def any_rearranging(symbol: str, chance: Chance) -> Switch | Flip | Rotate:
    first, second, *_ = chance.shuffled(range(TILES))
    if symbol == "switch":
        return Switch(first, second)
    return Flip(first) if symbol == "flip" else Rotate(first, chance.between(1, QUARTERS - 1))

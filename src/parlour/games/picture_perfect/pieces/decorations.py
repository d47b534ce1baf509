"""What can stand on the table. Auctions move them about, so each has an id of its own."""

from parlour.engine.types import Seat

Decoration = str
"""Its kind, and the seat that it was dealt to: `vase-2`."""

STANDING = ("candelabra", "vase", "cake", "fruit")
LOW = ("plates", "platter", "hatbox", "giftbox", "books", "album")
"""These have flat tops, so others can stand on them."""
KINDS = STANDING + LOW


def set_for(seat: Seat) -> tuple[Decoration, ...]:
    return tuple(f"{kind}-{seat}" for kind in KINDS)


def kind_of(decoration: Decoration) -> str:
    return decoration.partition("-")[0]


def is_decoration(item: str) -> bool:
    return kind_of(item) in KINDS

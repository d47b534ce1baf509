"""Who holds which envelopes and decorations. All of it is public."""

from msgspec import Struct

from parlour.engine.types import Seat
from parlour.games.picture_perfect.pieces.cast import Figure
from parlour.games.picture_perfect.pieces.decorations import Decoration, is_decoration

Item = str
"""An envelope or a decoration."""

Holder = Seat | None
"""None is the middle of the table."""


class Trade(Struct, frozen=True):
    giver: Holder
    taker: Holder
    items: tuple[Item, ...]


class Holdings(Struct, frozen=True):
    hands: tuple[tuple[Figure, ...], ...]
    middle: tuple[Figure, ...]
    decorations: tuple[tuple[Decoration, ...], ...]

    def envelopes(self, holder: Holder) -> tuple[Figure, ...]:
        return self.middle if holder is None else self.hands[holder]

    def after(self, trades: tuple[Trade, ...]) -> "Holdings":
        """Everything moves together."""
        hands: dict[Holder, tuple[Item, ...]] = {**dict(enumerate(self.hands)), None: self.middle}
        owned: dict[Holder, tuple[Item, ...]] = dict(enumerate(self.decorations))
        moving = {item for trade in trades for item in trade.items}
        for held in (hands, owned):
            for holder, items in held.items():
                if not moving.isdisjoint(items):
                    held[holder] = tuple([item for item in items if item not in moving])
        for trade in trades:
            for item in trade.items:
                (owned if is_decoration(item) else hands)[trade.taker] += (item,)
        middle = hands.pop(None)
        return Holdings(tuple(hands.values()), middle, tuple(owned.values()))

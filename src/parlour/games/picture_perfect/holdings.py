"""Who holds which envelopes and decorations. All of it is public."""

from msgspec import Struct

from parlour.engine.table import Seat
from parlour.games.picture_perfect.cast import Figure
from parlour.games.picture_perfect.decorations import Decoration, is_decoration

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
        moving = {item for trade in trades for item in trade.items}

        def kept(holder: Holder, held: tuple[Item, ...], decorations: bool) -> tuple[Item, ...]:
            arriving = (item for trade in trades if trade.taker == holder for item in trade.items)
            return (
                *(item for item in held if item not in moving),
                *(item for item in arriving if is_decoration(item) == decorations),
            )

        return Holdings(
            tuple(kept(seat, hand, False) for seat, hand in enumerate(self.hands)),
            kept(None, self.middle, False),
            tuple(kept(seat, owned, True) for seat, owned in enumerate(self.decorations)),
        )

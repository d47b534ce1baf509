"""How bots trade: by what an envelope that they have not read is worth to them."""

from collections.abc import Collection, Iterable

from msgspec import Struct

from parlour.engine.chance import Chance
from parlour.games.picture_perfect.cards.steps import items_in
from parlour.games.picture_perfect.model import actions as a
from parlour.games.picture_perfect.model.asks import Ask, Choice, Style, Task
from parlour.games.picture_perfect.model.holdings import Holdings, Item
from parlour.games.picture_perfect.pieces.cast import Figure
from parlour.games.picture_perfect.pieces.decorations import LOW, is_decoration, kind_of
from parlour.games.picture_perfect.pieces.spaces import SPACES, ZONES
from parlour.games.picture_perfect.pieces.wishes import Want
from parlour.games.picture_perfect.view import types as v

NEW_GUEST = 4.0  # points, about what a guest whose wishes are known scores
SPARE_GUEST = 1.0  # once there are enough of those to fill the mat
# The seller gains what the buyer pays, so an envelope is not worth all its points as a bid.
NERVE = 0.6


class Appraiser(Struct, frozen=True):
    read: Collection[Figure]

    def worth(self, items: Iterable[Item]) -> float:
        total, known = 0.0, len(self.read)
        for item in items:
            if is_decoration(item):
                total += 1
            elif item not in self.read:
                total += NEW_GUEST if known < len(SPACES) else SPARE_GUEST
                known += 1
        return total

    def answer(self, ask: Ask, holdings: Holdings, chance: Chance) -> a.Choose | a.Divide:
        if ask.task is Task.DIVIDE:
            return self._divided(ask, chance)
        picks = chance.shuffled(range(len(ask.choices)))
        ranked = sorted(picks, key=lambda pick: -self._liking(ask, ask.choices[pick], holdings))
        return a.Choose(tuple(ranked[: ask.count]))

    def _liking(self, ask: Ask, choice: Choice, holdings: Holdings) -> float:
        match ask.task:
            case Task.HOW_MANY:
                return choice.number or 0
            case Task.PARTNER:
                return self.worth(holdings.envelopes(choice.holder))
            case Task.PAY:
                return kind_of(choice.items[0]) in LOW  # the tall ones can hide a face
            case Task.GIVE | Task.SELL:
                return -self.worth(choice.items)
            case Task.BANISH_STACK:
                return -len(choice.items)  # the rival gets as many new ones as go
        return self.worth(choice.items)

    def _divided(self, ask: Ask, chance: Chance) -> a.Divide:
        """Somebody else chooses, so the stacks are made as alike as they can be."""
        items = sorted(chance.shuffled(items_in(ask.choices)), key=lambda item: self.worth([item]))
        return a.Divide((tuple(items[::2]), tuple(items[1::2])))

    def bid(self, auction: v.Bidding, means: int) -> a.Bid | a.Pass:
        limit = min(int(NERVE * max(map(self.worth, auction.lot.stacks))), means)
        if limit < auction.least:
            return a.Pass()
        return a.Bid(auction.least if auction.lot.style is Style.LIVE else limit)


def ease(letter: v.Letter) -> int:
    """The number of spaces that suit all of a guest's wishes for a zone."""
    zones = [ZONES[wish.subject] for wish in letter.envelope.wishes if wish.want is Want.ZONE]
    return sum(all(space in zone for zone in zones) for space in SPACES)

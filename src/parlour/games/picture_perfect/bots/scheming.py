"""How the `hard` bot trades: for what it would learn, less what its rivals would."""

from collections.abc import Iterable, Sequence
from statistics import fmean

from parlour.engine.chance import Chance
from parlour.engine.table import Seat
from parlour.games.picture_perfect import actions as a
from parlour.games.picture_perfect import view_types as v
from parlour.games.picture_perfect.asks import Ask, Choice, Style, Task
from parlour.games.picture_perfect.bots.dealing import ease
from parlour.games.picture_perfect.bots.guessing import hiding_places, unseen_vips
from parlour.games.picture_perfect.bots.memory import Memory
from parlour.games.picture_perfect.bots.watching import Watch
from parlour.games.picture_perfect.cards import Card
from parlour.games.picture_perfect.cast import PICKPOCKETS, WOMAN, Figure
from parlour.games.picture_perfect.decorations import STANDING, is_decoration, kind_of
from parlour.games.picture_perfect.holdings import Holder, Item
from parlour.games.picture_perfect.scoring import POINTS_FOR_WISHES
from parlour.games.picture_perfect.spaces import SPACES, ZONES
from parlour.games.picture_perfect.steps import items_in
from parlour.games.picture_perfect.tableau import A_PICKPOCKET
from parlour.games.picture_perfect.theft import POINTS_FOR_STOLEN
from parlour.games.picture_perfect.wishes import Want, Wish

# Points, roughly, for knowing:
WISHES = 3.5  # a guest's wishes, while there is room on the mat
SPARE_WISHES = 1.5  # and when it would mean leaving out another who is known
A_VIP = 1.0  # that a guest whose wishes are known counts twice
LOOT = (5.0, 6.0, 8.0)  # the first, second and third valuables, allowing for a lucky guess
AN_ITEM = 0.01  # so that things worth nothing are shared out too

LATER = 0.88  # the chance that what is unread now is still so a round later
UNREAD_IF_OUTBID = 0.7  # even in the last round, since the buyer may sell it on
FROM_THE_MIDDLE = 0.4  # the chance that a rival comes to read what lies in the middle
SEALED_SHARE = 0.8  # of a lot's worth, since a sealed bid is paid in full
COVER = ("vase", "cake", "fruit", "hatbox", "giftbox", "books")
"""The decorations that do most to hide a face."""
THIEVES = (WOMAN, A_PICKPOCKET, *PICKPOCKETS)


class Schemer:
    def __init__(self, view: v.View, desk: v.Desk, memory: Memory, watch: Watch) -> None:
        self._view, self._seat, self._read = view, desk.seat, watch.read
        self._rivals = watch.rivals_of(desk.seat)
        self._known = {letter.guest: letter.envelope for letter in memory.letters}
        self._vips = unseen_vips(view, desk, memory, watch)
        self._riches = {guest: 1.0 for guest, held in self._known.items() if held.valuables}
        self._found = len(self._riches)
        for pile in hiding_places(view, desk, memory, watch):
            self._riches |= dict.fromkeys(pile, 1 / len(pile))

    def gain(self, items: Iterable[Item]) -> float:
        """What the bot would score by having these."""
        total, known = 0.0, len(self._known)
        for item in items:
            if is_decoration(item):
                total += 1
            elif item in self._known:
                total += A_VIP * self._vips.get(item, 0)
            else:
                total += self._wishes(known) * (1 + self._vips.get(item, 0))
                total += _loot(self._found) * self._riches.get(item, 0)
                known += 1
        return total

    def leak(self, items: Iterable[Item], rival: Seat) -> float:
        """What a rival would."""
        total, read = 0.0, self._read[rival]
        found = sum(odds for guest, odds in self._riches.items() if guest in read)
        for item in items:
            vips = self._known[item].vips if item in self._known else 0
            if is_decoration(item):
                total += 1
            elif item in read:
                total += A_VIP * vips
            else:
                total += self._wishes(len(read)) * (1 + vips)
                total += _loot(round(found)) * self._riches.get(item, 0)
        return total

    def _wishes(self, known: int) -> float:
        return WISHES if known < len(SPACES) - len(self._view.thieves) + 1 else SPARE_WISHES

    def _loss(self, items: Sequence[Item], takers: Sequence[Holder] = ()) -> float:
        """What it costs the bot's lead over its average rival if these go to one of the takers."""
        if not self._rivals:
            return 0
        if None in takers:
            return FROM_THE_MIDDLE * fmean(self.leak(items, rival) for rival in self._rivals)
        seats = [taker for taker in takers if taker in self._rivals] or self._rivals
        return fmean(self.leak(items, seat) for seat in seats) / len(self._rivals)

    def answer(self, ask: Ask, chance: Chance) -> a.Choose | a.Divide:
        if ask.task is Task.DIVIDE:
            return self._divided(chance.shuffled(items_in(ask.choices)))
        left, picks = list(chance.shuffled(range(len(ask.choices)))), []
        for turn in range(ask.count):
            takers = ask.others[turn : turn + 1] if len(ask.others) > 1 else ask.others
            picks.append(max(left, key=lambda i: self._liking(ask.task, ask.choices[i], takers)))
            left.remove(picks[-1])
        return a.Choose(tuple(picks))

    def _liking(self, task: Task, choice: Choice, takers: Sequence[Holder]) -> float:
        items, holdings = choice.items, self._view.holdings
        hand = holdings.hands[self._seat]
        match task:
            case Task.HOW_MANY:
                return choice.number or 0
            case Task.FAVOUR:
                return -self._loss(hand, [choice.holder])
            case Task.PARTNER:
                best = max((self.gain([g]) for g in holdings.envelopes(choice.holder)), default=0)
                return best - max((self._loss([g], [choice.holder]) for g in hand), default=0)
            case Task.PAY:
                return self._spare(items[0])
            case Task.GIVE:
                return -self.gain(items) - self._loss(items, takers)
            case Task.SELL:
                # Rivals pay for what is new to them, but not for the cards that they cannot see.
                wanted = fmean(items[0] not in self._read[rival] for rival in self._rivals)
                return WISHES * wanted / len(self._rivals) - self.gain(items) - self._loss(items)
            case Task.BANISH_STACK:
                assert choice.holder is not None
                fresh = sorted(self.leak([g], choice.holder) for g in holdings.middle)[::-1]
                return FROM_THE_MIDDLE * self.gain(items) - sum(fresh[: len(items)])
            case Task.TAKE | Task.TAKE_STACK if choice.holder is None:
                return self.gain(items) + self._loss(items, [None])
        return self.gain(items)

    def _spare(self, decoration: Item) -> float:
        kind = kind_of(decoration)
        copies = [*map(kind_of, self._view.holdings.decorations[self._seat])].count(kind)
        return -(1 + (kind in STANDING)) / copies if kind in COVER else 0

    def _divided(self, items: Sequence[Item]) -> a.Divide:
        """A rival takes the better stack, so the two are made as alike to rivals as can be."""
        exchange = self._view.exchange
        # The rival sends the smaller stack to the middle, and as many new envelopes come back.
        by_number = exchange is not None and exchange.card is Card.BUNDLE_FOR_THE_MIDDLE
        sizes = {item: 1 if by_number else self._loss([item]) + AN_ITEM for item in items}
        stacks: tuple[list[Item], list[Item]] = [], []
        for item in sorted(items, key=sizes.__getitem__, reverse=True):
            min(stacks, key=lambda stack: sum(map(sizes.__getitem__, stack))).append(item)
        return a.Divide((tuple(stacks[0]), tuple(stacks[1])))

    def bid(self, auction: v.Bidding) -> a.Bid | a.Pass:
        # What is paid is lost, and is one rival's gain too.
        price = 1 + 1 / len(self._rivals)
        limit = max(map(self._bargain, auction.lot.stacks)) / price
        if auction.lot.style is not Style.LIVE:
            limit *= SEALED_SHARE
        most = min(int(limit), len(self._view.holdings.decorations[self._seat]))
        if most < auction.least:
            return a.Pass()
        return a.Bid(auction.least if auction.lot.style is Style.LIVE else most)

    def _bargain(self, stack: Sequence[Item]) -> float:
        envelopes = [item for item in stack if not is_decoration(item)]
        decorations = len(stack) - len(envelopes)
        unread_otherwise = UNREAD_IF_OUTBID * LATER ** (self._view.rounds - self._view.round)
        return unread_otherwise * self.gain(envelopes) + decorations * (1 + 1 / len(self._rivals))

    def hiding_place(self, held: Sequence[v.Letter]) -> Figure:
        """A guest who will be glad of a thief next door, and can stand almost anywhere."""

        def welcome(letter: v.Letter) -> tuple[int, int]:
            wishes = [wish.want for wish in letter.envelope.wishes if wish.subject in THIEVES]
            glad = wishes.count(Want.NEXT_TO) - 2 * wishes.count(Want.NOT_NEXT_TO)
            return _promise(letter) + glad, ease(letter)

        return max(held, key=welcome).guest

    def favourite(self, held: Sequence[v.Letter]) -> Figure:
        """For the VIP card: a guest whom the bot can please and its rivals, unknowing, will not."""

        def lead(letter: v.Letter) -> tuple[float, int]:
            knowing = sum(letter.guest in self._read[rival] for rival in self._rivals)
            return _promise(letter) * (1 - 0.75 * knowing / max(len(self._rivals), 1)), ease(letter)

        return max(held, key=lead).guest


def _loot(found: int) -> float:
    return LOOT[found] if found < len(POINTS_FOR_STOLEN) - 1 else 0


def _promise(letter: v.Letter) -> int:
    """The most that a guest can score, as far as their wishes plainly clash."""
    wishes = letter.envelope.wishes
    zones = [ZONES[wish.subject] for wish in wishes if wish.want is Want.ZONE]
    unmet = len(zones) - max(sum(space in zone for zone in zones) for space in SPACES)
    wants = {wish.want for wish in wishes}
    unmet += Want.FACE_SEEN in wants and not wants.isdisjoint(
        (Want.FACE_HIDDEN, Want.FACE_SCREENED)
    )
    unmet += any(
        w.want is Want.NEXT_TO and Wish(Want.NOT_NEXT_TO, w.subject) in wishes for w in wishes
    )
    return POINTS_FOR_WISHES[len(wishes) - unmet]

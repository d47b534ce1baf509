"""Family: all play every card at once, each to their own need, and all who make it keep one."""

from collections import Counter
from collections.abc import Sequence

from parlour.engine.chance import Chance
from parlour.engine.types import Age, Millis, Player, Seat
from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.model import events as e
from parlour.games.pictureka.model import pace
from parlour.games.pictureka.model.evolve import evolve
from parlour.games.pictureka.model.options import FAMILY_CARDS, MOST_SEATS, Options
from parlour.games.pictureka.model.rearranging import any_rearranging, rearranged
from parlour.games.pictureka.model.state import (
    Bidding,
    Drawing,
    Rolling,
    Search,
    Searching,
    Settling,
    State,
    Verdict,
)
from parlour.games.pictureka.model.tiles import Spot, row_of
from parlour.games.pictureka.variants.variant import MOST_SIDES, Variant

NEEDS = {Age.LITTLE: 2, Age.KID: 4, Age.GROWN: 6}
# On a red card: after a pass, and after each of the two bids.
STAKES = {Age.LITTLE: (3, 4, 6), Age.KID: (5, 8, 11), Age.GROWN: (8, 15, 20)}
SURE_ON_RED = 8  # matches that every red card has
LAST_CALL = 1 / 3  # of the sand: what is left to the others, at most, once someone has finished

# After how many quarters of the sand each hint comes. Some things bring it a quarter earlier.
QUARTERS = 4
ROW_HINT = {Age.LITTLE: 0, Age.KID: 1, Age.GROWN: 5}
TILE_HINT = {Age.LITTLE: 2, Age.KID: 2, Age.GROWN: 6}
# How many cards behind the leader a side is when it gets each kind of help.
EARLIER_HINTS, ONE_FEWER = 1, 2


class Family(Variant):
    tempo = 0.65
    draws_unasked = True
    has_bids = False  # not the rulebook's auction, so nobody forfeits a card
    has_buzzers = False

    def goal(self, options: Options) -> int:
        return FAMILY_CARDS * options.cards_to_win

    def on_symbol(self, state: State, now: Millis, chance: Chance) -> e.Event:
        assert state.card.symbol
        moved = rearranged(state.layout, any_rearranging(state.card.symbol, chance))
        return e.TilesMoved(*moved, now + pace.SETTLING)

    def opening(self, state: State, now: Millis) -> e.Event:
        if state.card.colour is Colour.RED:
            stakes = tuple(_stakes(state, *each) for each in enumerate(_needs(state)))
            return e.BiddingOpened(stakes, now + pace.SECRET_BIDS)
        return e.MissionShown(None, 0, self.after_pause(now, pace.BRIEFING), _needs(state))

    def is_forgiven(self, state: State, seat: Seat) -> bool:
        return state.age_of(state.side_of(seat)) is Age.LITTLE or super().is_forgiven(state, seat)

    def taken_by_others(self, state: State, search: Search, seat: Seat) -> list[Spot]:
        """Those who share a screen see each other's rings."""
        mates = state.screen_mates(seat)
        return [find.spot for find in search.finds if find.seat in mates]

    def on_deadline(self, state: State, now: Millis) -> list[e.Event] | None:
        match phase := state.phase:
            case Bidding():
                return [self._mission_as_bid(phase, now)]
            case Searching() if now < phase.until:
                return [_hints(state, phase, now)]
            case Searching(search):
                return [self._verdict(state, search, now)]
        return super().on_deadline(state, now)

    def recorded(self, state: State, events: list[e.Event], now: Millis) -> list[e.Event]:
        if not (events and isinstance(last := events[-1], e.BidMade | e.SandTurned | e.Found)):
            return events
        if isinstance(last, e.Found):
            events = [*events, *_found_together(state, last)]
        for event in events:
            state = evolve(state, event)
        return [*events, *self._what_follows(state, last, now)]

    def _what_follows(self, state: State, last: e.Event, now: Millis) -> list[e.Event]:
        if isinstance(phase := state.phase, Bidding):
            all_in = len(phase.bids) == len(state.sides)
            return [self._mission_as_bid(phase, now)] if all_in else []
        assert isinstance(phase, Searching)
        finished = state.finished(phase.search)
        if len(finished) == sum(map(bool, phase.search.needs)):
            return [self._verdict(state, phase.search, now)]
        # A bid is a bet on the whole sand, which a careful player must not cut short.
        soon = now + round(LAST_CALL * self.sand(state, None))
        calls = finished and soon < phase.until and state.card.colour is not Colour.RED
        events: list[e.Event] = [e.LastCall(soon)] if calls else []
        hints = _hints(state, phase, now)
        if isinstance(last, e.SandTurned) or hints.hints != phase.hints:
            events.append(hints)
        return events

    def _mission_as_bid(self, bidding: Bidding, now: Millis) -> e.Event:
        made = {bid.side: bid.count or 0 for bid in bidding.bids}
        bids = tuple(made.get(side, 0) for side in range(len(bidding.stakes)))
        needs = tuple(stakes[bid] for stakes, bid in zip(bidding.stakes, bids, strict=True))
        return e.MissionShown(None, 0, self.after_pause(now, pace.BRIEFING), needs, bids)

    def _verdict(self, state: State, search: Search, now: Millis) -> e.Event:
        """The boldest bid that was made takes a second card."""
        spots = state.face_up.spots(state.card.matches)
        missed = tuple(spot for spot in spots if not search.has_counted(spot))
        if not (finished := state.finished(search)):
            until = self.after_verdict(state, now, pace.VERDICT_WITH_MISSES)
            return e.CardReturned(e.Loss.TOO_FEW, missed, until)
        bids = {side: search.bids[side] for side in finished if search.bids}
        boldest = [side for side, bid in bids.items() if bid == max(bids.values()) > 0]
        return e.CardShared((*finished, *boldest), self.after_verdict(state, now, pace.VERDICT))

    def join(self, state: State, player: Player) -> list[e.Event]:
        """Between two missions, once they have said their age."""
        between = isinstance(state.phase, Rolling | Drawing | Settling | Verdict)
        sides = self.sides(state.options, len(state.players) + 1)
        has_space = len(state.players) < MOST_SEATS and sides <= MOST_SIDES
        if not (between and has_space and player.handicap.age):
            return []
        return [e.Joined(player, len(state.players) % sides)]


def _stakes(state: State, side: e.Side, need: int) -> tuple[int, ...]:
    """Whatever has lowered a side's need lowers its bids as much."""
    usual = STAKES[state.age_of(side)]
    return tuple(stake - usual[0] + need for stake in usual)


def _behind(state: State, side: e.Side) -> int:
    return max(map(len, state.won)) - len(state.won[side])


def _needs(state: State) -> tuple[int, ...]:
    sides = range(len(state.sides))
    if (colour := state.card.colour) is Colour.BLUE:
        return (1,) * len(sides)
    ages = map(state.age_of, sides)
    usual = [STAKES[age][0] if colour is Colour.RED else NEEDS[age] for age in ages]
    needs = [usual[side] - (_behind(state, side) >= ONE_FEWER) for side in sides]
    # A picture counts once on each screen, and a pack's category may be small. A red card is still
    # face down, so its needs must not tell how many it has.
    matches = list(state.face_up.spots(state.card.matches))
    there = SURE_ON_RED if colour is Colour.RED else len(matches)
    for side in sides:
        screen = sorted({side, *_sides_on_screen_of(state, state.sides[side])})
        while sum(needs[each] for each in screen) > max(there, len(screen)):
            needs[max(screen, key=needs.__getitem__)] -= 1
    return tuple(needs)


def _sides_on_screen_of(state: State, seats: Sequence[Seat]) -> set[e.Side]:
    return {state.side_of(mate) for seat in seats for mate in state.screen_mates(seat)}


def _found_together(state: State, found: e.Found) -> list[e.Found]:
    """A blue card's one picture counts for everyone at that screen."""
    if state.card.colour is not Colour.BLUE:
        return []
    assert state.search
    others = _sides_on_screen_of(state, [found.seat]) - {state.side_of(found.seat)}
    waiting = sorted(others.difference(state.finished(state.search)))
    waiting = [side for side in waiting if state.search.needs[side]]
    return [e.Found(state.sides[side][0], found.spot, found.at) for side in waiting]


def _hints(state: State, phase: Searching, now: Millis) -> e.SidesHinted:
    if not state.options.hints:
        return e.SidesHinted((), None)
    quarter = state.sand_for(None) // QUARTERS
    gone, hints = (now - phase.began) // quarter, []
    for side in range(len(state.sides)):
        places = _hinted_places(state, phase.search, side, gone)
        shown = phase.hints[side] if phase.hints else e.Hint((), phase.began)
        hints.append(shown if shown.places == places else e.Hint(places, now))
    return e.SidesHinted(tuple(hints), phase.began + (gone + 1) * quarter)


def _hinted_places(state: State, search: Search, side: e.Side, quarters: int) -> tuple[int, ...]:
    """The tile that has most left to find, and on a blue card its row before that."""
    seats, age = state.sides[side], state.age_of(side)
    quarters += _behind(state, side) >= EARLIER_HINTS
    quarters += bool(state.finished(search))
    quarters += any(state.players[seat].handicap.early_hints for seat in seats)
    seen = {*seats, *(mate for seat in seats for mate in state.screen_mates(seat))}
    found = {find.spot for find in search.finds if find.seat in seen}
    left = Counter(s.place for s in state.face_up.spots(state.card.matches) if s not in found)
    if not left or side in state.finished(search):
        return ()
    ((place, _),) = left.most_common(1)
    if quarters >= TILE_HINT[age]:
        return (place,)
    return row_of(place) if quarters >= ROW_HINT[age] and state.card.colour is Colour.BLUE else ()

"""Where a game stands. A phase keeps the events that concern it rather than copying them."""

from msgspec import Struct

from parlour.engine.memo import memoised
from parlour.engine.types import Age, Millis, Player, Seat
from parlour.games.pictureka.board.board import Board
from parlour.games.pictureka.board.cards import Card
from parlour.games.pictureka.model import pace
from parlour.games.pictureka.model.events import (
    BidMade,
    Billed,
    Buzzed,
    CardId,
    Claimed,
    Decks,
    Found,
    FoundAlong,
    GameEnded,
    Hint,
    Loss,
    Pad,
    Side,
    TappedUnknown,
    Voted,
)
from parlour.games.pictureka.model.misses import FirstMisses, Tallies
from parlour.games.pictureka.model.options import Options
from parlour.games.pictureka.model.tiles import FaceUp, Layout, Spot


class Search(Struct, frozen=True):
    """A go at a green or red card, by one side or by them all."""

    side: Side | None
    target: int
    finds: tuple[Found, ...] = ()
    misses: Tallies = ()
    refused_to: dict[Spot, Seat] = {}
    """For each object that was refused or unknown, the searcher who tapped it last."""
    along: tuple[FoundAlong, ...] = ()
    misses_along: Tallies = ()
    first_misses: FirstMisses = {}
    """By anyone."""
    unknown: tuple[TappedUnknown, ...] = ()
    """By anyone."""
    needs: tuple[int, ...] = ()
    bids: tuple[int, ...] = ()

    @property
    def shortfall(self) -> int:
        return self.target - len(self.finds)

    @property
    def refused(self) -> tuple[Spot, ...]:
        return tuple(self.refused_to)

    def has_counted(self, spot: Spot) -> bool:
        return any(find.spot == spot for find in self.finds)


class Sketch(Struct, frozen=True):
    """A player's drawing that is in the game."""

    seat: Seat
    card: CardId
    face: Card
    blank: Card
    """The card as it was before."""
    played: bool = False


class Sketching(Struct, frozen=True):
    pads: tuple[Pad, ...]
    """Of those who have yet to hand in."""
    open: dict[Seat, Millis]
    """Who is drawing now, and until when."""


class Rolling(Struct, frozen=True):
    pass


class Drawing(Struct, frozen=True):
    """The die tumbles and the card comes off its deck, face down."""

    rolls: tuple[int, ...]
    until: Millis


class Rearranging(Struct, frozen=True):
    pass


class Settling(Struct, frozen=True):
    """The tiles that were moved come to rest."""

    places: tuple[int, ...]
    until: Millis


class Bidding(Struct, frozen=True):
    bids: tuple[BidMade, ...] = ()
    stakes: tuple[tuple[int, ...], ...] = ()
    until: Millis | None = None

    @property
    def is_secret(self) -> bool:
        return bool(self.stakes)

    @property
    def standing(self) -> int:
        return max((bid.count or 0 for bid in self.bids), default=0)


class Briefing(Struct, frozen=True):
    search: Search
    until: Millis


class Searching(Struct, frozen=True):
    search: Search
    began: Millis
    until: Millis
    hints: tuple[Hint, ...] = ()
    next_hints_at: Millis | None = None
    last_call: bool = False


class Countdown(Struct, frozen=True):
    until: Millis


class Racing(Struct, frozen=True):
    began: Millis
    hints_at: tuple[Millis, ...]
    """Those still to come."""
    hinted: tuple[int, ...] = ()
    misses: Tallies = ()
    first_misses: FirstMisses = {}
    buzzes: tuple[Buzzed, ...] = ()
    claims: tuple[Claimed, ...] = ()
    given_up: tuple[Seat, ...] = ()
    opens: tuple[Millis, ...] = ()
    opened: Millis = 0
    """The latest moment at which anyone was shown the card."""
    early_hints_at: tuple[Millis, ...] = ()
    early_hinted: tuple[int, ...] = ()

    @property
    def openings(self) -> list[Millis]:
        """Those still to come."""
        return sorted([at for at in self.opens if at > self.opened])

    def began_for(self, seat: Seat) -> Millis:
        return self.opens[seat] if self.opens else self.began

    def is_open_to(self, seat: Seat) -> bool:
        return self.began_for(seat) <= self.opened

    @property
    def leader(self) -> Claimed | None:
        return min(self.claims, key=lambda claim: claim.reaction) if self.claims else None


class Appealing(Struct, frozen=True):
    """The searcher is asked whether to appeal."""

    search: Search
    until: Millis


class Voting(Struct, frozen=True):
    search: Search
    spots: tuple[Spot, ...]
    voters: tuple[Seat, ...]
    until: Millis
    votes: tuple[Voted, ...] = ()

    def open_to(self, seat: Seat) -> tuple[int, ...]:
        """The objects that this voter has yet to vote on."""
        done = {vote.object for vote in self.votes if vote.seat == seat}
        return tuple(index for index in range(len(self.spots)) if index not in done)


class Verdict(Struct, frozen=True):
    """Everyone sees how the mission ended."""

    until: Millis
    search: Search | None
    claim: Claimed | None = None
    winner: Side | None = None
    loss: Loss | None = None
    missed: tuple[Spot, ...] = ()
    forfeit: CardId | None = None
    first_misses: FirstMisses = {}
    """Of a race that nobody won."""
    appealed: tuple[Spot, ...] = ()
    shared_by: tuple[Side, ...] = ()


Phase = (
    Sketching
    | Rolling
    | Drawing
    | Rearranging
    | Settling
    | Bidding
    | Briefing
    | Searching
    | Countdown
    | Racing
    | Appealing
    | Voting
    | Verdict
    | GameEnded
)


class Feat(Struct, frozen=True):
    """A best-so-far for the end screen."""

    seats: tuple[Seat, ...]
    amount: int
    card: CardId


class Best(Struct, frozen=True):
    amount: int
    card: CardId


class Deeds(Struct, frozen=True):
    """One player's, whether or not they won the card."""

    found: int = 0
    quickest: Best | None = None
    """Of blue cards."""
    haul: Best | None = None
    """The most found for one card."""
    bid: bool = False
    voted: bool = False
    tried: bool = False


class Run(Struct, frozen=True):
    """One player's cards, against one glass of sand that runs only while they search."""

    sand: Millis
    left: Millis


class State(Struct, frozen=True, dict=True):
    board: Board
    board_hash: str
    decks: Decks
    options: Options = Options()
    players: tuple[Player, ...] = ()
    sides: tuple[tuple[Seat, ...], ...] = ()
    layout: Layout = ()
    won: tuple[tuple[CardId, ...], ...] = ()
    """For each side, oldest first."""
    turn: int = 0
    roller: Side = 0
    die: int | None = None
    drawn: CardId = 0
    """This turn's card, once there is one."""
    phase: Phase = Rolling()
    objects_found: tuple[int, ...] = ()
    quickest_find: Feat | None = None
    boldest_bid: Feat | None = None
    found_along: tuple[int, ...] = ()
    deeds: dict[Seat, Deeds] = {}
    programme: tuple[Billed, ...] = ()
    run: Run | None = None
    lost: int = 0
    """The cards that nobody kept. When all play together, they are the sand's."""
    honour_used: tuple[Side, ...] = ()
    """The sides that have had a picture accepted with nobody to vote on it."""
    sketches: tuple[Sketch, ...] = ()
    withdrawn: tuple[CardId, ...] = ()

    @property
    def leaders(self) -> tuple[Side, ...]:
        most = max(map(len, self.won))
        return tuple(side for side, cards in enumerate(self.won) if len(cards) == most)

    def sand_for(self, side: Side | None) -> Millis:
        seats = () if side is None else self.sides[side]
        helped = any(self.players[seat].handicap.more_time for seat in seats)
        return self.options.sand * 1000 * (pace.MORE_TIME if helped else 1)

    def finds_of(self, search: Search, side: Side) -> tuple[Found, ...]:
        seats = self.sides[side]
        return tuple([find for find in search.finds if find.seat in seats])

    def finished(self, search: Search) -> tuple[Side, ...]:
        """The sides that have met needs of their own, the quickest first."""
        left, sides = list(search.needs), []
        for find in search.finds if left else ():
            left[side := self.side_of(find.seat)] -= 1
            if left[side] == 0:
                sides.append(side)
        return tuple(sides)

    def age_of(self, side: Side) -> Age:
        """Its oldest player's. Whoever has not said is grown."""
        ages = (self.players[seat].handicap.age or Age.GROWN for seat in self.sides[side])
        return max(ages, key=list(Age).index)

    def voters_on(self, search: Search) -> tuple[Seat, ...]:
        """The people who are not searching."""
        if search.side is None:
            return ()
        return tuple([seat for seat in self.people if seat not in self.sides[search.side]])

    def is_searcher(self, search: Search, seat: Seat) -> bool:
        return search.side in (None, self.side_of(seat))

    @property
    def search(self) -> Search | None:
        """From the briefing for a green or red card to its verdict."""
        return getattr(self.phase, "search", None)

    @property
    def card_is_in_play(self) -> bool:
        """From its being drawn until its verdict."""
        return not isinstance(self.phase, Sketching | Rolling | Verdict | GameEnded)

    @property
    def card(self) -> Card:
        return self.board.cards[self.drawn]

    @property
    @memoised
    def face_up(self) -> FaceUp:
        return FaceUp.of(self.board, self.layout)

    @property
    def people(self) -> tuple[Seat, ...]:
        return tuple([seat for seat, player in enumerate(self.players) if not player.bot])

    def side_of(self, seat: Seat) -> Side:
        for side, seats in enumerate(self.sides):
            if seat in seats:
                return side
        raise ValueError(f"Seat {seat} is on no side")

    def left_of(self, side: Side, steps: int = 1) -> Side:
        return (side + steps) % len(self.sides)

    def screen_mates(self, seat: Seat) -> tuple[Seat, ...]:
        """The other seats on the same device."""
        device = self.players[seat].device
        if device is None or not self._has_shared_screens:
            return ()
        return tuple(s for s, p in enumerate(self.players) if p.device == device and s != seat)

    @property
    @memoised
    def _has_shared_screens(self) -> bool:
        devices = [player.device for player in self.players if player.device is not None]
        return len(set(devices)) < len(devices)

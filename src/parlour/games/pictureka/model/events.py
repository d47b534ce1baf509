"""What has happened. These are stored: keep their tags and fields, and add only with defaults.

A card is its position in the board's list. A side is a team, or a player who has none.
"""

from enum import StrEnum

from msgspec import Struct

from parlour.engine.pack import PACK_PREFIX
from parlour.engine.types import Millis, Player, Seat
from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.model.options import Options
from parlour.games.pictureka.model.sketches import Strokes
from parlour.games.pictureka.model.tiles import Layout, Spot

Side = int
CardId = int
Decks = dict[Colour, tuple[CardId, ...]]
"""Top card first."""


class Loss(StrEnum):
    """Why nobody keeps a card."""

    TOO_FEW = "too_few"
    ALL_PASSED = "all_passed"
    NOT_FOUND = "not_found"


class Ending(StrEnum):
    ENOUGH_CARDS = "enough_cards"
    DECKS_EMPTY = "decks_empty"
    CALLED_OFF = "called_off"
    LAST_CARD = "last_card"
    OUT_OF_TIME = "out_of_time"
    SAND_WON = "sand_won"


class Billed(Struct, frozen=True):
    """One turn of a game whose cards are chosen at the deal."""

    card: CardId
    target: int = 0
    places: tuple[int, ...] = ()
    layout: Layout = ()
    """In a run, the tiles that move by themselves, and how they then lie."""


class Dealt(Struct, frozen=True, tag="dealt"):
    board: str
    options: Options
    players: tuple[Player, ...]
    sides: tuple[tuple[Seat, ...], ...]
    layout: Layout
    decks: Decks
    programme: tuple[Billed, ...] = ()
    sand: Millis | None = None
    """In a run, the time for all of it."""


class TurnBegan(Struct, frozen=True, tag="turn_began"):
    roller: Side


class CardDrawn(Struct, frozen=True, tag="card_drawn"):
    rolls: tuple[int, ...]
    """Every roll it took to reach a deck with cards in it."""
    card: CardId
    until: Millis


class SymbolShown(Struct, frozen=True, tag="symbol_shown"):
    pass


class TilesMoved(Struct, frozen=True, tag="tiles_moved"):
    places: tuple[int, ...]
    layout: Layout
    until: Millis


class BiddingOpened(Struct, frozen=True, tag="bidding_opened", omit_defaults=True):
    stakes: tuple[tuple[int, ...], ...] = ()
    """If all bid at once and in secret: what each side must find after a pass, and each bid."""
    until: Millis | None = None


class BidMade(Struct, frozen=True, tag="bid_made"):
    side: Side
    count: int | None
    """None is a pass."""


class MissionShown(Struct, frozen=True, tag="mission_shown", omit_defaults=True):
    side: Side | None
    """None is every side."""
    target: int
    """0 is as many as can be found."""
    until: Millis
    needs: tuple[int, ...] = ()
    """In place of the target, if each side has its own."""
    bids: tuple[int, ...] = ()
    """Each side's secret bid, or 0."""


class SandTurned(Struct, frozen=True, tag="sand_turned"):
    at: Millis
    until: Millis


class LastCall(Struct, frozen=True, tag="last_call"):
    """A side has met its need, and the sand is cut short."""

    until: Millis


class Hint(Struct, frozen=True):
    places: tuple[int, ...]
    since: Millis


class SidesHinted(Struct, frozen=True, tag="sides_hinted"):
    hints: tuple[Hint, ...]
    """Each side's own."""
    next_at: Millis | None


class Found(Struct, frozen=True, tag="found"):
    seat: Seat
    spot: Spot
    at: Millis


class Missed(Struct, frozen=True, tag="missed"):
    seat: Seat
    spot: Spot | None
    """None when a buzz ran out with nothing pointed at."""
    locked_until: Millis


class FoundAlong(Struct, frozen=True, tag="found_along"):
    """By someone whose mission it is not."""

    seat: Seat
    spot: Spot


class MissedAlong(Struct, frozen=True, tag="missed_along"):
    miss: Missed


class TappedUnknown(Struct, frozen=True, tag="tapped_unknown"):
    """On a picture that Parlour cannot judge for this card. It neither counts nor locks out."""

    seat: Seat
    spot: Spot
    at: Millis
    by_host: bool = False


class SandSaved(Struct, frozen=True, tag="sand_saved"):
    """What is left of a run's time when a mission ends."""

    left: Millis


class CountdownBegan(Struct, frozen=True, tag="countdown_began"):
    until: Millis


class RaceBegan(Struct, frozen=True, tag="race_began"):
    at: Millis
    hints_at: tuple[Millis, ...]
    """When the row is marked, then the tile, then the picture. Empty without hints."""
    opens: tuple[Millis, ...] = ()
    """When each seat is shown the card, if any has a head start."""
    early_hints_at: tuple[Millis, ...] = ()


class RaceOpened(Struct, frozen=True, tag="race_opened"):
    """A head start is over."""

    at: Millis


class HintGiven(Struct, frozen=True, tag="hint_given"):
    places: tuple[int, ...]
    early: bool = False


class Buzzed(Struct, frozen=True, tag="buzzed"):
    seat: Seat
    until: Millis


class Claimed(Struct, frozen=True, tag="claimed"):
    seat: Seat
    spot: Spot
    reaction: Millis
    beatable_until: Millis


class GaveUp(Struct, frozen=True, tag="gave_up"):
    seat: Seat


class AppealOffered(Struct, frozen=True, tag="appeal_offered"):
    until: Millis


class Appealed(Struct, frozen=True, tag="appealed"):
    spots: tuple[Spot, ...]
    voters: tuple[Seat, ...]
    until: Millis


class Voted(Struct, frozen=True, tag="voted"):
    seat: Seat
    object: int
    aye: bool


class AppealAccepted(Struct, frozen=True, tag="appeal_accepted"):
    seat: Seat
    spot: Spot
    picture: str
    category: str
    voters: int
    at: Millis


class CardWon(Struct, frozen=True, tag="card_won"):
    side: Side
    until: Millis


class CardShared(Struct, frozen=True, tag="card_shared"):
    sides: tuple[Side, ...]
    """Each keeps a copy, in the order in which they finished. One that is named again keeps two."""
    until: Millis


class CardReturned(Struct, frozen=True, tag="card_returned"):
    why: Loss
    missed: tuple[Spot, ...]
    until: Millis


class CardForfeited(Struct, frozen=True, tag="card_forfeited"):
    side: Side
    card: CardId


class Joined(Struct, frozen=True, tag="joined"):
    """A latecomer takes the next seat, on a new side or an old one."""

    player: Player
    side: Side


class Pad(Struct, frozen=True):
    seat: Seat
    card: CardId
    """The one that their drawing goes on."""
    prompt: str


class SketchingBegan(Struct, frozen=True, tag="sketching_began"):
    pads: tuple[Pad, ...]


class PadOpened(Struct, frozen=True, tag="pad_opened"):
    seat: Seat
    until: Millis


class HandedIn(Struct, frozen=True, tag="handed_in"):
    seat: Seat
    strokes: Strokes = ()
    """None if nothing was drawn, or it has been thrown out since."""
    free: bool = False


class SketchingEnded(Struct, frozen=True, tag="sketching_ended"):
    pass


class ThrownOut(Struct, frozen=True, tag="thrown_out"):
    seat: Seat


class CardsWithdrawn(Struct, frozen=True, tag="cards_withdrawn"):
    """They ask for a picture that has been erased. Whoever has won one keeps it."""

    cards: tuple[CardId, ...]
    programme: tuple[Billed, ...] = ()
    """In a game that has one, what it now is."""


class ArtistScored(Struct, frozen=True, tag="artist_scored"):
    """Their drawing was found, so their side keeps a copy of the card."""

    side: Side


class GameEnded(Struct, frozen=True, tag="game_ended"):
    why: Ending
    winners: tuple[Side, ...]


Event = (
    Dealt
    | TurnBegan
    | CardDrawn
    | SymbolShown
    | TilesMoved
    | BiddingOpened
    | BidMade
    | MissionShown
    | SandTurned
    | LastCall
    | SidesHinted
    | Found
    | Missed
    | FoundAlong
    | MissedAlong
    | TappedUnknown
    | SandSaved
    | CountdownBegan
    | RaceBegan
    | RaceOpened
    | HintGiven
    | Buzzed
    | Claimed
    | GaveUp
    | AppealOffered
    | Appealed
    | Voted
    | AppealAccepted
    | CardWon
    | CardShared
    | CardReturned
    | CardForfeited
    | Joined
    | SketchingBegan
    | PadOpened
    | HandedIn
    | SketchingEnded
    | ThrownOut
    | CardsWithdrawn
    | ArtistScored
    | GameEnded
)


def note(event: Event) -> str | None:
    """Accepted appeals are logged, so that the catalogue's tags can be corrected."""
    if not isinstance(event, AppealAccepted):
        return None
    if event.picture.startswith(PACK_PREFIX) or event.category.startswith(PACK_PREFIX):
        return None
    return f"Appeal accepted: {event.picture} for {event.category} ({event.voters} could vote)"

"""All that a browser is ever told about a game. Rings are in board coordinates."""

from msgspec import Struct

from parlour.engine.types import Age, Millis, Seat
from parlour.games.pictureka.board.board import Ring
from parlour.games.pictureka.board.cards import Colour, Credit, Symbol
from parlour.games.pictureka.model.actions import Offer
from parlour.games.pictureka.model.events import Ending, Hint, Loss, Side
from parlour.games.pictureka.model.options import Options
from parlour.games.pictureka.model.tiles import Layout
from parlour.games.pictureka.view.awards import AwardKind


class CardBack(Struct, frozen=True):
    colour: Colour
    symbol: Symbol | None


class CardFace(Struct, frozen=True):
    colour: Colour
    subject: str
    text: str
    """Empty for a photo that only a camera has named."""
    image: bytes
    """Empty while a blue card gives only its word."""
    examples: tuple[bytes, ...]
    language: str | None = None
    """Set if `text` is a set's word, which is never translated. Empty if the set has none."""
    credit: Credit | None = None
    """Set on a player's drawing, whose image is an SVG."""
    deleted: bool = False
    """Set if its owner has since deleted what it asks for."""


class Mark(Struct, frozen=True):
    """An object that someone tapped."""

    seat: Seat
    ring: Ring


class Lock(Struct, frozen=True):
    seat: Seat
    until: Millis
    misses: int
    ring: Ring | None
    """The wrong object, for the one who tapped it."""


class Unknown(Struct, frozen=True):
    """A tapped object that Parlour cannot judge."""

    seat: Seat
    ring: Ring
    until: Millis
    """When its notice goes. The mark stays."""


class Attempt(Struct, frozen=True):
    side: Side | None
    """None when every side searches."""
    target: int
    finds: tuple[Mark, ...]
    """When every side searches: the viewer's own, and afterwards the winner's."""
    counts: tuple[int, ...]
    """Each side's finds."""
    needs: tuple[int, ...] = ()
    """In place of the target, if each side has its own."""
    bids: tuple[int, ...] = ()
    """Each side's bid, once they are no longer secret, or 0."""


class Call(Struct, frozen=True):
    """A bid, or a pass if it has no count. A secret one has none either."""

    side: Side
    count: int | None


class Buzzer(Struct, frozen=True):
    seat: Seat
    until: Millis


class Ballot(Struct, frozen=True):
    seat: Seat
    open: tuple[int, ...]
    """The objects still to be voted on."""


class Along(Struct, frozen=True):
    """How many someone found in a mission that was not theirs."""

    seat: Seat
    count: int


class Highlight(Struct, frozen=True):
    seats: tuple[Seat, ...]
    amount: int
    card: CardFace | None = None


class Award(Struct, frozen=True):
    seats: tuple[Seat, ...]
    """Several only if their taps cannot be told apart."""
    kind: AwardKind
    amount: int
    card: CardFace | None


class Pad(Struct, frozen=True):
    seat: Seat
    until: Millis | None
    """None while someone else at their screen is drawing."""
    prompt: str | None
    """For its own player."""


class Sketching(Struct, frozen=True, tag="sketching"):
    pads: tuple[Pad, ...]
    """Of those who have yet to hand in."""
    sand: Millis


class Rolling(Struct, frozen=True, tag="rolling"):
    pass


class Drawing(Struct, frozen=True, tag="drawing"):
    back: CardBack
    rolls: tuple[int, ...]


class Rearranging(Struct, frozen=True, tag="rearranging"):
    back: CardBack


class Settling(Struct, frozen=True, tag="settling"):
    back: CardBack
    places: tuple[int, ...]


class Bidding(Struct, frozen=True, tag="bidding", omit_defaults=True):
    back: CardBack
    bids: tuple[Call, ...]
    bidder: Side
    least: int
    most: int
    stakes: tuple[tuple[int, ...], ...] = ()
    """If bids are secret: what each side must find after a pass, and after each bid."""
    began: Millis | None = None
    until: Millis | None = None


class Briefing(Struct, frozen=True, tag="briefing"):
    card: CardFace
    attempt: Attempt
    until: Millis
    sand: Millis


class Searching(Struct, frozen=True, tag="searching"):
    card: CardFace
    attempt: Attempt
    began: Millis
    until: Millis
    locks: tuple[Lock, ...]
    along: tuple[Mark, ...]
    """The viewer's own finds, if they are searching along."""
    unknown: tuple[Unknown, ...]
    has_voters: bool
    """Whether anyone could vote on an appeal. If not, one unknown picture counts."""
    hint: Hint | None = None
    """The viewer's own."""
    last_call: bool = False


class Countdown(Struct, frozen=True, tag="countdown"):
    back: CardBack
    until: Millis
    behind: bool = False
    """Whether someone else is already looking."""


class Racing(Struct, frozen=True, tag="racing"):
    card: CardFace
    began: Millis
    hinted: tuple[int, ...]
    hints_at: tuple[Millis, ...]
    locks: tuple[Lock, ...]
    buzzers: tuple[Buzzer, ...]
    claims: tuple[Mark, ...]
    """Only the viewer's own: the race is still open to a quicker tap."""
    given_up: tuple[Seat, ...]


class Appealing(Struct, frozen=True, tag="appealing"):
    card: CardFace
    attempt: Attempt
    refused: tuple[Ring, ...]
    least: int
    most: int
    until: Millis
    on_honour: bool
    """Whether it would be the side's one picture of the game that is accepted with no vote."""


class Voting(Struct, frozen=True, tag="voting"):
    card: CardFace
    attempt: Attempt
    objects: tuple[Ring, ...]
    ballots: tuple[Ballot, ...]
    until: Millis


class Verdict(Struct, frozen=True, tag="verdict"):
    colour: Colour
    card: CardFace | None
    attempt: Attempt | None
    claim: Mark | None
    reaction: Millis | None
    winner: Side | None
    loss: Loss | None
    missed: tuple[Ring, ...]
    forfeit: Colour | None
    until: Millis
    along: tuple[Along, ...]
    rejected: tuple[Ring, ...]
    """What a failed appeal did not get accepted."""
    shared_by: tuple[Side, ...] = ()
    """If several may keep the card: those who do, and again any who keep two."""


class Over(Struct, frozen=True, tag="over"):
    why: Ending
    winners: tuple[Side, ...]
    quickest_find: Highlight | None
    boldest_bid: Highlight | None
    most_found: Highlight | None
    most_along: Highlight | None
    awards: tuple[Award, ...]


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
    | Over
)


class Hand(Struct, frozen=True):
    """A side: its players, and the cards that it has won."""

    seats: tuple[Seat, ...]
    cards: tuple[Colour, ...]
    age: Age | None = None
    """In a family game."""


class Deck(Struct, frozen=True):
    colour: Colour
    cards: int


class DieFace(Struct, frozen=True):
    number: int
    colour: Colour


class Played(Struct, frozen=True):
    colour: Colour
    won: bool | None
    """None until it has been decided."""


class Run(Struct, frozen=True):
    sand: Millis
    left: Millis
    """When this mission began."""
    cards: tuple[Played, ...]


class View(Struct, frozen=True):
    options: Options
    goal: int
    """How many cards win."""
    sides: tuple[Hand, ...]
    bots: tuple[Seat, ...]
    layout: Layout
    decks: tuple[Deck, ...]
    die_faces: tuple[DieFace, ...]
    die: int | None
    turn: int
    turns: int | None
    """How many there will be, in a first game or a run."""
    run: Run | None
    sand_cards: tuple[int, int] | None
    """When all play together: how many cards the sand has, and needs."""
    roller: Side
    phase: Phase
    offers: tuple[Offer, ...]
    drawings: tuple[CardFace, ...] = ()
    """The players' own: for the host, and at the end for everyone."""
    edition: int | None = None
    """Part of each face's address, once the players' drawings are on the board."""
    erased: int = 0
    """It grows when a picture is erased, so that a screen knows to fetch the faces again."""

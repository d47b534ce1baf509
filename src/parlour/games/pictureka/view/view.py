"""Builds up what one viewer may know. A card's face is read only in phases where it is up."""

from collections import Counter

from msgspec import UNSET
from msgspec.structs import replace

from parlour.engine.memo import memoised
from parlour.engine.pack import PACK_PREFIX
from parlour.engine.types import HOST, Viewer
from parlour.games.pictureka.board.board import is_erased
from parlour.games.pictureka.board.cards import Card, Colour
from parlour.games.pictureka.model import pace
from parlour.games.pictureka.model import state as s
from parlour.games.pictureka.model.actions import Offer
from parlour.games.pictureka.model.events import (
    Claimed,
    Ending,
    Found,
    FoundAlong,
    GameEnded,
    Hint,
    Loss,
    Side,
    TappedUnknown,
)
from parlour.games.pictureka.model.misses import Tallies
from parlour.games.pictureka.model.state import State
from parlour.games.pictureka.rules import appeals, bidding
from parlour.games.pictureka.rules.offers import offers
from parlour.games.pictureka.rules.turns import DIE
from parlour.games.pictureka.variants.registry import variant_of
from parlour.games.pictureka.view import types as v
from parlour.games.pictureka.view.awards import awards
from parlour.games.pictureka.view.faces import edition

DIE_FACES = tuple(v.DieFace(number, colour) for number, colour in DIE.items())


def view(state: State, viewer: Viewer) -> v.View:
    """A spectator's view, and what these seats know besides."""
    public = _public(state)
    phase = public.phase
    if isinstance(state.phase, s.Racing):
        phase = _racing(state, state.phase, viewer)
    elif isinstance(state.phase, s.Searching):
        assert isinstance(phase, v.Searching)
        phase = _searching(state, state.phase, phase, viewer)
    elif isinstance(state.phase, s.Sketching):
        phase = _sketching(state.phase, viewer)
    if state.sketches and (HOST in viewer or isinstance(state.phase, GameEnded)):
        public = replace(public, drawings=tuple([face_of(each.face) for each in state.sketches]))
    offered: tuple[Offer, ...] = ()
    for seat in viewer:
        offered += offers(state, seat)
    return replace(public, phase=phase, offers=offered)


@memoised
def _public(state: State) -> v.View:
    return v.View(
        options=state.options,
        goal=variant_of(state).goal(state.options),
        sides=tuple([_hand(state, side) for side in range(len(state.sides))]),
        bots=tuple([seat for seat, player in enumerate(state.players) if player.bot]),
        layout=state.layout,
        decks=tuple([v.Deck(colour, len(deck)) for colour, deck in state.decks.items()]),
        die_faces=DIE_FACES,
        die=state.die,
        turn=state.turn,
        turns=len(state.programme) or None,
        run=_run(state, state.run) if state.run else None,
        sand_cards=variant_of(state).sand_cards(state),
        roller=state.roller,
        phase=_public_phase(state),
        offers=(),
        edition=edition(state),
        erased=len(state.board.erased),
    )


def _hand(state: State, side: Side) -> v.Hand:
    cards = tuple([state.board.colours[card] for card in state.won[side]])
    return v.Hand(state.sides[side], cards, state.age_of(side) if state.options.family else None)


def _public_phase(state: State) -> v.Phase:
    card = state.card
    match phase := state.phase:
        case s.Searching():
            attempt, locks = _attempt(state, phase.search), _locks(phase.search.misses)
            has_voters = bool(state.voters_on(phase.search))
            return v.Searching(
                _sought(state),
                attempt,
                phase.began,
                phase.until,
                locks,
                (),
                (),
                has_voters,
                last_call=phase.last_call,
            )
        case s.Racing():
            return _racing(state, phase, ())
        case s.Sketching():
            return _sketching(phase, ())
        case s.Rolling():
            return v.Rolling()
        case s.Drawing():
            return v.Drawing(_back(card), phase.rolls)
        case s.Rearranging():
            return v.Rearranging(_back(card))
        case s.Settling():
            return v.Settling(_back(card), phase.places)
        case s.Bidding():
            hidden = phase.is_secret
            calls = tuple(v.Call(bid.side, None if hidden else bid.count) for bid in phase.bids)
            bidder, (least, most) = bidding.bidders(state, phase)[0], bidding.bounds(phase)
            sand = (phase.until - pace.SECRET_BIDS, phase.until) if phase.until else ()
            return v.Bidding(_back(card), calls, bidder, least, most, phase.stakes, *sand)
        case s.Briefing():
            return v.Briefing(
                _sought(state),
                _attempt(state, phase.search),
                phase.until,
                variant_of(state).sand(state, phase.search.side),
            )
        case s.Countdown():
            return v.Countdown(_back(card), phase.until)
        case s.Appealing(search):
            refused = tuple(map(state.face_up.ring, search.refused))
            least, most = search.shortfall, appeals.most_appealed(state, search)
            on_honour = not state.voters_on(search)
            return v.Appealing(
                face_of(card), _attempt(state, search), refused, least, most, phase.until, on_honour
            )
        case s.Voting(search):
            objects = tuple(map(state.face_up.ring, phase.spots))
            ballots = tuple(v.Ballot(seat, phase.open_to(seat)) for seat in phase.voters)
            return v.Voting(face_of(card), _attempt(state, search), objects, ballots, phase.until)
        case s.Verdict():
            return _verdict(state, phase)
        case GameEnded():
            quickest, boldest = _feat(state, state.quickest_find), _feat(state, state.boldest_bid)
            return v.Over(
                phase.why,
                phase.winners,
                quickest,
                boldest if variant_of(state).has_bids else None,
                _most(state, state.objects_found),
                _most(state, state.found_along),
                _awards(state),
            )


def _sketching(phase: s.Sketching, viewer: Viewer) -> v.Sketching:
    pads = (
        v.Pad(pad.seat, phase.open.get(pad.seat), pad.prompt if pad.seat in viewer else None)
        for pad in phase.pads
    )
    return v.Sketching(tuple(pads), pace.SKETCHING)


def _run(state: State, run: s.Run) -> v.Run:
    settled = isinstance(state.phase, s.Verdict) or (
        isinstance(state.phase, GameEnded) and state.phase.why is not Ending.CALLED_OFF
    )
    played, (won,) = state.turn - (not settled), state.won
    cards = (
        v.Played(
            state.board.cards[each.card].colour,
            each.card in won if turn < played or each.card in won else None,
        )
        for turn, each in enumerate(state.programme)
    )
    return v.Run(run.sand, run.left, tuple(cards))


def _back(card: Card) -> v.CardBack:
    return v.CardBack(card.colour, card.symbol)


def face_of(card: Card) -> v.CardFace:
    # A pack's subject is the name of somebody's file, which is no business of the table's.
    subject = "" if card.subject.startswith(PACK_PREFIX) else card.subject
    language = None if card.language is UNSET else card.language
    credit = card.credit or None
    text, deleted = "" if card.is_nameless else card.text, is_erased(card.subject)
    return v.CardFace(
        card.colour, subject, text, card.image, card.examples, language, credit, deleted
    )


def _sought(state: State) -> v.CardFace:
    """While it is searched for, a blue card may give only its word."""
    face = face_of(state.card)
    is_a_word = face.colour is Colour.BLUE and state.options.blue_cards != "picture"
    return replace(face, image=b"") if is_a_word and face.text and not face.credit else face


def _own_hint(state: State, phase: s.Searching, viewer: Viewer) -> Hint | None:
    """On a shared screen, the narrowest."""
    hints = [phase.hints[state.side_of(seat)] for seat in viewer if phase.hints and seat != HOST]
    return min((h for h in hints if h.places), key=lambda hint: len(hint.places), default=None)


def _searching(
    state: State, phase: s.Searching, public: v.Searching, viewer: Viewer
) -> v.Searching:
    search = phase.search
    attempt = _attempt(state, search, viewer) if search.side is None else public.attempt
    locks = _ringed(state, public.locks, search.misses, viewer)
    if own := tuple([tally for tally in search.misses_along if tally.seat in viewer]):
        locks += _ringed(state, _locks(own), own, viewer)
    along = [mark_of(state, find) for find in search.along if find.seat in viewer]
    unknown = [
        v.Unknown(tap.seat, state.face_up.ring(tap.spot), tap.at + pace.UNKNOWN_NOTICE)
        for tap in search.unknown
        if _is_shown(state, search, tap, viewer)
    ]
    return replace(
        public,
        attempt=attempt,
        locks=locks,
        along=tuple(along),
        unknown=tuple(unknown),
        hint=_own_hint(state, phase, viewer),
    )


def _is_shown(state: State, search: s.Search, tap: TappedUnknown, viewer: Viewer) -> bool:
    """To whoever would have seen it had it been a find, and to the host who made it."""
    side = state.side_of(tap.seat)
    if search.side is not None:
        return side == search.side or tap.seat in viewer
    return (tap.by_host and HOST in viewer) or any(seat in viewer for seat in state.sides[side])


def _attempt(state: State, search: s.Search, shown: Viewer = ()) -> v.Attempt:
    """When every side searches, only the finds of the `shown` seats' sides are ringed."""
    by_side = _finds_by_side(state)
    ringed: tuple[v.Mark, ...] = ()
    if search.side is not None:
        ringed = by_side[search.side]
    else:
        for side in sorted({state.side_of(seat) for seat in shown if seat != HOST}):
            ringed += by_side[side]
    counts = tuple(map(len, by_side[: len(search.needs) or None]))  # not a latecomer's
    return v.Attempt(search.side, search.target, ringed, counts, search.needs, search.bids)


@memoised
def _finds_by_side(state: State) -> list[tuple[v.Mark, ...]]:
    assert state.search
    by_side: list[tuple[v.Mark, ...]] = [()] * len(state.sides)
    for find in state.search.finds:
        by_side[state.side_of(find.seat)] += (mark_of(state, find),)
    return by_side


def mark_of(state: State, find: Found | FoundAlong | Claimed) -> v.Mark:
    return v.Mark(find.seat, state.face_up.ring(find.spot))


def _locks(misses: Tallies) -> tuple[v.Lock, ...]:
    return tuple([v.Lock(each.seat, each.latest.locked_until, each.count, None) for each in misses])


def _ringed(
    state: State, locks: tuple[v.Lock, ...], misses: Tallies, viewer: Viewer
) -> tuple[v.Lock, ...]:
    """The wrong object is ringed only for whoever tapped it."""
    for index, tally in enumerate(misses):
        if tally.seat in viewer and (spot := tally.latest.spot):
            own = replace(locks[index], ring=state.face_up.ring(spot))
            locks = (*locks[:index], own, *locks[index + 1 :])
    return locks


def _racing(state: State, race: s.Racing, viewer: Viewer) -> v.Racing | v.Countdown:
    seats, began = [seat for seat in viewer if seat != HOST], race.began
    if race.opens:
        began = min(map(race.began_for, seats), default=max(race.opens))
    if began > race.opened:
        return v.Countdown(_back(state.card), began, behind=True)
    shared, hinted = _open_race(state), race.hinted
    if race.early_hinted and any(state.players[seat].handicap.early_hints for seat in seats):
        hinted = min(filter(None, (hinted, race.early_hinted)), key=len)
    return replace(
        shared,
        began=began,
        hinted=hinted,
        locks=_ringed(state, shared.locks, race.misses, viewer),
        claims=tuple([mark_of(state, claim) for claim in race.claims if claim.seat in viewer]),
    )


@memoised
def _open_race(state: State) -> v.Racing:
    """What is the same for all who have been shown the card."""
    race = state.phase
    assert isinstance(race, s.Racing)
    return v.Racing(
        card=_sought(state),
        began=race.began,
        hinted=race.hinted,
        hints_at=race.hints_at,
        locks=_locks(race.misses),
        buzzers=tuple([v.Buzzer(buzz.seat, buzz.until) for buzz in race.buzzes]),
        claims=(),
        given_up=race.given_up,
    )


def _verdict(state: State, verdict: s.Verdict) -> v.Verdict:
    claim, face_up = verdict.claim, state.face_up
    keepers = verdict.shared_by or (() if verdict.winner is None else (verdict.winner,))
    winners = tuple(seat for side in keepers for seat in state.sides[side])
    along = Counter(find.seat for find in verdict.search.along) if verdict.search else Counter()
    counted = [find.spot for find in verdict.search.finds] if verdict.search else []
    return v.Verdict(
        colour=state.card.colour,
        card=None if verdict.loss is Loss.ALL_PASSED else face_of(state.card),
        attempt=_attempt(state, verdict.search, winners) if verdict.search else None,
        claim=mark_of(state, claim) if claim else None,
        reaction=claim.reaction if claim else None,
        winner=verdict.winner,
        loss=verdict.loss,
        missed=tuple(map(face_up.ring, filter(face_up.can_be_seen, verdict.missed))),
        forfeit=None if verdict.forfeit is None else state.board.cards[verdict.forfeit].colour,
        until=verdict.until,
        along=tuple(v.Along(*each) for each in along.most_common()),
        rejected=tuple(face_up.ring(spot) for spot in verdict.appealed if spot not in counted),
        shared_by=verdict.shared_by,
    )


def _feat(state: State, feat: s.Feat | None) -> v.Highlight | None:
    if feat is None:
        return None
    return v.Highlight(feat.seats, feat.amount, face_of(state.board.cards[feat.card]))


def _awards(state: State) -> tuple[v.Award, ...]:
    return tuple(
        v.Award(seats, kind, amount, None if card is None else face_of(state.board.cards[card]))
        for seats, (kind, amount, card) in awards(state).items()
    )


def _most(state: State, counts: tuple[int, ...]) -> v.Highlight | None:
    counts = variant_of(state).credit(state, counts)
    most = max(counts)
    seats = tuple(seat for seat, count in enumerate(counts) if count == most)
    return v.Highlight(seats, most) if most else None

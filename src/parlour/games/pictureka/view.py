"""Builds up what one viewer may know. A card's face is read only in phases where it is up."""

from parlour.engine.table import Viewer
from parlour.games.pictureka import appeals, bidding, pace
from parlour.games.pictureka import state as s
from parlour.games.pictureka import view_types as v
from parlour.games.pictureka.cards import Card
from parlour.games.pictureka.events import GameEnded, Loss, Missed
from parlour.games.pictureka.offers import offers
from parlour.games.pictureka.state import State
from parlour.games.pictureka.turns import DIE

DIE_FACES = tuple(v.DieFace(number, colour) for number, colour in DIE.items())


def view(state: State, viewer: Viewer) -> v.View:
    cards = state.board.cards
    return v.View(
        options=state.options,
        sides=tuple(
            v.Hand(seats, tuple(cards[card].colour for card in won))
            for seats, won in zip(state.sides, state.won, strict=True)
        ),
        bots=tuple(seat for seat, player in enumerate(state.players) if player.bot),
        layout=state.layout,
        decks=tuple(v.Deck(colour, len(deck)) for colour, deck in state.decks.items()),
        die_faces=DIE_FACES,
        die=state.die,
        turn=state.turn,
        roller=state.roller,
        phase=_phase(state, viewer),
        offers=tuple(offer for seat in viewer for offer in offers(state, seat)),
    )


def _phase(state: State, viewer: Viewer) -> v.Phase:
    card = state.card
    match phase := state.phase:
        case s.Rolling():
            return v.Rolling()
        case s.Drawing():
            return v.Drawing(_back(card), phase.rolls)
        case s.Rearranging():
            return v.Rearranging(_back(card))
        case s.Settling():
            return v.Settling(_back(card), phase.places)
        case s.Bidding():
            calls = tuple(v.Call(bid.side, bid.count) for bid in phase.bids)
            bidder = bidding.bidder(state, phase)
            return v.Bidding(_back(card), calls, bidder, phase.standing + 1, bidding.HIGHEST_BID)
        case s.Briefing():
            return v.Briefing(_face(card), _attempt(state, phase.search), phase.until, pace.SAND)
        case s.Searching(search):
            locks = _locks(state, search.misses, viewer)
            return v.Searching(
                _face(card), _attempt(state, search), phase.began, phase.until, locks
            )
        case s.Countdown():
            return v.Countdown(_back(card), phase.until)
        case s.Racing():
            return _racing(state, phase, viewer)
        case s.Appealing(search):
            refused = tuple(map(state.face_up.ring, search.refused))
            least, most = search.shortfall, appeals.most_appealed(search)
            return v.Appealing(
                _face(card), _attempt(state, search), refused, least, most, phase.until
            )
        case s.Voting(search):
            objects = tuple(map(state.face_up.ring, phase.spots))
            ballots = tuple(v.Ballot(seat, phase.open_to(seat)) for seat in phase.voters)
            return v.Voting(_face(card), _attempt(state, search), objects, ballots, phase.until)
        case s.Verdict():
            return _verdict(state, phase)
        case GameEnded():
            quickest, boldest = _feat(state, state.quickest_find), _feat(state, state.boldest_bid)
            return v.Over(phase.why, phase.winners, quickest, boldest, _most_found(state))


def _back(card: Card) -> v.CardBack:
    return v.CardBack(card.colour, card.symbol)


def _face(card: Card) -> v.CardFace:
    return v.CardFace(card.colour, card.subject, card.text, card.image)


def _attempt(state: State, search: s.Search) -> v.Attempt:
    face_up = state.face_up
    finds = tuple(v.Mark(find.seat, face_up.ring(find.spot)) for find in search.finds)
    return v.Attempt(search.side, search.target, finds)


def _locks(state: State, misses: tuple[Missed, ...], viewer: Viewer) -> tuple[v.Lock, ...]:
    latest = {miss.seat: miss for miss in misses}
    return tuple(
        v.Lock(
            seat,
            miss.locked_until,
            sum(other.seat == seat for other in misses),
            state.face_up.ring(miss.spot) if miss.spot and seat in viewer else None,
        )
        for seat, miss in latest.items()
    )


def _racing(state: State, race: s.Racing, viewer: Viewer) -> v.Racing:
    return v.Racing(
        card=_face(state.card),
        began=race.began,
        hinted=race.hinted,
        hints_at=race.hints_at,
        locks=_locks(state, race.misses, viewer),
        buzzers=tuple(v.Buzzer(buzz.seat, buzz.until) for buzz in race.buzzes),
        claims=tuple(
            v.Mark(claim.seat, state.face_up.ring(claim.spot))
            for claim in race.claims
            if claim.seat in viewer
        ),
        given_up=race.given_up,
    )


def _verdict(state: State, verdict: s.Verdict) -> v.Verdict:
    claim, face_up = verdict.claim, state.face_up
    return v.Verdict(
        colour=state.card.colour,
        card=None if verdict.loss is Loss.ALL_PASSED else _face(state.card),
        attempt=_attempt(state, verdict.search) if verdict.search else None,
        claim=v.Mark(claim.seat, face_up.ring(claim.spot)) if claim else None,
        reaction=claim.reaction if claim else None,
        winner=verdict.winner,
        loss=verdict.loss,
        missed=tuple(map(face_up.ring, verdict.missed)),
        forfeit=None if verdict.forfeit is None else state.board.cards[verdict.forfeit].colour,
        until=verdict.until,
    )


def _feat(state: State, feat: s.Feat | None) -> v.Highlight | None:
    if feat is None:
        return None
    return v.Highlight(feat.seats, feat.amount, _face(state.board.cards[feat.card]))


def _most_found(state: State) -> v.Highlight | None:
    most = max(state.objects_found)
    seats = tuple(seat for seat, count in enumerate(state.objects_found) if count == most)
    return v.Highlight(seats, most) if most else None

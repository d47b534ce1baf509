"""Putting refused objects to the table when they would have saved a mission."""

from parlour.engine.refusal import Refusal
from parlour.engine.types import Millis, Seat
from parlour.games.pictureka.model import events as e
from parlour.games.pictureka.model import pace
from parlour.games.pictureka.model.actions import Appeal, Vote
from parlour.games.pictureka.model.options import without_file
from parlour.games.pictureka.model.state import Search, State, Voting
from parlour.games.pictureka.model.tiles import Spot
from parlour.games.pictureka.rules.search import fail, succeed
from parlour.games.pictureka.variants.registry import variant_of

MOST_APPEALED = 3
MOST_MISSES_ON_HONOUR = 3  # by one player in a mission; tapping at random makes about six


def most_appealed(state: State, search: Search) -> int:
    return min(MOST_APPEALED, len(search.refused)) if state.voters_on(search) else search.shortfall


def appellants(state: State, search: Search) -> tuple[Seat, ...]:
    if not variant_of(state).has_appeals:
        return ()
    return tuple(seat for seat in state.people if state.side_of(seat) == search.side)


def sand_ran_out(state: State, search: Search, now: Millis) -> list[e.Event]:
    if (winner := variant_of(state).winner_at_time_up(state, search)) is not None:
        return succeed(state, winner, now)
    allowed = MOST_APPEALED if state.voters_on(search) else _on_honour(state, search)
    if search.shortfall <= min(allowed, len(search.refused)) and appellants(state, search):
        return [e.AppealOffered(now + pace.APPEAL_OFFER)]
    return fail(state, search, now)


def _on_honour(state: State, search: Search) -> int:
    """How many pictures the side could have accepted with nobody to vote on them."""
    guessing = {tally.seat for tally in search.misses if tally.count > MOST_MISSES_ON_HONOUR}
    if search.side in state.honour_used or guessing.issuperset(search.refused_to.values()):
        return 0
    return 1


def appeal(state: State, search: Search, action: Appeal, now: Millis) -> list[e.Event]:
    chosen = set(action.objects)
    if len(chosen) < len(action.objects) or not chosen <= set(range(len(search.refused))):
        raise Refusal("bad_appeal.objects")
    if len(chosen) < search.shortfall:
        raise Refusal("bad_appeal.few", count=search.shortfall)
    if len(chosen) > (most := most_appealed(state, search)):
        raise Refusal("bad_appeal.many", most=most)
    spots = tuple(search.refused[index] for index in action.objects)
    voters = state.voters_on(search)
    appealed = e.Appealed(spots, voters, now + pace.BALLOT)
    return [appealed] if voters else [appealed, *_rule(state, search, spots, voters, now)]


def vote(state: State, voting: Voting, seat: Seat, action: Vote, now: Millis) -> list[e.Event]:
    if action.object not in voting.open_to(seat):
        raise Refusal("bad_vote")
    voted = e.Voted(seat, action.object, action.aye)
    votes = (*voting.votes, voted)
    if len(votes) < len(voting.voters) * len(voting.spots):
        return [voted]
    return [voted, *count_votes(state, voting, votes, now)]


def count_votes(
    state: State, voting: Voting, votes: tuple[e.Voted, ...], now: Millis
) -> list[e.Event]:
    accepted = tuple(
        spot
        for index, spot in enumerate(voting.spots)
        if sum(1 if vote.aye else -1 for vote in votes if vote.object == index) > 0
    )
    return _rule(state, voting.search, accepted, voting.voters, now)


def _rule(
    state: State, search: Search, accepted: tuple[Spot, ...], voters: tuple[Seat, ...], now: Millis
) -> list[e.Event]:
    pictures = {spot: without_file(state.face_up.thing(spot).picture) for spot in accepted}
    category = without_file(state.card.subject)
    rulings = [
        e.AppealAccepted(search.refused_to[spot], spot, picture, category, len(voters), now)
        for spot, picture in pictures.items()
    ]
    saved = len(accepted) >= search.shortfall
    assert search.side is not None
    return [*rulings, *(succeed(state, search.side, now) if saved else fail(state, search, now))]

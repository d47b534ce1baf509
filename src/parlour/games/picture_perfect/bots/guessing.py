"""What the `hard` bot makes of the envelopes that it has not read, or not lately."""

from collections import Counter, defaultdict

from parlour.games.picture_perfect.bots.memory import Memory
from parlour.games.picture_perfect.bots.watching import Watch
from parlour.games.picture_perfect.pieces.cast import CAST, Figure
from parlour.games.picture_perfect.pieces.decks import wish_decks
from parlour.games.picture_perfect.pieces.wishes import Wish
from parlour.games.picture_perfect.solver.brief import Belief
from parlour.games.picture_perfect.view import types as v

UNPLAYED = 0.1  # the chance that a rival keeps their VIP card to the end


def belief_of(view: v.View, desk: v.Desk, memory: Memory, watch: Watch) -> Belief:
    return Belief(
        *_cards_left(view, memory),
        hiding_places(view, desk, memory, watch),
        unseen_vips(view, desk, memory, watch),
    )


def _cards_left(view: v.View, memory: Memory) -> tuple[tuple[Wish, ...], tuple[Wish, ...]]:
    if len(memory.readings) == len(view.guests):
        return (), ()
    read = Counter(wish for letter in memory.letters for wish in letter.envelope.wishes)
    absent = {*CAST} - {*view.guests, *view.thieves}
    dealt, others = (
        Counter(wish for wish in deck if wish.subject not in absent)
        for deck in wish_decks(view.options, view.guests)
    )
    return tuple((dealt - read).elements()), tuple((others - (read - dealt)).elements())


def hiding_places(
    view: v.View, desk: v.Desk, memory: Memory, watch: Watch
) -> tuple[tuple[Figure, ...], ...]:
    """Each rival hid one card in their first hand, and at a table of two the middle has one."""
    if not (view.thieves and watch.deal):
        return ()
    piles = [watch.deal.hands[rival] for rival in watch.rivals_of(desk.seat)]
    if len(piles) == 1:
        piles.append(watch.deal.middle)
    found = {letter.guest for letter in memory.letters if letter.envelope.valuables}
    unread = (
        tuple(guest for guest in pile if guest not in memory.readings)
        for pile in piles
        if found.isdisjoint(pile)
    )
    return tuple(filter(None, unread))


def unseen_vips(view: v.View, desk: v.Desk, memory: Memory, watch: Watch) -> dict[Figure, float]:
    """A card that has not turned up is in an envelope which a rival held after its last reading."""
    rivals = watch.rivals_of(desk.seat)
    seen = sum(letter.envelope.vips for letter in memory.letters) - (not desk.has_vip)
    missing = len(rivals) - seen
    if missing <= 0:
        return {}
    # Most players wait until they have read a good deal, so a later round is the likelier.
    rounds = range(1, view.rounds + 1)
    odds = {round: (1 - UNPLAYED) * round / sum(rounds) for round in rounds}
    places: dict[Figure, float] = defaultdict(float)
    elsewhere = UNPLAYED * len(rivals)
    for round, chance in odds.items():
        if round not in watch.hands:
            elsewhere += chance * len(rivals)
            continue
        for hand in (watch.hands[round][rival] for rival in rivals):
            for guest in hand:
                if guest not in memory.readings or memory.readings[guest].round <= round:
                    places[guest] += chance / len(hand)
    total = sum(places.values()) + elsewhere
    return {guest: missing * chance / total for guest, chance in places.items()}

"""The compiled scoring is held equal to the rules."""

from itertools import combinations, product
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.engine.chance import Chance
from parlour.games.picture_perfect.pieces.cast import CAST, PICKPOCKETS
from parlour.games.picture_perfect.pieces.spaces import SPACES
from parlour.games.picture_perfect.pieces.tableau import Face, Tableau
from parlour.games.picture_perfect.pieces.wishes import PHRASES, Envelope, Want
from parlour.games.picture_perfect.scoring.scoring import score
from parlour.games.picture_perfect.solver.best import STANDARD
from parlour.games.picture_perfect.solver.brief import Belief, Brief
from parlour.games.picture_perfect.solver.fast_score import STRANGER, FastScore
from parlour.games.picture_perfect.view.types import Letter
from tests.games.picture_perfect.toy_kit import toy_kit

THIEVES = tuple(PICKPOCKETS)
BY_WANT = [[wish for wish in PHRASES.values() if wish.want is want] for want in Want]


def wishes(*phrases):
    return tuple(PHRASES[phrase] for phrase in phrases)


def fast_score(guests, envelopes, thieves=(), **belief):
    letters = tuple(Letter(*each) for each in envelopes.items())
    return FastScore(Brief(toy_kit(), guests, thieves, (), letters, Belief(**belief), STANDARD, 0))


def by_the_rules(spaces, faces, envelopes, theft=False):
    valuables = {guest for guest, envelope in envelopes.items() if envelope.valuables}
    return score(Tableau(spaces, faces, valuables, theft), envelopes).total


@given(st.integers(), st.booleans())
@settings(max_examples=60, deadline=None)
def test_any_photo_of_any_party_scores_as_the_rules_say(seed, theft):
    chance, thieves = Chance(seed), THIEVES if theft else ()
    envelopes = {
        guest: Envelope(
            tuple(chance.pick(chance.pick(BY_WANT)) for _ in range(chance.pick((1, 2, 3, 3, 3)))),
            valuables=chance.happens(0.4),
            vips=chance.pick((0, 0, 1, 2)),
        )
        for guest in CAST
        if guest not in thieves
    }
    compiled = fast_score(tuple(envelopes), envelopes, thieves)
    for _ in range(15):
        figures = [*thieves, *chance.shuffled(envelopes)][chance.between(0, 1) :]
        spaces = dict(zip(figures, chance.shuffled(SPACES)[chance.between(0, 6) :], strict=False))
        faces = {figure: chance.pick([*Face]) for figure in spaces}
        assert compiled.of(spaces, faces) == by_the_rules(spaces, faces, envelopes, theft)


SPACES_OF = {"ruby": "A3", "otto": "A4", "iris": "E4"}
FACES_OF = {"ruby": Face.SEEN, "otto": Face.HIDDEN, "iris": Face.SEEN}


@pytest.mark.parametrize("dealt", [0, 2, 6])
def test_unread_guests_are_worth_their_mean_over_every_deal_of_the_cards_left(dealt):
    cards = wishes("left", "left", "back", "face seen", "next to a man", "centre", "front", "edge")
    cards = cards[: 6 if dealt == 6 else None]
    totals = [
        by_the_rules(
            SPACES_OF,
            FACES_OF,
            {
                "ruby": Envelope(tuple(cards[i] for i in first)),
                "otto": Envelope(tuple(cards[i] for i in second)),
            },
        )
        for first, second in product(combinations(range(len(cards)), 3), repeat=2)
        if not {*first} & {*second} and {*first, *second} >= {*range(dealt)}
    ]
    guessed = fast_score(("ruby", "otto"), {}, dealt=cards[:dealt], possible=cards[dealt:])
    assert guessed.of(SPACES_OF, FACES_OF) == pytest.approx(fmean(totals))


def test_nobody_is_thought_to_hold_a_wish_that_names_them():
    cards = wishes("left", "middle", "face seen", "upstage ruby")
    assert fast_score(("ruby",), {}, possible=cards).of(SPACES_OF, FACES_OF) == 6


@pytest.mark.parametrize("cards", [(), wishes("left", "back")])
def test_with_too_few_cards_to_go_on_an_unread_guest_has_a_flat_worth(cards):
    assert fast_score(("ruby",), {}, dealt=cards).of(SPACES_OF, FACES_OF) == STRANGER


def test_a_vip_card_that_may_be_there_counts_by_its_chance():
    envelopes = {"ruby": Envelope(wishes("left", "middle", "face seen"))}
    assert fast_score(("ruby",), envelopes, vips={"ruby": 0.5}).of(SPACES_OF, FACES_OF) == 9


def test_loot_is_the_mean_over_the_places_where_valuables_may_be():
    spaces = {"ruby": "A4", "magpie": "B4", "otto": "C4", "vixen": "D4"}
    faces = dict.fromkeys(spaces, Face.HIDDEN)
    places = (("ruby", "iris"), ("otto", "felix"))
    guests = ("ruby", "iris", "otto", "felix")
    sure, unsure = (fast_score(guests, {}, THIEVES, hiding_places=each) for each in ((), places))
    assert unsure.of(spaces, faces) - sure.of(spaces, faces) == (13 + 5 + 5 + 0) / 4

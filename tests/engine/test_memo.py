import pickle

from msgspec import Struct, json
from msgspec.structs import replace

from parlour.engine.memo import memoised


class Hand(Struct, frozen=True, dict=True):
    cards: tuple[int, ...]


@memoised
def in_order(hand):
    return sorted(hand.cards)


@memoised
def highest(hand):
    return max(hand.cards, default=None)


def test_an_answer_is_worked_out_once_for_each_value_and_each_question():
    hand, other = Hand((2, 1)), Hand(())
    first = in_order(hand)
    assert (first, in_order(other), highest(hand), highest(other)) == ([1, 2], [], 2, None)
    assert in_order(hand) is first


def test_a_changed_copy_does_not_inherit_the_answer():
    hand = Hand((2, 1))
    in_order(hand)
    assert in_order(replace(hand, cards=(4, 3))) == [3, 4]


def test_the_answer_is_no_part_of_the_value():
    asked, fresh = Hand((2, 1)), Hand((2, 1))
    in_order(asked)
    assert (asked, hash(asked)) == (fresh, hash(fresh))
    assert (json.encode(asked), pickle.dumps(asked)) == (json.encode(fresh), pickle.dumps(fresh))

"""What the `hard` bot concludes from what it has read and watched, and what it does about it."""

from collections import Counter

import pytest
from msgspec.structs import replace

from parlour.engine.chance import Chance
from parlour.engine.table import Level
from parlour.games.picture_perfect import actions as a
from parlour.games.picture_perfect import view_types as v
from parlour.games.picture_perfect.asks import Ask, Choice, Lot, Style, Task
from parlour.games.picture_perfect.bots.guessing import belief_of
from parlour.games.picture_perfect.bots.memory import Memory
from parlour.games.picture_perfect.bots.photographer import Photographer
from parlour.games.picture_perfect.bots.scheming import Schemer
from parlour.games.picture_perfect.bots.watching import Watch
from parlour.games.picture_perfect.cards import Card
from parlour.games.picture_perfect.holdings import Holdings
from parlour.games.picture_perfect.options import Mode
from parlour.games.picture_perfect.steps import singly
from parlour.games.picture_perfect.wishes import MASK_WISHES
from tests.games.picture_perfect.table import Table, envelope

PLAIN = envelope("left", "back", "edge")
RICH, VIP = replace(PLAIN, valuables=True), replace(PLAIN, vips=1)
DEAL = Holdings((("ruby", "iris"), ("otto", "felix")), ("teddy", "palm", "poppy"), ((), ()))


def mind(read, rivals_read=("otto felix",), mode=Mode.PICKPOCKET, read_in=6, has_vip=True):
    """Ada's view, desk, memory and watch in round six. Nothing has moved since the deal."""
    view = replace(Table(1 + len(rivals_read), mode).match.view((0,)), round=6)
    memory = Memory()
    for guest, held in read.items():
        memory = memory.reading(v.Letter(guest, held), read_in)
    seen = (frozenset(read), *(frozenset(each.split()) for each in rivals_read))
    hands = (*DEAL.hands, ())[: len(seen)]
    watch = Watch(replace(DEAL, hands=hands), dict.fromkeys(range(1, 7), hands), seen)
    return view, replace(view.desk, has_vip=has_vip), memory, watch


@pytest.mark.parametrize(
    ("mode", "stars"),
    [*((mode, False) for mode in Mode), (Mode.PICKPOCKET, True), (Mode.EVERYONE, True)],
)
def test_the_cards_left_are_those_of_the_unread_envelopes_and_those_left_out(mode, stars):
    table = Table(2, mode, stars=stars)
    view, envelopes, memory = table.match.view((0,)), table.state.envelopes, Memory()
    for guest in view.guests[:9]:
        memory = memory.reading(v.Letter(guest, envelopes[guest]), 1)
    belief = belief_of(view, view.desk, memory, Watch().noting(view))
    unread = Counter(wish for guest in view.guests[9:] for wish in envelopes[guest].wishes)
    assert Counter(belief.dealt) <= unread <= Counter(belief.dealt + belief.possible)
    if mode is Mode.PICKPOCKET:
        assert len(belief.dealt + belief.possible) == unread.total() + 11
        assert {*belief.possible}.isdisjoint(MASK_WISHES)
    elif mode is not Mode.PARTY:
        assert belief.possible == ()


def test_valuables_are_in_an_unread_envelope_of_the_pile_where_they_were_hidden():
    places = belief_of(*mind({"otto": PLAIN, "teddy": PLAIN})).hiding_places
    assert places == (("felix",), ("palm", "poppy"))
    assert belief_of(*mind({"otto": RICH, "teddy": RICH})).hiding_places == ()
    assert belief_of(*mind({}, mode=Mode.CLASSIC)).hiding_places == ()


def test_a_rivals_vip_card_is_in_something_that_they_held_after_its_last_reading():
    vips = belief_of(*mind({"ruby": PLAIN, "otto": PLAIN}, read_in=5)).vips
    assert vips.keys() == {"otto", "felix"}
    assert 0 < vips["otto"] < vips["felix"] < 1 - vips["otto"]
    assert belief_of(*mind({"otto": PLAIN}, read_in=7)).vips.keys() == {"felix"}


def test_a_vip_card_that_has_turned_up_is_the_rivals_unless_it_is_the_bots_own():
    assert belief_of(*mind({"ruby": VIP})).vips == {}
    assert belief_of(*mind({"ruby": VIP}, has_vip=False)).vips != {}


def test_the_bot_notes_what_a_rival_has_held_or_been_lent():
    table = Table(2).hold(Ada="ruby", Bo="otto", middle="palm")
    bot = Photographer(Level.HARD).seeing(table.match.view((0,)))
    table.turn(Card.OPEN_HOUSE).settle()
    assert bot.watch.read == ({"ruby"}, {"otto"})
    assert bot.seeing(table.match.view((0,))).watch.read == ({"ruby", "palm"}, {"otto", "palm"})


HAND = {"ruby": RICH, "iris": PLAIN, "amber": PLAIN, "violet": VIP}


def picked(schemer, task, items, holder, *others):
    """The same whatever the luck."""
    ask = Ask(0, task, tuple(singly(items.split(), holder)), 1, others)
    ((pick,),) = {schemer.answer(ask, Chance(seed)).picks for seed in range(8)}
    return items.split()[pick]


def test_it_gives_a_rival_what_they_have_read_and_keeps_its_secrets():
    schemer = Schemer(*mind(HAND, ["amber"]))
    assert picked(schemer, Task.GIVE, "ruby iris amber violet", 0, 1) == "amber"
    assert picked(schemer, Task.GIVE, "ruby iris violet", 0, 1) == "iris"


def test_each_neighbour_is_given_what_that_one_has_read():
    ask = Ask(0, Task.GIVE, tuple(singly(HAND, 0)), 2, (1, 2))
    assert Schemer(*mind(HAND, ["amber", "iris"])).answer(ask, Chance(0)).picks == (2, 1)


def test_it_looks_where_valuables_are_likeliest():
    schemer = Schemer(*mind({"otto": RICH, "teddy": PLAIN, "palm": PLAIN}))
    assert picked(schemer, Task.PEEK, "otto felix teddy poppy", 1) == "poppy"


def test_a_bundle_is_halved_by_what_is_new_to_the_rival():
    ask = Ask(0, Task.DIVIDE, tuple(singly(["ruby", "iris", "amber"], 0)), 0, ())
    stacks = Schemer(*mind(HAND)).answer(ask, Chance(0)).stacks
    assert {*map(frozenset, stacks)} == {frozenset(["ruby"]), frozenset(["iris", "amber"])}


def test_the_vip_is_a_guest_who_can_be_pleased_and_whom_the_rival_has_not_read():
    read = {"ruby": PLAIN, "iris": envelope("left", "right", "centre"), "amber": PLAIN}
    held = [v.Letter(*each) for each in read.items()]
    assert Schemer(*mind(read, ["ruby"])).favourite(held) == "amber"
    assert Schemer(*mind(read, ["amber"])).favourite(held) == "ruby"


def test_the_valuables_go_to_a_guest_who_does_not_mind_a_thief_next_door():
    wishes = {"ruby": "not next to a woman", "iris": "next to wren", "otto": "face seen"}
    held = [v.Letter(guest, envelope("left", "back", wish)) for guest, wish in wishes.items()]
    assert Schemer(*mind({})).hiding_place(held) == "iris"


def test_it_bids_more_for_likely_valuables_and_nothing_for_what_it_knows():
    schemer = Schemer(*mind(HAND | {"otto": PLAIN}, ["otto felix", ""]))
    lots = (Lot(1, Style.SEALED, ((guest,),)) for guest in ("iris", "teddy", "felix"))
    known, plain, rich = (schemer.bid(v.Bidding(lot, (), None, 1, 0)) for lot in lots)
    assert known == a.Pass()
    assert plain.amount < rich.amount


@pytest.mark.parametrize("task", [task for task in Task if task is not Task.DIVIDE])
def test_every_kind_of_ask_gets_as_many_picks_as_it_needs(task):
    choices = {
        Task.HOW_MANY: [Choice((), None, number) for number in (1, 2)],
        Task.PARTNER: [Choice((), seat) for seat in (1, 2)],
        Task.FAVOUR: [Choice((), seat) for seat in (1, 2)],
        Task.PAY: singly(["vase-0", "books-0"], 0),
    }.get(task) or singly(["ruby", "otto"], 1)
    answer = Schemer(*mind(HAND, ["", ""])).answer(Ask(0, task, tuple(choices), 2, ()), Chance(0))
    assert sorted(answer.picks) == [0, 1]

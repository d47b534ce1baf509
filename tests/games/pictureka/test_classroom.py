import pytest
from msgspec.structs import replace

from parlour.engine.chance import Chance
from parlour.engine.types import Player
from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.game import PICTUREKA
from parlour.games.pictureka.model import actions as a
from parlour.games.pictureka.model.options import Options
from parlour.games.pictureka.rules import turns
from parlour.games.pictureka.view import types as v
from tests.games.pictureka.table import RulesTable, blank, refused


def with_cards(**changes):
    """The toy board, with its blue cards from the eighth on changed."""
    state = blank()
    blue = [card for card in state.board.cards if card.colour is Colour.BLUE]
    others = [card for card in state.board.cards if card.colour is not Colour.BLUE]
    cards = (*others, *blue[:7], *(replace(card, **changes) for card in blue[7:]))
    return replace(state, board=replace(state.board, cards=cards))


@pytest.fixture
def everyone():
    """Ada and Di, Bo and Ed, Cy and Flo."""
    return RulesTable(6, teams=3, everyone_searches=True)


@pytest.fixture
def led():
    return RulesTable(4, teams=2, host_leads=True)


@pytest.mark.parametrize("teams", range(2, 9))
def test_forty_are_dealt_evenly_into_teams(teams):
    options, players = Options(teams=teams), [Player()] * 40
    PICTUREKA.check(options, players)
    sizes = [len(side) for side in turns.deal(options, players, blank(), Chance(0)).sides]
    assert (len(sizes), sum(sizes)) == (teams, 40)
    assert max(sizes) - min(sizes) <= 1


def test_a_team_may_be_one_device_but_not_none():
    PICTUREKA.check(Options(teams=6), [Player()] * 6)
    PICTUREKA.check(Options(teams=2, host_leads=True), [Player()] * 2)
    with refused("too_few_for_teams"):
        PICTUREKA.check(Options(teams=6), [Player()] * 5)


def test_a_green_card_for_everyone_goes_to_the_first_team_with_enough(everyone):
    everyone.roll(Colour.GREEN, target=2).taps("Ada", "cat").taps("Bo", "cat").taps("Ed", "cat")
    assert everyone.phase.attempt.counts == (1, 1, 0)
    everyone.taps("Ed", "dog")
    assert [everyone.cards(name) for name in ("Ada", "Bo", "Cy")] == [0, 1, 0]
    assert [find.seat for find in everyone.found] == [1, 4]


def test_a_teams_finds_are_ringed_for_it_alone(everyone):
    everyone.roll(Colour.GREEN, target=3).taps("Ada", "cat")
    seen = [len(everyone.view(*who).phase.attempt.finds) for who in (["Di"], ["Bo"], ["host"], [])]
    assert seen == [1, 0, 0, 0]


def test_a_green_card_that_no_team_finishes_goes_back_with_no_appeal(everyone):
    everyone.roll(Colour.GREEN, target=2).taps("Ada", "cat").misses("Ada").wait(seconds=30)
    assert (everyone.phase.winner, len(everyone.phase.missed)) == (None, 18)


def test_a_red_card_for_everyone_has_no_bids_and_goes_to_whoever_first_had_the_most(everyone):
    everyone.give("Cy").roll(Colour.RED).taps("Ada", "bone").taps("Bo", "bone").taps("Bo", "rib")
    everyone.taps("Di", "rib").wait(seconds=30)
    assert [everyone.cards(name) for name in ("Ada", "Bo", "Cy")] == [0, 1, 1]
    assert everyone.does("host", a.End()).phase.boldest_bid is None


def test_a_red_card_on_which_nobody_finds_anything_costs_nobody(everyone):
    everyone.give("Ada").roll(Colour.RED).wait(seconds=30)
    assert (everyone.phase.winner, everyone.cards("Ada")) == (None, 1)


def test_the_table_can_have_more_sand():
    assert RulesTable(sand=90).roll(Colour.GREEN).wait(seconds=89).offers("Ada") == ["tap"]


def test_a_host_who_leads_calls_for_each_turn(led):
    led.roll(Colour.GREEN, target=1).finds("Ada").wait(seconds=300)
    assert led.offers("host") == ["next", "end"]
    with refused("not_your_turn"):
        led.does("Ada", a.Next())
    assert led.does("host", a.Next()).roller == "Bo"


def test_a_game_goes_on_in_the_end_without_a_host_who_has_gone(led):
    assert led.roll(Colour.GREEN, target=1).finds("Ada").wait(seconds=600).roller == "Bo"


def test_a_host_who_leads_taps_for_any_team(led):
    state = led.roll(Colour.BLUE).state
    x, y = state.face_up.point(next(state.face_up.spots(state.card.matches)))
    assert [offer.side for offer in led.view("host").offers] == [0, 1, None]
    for side, code in ((None, "not_now"), (2, "no_such_seat"), (-1, "no_such_seat")):
        with refused(code):
            led.does("host", a.Tap(x, y, side=side))
    assert led.does("host", a.Tap(x, y, side=1)).wait(1).cards("Bo") == 1


def test_in_a_class_the_most_finds_are_a_teams_and_not_a_pupils(led):
    led.roll(Colour.GREEN, target=2).taps("Ada", "cat").taps("Cy", "dog")
    assert led.does("host", a.End()).phase.most_found == v.Highlight((0, 2), 2)


def test_nobody_else_moves_for_another_side(led, table):
    with refused("not_host"):
        led.does("Bo", a.Roll(side=0))
    with refused("not_host"):
        table.does("host", a.Roll(side=0))


def test_a_class_waits_for_nobody_in_a_race(led):
    assert led.roll(Colour.BLUE).waiting_for == []


@pytest.mark.parametrize("variant", ["word", "spoken"])
def test_a_word_card_keeps_its_picture_until_the_race_is_over(variant):
    table = RulesTable(blue_cards=variant)
    cards = tuple(replace(card, image=b"a star") for card in table.state.board.cards)
    table.arrange(board=replace(table.state.board, cards=cards)).roll(Colour.BLUE)
    assert (table.phase.card.image, table.phase.card.text) == (b"", table.card.text)
    assert table.finds("Ada").wait(1).phase.card.image == b"a star"
    assert isinstance(table.phase, v.Verdict)


def test_chosen_pictures_are_dealt_on_top():
    state = with_cards(favoured=True)
    deck = turns.deal(Options(), [Player()] * 2, state, Chance(0)).decks[Colour.BLUE]
    assert [state.board.cards[card].favoured for card in deck] == [True] * 43 + [False] * 7


def test_the_name_of_a_packs_file_is_sent_to_nobody(table):
    cards = tuple(replace(card, subject="pack:Our street.jpg") for card in table.state.board.cards)
    table.arrange(board=replace(table.state.board, cards=cards)).roll(Colour.BLUE)
    assert table.phase.card.text
    assert "Our street" not in repr(table.view("Ada"))


def test_chosen_words_come_before_the_rest_of_a_pack():
    state = with_cards(favoured=True)
    options = Options(targets=("star-8",))
    deck = turns.deal(options, [Player()] * 2, state, Chance(0)).decks[Colour.BLUE]
    assert {state.board.cards[card].subject for card in deck[:5]} == {"star-8"}

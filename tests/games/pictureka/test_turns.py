from collections import Counter

import pytest
from msgspec import ValidationError, convert

from parlour.engine.chance import Chance
from parlour.engine.simulation import dealt
from parlour.engine.types import Move, Player
from parlour.games.pictureka.board.cards import Colour, Symbol
from parlour.games.pictureka.game import PICTUREKA
from parlour.games.pictureka.model import actions as a
from parlour.games.pictureka.model.events import Ending
from parlour.games.pictureka.model.options import Options
from parlour.games.pictureka.model.tiles import Lie
from parlour.games.pictureka.view import types as v
from tests.games.pictureka.table import AS_PRINTED, RulesTable, blank, refused

THREE = (Player(),) * 3


def deal(seed, players=THREE):
    return dealt(PICTUREKA, Options(), players, blank(), (), Chance(seed))[1].state


def test_the_nine_tiles_are_laid_out_anew_for_each_game():
    layouts = [deal(seed).layout for seed in range(10)]
    assert all(sorted(lie.tile for lie in layout) == list(range(9)) for layout in layouts)
    assert len({tuple(lie.tile for lie in layout) for layout in layouts}) == 10
    assert len({(lie.side, lie.turns) for layout in layouts for lie in layout}) == 8


def test_the_cards_are_sorted_by_colour_and_each_deck_is_shuffled():
    state = deal(1)
    assert {c: len(d) for c, d in state.decks.items()} == {"blue": 50, "green": 30, "red": 26}
    for colour, deck in state.decks.items():
        assert {state.board.cards[card].colour for card in deck} == {colour}
        assert deck != deal(2).decks[colour]


def test_the_youngest_starts():
    players = (Player(), Player(), Player(starts=True))
    assert {deal(seed, players).roller for seed in range(10)} == {2}


def test_anyone_may_start_if_nobody_says_who_is_youngest():
    assert {deal(seed).roller for seed in range(20)} == {0, 1, 2}


def test_the_die_has_each_colour_on_two_of_its_six_faces(table):
    faces = table.view().die_faces
    assert [face.number for face in faces] == [1, 2, 3, 4, 5, 6]
    assert Counter(face.colour for face in faces) == dict.fromkeys(Colour, 2)


@pytest.mark.parametrize("number", range(1, 7))
def test_the_roll_takes_the_top_card_of_its_colour(table, number):
    colour = table.view().die_faces[number - 1].colour
    top, *rest = table.deck(colour)
    table.die.rolls = [number]
    table.does("Ada", a.Roll())
    assert (table.view().die, table.state.drawn) == (number, top)
    assert list(table.deck(colour)) == rest


def test_an_unloaded_die_shows_every_face(table):
    roll = Move(0, a.Roll(), now=0)
    rolls = {PICTUREKA.decide(table.state, roll, Chance(seed))[0].rolls for seed in range(60)}
    assert rolls == {(number,) for number in range(1, 7)}


def test_a_roll_for_an_empty_deck_is_rolled_again(table):
    table.thin(blue=0, green=0).die.rolls = [1, 5, 4, 6]
    table.does("Ada", a.Roll())
    assert table.phase.rolls == (1, 5, 4, 6)
    assert table.phase.back.colour is Colour.RED


def test_play_passes_to_the_left_and_comes_round():
    table, rollers = RulesTable(3), []
    for _ in range(4):
        rollers.append(table.roller)
        table.roll(Colour.GREEN).next_turn()
    assert rollers == ["Ada", "Bo", "Cy", "Ada"]


def test_the_turn_passes_from_the_roller_whoever_won_the_card():
    table = RulesTable(4).roll(Colour.BLUE).finds("Cy").next_turn()
    assert table.waiting_for == ["Bo"]


def test_the_turn_passes_from_the_roller_whoever_played_the_card():
    table = RulesTable(3).roll(Colour.RED).bids(Ada=None, Bo=1, Cy=None).finds("Bo").next_turn()
    assert table.waiting_for == ["Bo"]


@pytest.mark.parametrize("colour", Colour)
@pytest.mark.parametrize("symbol", Symbol)
def test_the_roller_must_do_what_the_symbol_says_before_the_mission(table, colour, symbol):
    table.roll(colour, symbol).wait(seconds=600)
    assert table.phase == v.Rearranging(v.CardBack(colour, symbol))
    assert (table.offers("Ada"), table.offers("Bo")) == ([symbol], [])


def test_a_switch_swaps_two_tiles_as_they_lie(table):
    table.arrange(layout=(Lie(0, 1, 3), *AS_PRINTED[1:]))
    table.roll(Colour.GREEN, Symbol.SWITCH).does("Ada", a.Switch(0, 8))
    assert table.view().layout == (Lie(8, 0, 0), *AS_PRINTED[1:8], Lie(0, 1, 3))


def test_a_tile_cannot_be_switched_with_itself(table):
    table.roll(Colour.GREEN, Symbol.SWITCH)
    with refused("same_tile"):
        table.does("Ada", a.Switch(4, 4))


def test_a_flip_shows_the_other_face_and_a_second_brings_the_first_back(table):
    table.roll(Colour.GREEN, Symbol.FLIP).does("Ada", a.Flip(0))
    assert table.view().layout == (Lie(0, 1, 0), *AS_PRINTED[1:])
    table.next_turn().roll(Colour.GREEN, Symbol.FLIP).does("Bo", a.Flip(0))
    assert table.view().layout == AS_PRINTED


@pytest.mark.parametrize(("quarters", "turns"), [(1, 3), (2, 0), (3, 1)])
def test_a_rotation_adds_one_two_or_three_quarter_turns(table, quarters, turns):
    table.arrange(layout=(Lie(0, 0, 2), *AS_PRINTED[1:]))
    table.roll(Colour.GREEN, Symbol.ROTATE).does("Ada", a.Rotate(0, quarters))
    assert table.view().layout == (Lie(0, 0, turns), *AS_PRINTED[1:])


@pytest.mark.parametrize(("place", "quarters"), [(0, 0), (0, 4), (9, 1), (-1, 1)])
def test_a_rotation_must_really_turn_one_of_the_nine_tiles(place, quarters):
    with pytest.raises(ValidationError):
        convert({"type": "rotate", "place": place, "quarters": quarters}, a.Action)


def test_one_symbol_does_not_stand_for_another(table):
    table.roll(Colour.GREEN, Symbol.FLIP)
    with refused("not_now"):
        table.does("Ada", a.Rotate(0, 1))


@pytest.mark.parametrize(
    ("colour", "phase"),
    [(Colour.GREEN, v.Searching), (Colour.BLUE, v.Racing), (Colour.RED, v.Bidding)],
)
def test_the_mission_follows_the_symbol(table, colour, phase):
    table.roll(colour, Symbol.FLIP).does("Ada", a.Flip(0)).ready()
    assert isinstance(table.phase, phase)


def test_five_cards_do_not_win(table):
    table.give("Ada", cards=4).roll(Colour.BLUE).finds("Ada").next_turn()
    assert (table.cards("Ada"), table.waiting_for) == (5, ["Bo"])


def test_the_sixth_card_wins_on_anyones_turn(table):
    table.give("Bo", cards=5).roll(Colour.BLUE).finds("Bo").next_turn()
    assert (table.winners, table.phase.why) == (["Bo"], Ending.ENOUGH_CARDS)
    assert table.match.status.scores == (0, 6)


@pytest.mark.parametrize("cards", [1, 20])
def test_a_game_can_be_shorter_or_longer(cards):
    table = RulesTable(cards_to_win=cards)
    for _ in range(cards):
        table.roll(Colour.BLUE).finds("Ada").next_turn()
    assert table.winners == ["Ada"]


def test_when_every_deck_is_empty_the_most_cards_win(table):
    table.give("Bo", cards=2).thin(blue=1, green=0, red=0)
    table.roll(Colour.BLUE).finds("Ada").next_turn()
    assert (table.winners, table.phase.why) == (["Bo"], Ending.DECKS_EMPTY)


def test_a_last_card_that_goes_back_keeps_the_game_going(table):
    table.thin(blue=0, green=1, red=0).roll(Colour.GREEN).next_turn()
    assert table.waiting_for == ["Bo"]


def test_a_tie_is_shared():
    table = RulesTable(3).give("Cy").thin(blue=1, green=0, red=0)
    table.roll(Colour.BLUE).finds("Ada").next_turn()
    assert table.winners == ["Ada", "Cy"]


def test_the_host_can_end_the_game_in_the_middle_of_a_mission(table):
    table.give("Bo").roll(Colour.GREEN, target=2).finds("Ada").does("host", a.End())
    assert (table.winners, table.phase.why) == (["Bo"], Ending.CALLED_OFF)


def test_blue_only_has_no_roll_and_one_deck():
    table = RulesTable(blue_only=True)
    assert table.offers("Ada") == ["draw"]
    table.does("Ada", a.Draw())
    assert table.view().die is None
    assert table.view().decks == (v.Deck(Colour.BLUE, 49),)


def test_blue_only_keeps_the_symbols():
    table = RulesTable(blue_only=True).stack(Colour.BLUE, Symbol.FLIP).does("Ada", a.Draw()).ready()
    assert table.offers("Ada") == ["flip"]


def test_blue_only_ends_when_the_blue_deck_is_empty():
    table = RulesTable(blue_only=True).thin(blue=1).does("Ada", a.Draw()).ready()
    table.finds("Bo").next_turn()
    assert (table.winners, table.phase.why) == (["Bo"], Ending.DECKS_EMPTY)


def test_the_end_recalls_the_quickest_find_the_boldest_bid_and_who_found_most(table):
    for name, seconds in [("Ada", 5), ("Bo", 2), ("Ada", 4)]:
        table.roll(Colour.BLUE).wait(seconds).finds(name).next_turn()
    table.roll(Colour.RED).bids(Bo=None, Ada=3).finds("Ada", 3).next_turn()
    table.roll(Colour.RED).bids(Ada=None, Bo=9).next_turn()
    table.roll(Colour.RED).bids(Bo=2, Ada=None).finds("Bo", 2).does("host", a.End())
    over = table.phase
    assert (over.quickest_find.seats, over.quickest_find.amount) == ((1,), 2000)
    assert (over.boldest_bid.seats, over.boldest_bid.amount) == ((0,), 3)
    assert over.most_found == v.Highlight((0,), 5)

"""Family. Ada is little, Bo is a kid and Cy is grown."""

from statistics import fmean

import pytest
from msgspec.structs import replace

from parlour.engine.match import Entry
from parlour.engine.simulation import Series
from parlour.engine.types import Age, Handicap, Level, Player
from parlour.games.pictureka.board.cards import Colour, Symbol
from parlour.games.pictureka.bots.figures import figures
from parlour.games.pictureka.game import PICTUREKA, recipe, unpack
from parlour.games.pictureka.model import actions as a
from parlour.games.pictureka.model.options import Options
from parlour.games.pictureka.view import types as v
from testkit.materials import SEEDS, material
from tests.games.pictureka.table import FACE, RulesTable, refused

GREEN, BLUE, RED = Colour.GREEN, Colour.BLUE, Colour.RED
AGES = {"Ada": Age.LITTLE, "Bo": Age.KID, "Cy": Age.GROWN}


class FamilyTable(RulesTable):
    def __init__(self, **options):
        handicaps = {name: Handicap(age=age) for name, age in AGES.items()}
        super().__init__(3, handicaps=handicaps, family=True, **options)

    def finds(self, name, count=1):
        """Matches that are not ringed on their screen."""
        board = self.state.face_up
        screen = [self.names[seat] for seat in self.state.screen_mates(self.seat(name))]
        for _ in range(count):
            ringed = [find.ring for find in self.view(name, *screen).phase.attempt.finds]
            spot = next(s for s in board.spots(self.card.matches) if board.ring(s) not in ringed)
            self.does(name, a.Tap(*board.point(spot)))
        return self

    def hint(self, name):
        hint = self.view(name).phase.hint
        return hint.places if hint else ()

    def comes(self, age):
        events = PICTUREKA.seating.join(self.state, Player(handicap=Handicap(age=age)), self.now)
        if events:
            self.names = (*self.names, "Di")
            self._file(Entry(self.now, tuple(events)))
        return bool(events)

    @property
    def piles(self):
        return [self.cards(name) for name in self.names]


@pytest.fixture
def table():
    return FamilyTable()


def test_everyone_searches_at_once_and_all_who_meet_their_need_keep_a_card(table):
    table.roll(GREEN)
    assert table.phase.attempt.needs == (2, 4, 6)
    assert table.waiting_for == ["Ada", "Bo", "Cy"]
    table.finds("Ada", 2).finds("Bo", 3).finds("Cy", 6).until(v.Verdict)
    assert table.piles == [1, 0, 1]


def test_whoever_has_not_said_their_age_is_grown():
    assert RulesTable(family=True).roll(GREEN).phase.attempt.needs == (6, 6)


def test_the_first_to_finish_leaves_the_others_a_third_of_the_sand(table):
    table.roll(GREEN).wait(seconds=4).finds("Ada", 2)
    assert (table.phase.last_call, table.phase.until - table.now) == (True, 10_000)
    with refused("found_already"):
        table.finds("Ada")
    table.wait(seconds=9.5).finds("Bo", 4)
    assert table.phase.until - table.now == 500
    assert table.wait(ms=500).piles == [1, 1, 0]


def test_a_late_finish_never_adds_time(table):
    until = table.roll(GREEN).phase.until
    assert table.wait(seconds=28).finds("Ada", 2).phase.until == until


def test_a_mission_ends_as_soon_as_all_have_finished(table):
    table.roll(GREEN).finds("Cy", 6).finds("Ada", 2).finds("Bo", 4)
    assert table.phase.shared_by == (2, 0, 1)


def test_a_card_that_nobody_makes_goes_back(table):
    table.roll(GREEN).finds("Cy", 5).until(v.Verdict)
    assert table.piles == [0, 0, 0]
    assert table.deck(GREEN)[-1] == table.state.drawn


def test_after_the_first_roll_the_die_and_the_tiles_move_by_themselves(table):
    table.roll(GREEN).until(v.Verdict).stack(GREEN, Symbol.FLIP)
    table.die.rolls, layout = [FACE[GREEN]], table.state.layout
    table.until(v.Searching)
    assert (table.state.turn, table.state.layout != layout) == (2, True)


def test_all_may_find_a_blue_card_and_the_youngest_is_shown_where_to_look_first(table):
    table.roll(BLUE)
    place = next(table.state.face_up.spots(table.card.matches)).place
    sizes = []
    for _ in range(4):
        hints = [table.hint(name) for name in table.names]
        assert all(place in hint for hint in hints if hint)
        assert table.phase.hint is None
        sizes.append([len(hint) for hint in hints])
        table.wait(seconds=7.5 if len(sizes) < 4 else 0)
    assert sizes == [[3, 0, 0], [3, 3, 0], [1, 1, 0], [1, 1, 0]]
    assert table.finds("Cy").finds("Ada").until(v.Verdict).piles == [1, 0, 1]


def test_a_hint_moves_on_once_its_tile_is_cleared(table):
    table.roll(GREEN).wait(seconds=23)
    assert table.hint("Bo") == (0,)
    assert table.finds("Bo", 2).hint("Bo") == (1,)
    assert table.hint("Ada") == (0,)


def test_hints_can_be_turned_off():
    assert FamilyTable(hints=False).roll(BLUE).wait(seconds=29).hint("Ada") == ()


def test_a_word_card_keeps_its_picture_back_until_the_verdict():
    table = FamilyTable(blue_cards="word")
    cards = tuple(replace(card, image=b"picture") for card in table.state.board.cards)
    table.arrange(board=replace(table.state.board, cards=cards)).draw(BLUE)
    shown = [table.until(each).phase.card.image for each in (v.Briefing, v.Searching, v.Verdict)]
    assert shown == [b"", b"", b"picture"]


def test_help_grows_for_whoever_trails(table):
    assert FamilyTable().give("Cy").roll(BLUE).hint("Bo") != table.roll(BLUE).hint("Bo") == ()
    assert FamilyTable().give("Cy").roll(GREEN).phase.attempt.needs == (2, 4, 6)
    assert FamilyTable().give("Cy", 2).give("Bo").roll(GREEN).phase.attempt.needs == (1, 4, 6)


def test_only_a_little_ones_wrong_taps_are_forgiven(table):
    table.roll(GREEN)
    waits = [table.misses(name, 2).locked_for(name) for name in ("Ada", "Cy")]
    assert waits == [700, 2000]


def test_bids_are_secret_until_all_are_in(table):
    table.roll(RED)
    assert table.phase.stakes == ((3, 4, 6), (5, 8, 11), (8, 15, 20))
    table.does("Cy", a.Bid(2)).does("Ada", a.Pass())
    assert table.view("Bo").phase.bids == (v.Call(2, None), v.Call(0, None))
    with refused("not_your_turn"):
        table.does("Cy", a.Bid(1))
    with refused("bad_bid"):
        table.does("Bo", a.Bid(3))
    table.does("Bo", a.Bid(1))
    assert table.phase.attempt.needs == (3, 8, 20)


def test_whoever_does_not_bid_in_time_plays_safe(table):
    table.roll(RED).does("Bo", a.Bid(1)).wait(seconds=10)
    assert table.phase.attempt.needs == (3, 8, 8)
    with refused("too_late"):
        table.does("Ada", a.Bid(1))


def test_the_boldest_bid_that_is_made_keeps_two_and_a_failed_one_costs_nothing(table):
    table.give("Cy").roll(RED).bids(Ada=None, Bo=1, Cy=2)
    until = table.phase.until
    assert table.finds("Ada", 3).phase.until == until
    assert table.finds("Bo", 8).finds("Cy", 19).until(v.Verdict).piles == [1, 2, 1]


def test_no_second_card_goes_to_those_who_play_safe(table):
    table.roll(RED).bids(Ada=None, Bo=None, Cy=None).finds("Ada", 3).until(v.Verdict)
    assert table.piles == [1, 0, 0]


def test_stakes_say_nothing_of_the_card_that_is_face_down(table):
    cards = tuple(replace(card, matches=()) for card in table.state.board.cards)
    table.arrange(board=replace(table.state.board, cards=cards))
    assert table.roll(RED).phase.stakes == FamilyTable().roll(RED).phase.stakes


def test_it_takes_three_times_the_cards_and_a_tie_shares_the_win():
    table = FamilyTable(cards_to_win=1).give("Ada", 2).give("Bo", 2).stack(GREEN)
    table.roll(GREEN).finds("Ada", 2).finds("Bo", 4).until(v.Verdict)
    assert (table.view().goal, table.piles) == (3, [3, 3, 0])
    assert table.until(v.Over).winners == ["Ada", "Bo"]


def test_on_a_shared_screen_a_picture_counts_once_but_a_blue_one_for_all():
    table = FamilyTable(sharing=("Ada", "Bo")).roll(GREEN)
    table.taps("Ada", "cat").taps("Bo", "cat").taps("Cy", "cat")
    assert table.phase.attempt.counts == (1, 0, 1)
    table = FamilyTable(sharing=("Ada", "Bo")).roll(BLUE).finds("Bo")
    assert table.until(v.Verdict).piles == [1, 1, 0]


def test_a_screen_never_needs_more_than_there_is():
    table = FamilyTable(sharing=AGES)
    assert [stakes[0] for stakes in table.roll(RED).phase.stakes] == [2, 3, 3]
    table = FamilyTable(sharing=("Bo", "Cy"))
    cards = tuple(replace(card, matches=("cat",)) for card in table.state.board.cards)
    table.arrange(board=replace(table.state.board, cards=cards))
    assert table.roll(GREEN).phase.attempt.needs == (2, 4, 5)


def test_a_latecomer_who_has_said_their_age_joins_at_the_next_card(table):
    assert not table.roll(GREEN).comes(Age.KID)
    assert not table.finds("Ada", 2).until(v.Verdict).comes(None)
    assert table.comes(Age.KID)
    assert table.view("Di").phase.attempt.counts == (2, 0, 0)
    table.stack(GREEN).die.rolls = [FACE[GREEN]]
    assert table.until(v.Searching).finds("Di", 4).until(v.Verdict).piles == [1, 0, 0, 1]


def test_no_latecomer_joins_a_classic_game(table):
    assert PICTUREKA.seating.join(RulesTable().state, table.state.players[0], 0) == []


def test_a_little_one_gets_examples_on_the_cards(table):
    players = table.state.players
    assert "examples" in recipe(Options(family=True), players)
    assert "examples" not in recipe(Options(family=True), players[1:]) + recipe(Options(), players)


def played(levels, ages, games):
    blanks = dict.fromkeys(range(3), unpack(material("pictureka", "light", SEEDS[0], False)))
    series = Series(PICTUREKA, Options(family=True), levels, 0, ages, blanks)
    return [[(match.at, match.state) for match in series.steps(game)] for game in range(games)]


def test_each_age_searches_for_most_of_the_game_and_can_win_it():
    games = played([Level.EASY, Level.NORMAL, Level.HARD], list(Age), 12)
    searching = zip(*(figures(game)["searching"] for game in games), strict=True)
    assert min(map(fmean, searching)) >= 0.6
    assert {game[-1][1].phase.winners for game in games} >= {(0,), (1,), (2,)}  # and ties


def test_at_one_age_the_better_player_wins():
    games = played([Level.EASY, Level.NORMAL], [Age.KID] * 2, 4)
    assert {game[-1][1].phase.winners for game in games} == {(1,)}

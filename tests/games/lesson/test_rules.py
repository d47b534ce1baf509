"""The course of a lesson, with no server."""

from functools import reduce

import pytest

from parlour.engine.chance import Chance
from parlour.engine.refusal import Refusal
from parlour.engine.types import HOST, Move, Player
from parlour.games.lesson import rules
from parlour.games.lesson.grid import grid_of
from parlour.games.lesson.model.actions import Answer, EndLesson, NextWord, SetPace, ShowAnswer
from parlour.games.lesson.model.options import Options
from parlour.games.lesson.model.state import State
from parlour.games.lesson.words.layout import order_for
from parlour.games.lesson.words.material import word_list
from parlour.games.pictureka.board.lending import CATALOGUE
from parlour.games.registry import LESSON
from testkit.games.lessons import FRENCH, spots

WORDS = word_list(CATALOGUE, FRENCH, Chance(0))


class Class:
    """At its first word."""

    def __init__(self, pupils=3, **options):
        self.state, self.now, self.chance = State(WORDS), 0, Chance(1)
        players = [Player(device=seat) for seat in range(pupils)]
        self.file(LESSON.setup(Options(pack="set", **options), players, self.state, self.chance))
        self.wait()

    def file(self, events):
        self.state = reduce(LESSON.evolve, events, self.state)

    @property
    def left(self):
        return LESSON.status(self.state).deadline - self.now

    def wait(self):
        self.now += self.left
        self.file(LESSON.expire(self.state, self.now, self.chance))

    def does(self, seat, action, lag=0):
        self.file(LESSON.decide(self.state, Move(seat, action, self.now, lag), self.chance))

    def taps(self, *seats, right=True, lag=0):
        for seat in seats:
            tried = len(self.state.rounds[-1].tries[seat])
            spot = spots(self.state, seat, right)[0 if right else tried]
            self.does(seat, Answer(self.state.number, spot), lag)

    def away(self, *seats):
        self.file(rules.attend(self.state, set(seats), self.now))

    def view(self, *viewer):
        return LESSON.view(self.state, viewer)

    def marks(self):
        return [[cell.mark.value for cell in row.cells] for row in grid_of(self.state).rows]


def test_a_word_lasts_until_everyone_has_answered_and_no_longer():
    room = Class()
    room.taps(0, 1)
    assert (room.view().phase, room.view().answered, room.view().expected) == ("asking", 2, 3)
    room.taps(2, right=False)
    assert room.view().phase == "asking"
    room.taps(2)
    assert room.view().phase == "answer"
    assert room.state.scores == (1000, 1000, 200)


def test_a_wrong_tap_costs_only_what_a_pupil_or_a_team_has():
    room = Class(2, teams=2)
    for wrong in ((0,), (0, 1), (1,)):
        for _ in range(3):
            room.taps(*wrong, right=False)
        room.taps(*{0, 1}.difference(wrong))
        assert min(*room.state.scores, *room.state.team_scores) >= 0
        room.wait()
    assert room.state.scores == room.state.team_scores == (1000, 0)


def test_a_slow_link_is_not_held_against_a_pupil():
    room = Class(2)
    room.now += 3400
    room.taps(0)
    room.taps(1, lag=400)
    assert room.state.scores == (880, 900)


def test_whoever_has_gone_is_not_waited_for_and_is_absent():
    room = Class()
    room.away(2)
    room.now += rules.RELOAD
    room.taps(0, 1)
    assert room.view().phase == "answer"
    assert room.marks() == [["right", "right", "absent"]]


def test_a_reload_does_not_cost_the_last_pupil_the_word():
    room = Class()
    room.taps(0, 1)
    room.away(2)
    assert room.left == rules.RELOAD
    room.away()
    assert room.left == 20_000


def test_words_do_not_race_by_while_nobody_is_connected():
    room = Class()
    room.away(0, 1, 2)
    assert room.left == 20_000


def test_a_sleeping_phone_holds_up_one_word_and_a_pupil_who_wakes_is_waited_for_again():
    room = Class()
    room.taps(0, 1)
    room.wait()
    assert room.marks() == [["right", "right", "unanswered"]]
    room.wait()
    room.now += 3000
    room.taps(0, 1)
    assert room.left == rules.LAST_CALL
    room.taps(2, right=False)
    assert room.left == 17_000


def test_the_teacher_sets_the_pace_and_a_double_tap_skips_nothing():
    room = Class(teacher_paced=True)
    for action in (ShowAnswer(1), ShowAnswer(1)):
        room.does(HOST, action)
    assert (room.view().phase, room.left) == ("answer", rules.TEACHER_HAS)
    room.does(HOST, SetPace(False))
    assert room.left == rules.ANSWER_STAYS
    for action in (NextWord(1), NextWord(1), ShowAnswer(1)):
        room.does(HOST, action)
    assert (room.view().phase, room.view().number) == ("asking", 2)


def test_a_late_tap_does_not_land_on_the_next_word():
    room = Class()
    room.wait()
    room.wait()
    with pytest.raises(Refusal, match="word is over"):
        room.does(0, Answer(1, 0))


def test_every_word_is_asked_and_those_that_many_missed_come_back_once():
    room, asked, counts = Class(6), [], []
    missers = {"le chat": 2, "la porte": 1}
    while (view := room.view()).phase != "over":
        asked.append((view.word, view.again))
        counts.append((view.place, view.total))
        room.taps(*range(missers.get(view.word, 0)), right=False)
        room.taps(*range(6))
        assert room.view().last == view.again
        room.wait()
    assert sorted(asked[:-1]) == sorted((each.word, False) for each in FRENCH.words)
    assert asked[-1] == ("le chat", True)
    assert counts == [*((place, 6) for place in range(1, 7)), (1, 1)]
    rows = grid_of(room.state).rows
    assert [(row.word, len(row.again)) for row in rows[:2]] == [("le chat", 6), ("la porte", 0)]
    assert [each.word for each in room.view(1).me.to_practise] == ["le chat"]
    assert [each.id for each in room.view(HOST).hardest] == [1, 2]


def test_only_the_chosen_words_are_asked_among_all_the_pictures():
    room = Class(only=(2, 99))
    assert (room.view().word, room.view().total) == ("la porte", 1)
    assert "today" in {each.sticker.text for each in room.view(0).me.sheet.board}
    with pytest.raises(Refusal, match="no longer in this set"):
        Class(only=(99,))


def test_a_team_scores_its_mean_and_a_latecomer_joins_the_smallest():
    room = Class(teams=2)
    room.taps(2, right=False)
    room.taps(0, 1, 2)
    assert room.state.team_scores == (600, 1000)
    room.file(rules.join(room.state, Player(device=7), room.now))
    assert room.state.teams == (0, 1, 0, 1)
    assert rules.join(room.state, Player(device=7), room.now) == []


def test_only_the_upper_half_is_ever_shown():
    room = Class(4)
    for seat in range(4):
        room.now += 1500
        room.taps(seat)
    assert [leader.who for leader in room.view().leaders] == [0, 1]
    assert [room.view(seat).me.place for seat in range(4)] == [1, 2, None, None]


def test_those_who_tie_for_last_are_not_leaders():
    room = Class(4)
    room.taps(0)
    room.now += 5000
    room.taps(1, 2, 3)
    assert [leader.who for leader in room.view().leaders] == [0]


def test_the_grid_of_a_lesson_that_is_ended_has_every_tap():
    room = Class()
    room.now += 7000
    room.taps(0)
    room.taps(1, right=False)
    tapped = room.view(1).me.sheet.board[room.view(1).me.sheet.wrong[0]].sticker
    stopped = room.marks()
    room.does(HOST, EndLesson())
    assert room.marks() == stopped == [["slow", "wrong", "absent"]]
    (tap,) = grid_of(room.state).rows[0].cells[1].taps
    assert (tap.picture.file, tap.picture.text, tap.after) == (tapped.file, tapped.text, 7000)


def test_a_common_mistake_is_shown_but_not_named_before_its_own_word_is_asked():
    room, named = Class(2, only=(1, 2)), []
    for _ in range(2):
        other = WORDS.entries[1 - room.state.rounds[-1].question.entry]
        for seat in range(2):
            spot = order_for(room.state.rounds[-1].question, seat).index(other.picture)
            room.does(seat, Answer(room.state.number, spot))
        room.wait()
        assert room.view().mistake.sticker.file == WORDS.pictures[other.picture].file
        named.append(room.view().mistake.word)
        room.wait()
    assert named == ["", other.word]

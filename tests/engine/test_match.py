from dataclasses import dataclass, replace

from parlour.engine.chance import Chance
from parlour.engine.match import Entry, Match, Step
from parlour.engine.types import Level, Move, Plan, Thought
from tests.engine.bell import BELL, DEADLINE


def match_of(*levels, seed=0):
    return Match.blank(BELL, (), levels, seed).after(Entry(0, ("dealt",)))


def test_with_only_people_the_next_step_is_the_deadline():
    assert match_of(None, None).next_step == Step(DEADLINE)


def test_the_quickest_bot_moves_first():
    assert match_of(Level.NORMAL, None, Level.HARD).next_step == Step(1000, Move(2, "ring", 1000))


def test_a_bot_that_is_not_waited_for_makes_no_plan():
    assert match_of(None, None, None, Level.HARD).next_step == Step(DEADLINE)


def test_a_move_at_the_deadline_is_late():
    assert match_of(Level.EASY, None).next_step == Step(DEADLINE)


def test_a_plan_that_is_overdue_does_not_turn_the_clock_back():
    assert match_of(Level.HARD, None).after(Entry(3000, ("cough",))).next_step.at == 3000


def test_deciding_changes_nothing_until_the_entry_is_filed():
    match = match_of(None, None)
    entry = match.decide(Move(1, "ring", 700), Chance(0))
    assert (entry, match.state) == (Entry(700, (("rang", 1),)), ("dealt",))
    after = match.after(entry)
    assert (after.status.winners, after.at, after.length) == ((1,), 700, 2)


def test_a_bot_is_shown_its_own_seats_view_after_each_entry():
    match = match_of(None, Level.HARD).after(Entry(10, ("cough", "sneeze")))
    assert match.bots[1].seen == (((1,), "dealt"), ((1,), "sneeze"))


def test_each_bot_has_luck_of_its_own_that_follows_from_the_seed():
    def first_steps():
        return [match_of(Level.RANDOM, Level.RANDOM, seed=seed).next_step for seed in range(20)]

    assert first_steps() == first_steps()
    assert {step.move.seat for step in first_steps()} == {0, 1}


def test_playing_out_stops_at_the_end_of_the_game():
    [(entry, match)] = match_of(None, None).play_out(Chance(0))
    assert (entry, match.next_step) == (Entry(DEADLINE, ("silence",)), None)


@dataclass(frozen=True)
class Ponderer:
    """Its thought is about the last thing that it saw."""

    def seeing(self, view):
        return self

    def plan(self, view, eyes, since, chance):
        return Plan(500, Thought(str.upper, (view[1],)))


def pondering():
    match = match_of(None, Level.HARD)
    return replace(match, bots={**match.bots, 0: Ponderer()})


def test_a_thought_holds_up_nobody_until_it_is_concluded():
    match = pondering()
    assert match.next_step.move.seat == 1
    concluded = match.concluding(0, match.thoughts[0], Plan(0, "ring"))
    assert (concluded.next_step, concluded.thoughts) == (Step(500, Move(0, "ring", 500)), {})


def test_a_conclusion_counts_only_while_its_thought_is_the_plan():
    match = pondering()
    later = match.concluding(0, match.thoughts[0], Plan(0, "ring")).after(Entry(10, ("cough",)))
    assert (later.next_step.move.seat, later.thoughts[0]()) == (1, "COUGH")


def test_playing_out_waits_for_a_thought():
    [(entry, _)] = pondering().play_out(Chance(0))
    assert entry == Entry(500, (("rang", 0),))

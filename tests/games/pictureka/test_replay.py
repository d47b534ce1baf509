from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.model.actions import Tap
from parlour.games.pictureka.view.replay import Reaction, moment
from parlour.games.pictureka.view.types import Verdict
from tests.games.pictureka.table import RulesTable
from tests.games.pictureka.toy_board import OTHERS, WRONG


def secrets(table):
    return moment(table.state, table.events[-1:]).secrets


def test_a_card_that_is_being_bid_for_is_shown_with_its_answers(table):
    shown = secrets(table.roll(Colour.RED))
    assert (shown.card.text, len(shown.answers)) == ("Bones", 36)


def test_private_taps_are_shown_with_whose_they_were(table):
    table.roll(Colour.GREEN, target=3).taps("Ada", WRONG).taps_along("Bo", "cat")
    shown = secrets(table.taps_along("Bo", WRONG, 1))
    assert ([each.seat for each in shown.wrong], [each.seat for each in shown.along]) == (
        [0, 1],
        [1],
    )


def test_a_wrong_object_is_marked_once_and_tapping_it_again_is_no_step(table):
    table.roll(Colour.BLUE).taps("Ada", WRONG).taps("Bo", WRONG)
    assert moment(table.state, table.events[-1:]) is None
    assert [each.seat for each in secrets(table.wait(2).finds("Bo")).wrong] == [0]


def test_many_wrong_objects_come_several_to_a_step_and_all_are_shown_in_the_end():
    table, steps = RulesTable(short_lock_outs=True).roll(Colour.BLUE), []
    for spot in list(table.state.face_up.spots(OTHERS))[:42]:
        table.wait(ms=700).does("Ada", Tap(*table.state.face_up.point(spot)))
        if step := moment(table.state, table.events[-1:]):
            steps.append(len(step.secrets.wrong))
    assert steps == [*range(1, 17), 20, 24, 28, 32, 40]
    assert len(secrets(table.until(Verdict)).wrong) == 42


def test_the_loser_of_a_close_race_has_a_time_too(table):
    table.roll(Colour.BLUE).wait(2).finds("Bo").wait(ms=100).finds("Ada")
    assert secrets(table).reactions == (Reaction(1, 2000), Reaction(0, 2100))


def test_nothing_is_made_of_a_turn_that_has_not_begun(table):
    assert moment(table.state, table.events) is None

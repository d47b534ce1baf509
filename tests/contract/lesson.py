"""The lesson, for the contract."""

from functools import cache

from msgspec.structs import replace

from parlour.engine.chance import Chance
from parlour.engine.types import HOST, Move
from parlour.games.lesson.model.actions import Answer, EndLesson, NextWord, SetPace, ShowAnswer
from parlour.games.lesson.model.events import Withdrawn
from parlour.games.lesson.model.options import Options
from parlour.games.lesson.words.material import word_list
from parlour.games.pictureka.board.lending import CATALOGUE
from testkit.games.lessons import FRENCH
from tests.contract.adapter import Adapter


@cache
def words():
    return word_list(CATALOGUE, FRENCH, Chance(0))


def offered(view, now, chance):
    if view.me and (sheet := view.me.sheet) and sheet.tries_left:
        yield Move(view.me.seat, Answer(view.number, chance.between(0, len(sheet.board) - 1)), now)
    if view.leads and view.phase != "over":
        step = ShowAnswer if view.phase == "asking" else NextWord
        for action in (step(view.number), SetPace(not view.teacher_paced), EndLesson()):
            yield Move(HOST, action, now)


def actions(chance):
    number = chance.between(0, 4)
    answer = Answer(number, chance.between(-1, 9))
    return [answer, ShowAnswer(number), NextWord(number), SetPace(chance.happens(0.5)), EndLesson()]


def with_latest(state, **changes):
    return replace(state, rounds=(*state.rounds[:-1], replace(state.rounds[-1], **changes)))


def which_picture_is_right(state, chance):
    if state.phase != "asking":
        return None
    question = state.rounds[-1].question
    other, entries = chance.pick(question.shown), list(state.words.entries)
    entries[question.entry] = replace(entries[question.entry], picture=other, translation="?")
    state = replace(state, words=replace(state.words, entries=tuple(entries)))
    return with_latest(state, question=replace(question, right=(other,))), lambda viewer: True


def words_to_come(state, chance):
    return replace(state, to_come=chance.shuffled(state.to_come)), lambda viewer: True


def what_the_first_pupil_has_tapped(state, chance):
    if state.phase != "asking":
        return None
    latest = state.rounds[-1]
    first = tuple(
        replace(tap, picture=chance.pick(latest.question.shown), points=1)
        for tap in latest.tries[0]
    )
    return with_latest(state, tries=(first, *latest.tries[1:])), lambda viewer: 0 not in viewer


def the_lowest_score(state, chance):
    last = min(state.seats, key=state.scores.__getitem__)
    if state.scores.count(state.scores[last]) > 1 or len(state.seats) == 1:
        return None
    scores = tuple(score - 500 * (seat == last) for seat, score in enumerate(state.scores))
    return replace(state, scores=scores), lambda viewer: last not in viewer


def a_score_adds_up_its_taps_and_stops_at_0(dealt, state):
    closed = [each.tries for each in state.rounds if each.absent is not None]
    scores = [0] * len(state.seats)
    for tries in closed:
        for seat, taps in enumerate(tries):
            scores[seat] = max(scores[seat] + sum(tap.points for tap in taps), 0)
    return state.scores == tuple(scores)


def a_word_comes_back(state):
    return state.returned


ADAPTER = Adapter(
    erasure_events=[Withdrawn],
    options=[
        Options(pack="french"),
        Options(pack="french", only=(1, 2, 3), teams=2, teacher_paced=True, prompt="spoken"),
    ],
    sizes=[1, 2, 3, 7, 41],
    blank=lambda state: replace(state, words=words()),
    host_opening=[SetPace(True)],
    shared_devices=False,
    offered=offered,
    actions=actions,
    secrets=[
        which_picture_is_right,
        words_to_come,
        what_the_first_pupil_has_tapped,
        the_lowest_score,
    ],
    invariants=[a_score_adds_up_its_taps_and_stops_at_0],
    all_lost=lambda state: max(state.team_scores or state.scores) <= 0,
    corners=[a_word_comes_back],
)

"""What each screen may know. Nobody but a pupil is told how that pupil did, unless they lead."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from parlour.engine.memo import memoised
from parlour.engine.types import HOST, Millis, Seat, Viewer
from parlour.games.lesson.model.options import Prompt
from parlour.games.lesson.model.state import Phase, Round, State
from parlour.games.lesson.rules import returning
from parlour.games.lesson.words.judging import is_done, knew
from parlour.games.lesson.words.layout import Sticker
from parlour.games.lesson.words.sheet import Sheet, sheet_for

MOST_LEADERS = 5
MOST_HARDEST = 5


class Solution(Struct, frozen=True):
    """A word with its picture, and how the class did at it."""

    id: int
    word: str
    translation: str
    sticker: Sticker
    knew: int
    present: int


class Mistake(Struct, frozen=True):
    """The wrong picture that most tapped."""

    sticker: Sticker
    word: str
    """Empty unless it has been asked, since it would give away an answer to come."""


class Leader(Struct, frozen=True):
    who: int
    """A seat, or with teams a team."""
    place: int
    score: int
    gain: int
    streak: int


class Pupil(Struct, frozen=True):
    seat: Seat
    team: int | None
    sheet: Sheet | None
    """None before their first word, and at the end."""
    score: int
    streak: int
    place: int | None
    """Their own or their team's, if it is in the upper half."""
    knew: int
    asked: int
    to_practise: tuple[Solution, ...]
    """At the end, the words that they missed."""


class View(Struct, frozen=True):
    phase: Phase
    number: int
    place: int
    """From 1, among the list's words or, if `again`, among those that came back."""
    total: int
    again: bool
    last: bool
    """Whether the lesson ends after this answer."""
    language: str
    prompt: Prompt
    word: str
    began: Millis
    deadline: Millis
    teacher_paced: bool
    teams: tuple[int, ...]
    """Each seat's, or empty."""
    files: tuple[str, ...]
    """All of the material's, to fetch ahead."""
    answered: int
    expected: int
    solution: Solution | None
    mistake: Mistake | None
    leaders: tuple[Leader, ...]
    hardest: tuple[Solution, ...]
    ended_early: bool
    erased: int = 0
    """How many of the files have become blanks, so that a screen knows to fetch them again."""
    withdrawn: bool = False
    """Whether this countdown is because the word that was up lost its picture."""
    leads: bool = False
    me: Pupil | None = None


def view(state: State, viewer: Viewer) -> View:
    seat = next((seat for seat in viewer if seat in state.seats), None)
    me = None if seat is None else _pupil(state, seat)
    return replace(_public(state), leads=HOST in viewer, me=me)


@memoised
def _public(state: State) -> View:
    latest = state.rounds[-1] if state.phase in ("asking", "answer") else None
    tries, given = latest.tries if latest else (), state.phase == "answer"
    hardest = state.hardest[:MOST_HARDEST] if state.phase == "over" else []
    place = sum(each.again == state.returned for each in state.rounds)
    return View(
        phase=state.phase,
        number=state.number,
        place=place,
        total=place + len(state.to_come),
        again=bool(latest and latest.again),
        last=given and not state.to_come and not returning(state),
        language=state.words.language,
        prompt=state.prompt,
        word=state.words.entries[latest.question.entry].word if latest else "",
        began=latest.began if latest else 0,
        deadline=state.deadline,
        teacher_paced=state.teacher_paced,
        teams=state.teams,
        files=tuple(sorted(each.file for each in state.words.pictures if each.file)),
        answered=sum(map(is_done, tries)),
        expected=sum(is_done(each) or seat not in state.away for seat, each in enumerate(tries)),
        solution=_solution(state, latest) if latest and given else None,
        mistake=_mistake(state, latest) if latest and given else None,
        leaders=_leaders(state),
        hardest=tuple(_solution(state, each) for each in hardest),
        ended_early=state.ended_early,
        erased=len(state.words.erased),
        withdrawn=state.interrupted and state.phase == "ready",
    )


def _solution(state: State, asked: Round) -> Solution:
    entry = state.words.entries[asked.question.entry]
    sticker = Sticker.of(state.words.pictures[entry.picture])
    return Solution(
        entry.id, entry.word, entry.translation, sticker, asked.knew, len(asked.present)
    )


def _mistake(state: State, asked: Round) -> Mistake | None:
    """One pupil's slip is not put on the wall."""
    wrong = Counter(tap.picture for tries in asked.tries for tap in tries if not tap.right)
    for place, count in wrong.most_common(1):
        if count > 1:
            entries = (state.words.entries[each.question.entry] for each in state.rounds)
            word = next((entry.word for entry in entries if entry.picture == place), "")
            return Mistake(Sticker.of(state.words.pictures[place]), word)
    return None


@memoised
def _places(state: State) -> dict[int, int]:
    """Of the seats or teams in the upper half who have any points, the best first."""
    scores = state.team_scores or state.scores
    ranked = sorted(scores, reverse=True)
    places = {who: ranked.index(score) + 1 for who, score in enumerate(scores) if score > 0}
    half, lowest = len(scores) // 2, ranked[-1]
    # To share the lowest score is to lead only if everyone does.
    upper = (w for w in places if places[w] == 1 or (places[w] <= half and scores[w] > lowest))
    return {who: places[who] for who in sorted(upper, key=places.__getitem__)}


def _leaders(state: State) -> tuple[Leader, ...]:
    def leader(who: int, place: int) -> Leader:
        latest, given = state.rounds[-1], state.phase == "answer"
        if state.teams:
            gain = latest.team_points[who] if given else 0
            return Leader(who, place, state.team_scores[who], max(gain, 0), 0)
        tries = latest.tries[who] if given and who < len(latest.tries) else ()
        gain = sum(tap.points for tap in tries)
        return Leader(who, place, state.scores[who], max(gain, 0), state.streaks[who])

    return tuple(leader(*each) for each in list(_places(state).items())[:MOST_LEADERS])


def _pupil(state: State, seat: Seat) -> Pupil:
    team, sheet = state.teams[seat] if state.teams else None, None
    if state.phase in ("asking", "answer") and seat < len((latest := state.rounds[-1]).tries):
        given = state.phase == "answer"
        sheet = sheet_for(state.words, latest.question, seat, latest.tries[seat], given)
    over = state.rounds if state.phase == "over" else ()
    asked = [each for each in over if not each.again and not each.was_absent(seat)]
    missed = [each for each in asked if not knew(each.tries[seat])]
    return Pupil(
        seat=seat,
        team=team,
        sheet=sheet,
        score=state.scores[seat],
        streak=state.streaks[seat],
        place=_places(state).get(seat if team is None else team),
        knew=len(asked) - len(missed),
        asked=len(asked),
        to_practise=tuple(_solution(state, each) for each in missed),
    )

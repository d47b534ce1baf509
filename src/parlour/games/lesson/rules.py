"""The course of a lesson: everyone answers each word, and the hard ones come back at the end."""

from collections.abc import Sequence, Set

from parlour.engine.chance import Chance
from parlour.engine.refusal import Refusal
from parlour.engine.types import HOST, Finished, Millis, Move, Player, Seat, Status, Waiting
from parlour.games.lesson.model import actions as a
from parlour.games.lesson.model import events as e
from parlour.games.lesson.model.evolve import evolve
from parlour.games.lesson.model.options import MOST_SEATS, Options
from parlour.games.lesson.model.state import State
from parlour.games.lesson.words.judging import is_done, judge
from parlour.games.lesson.words.question import ask

COUNTDOWN: Millis = 3000  # in which the phones fetch the pictures
ANSWER_STAYS: Millis = 4000
TEACHER_HAS: Millis = 600_000  # so that a lesson whose teacher has gone still ends
RELOAD: Millis = 4000  # how long a device that has dropped out is still waited for
LAST_CALL: Millis = 4000  # after the others' last tap, for those who let the word before go by
MANY = 1 / 3  # of those present, who missed a word that comes back
MOST_RETURNING = 5
MOST_EVER_SEATED = 2 * MOST_SEATS  # those who leave keep their seats


def check_options(options: Options, players: Sequence[Player]) -> None:
    if options.pack is None:
        raise Refusal("no_words")
    devices = [player.device for player in players if player.device is not None]
    if len(set(devices)) < len(devices):
        raise Refusal("one_seat_each")
    if options.teams > len(players):
        raise Refusal("too_few_for_teams.sides", teams=options.teams)


def setup(
    options: Options, players: Sequence[Player], state: State, chance: Chance
) -> list[e.Event]:
    entries = enumerate(state.words.entries)
    chosen = [place for place, each in entries if not options.only or each.id in options.only]
    if not chosen:
        raise Refusal("no_words.gone")
    began = e.Began(
        devices=tuple(player.device for player in players),
        teams=tuple(seat % options.teams for seat in range(len(players))) if options.teams else (),
        entries=chance.shuffled(chosen),
        prompt=options.prompt,
        limit=options.seconds * 1000,
        teacher_paced=options.teacher_paced,
        deadline=COUNTDOWN,
    )
    return [began]


def join(state: State, player: Player, now: Millis) -> list[e.Event]:
    """A latecomer goes to the smallest team, and answers from the next word."""
    if player.device in state.devices or len(state.seats) >= MOST_EVER_SEATED:
        return []
    teams = range(len(state.team_scores))
    return [e.Joined(player.device, min(teams, key=state.teams.count, default=None))]


def attend(state: State, away: Set[Seat], now: Millis) -> list[e.Event]:
    return [] if away == state.away.keys() else [e.Attended(tuple(sorted(away)), now)]


def withdraw(state: State, now: Millis, chance: Chance) -> list[e.Event]:
    if not state.words.erased:
        return []
    gone = tuple(entry for entry in state.to_come if not state.words.can_ask(entry))
    if state.phase == "asking" and not state.words.can_ask(up := state.rounds[-1].question.entry):
        return [e.Withdrawn((up, *gone), now + COUNTDOWN)]
    return [e.Withdrawn(gone)] if gone else []


def decide(state: State, move: Move[a.Action], chance: Chance) -> list[e.Event]:
    action, now = move.action, move.now
    if state.phase == "over":
        raise Refusal("too_late.game")
    if isinstance(action, a.Answer):
        return _answer(state, move.seat, action, now, move.lag)
    if move.seat != HOST:
        raise Refusal("not_host")
    match action:
        case a.ShowAnswer(number) if number == state.number and state.phase == "asking":
            return [_closing(state, now)]
        case a.NextWord(number) if number == state.number and state.phase != "asking":
            return _going_on(state, now, chance)
        case a.SetPace(paced) if paced != state.teacher_paced:
            return [
                e.Paced(paced, now + _stay(paced) if state.phase == "answer" else state.deadline)
            ]
        case a.EndLesson() if state.phase == "asking":
            return [_closing(state, now, cut_short=True), e.Ended(early=True)]
        case a.EndLesson():
            return [e.Ended(early=bool(state.to_come))]
    return []  # it has happened already, by the clock or by a double tap


def expire(state: State, now: Millis, chance: Chance) -> list[e.Event]:
    return [_closing(state, now)] if state.phase == "asking" else _going_on(state, now, chance)


def status(state: State) -> Status:
    if state.phase == "over":
        return _result(state)
    if state.phase != "asking":
        return Waiting(deadline=state.deadline)
    # They are onlookers, as the room then neither lists them as holding things up nor calls
    # stand-ins: a word ends by itself.
    answering = _answering(state)
    waited = max((_waited_until(state, seat) for seat in answering), default=0)
    latest = state.rounds[-1]
    nobody_here = len(state.away) == len(state.seats) and not any(latest.tries)
    deadline = max(waited, latest.last_change)
    return Waiting(
        deadline=state.deadline if nobody_here else min(deadline, state.deadline),
        race_began=latest.began,
        onlookers=answering,
    )


def _answering(state: State) -> tuple[Seat, ...]:
    return tuple(seat for seat, tries in enumerate(state.rounds[-1].tries) if not is_done(tries))


def _waited_until(state: State, seat: Seat) -> Millis:
    if seat in state.away:
        return state.away[seat] + RELOAD
    *earlier, latest = state.rounds[-2:]
    # A phone that has gone to sleep can seem connected for a good while.
    dozing = any(not each.was_absent(seat) and not each.tries[seat] for each in earlier)
    if dozing and not latest.tries[seat] and any(latest.tries):
        return max(latest.last_change + LAST_CALL, latest.began + state.limit // 3)
    return state.deadline


def _answer(state: State, seat: Seat, action: a.Answer, now: Millis, lag: Millis) -> list[e.Event]:
    if state.phase != "asking" or action.number != state.number:
        raise Refusal("too_late.word")
    latest = state.rounds[-1]
    if not 0 <= seat < len(latest.tries):
        raise Refusal("not_now")
    after = max(now - lag - latest.began, 0)
    tap = judge(latest.question, seat, latest.tries[seat], action.spot, after, state.streaks[seat])
    if tap is None:
        return []
    state = evolve(state, tapped := e.Tapped(seat, tap, now))
    waits = any(_waited_until(state, other) > now for other in _answering(state))
    return [tapped] if waits else [tapped, _closing(state, now)]


def _stay(teacher_paced: bool) -> Millis:
    return TEACHER_HAS if teacher_paced else ANSWER_STAYS


def _closing(state: State, now: Millis, cut_short: bool = False) -> e.Closed:
    """A team gets the mean of those who were there, so that its size does not matter."""
    tries = dict(enumerate(state.rounds[-1].tries))
    absent = tuple(s for s in tries if not tries[s] and (cut_short or s in state.away))
    points = {s: sum(tap.points for tap in tries[s]) for s in tries if s not in absent}
    teams = (
        [points[seat] for seat in points if state.teams[seat] == team]
        for team in range(len(state.team_scores))
    )
    means = tuple(round(sum(team) / len(team)) if team else 0 for team in teams)
    return e.Closed(absent, means, now + _stay(state.teacher_paced))


def returning(state: State) -> list[int]:
    """The entries that would come back if the list ended here."""
    if state.returned:
        return []
    # The margin is for a share that is exactly a third.
    hard = [each.question.entry for each in state.hardest if each.missed >= MANY - 1e-9]
    return list(filter(state.words.can_ask, hard))[:MOST_RETURNING]


def _going_on(state: State, now: Millis, chance: Chance) -> list[e.Event]:
    def asking(entry: int) -> e.Asked:
        return e.Asked(ask(state.words, entry, chance), now, now + state.limit)

    if state.to_come:
        return [asking(state.to_come[0])]
    if hard := returning(state):
        # In their first order, so that none follows straight on its own answer if another can.
        again = tuple(each.question.entry for each in state.rounds if each.question.entry in hard)
        return [e.Returned(again), asking(again[0])]
    return [e.Ended(early=False)]


def _result(state: State) -> Finished:
    scores = tuple(state.team_scores[team] for team in state.teams) or state.scores
    best = max(scores)
    return Finished(tuple(seat for seat in state.seats if scores[seat] == best > 0), scores)

"""Files each event."""

from msgspec.structs import replace

from parlour.games.lesson.model import events as e
from parlour.games.lesson.model.state import Round, State
from parlour.games.lesson.words.judging import knew


def evolve(state: State, event: e.Event) -> State:
    match event:
        case e.Began():
            return replace(
                state,
                deadline=event.deadline,
                prompt=event.prompt,
                limit=event.limit,
                teacher_paced=event.teacher_paced,
                devices=event.devices,
                teams=event.teams,
                to_come=event.entries,
                scores=(0,) * len(event.devices),
                streaks=(0,) * len(event.devices),
                team_scores=(0,) * len(set(event.teams)),
            )
        case e.Joined(device, team):
            return replace(
                state,
                devices=(*state.devices, device),
                teams=state.teams if team is None else (*state.teams, team),
                scores=(*state.scores, 0),
                streaks=(*state.streaks, 0),
            )
        case e.Attended(away, at):
            state = replace(state, away={seat: state.away.get(seat, at) for seat in away})
            if state.phase != "asking":
                return state
            latest = replace(state.rounds[-1], last_change=at)
            return replace(state, rounds=(*state.rounds[:-1], latest))
        case e.Asked(question, at, deadline):
            rounds = (
                *state.rounds,
                Round(question, at, state.returned, ((),) * len(state.seats), at),
            )
            return replace(
                state, phase="asking", deadline=deadline, rounds=rounds, to_come=state.to_come[1:]
            )
        case e.Tapped(seat, tap, at):
            latest = state.rounds[-1]
            tries = (*latest.tries[:seat], (*latest.tries[seat], tap), *latest.tries[seat + 1 :])
            latest = replace(latest, tries=tries, last_change=at)
            return replace(state, rounds=(*state.rounds[:-1], latest))
        case e.Closed():
            return _closed(state, event)
        case e.Returned(entries):
            return replace(state, to_come=entries, returned=True)
        case e.Withdrawn(entries, deadline):
            state = replace(state, to_come=tuple(n for n in state.to_come if n not in entries))
            if deadline is None:
                return state
            rounds = state.rounds[:-1]
            return replace(state, phase="ready", deadline=deadline, rounds=rounds, interrupted=True)
        case e.Paced(teacher_paced, deadline):
            return replace(state, teacher_paced=teacher_paced, deadline=deadline)
        case e.Ended(early):
            return replace(state, phase="over", ended_early=early)


def _closed(state: State, event: e.Closed) -> State:
    latest = replace(state.rounds[-1], absent=event.absent, team_points=event.team_points)
    scores, streaks = list(state.scores), list(state.streaks)
    for seat in latest.present:
        scores[seat] = max(scores[seat] + sum(tap.points for tap in latest.tries[seat]), 0)
        streaks[seat] = streaks[seat] + 1 if knew(latest.tries[seat]) else 0
    teams = zip(state.team_scores, event.team_points, strict=True)
    return replace(
        state,
        phase="answer",
        deadline=event.deadline,
        rounds=(*state.rounds[:-1], latest),
        scores=tuple(scores),
        streaks=tuple(streaks),
        team_scores=tuple(max(score + gain, 0) for score, gain in teams),
    )

"""One pupil alone: every word is asked until it is right at the first tap."""

from collections.abc import Sequence

from msgspec.structs import replace

from parlour.engine.chance import Chance
from parlour.engine.homework import Standing, Tap
from parlour.engine.refusal import Refusal
from parlour.games.lesson.homework.progress import Answer, Attempt, Progress, Round
from parlour.games.lesson.words.judging import is_done, judge, knew
from parlour.games.lesson.words.question import ask
from parlour.games.lesson.words.word_list import WordList

SEAT = 0
RETURNS_AFTER = 3  # other words
LONGEST_ANSWER = 60_000  # ms
# On its return a word is worth too little for a miss to pay, however often it is repeated.
ON_RETURN, ON_RETURN_AFTER_A_MISS = 200, 100


def askable(words: WordList) -> list[int]:
    return list(filter(words.can_ask, range(len(words.entries))))


def begin(words: WordList, progress: Progress | None, chance: Chance) -> Progress:
    if progress and progress.asking:
        return progress
    if not (entries := chance.shuffled(askable(words))):
        raise Refusal("no_words.homework")
    fresh = replace(progress or Progress(), latest=Attempt(), answered=None, streak=0)
    return _next(words, replace(fresh, to_come=entries), chance)


def resume(words: WordList, progress: Progress, chance: Chance) -> Progress:
    asking = progress.asking
    if asking is None or words.erased.isdisjoint(asking.question.shown):
        return progress
    to_come = (asking.question.entry, *progress.to_come)
    return _next(words, replace(progress, to_come=to_come, answered=None), chance)


def tap(words: WordList, progress: Progress, made: Tap, now: int, chance: Chance) -> Progress:
    if (asking := progress.asking) is None or made.step != asking.step:
        return progress
    after = min(max(made.after, 0), LONGEST_ANSWER)
    judged = judge(asking.question, SEAT, asking.taps, made.spot, after, progress.streak)
    if judged is None:
        return progress
    if asking.again and judged.right:
        judged = replace(judged, points=ON_RETURN_AFTER_A_MISS if asking.taps else ON_RETURN)
    asking = replace(asking, taps=(*asking.taps, judged))
    latest = Attempt(_noted(progress.latest, asking), progress.latest.points + judged.points, now)
    got = knew(asking.taps)
    progress = replace(progress, latest=latest, streak=progress.streak + 1 if got else 0)
    if not is_done(asking.taps):
        return replace(progress, asking=asking)
    to_come = progress.to_come
    if not got:
        to_come = (*to_come[:RETURNS_AFTER], asking.question.entry, *to_come[RETURNS_AFTER:])
    return _next(words, replace(progress, to_come=to_come, answered=asking), chance)


def _noted(attempt: Attempt, asked: Round) -> tuple[Answer, ...]:
    answers, entry = {each.entry: each for each in attempt.answers}, asked.question.entry
    answers[entry] = (
        replace(answers[entry], again=asked.taps) if asked.again else Answer(entry, asked.taps)
    )
    return tuple(answers.values())


def _next(words: WordList, progress: Progress, chance: Chance) -> Progress:
    left = set(askable(words))
    if not (to_come := tuple(entry for entry in progress.to_come if entry in left)):
        return _finished(progress)
    entry, step = to_come[0], progress.steps + 1
    again = any(each.entry == entry for each in progress.latest.answers)
    asking = Round(step, ask(words, entry, chance), again)
    return replace(progress, to_come=to_come[1:], asking=asking, steps=step)


def _finished(progress: Progress) -> Progress:
    progress, latest = replace(progress, to_come=(), asking=None), progress.latest
    if not latest.answers:  # every picture was deleted first
        return progress
    best = max(progress.best or latest, latest, key=lambda each: each.merit)
    return replace(progress, tries=progress.tries + 1, first=progress.first or latest, best=best)


def merge(records: Sequence[Progress]) -> Progress:
    """They go on from wherever they tapped last."""
    last = max(records, key=lambda each: each.latest.last_tap)
    firsts, bests = [r.first for r in records if r.first], [r.best for r in records if r.best]
    # A tap that is on its way from another of their devices must not land on this question.
    step = max(each.steps for each in records) + 1
    return replace(
        last,
        asking=last.asking and replace(last.asking, step=step),
        answered=None,
        steps=step,
        tries=sum(each.tries for each in records),
        first=min(firsts, key=lambda each: each.last_tap, default=None),
        best=max(bests, key=lambda each: each.merit, default=None),
    )


def standing(progress: Progress) -> Standing:
    first, best = progress.attempt(best=False), progress.attempt(best=True)
    finished = first.last_tap if progress.first else None
    return Standing(progress.tries, finished, first.score, best.score)

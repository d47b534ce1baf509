"""What a pupil's screen is told of their own homework, and the teacher's of everyone's."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from parlour.engine.grid import Grid, Row
from parlour.engine.homework import Score
from parlour.games.lesson.grid import cell_of, picture_of
from parlour.games.lesson.homework.progress import Progress, Round
from parlour.games.lesson.homework.rules import SEAT, askable
from parlour.games.lesson.words.judging import is_done, knew
from parlour.games.lesson.words.layout import Sticker
from parlour.games.lesson.words.material import NO_NAME
from parlour.games.lesson.words.sheet import Sheet, sheet_for
from parlour.games.lesson.words.word_list import WordList


class AskedWord(Struct, frozen=True):
    step: int
    word: str
    translation: str | None
    """Once the answer is given."""
    again: bool
    sheet: Sheet


class MissedWord(Struct, frozen=True):
    word: str
    translation: str
    sticker: Sticker


class Finish(Struct, frozen=True):
    score: Score
    best: Score
    tries: int
    missed: tuple[MissedWord, ...]


class HomeworkView(Struct, frozen=True):
    language: str
    got: int
    words: int
    points: int
    streak: int
    asking: AskedWord | None
    answered: AskedWord | None
    finish: Finish | None


def view(words: WordList, progress: Progress) -> HomeworkView:
    words, latest, asking = _with_blanks(words), progress.latest, progress.asking
    left = set(askable(words))
    return HomeworkView(
        language=words.language,
        got=sum(each.got for each in latest.answers if each.entry in left),
        words=len(left),
        points=max(latest.points, 0),
        streak=progress.streak,
        asking=_asked(words, asking) if asking else None,
        answered=_asked(words, progress.answered) if progress.answered else None,
        finish=None if asking else _finish(words, progress, left),
    )


def _with_blanks(words: WordList) -> WordList:
    """An erased picture has no file any more."""
    if not (gone := words.erased):
        return words
    pictures = tuple(
        replace(each, file="", text=NO_NAME) if place in gone else each
        for place, each in enumerate(words.pictures)
    )
    return replace(words, pictures=pictures)


def _asked(words: WordList, asked: Round) -> AskedWord:
    entry, over = words.entries[asked.question.entry], is_done(asked.taps)
    sheet = sheet_for(words, asked.question, SEAT, asked.taps, over)
    translation = entry.translation if over else None
    return AskedWord(asked.step, entry.word, translation, asked.again, sheet)


def _finish(words: WordList, progress: Progress, left: set[int]) -> Finish:
    answers = (each for each in progress.latest.answers if each.entry in left)
    missed = tuple(
        MissedWord(entry.word, entry.translation, Sticker.of(words.pictures[entry.picture]))
        for entry in (words.entries[each.entry] for each in answers if not knew(each.first))
    )
    return Finish(progress.latest.score, progress.attempt(best=True).score, progress.tries, missed)


def grid(words: WordList, pupils: Sequence[Progress], best: bool) -> Grid:
    """A pupil is absent for a word that they have not reached."""
    words, attempts = _with_blanks(words), [each.attempt(best) for each in pupils]
    by_entry = [{each.entry: each for each in attempt.answers} for attempt in attempts]
    absent = cell_of(words, (), True)

    def row(place: int) -> Row:
        entry, answers = words.entries[place], [each.get(place) for each in by_entry]
        given = [each for each in answers if each]
        again = tuple(cell_of(words, a.again) if a and a.again else absent for a in answers)
        return Row(
            id=entry.id,
            word=entry.word,
            translation=entry.translation,
            picture=picture_of(words, entry.picture),
            missed=sum(not knew(each.first) for each in given) / max(len(given), 1),
            cells=tuple(cell_of(words, each.first) if each else absent for each in answers),
            again=again if any(each.again for each in given) else (),
        )

    asked = set(askable(words)).union(*by_entry)
    rows = sorted(map(row, sorted(asked)), key=lambda each: -each.missed)
    return Grid(words.set, words.language, tuple(rows), tuple(a.score.points for a in attempts), ())

"""The lesson's screens, in every window. What a timed one needs is in sight without scrolling."""

from msgspec.structs import replace

from parlour.engine.pack import TEXT_STICKER, UPLOADED, Word
from parlour.games.lesson.rules import COUNTDOWN
from testkit.games.lessons import FRENCH, give_words, spots
from tests.browser.tour import FOR_SHEETS, LAPTOP, NAMES, PHONE, TV, BigScreen, Tour

LONG = Word(0, "la machine à laver la vaisselle", "dishwashing machine", TEXT_STICKER, True)
WORDS = replace(FRENCH, words=(LONG, *FRENCH.words))
WORD, BOARD, TIMER = ".WordCard_word-card", ".Board_scatter", "[role=timer]"
LEAD, WINNER = "footer .main-button", ".EndScreen_finale h1"
FOR_TEACHERS = (LAPTOP, TV, *FOR_SHEETS)


def seated(site, party, **options):
    teacher = party.join("", game="lesson")
    give_words(site, party.code, WORDS)
    teacher.does("set_options", options={"pack": UPLOADED, "teacher_paced": True, **options})
    names = (*NAMES, *(f"Pupil {letter}" for letter in "ABCDEF"))
    return teacher, *(party.join(name, key=party.key(teacher)) for name in names)


def answers(party, pupil, right=True):
    state, seat = party.play.match.state, party.players.index(pupil) - 1
    pupil.does("answer", number=state.number, spot=spots(state, seat, right)[0])


def plays(site, party, pupils):
    """The first and the last two miss."""
    for pupil in pupils:
        if pupil in (party.players[1], *party.players[-2:]):
            answers(party, pupil, right=False)
        site.advance(700)
        answers(party, pupil)


def test_a_pupils_screens(site, device, party):
    teacher, ada, *others = seated(site, party, only=[1, 2])
    site.chance.stack = sorted
    tour = Tour(device)
    tour.screen.sits(party.code, ada.token)
    tour.look("lesson-lobby", once=".Lobby_lobby", windows=(PHONE,))
    teacher.does("start")
    tour.look("lesson-ready", ".GetReady_count", windows=FOR_SHEETS)
    site.advance(COUNTDOWN)
    tour.look("lesson-word", WORD, BOARD, TIMER)
    answers(party, ada, right=False)
    tour.look("lesson-missed", WORD, BOARD, once="[data-mark=wrong]", windows=FOR_SHEETS)
    plays(site, party, [*others, ada])
    tour.look("lesson-answer", WORD, BOARD, once="[data-phase=answer]", windows=FOR_SHEETS)
    for step, number in (("next_word", 1), ("show_answer", 2), ("next_word", 2)):
        teacher.does(step, number=number)
    tour.shows("asking")
    tour.look("lesson-second-chance", WORD, BOARD, TIMER, windows=FOR_SHEETS)
    teacher.does("end")
    tour.look("lesson-end", WINNER)


def test_the_teachers_screens(site, device, party):
    teacher, *pupils = seated(site, party, only=[2, 3, 4])
    site.chance.stack = sorted
    tour = Tour(device, "laptop")
    tour.screen.sits(party.code, teacher.token)
    tour.look("lesson-options", once=".Lobby_lobby", windows=FOR_TEACHERS)
    tour.opens("lesson-which-words", "lesson.which_words")
    tour.opens("lesson-more", "shell.more_options")
    teacher.does("start")
    site.advance(COUNTDOWN)
    for number in (1, 2):
        plays(site, party, pupils)
        teacher.does("next_word", number=number)
    plays(site, party, pupils[:6])
    tour.look("lesson-front", WORD, TIMER, LEAD, once=".Front_counted", windows=FOR_TEACHERS)
    plays(site, party, pupils[6:])
    tour.look("lesson-leaders", WORD, LEAD, once=".Leaders_first")
    teacher.does("end")
    tour.look("lesson-hardest", WINNER, windows=FOR_TEACHERS)
    tour.screen.visit(f"r/{party.code}/games/1")
    tour.press("shell.step_on")
    tour.look("lesson-replay", once=".Leaders_first", windows=(LAPTOP, *FOR_SHEETS))


def test_teams_on_the_big_screen(site, device, party):
    teacher, *pupils = seated(site, party, only=[1], teams=4)
    tv = BigScreen(device, party.code)
    tv.screen.visit(f"r/{party.code}?screen&again#{party.key(teacher)}")
    teacher.does("start")
    site.advance(COUNTDOWN)
    tv.look("lesson-word", WORD, TIMER, ".Invitation_corner-invitation")
    plays(site, party, pupils)
    tv.look("lesson-teams", WORD, ".Leaders_first")
    teacher.does("end")
    tv.look("lesson-winners", WINNER)

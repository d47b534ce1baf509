"""A lesson, from the teacher's laptop and the pupils' phones."""

import re
from collections import Counter

from playwright.sync_api import expect

from parlour.games.lesson.grid import grid_of
from parlour.games.lesson.rules import ANSWER_STAYS
from testkit.games.lessons import ARABIC, FRENCH
from tests.browser.lesson_steps import Classroom, with_voices, word_on


def test_a_french_list_on_english_phones(site, device):
    teacher = with_voices(device("laptop"), "en-US", "fr-CA", "fr-FR")
    room = Classroom(site, teacher).chooses(FRENCH)
    ada, bo = (room.admits(device(), name) for name in ("Ada", "Bo"))
    fetched = Counter()
    bo.page.on("request", lambda asked: fetched.update([asked.url] * asked.url.endswith(".webp")))
    room.starts()
    hardest = room.word
    for screen in (teacher, ada, bo):
        expect(word_on(screen)).to_have_text(hardest)
        expect(word_on(screen)).to_have_attribute("lang", "fr")
    teacher.until("spoken.length")
    assert teacher.page.evaluate("spoken") == [[hardest, "fr-FR"]]

    room.spot(ada, right=False).dblclick()
    ada.sees("Not that one. 2 more tries.")
    ada.page.reload()
    room.taps(ada)
    teacher.sees("1 of 2 have answered")
    cy = room.admits(device(), "Cy")
    cy.sees("You play from the next word.")
    room.taps(bo)
    teacher.sees("1 of 2 knew it")
    expect(teacher.page.locator(".Leaders_leaders li")).to_have_text(["1Bo1000+1000"])
    bo.sees("You are 1st.")

    asked = []
    for _ in FRENCH.words:
        site.advance(ANSWER_STAYS)
        asked.append(room.word)
        for pupil in room.pupils:
            room.taps(pupil)
    assert (sorted(asked), asked[-1]) == (sorted(each.word for each in FRENCH.words), hardest)
    teacher.press("See the results")
    teacher.sees("Bo wins!")
    ada.sees("You knew 5 of 6")
    expect(ada.page.locator(".Result_hardest li")).to_contain_text([hardest])
    row = grid_of(room.state).rows[0]
    assert [(cell.mark, len(cell.taps)) for cell in row.cells] == [
        *(("wrong", 2), ("right", 1), ("absent", 0))
    ]
    assert set(fetched.values()) == {1}

    teacher.press("Play the hardest again")
    cy.sees("One word.")
    teacher.press("First word")
    expect(word_on(cy)).to_have_text(hardest)


def test_a_spoken_list_that_runs_from_right_to_left(site, device):
    teacher = with_voices(device("laptop"), "ar-SA")
    room = Classroom(site, teacher).chooses(ARABIC)
    teacher.page.get_by_label("Each word is").select_option(label="Only spoken")
    teacher.press(teacher.page.get_by_role("switch", name="I set the pace"))
    hears = room.admits(with_voices(device(), "ar_EG"), "Ada")
    reads = room.admits(with_voices(device(), "en-US"), "Bo")
    room.starts()
    for screen in (teacher, hears):
        screen.sees("Listen")
        expect(screen.page.get_by_text(room.word)).to_have_count(0)
    assert hears.page.evaluate("spoken") == []
    hears.press("Hear the word")
    assert hears.page.evaluate("spoken") == [[room.word, "ar_EG"]]
    expect(word_on(reads)).to_have_text(room.word)
    expect(word_on(reads)).to_have_css("direction", "rtl")
    for name, screen in (("hears", hears), ("reads", reads), ("teacher", teacher)):
        screen.audit(f"lesson-arabic-{name}", [screen.size])

    room.taps(hears)
    teacher.press("Show the answer")
    reads.sees("Here it is.")
    expect(word_on(hears)).to_have_text(room.word)
    teacher.audit("lesson-arabic-answer", ["laptop"])
    site.advance(ANSWER_STAYS)
    assert room.state.phase == "answer"
    teacher.press("Next word")
    reads.sees("Word 2 of 4")
    teacher.press("Menu")
    teacher.press("End the game")
    teacher.press("End the game")
    reads.sees("Ada wins!")


def test_from_class_and_a_pasted_list_to_the_first_word(site, device):
    teacher = device("laptop")
    code = teacher.hosts("Pictureka!", "Ms Lee")
    teacher.press(teacher.page.get_by_role("radio", name="Class", exact=True))
    teacher.sees("No pupils yet")
    teacher.press("Paste a new list")
    teacher.page.locator("textarea").fill(
        "Week 2: Food\n\nla banane = banana\nla carotte = carrot\nhier = yesterday"
    )
    teacher.press(re.compile("^Add 3"))
    teacher.press(teacher.page.locator(".WordListSheet_done"))
    teacher.sees("One word has no confirmed picture, and is left out")
    teacher.audit("lesson-pasted", ["laptop"])
    pupil = device().joins(f"{code}#{site.room(code).record.key}", "Ada")
    teacher.sees("1 pupil")
    teacher.press("Start the game")
    pupil.sees("2 words.")
    teacher.press("First word")
    expect(word_on(pupil)).to_have_text(re.compile("^(la banane|la carotte)$"))
    expect(word_on(pupil)).to_have_attribute("lang", "fr")

    set_id = site.room(code).record.options["pack"]
    teacher.visit(f"shelf/sets/{set_id}").press("Play with this set")
    expect(teacher.page.get_by_role("dialog").get_by_role("textbox")).to_have_count(0)
    teacher.audit("set-of-words-play", ["laptop", "phone"])
    teacher.press("Start a lesson")
    teacher.sees("Week 2: Food · 2 of 3 words")
    teacher.visit().audit("lesson-home", ["laptop", "phone"])

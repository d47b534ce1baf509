"""From a pasted list to closed homework, with every report held against what the pupils tapped."""

import csv
import io
import re
from pathlib import Path

from playwright.sync_api import expect

from parlour.games.lesson.rules import ANSWER_STAYS
from testkit.homework import word_list
from tests.browser import homework_steps as homework
from tests.browser import word_steps as words
from tests.browser.lesson_steps import Classroom, word_on
from tests.browser.shelf_steps import link, makes_set

FRENCH = """Unité 3 : La maison
1. la table = table
2. le frigo = fridge
3. l’armoire = wardrobe
4. la glace
5. le tiroir = drawer
6. hier = yesterday"""
ARABIC = "قطة\tcat\nباب\tdoor"
GRID = ".Grid_scroller table"
# In the page, and in the CSV.
MARKS = {"Right, but slow": "slow", "Right": "right", "Absent": "absent", "Wrong": "wrong:"}


def name_at(spot, pictures):
    """Going by what the pupil's page shows there."""
    shown = spot.evaluate("(e) => e.querySelector('img')?.src.split('/').pop() ?? e.textContent")
    return next(each.name for each in pictures if shown in (each.file, each.text))


def answers(room, pupil, tapped, name, missing=False):
    word, mark = room.word, "right"
    if missing:
        wrong = room.spot(pupil, right=False)
        mark = f"wrong: {name_at(wrong, room.state.words.pictures)}"
        wrong.dblclick()
        pupil.sees("Not that one. 2 more tries.")
    room.taps(pupil)
    tapped.setdefault((name, word), mark)


def in_grid(teacher):
    expect(teacher.page.locator(GRID)).to_be_visible()
    asked, marks = teacher.page.locator(f"{GRID} thead button > :first-child"), {}
    for row in teacher.page.locator(f"{GRID} tbody tr").all():
        name, cells = row.locator("th bdi").text_content(), row.locator("td > .unseen")
        for word, text in zip(asked.all_text_contents(), cells.all_text_contents(), strict=True):
            marks[name, word] = re.sub("|".join(MARKS), lambda it: MARKS[it[0]], text).strip()
    return marks


def in_csv(teacher, asked):
    with teacher.page.expect_download() as download:
        teacher.press(link(teacher, "CSV for Excel"))
    text = Path(download.value.path()).read_text(encoding="utf-16")
    rows = list(csv.DictReader(io.StringIO(text), dialect="excel-tab"))
    assert not any(row["Pupil"].startswith("=") for row in rows)
    return {(row["Pupil"].removeprefix("'"), word): row[word] for row in rows for word in asked}


def agrees(teacher, tapped):
    assert in_grid(teacher) == tapped
    assert in_csv(teacher, {word for _, word in tapped}) == tapped


def opens_report(teacher):
    teacher.press("See the results")
    teacher.press(link(teacher, "Report and homework"))
    teacher.sees("the class may see this screen")
    expect(teacher.page.locator(GRID)).to_be_hidden()
    teacher.press("Show each pupil’s results")


def prepares(teacher):
    teacher.press("Paste a new list")
    words.adds(teacher, FRENCH, 6)
    teacher.sees("3 of 6 words ready")
    words.opens_picker(teacher, "la glace")
    teacher.press("mirror")
    words.opens_picker(teacher, "le tiroir")
    teacher.press("Draw it")
    words.draws(teacher, (0.2, 0.3), (0.8, 0.3), (0.8, 0.7), (0.2, 0.7), (0.2, 0.3))
    teacher.press("Use this drawing")
    teacher.sees("5 of 6 words ready")
    words.opens_picker(teacher, "hier")
    teacher.press("Text sticker")
    teacher.press("Use 6 words")


def teaches(room, ada, bo, cy):
    """Ada misses all but the last word, Bo is slow at the second, and Cy comes late."""
    tapped, first = {}, room.word
    answers(room, bo, tapped, "=1+1")
    expect(bo.page.locator(".Board_cover")).to_be_visible()
    room.admits(cy, "Cy").sees("You play from the next word.")
    tapped["Cy", first] = "absent"
    ada.page.reload()
    answers(room, ada, tapped, "Ada", missing=True)
    expect(bo.page.locator(".Board_cover")).to_have_count(0)
    for number in range(2, 12):
        room.site.advance(ANSWER_STAYS)
        for screen in (room.teacher, ada):
            expect(word_on(screen)).to_have_text(room.word)
        answers(room, ada, tapped, "Ada", missing=number < 6)
        answers(room, cy, tapped, "Cy")
        if number == 2:
            room.site.advance(9000)
            tapped["=1+1", room.word] = "slow"
        answers(room, bo, tapped, "=1+1")
    return tapped


def does_homework(site, teacher, ada, other):
    teacher.press("Set as homework")
    teacher.press("Make the link")
    teacher.sees("Nobody has begun")
    address, id = teacher.copies("Share link"), teacher.page.url.split("/")[-1]
    homework.begins(ada, address, "Ada")
    wrong = name_at(homework.spot_of(ada, site, id, right=False), word_list(site, id).pictures)
    missed = homework.answers(ada, site, id, missing=True)
    ada.press("Stop for now")
    ada.press("Go on as Ada")
    homework.finishes(ada, site, id)
    ada.sees("You knew 5 of 6")
    homework.begins(other, address, "Ada").sees("0 of 6")
    homework.finishes(other, site, id)
    other.sees("You knew 6 of 6")

    teacher.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    teacher.sees("2 of 2 finished")
    best = {("Ada", each.word): "right" for each in word_list(site, id).entries}
    first = best | {("Ada", missed): f"wrong: {wrong}"}
    agrees(teacher, first | {("Ada 2", word): "right" for _, word in best})
    teacher.press("More")
    teacher.press("Merge or remove pupils")
    sheet = teacher.page.get_by_role("dialog")
    for name in ("Ada Finished", "Ada 2"):
        teacher.press(sheet.get_by_role("button", name=name))
    teacher.press("Merge")
    teacher.press(sheet.locator(".main-button"))
    expect(teacher.page.locator(f"{GRID} tbody tr")).to_have_count(1)
    teacher.press("Close")
    agrees(teacher, first)
    teacher.press(teacher.page.get_by_role("switch", name="Show best tries"))
    teacher.sees("6/6")
    assert in_grid(teacher) == best
    teacher.press("More")
    teacher.press("Stop taking answers")
    teacher.sees("Closed")
    other.press("Try again")
    other.sees("This homework is closed.")
    return missed


def test_a_teachers_week(site, device):
    teacher, ada, bo, cy = device("laptop"), device(), device(), device()
    ada.page.set_viewport_size({"width": 320, "height": 568})
    room = Classroom(site, teacher)
    prepares(teacher)
    room.admits(ada, "Ada")
    room.admits(bo, "=1+1")
    room.starts()
    expect(word_on(ada)).to_have_attribute("lang", "fr")
    tapped = teaches(room, ada, bo, cy)
    assert len(tapped) == 3 * 6
    opens_report(teacher)
    ada.sees("You knew 1 of 6")
    expect(link(ada, "Watch the replay")).to_have_count(0)
    agrees(teacher, tapped)

    report, entries = teacher.page.url, {each.id: each.word for each in room.state.words.entries}
    teacher.press("Play the five hardest again")
    teacher.sees("Only 5 words are asked")
    options = site.room(room.code).record.options
    assert {entries[id] for id in options["only"]} == {
        word for (_, word), mark in tapped.items() if mark.startswith("wrong")
    }
    teacher.press("Play something else")
    teacher.press("Play Pictureka! in teams instead")
    expect(teacher.page.get_by_label("Blue cards give").locator(":checked")).to_contain_text("word")
    assert site.room(room.code).record.options["pack"] == options["pack"]
    teacher.press("Play a lesson with your words instead")
    teacher.sees("Only 5 words are asked")

    makes_set(teacher, "عربي", pictures=())
    words.adds(teacher, ARABIC, 2)
    teacher.sees("2 of 2 words ready")
    teacher.press("Play with this set")
    teacher.press(f"Room {room.code}")
    teacher.sees("عربي · 2 words")
    room.starts()
    tapped = {}
    for number in (1, 2, 3):
        expect(word_on(ada)).to_have_text(room.word)
        expect(word_on(ada)).to_have_css("direction", "rtl")
        for pupil, name in ((ada, "Ada"), (bo, "=1+1"), (cy, "Cy")):
            answers(room, pupil, tapped, name, missing=(pupil, number) == (cy, 1))
        if number < 3:
            site.advance(ANSWER_STAYS)
    opens_report(teacher)
    agrees(teacher, tapped)

    teacher.page.goto(report)
    missed = does_homework(site, teacher, ada, bo)
    teacher.press("Play the hardest again")
    teacher.sees("Only one word is asked")
    code = teacher.page.locator(".Invitation_room-code").inner_text()
    assert [entries[id] for id in site.room(code).record.options["only"]] == [missed]

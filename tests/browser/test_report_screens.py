"""The report: reached, read, printed, downloaded, played again and deleted."""

import csv
import io
import re
from pathlib import Path

from playwright.sync_api import expect
from pypdf import PdfReader

from parlour.engine.pack import TEXT_STICKER
from parlour.games.pictureka.board.lending import CATALOGUE
from testkit.browser.screen import SCREENSHOTS
from testkit.games.classes import Class
from testkit.games.lessons import ARABIC, FRENCH, pack_of
from tests.browser.report_steps import taught, with_key
from tests.browser.tour import FOR_SHEETS, LAPTOP, NAMES, Tour

GRID = ".Grid_scroller table"


def test_from_the_end_of_a_lesson_to_its_hardest_words_again(device, party):
    lesson, missed = taught(party, "=1+1", "Bo", "Zoë", words=ARABIC, shelved=False)
    teacher = device("laptop").sits(party.code, lesson.teacher.token)
    pupil = device("phone").sits(party.code, lesson.pupils["Bo"].token)
    page = teacher.page
    pupil.sees("You knew")
    expect(pupil.page.get_by_role("link", name="Report and homework")).to_have_count(0)
    pupil.visit(f"shelf/reports/{lesson.id}").sees("not on this device’s shelf")

    teacher.press(page.get_by_role("link", name="Report and homework"))
    teacher.press("Show each pupil’s results")
    headings = page.locator(f"{GRID} thead bdi[lang=ar]:dir(rtl)")
    expect(headings).to_have_count(len(ARABIC.words))
    words, shown = headings.all_text_contents(), {}
    for row in page.locator(f"{GRID} tbody tr").all():
        for word, cell in zip(words, row.locator("td > .unseen").all(), strict=True):
            if (text := cell.text_content()).startswith("Wrong"):
                shown[row.locator("th bdi").text_content(), word] = text
    assert shown == {key: f"Wrong {picture.name}" for key, picture in missed.items()}
    teacher.until("() => [...document.images].every((image) => image.naturalWidth)")

    with page.expect_download() as download:
        teacher.press(page.get_by_role("link", name="CSV for Excel"))
    text = Path(download.value.path()).read_text(encoding="utf-16")
    names = [row[0] for row in csv.reader(io.StringIO(text), "excel-tab")]
    assert names == ["Pupil", "'=1+1", "Bo", "Zoë"]

    teacher.press(teacher.button(re.compile("Play the 4 hardest again")))
    teacher.sees("Only 4 words are asked")
    assert sorted(lesson.teacher.look()["options"]["only"]) == [1, 2, 3, 4]
    teacher.press(teacher.button(re.compile("Check and edit the words")))
    for name in (f"Remove {ARABIC.words[0].word}", "Remove", "Use 3 words"):
        teacher.press(name)
    teacher.sees("Only 3 words are asked")

    teacher.visit("shelf").press(page.get_by_role("link", name=re.compile("3 pupils · 4 words")))
    for name in ("More", "Delete this report", "Delete for good"):
        teacher.press(name)
    teacher.sees("Your sets")
    expect(page.get_by_text("Your reports")).to_have_count(0)


def test_the_reports_screens(device, party):
    lesson, _ = taught(party, *NAMES[:2], "Lucía", "Bo", "Cy", words=FRENCH, teams=2)
    tour = Tour(device)
    with_key(tour.screen, lesson).visit("shelf")
    tour.look("shelf-reports", once="a[href*=reports]", windows=(LAPTOP, *FOR_SHEETS))
    tour.touch("a[href*=reports]")
    tour.look("report", once=GRID)
    for name, control in (("pupil", "tbody button"), ("word", "thead button")):
        tour.touch(f"{GRID} {control}")
        tour.look_at_sheet(f"report-{name}")
    tour.opens("report-delete", "shelf.options", "reports.delete")


def test_parting_with_a_table_says_what_becomes_of_its_reports(device, party):
    lesson = Class(party, "Ada").starts().ends()
    lesson.teacher.does("to_lobby")
    teacher = with_key(device("laptop"), lesson).sits(party.code, lesson.teacher.token)
    teacher.press(teacher.page.get_by_role("button", name="Ada").first)
    teacher.press("Give the room to Ada")
    teacher.sees("Its lesson report leaves your shelf")
    teacher.visit("shelf").press(teacher.page.locator(".Tables_tables button").first)
    teacher.press("Delete this room")
    teacher.sees("Its lesson report goes too")


def test_homework_is_named_for_its_class_and_a_text_sticker_breaks_no_word(device, party):
    words = pack_of(("oublié", "I have forgotten", TEXT_STICKER), ("le chat", "cat", "cat"))
    lesson, _ = taught(party, "Ada", "Bo", words=words)
    address = f"/api/rooms/{party.code}"
    party.ask("PATCH", address, lesson.teacher.token, json={"name": "7B"}).raise_for_status()
    teacher = with_key(device("laptop"), lesson).visit(f"shelf/reports/{lesson.id}")
    lines = """(label) => {
        const range = new Range();
        range.setStart(label.firstChild, "I have ".length);
        range.setEnd(label.firstChild, label.textContent.length);
        return range.getClientRects().length;
    }"""
    assert teacher.page.locator(f"{GRID} thead .marks_label > span").evaluate(lines) == 1
    teacher.press("Set as homework")
    expect(teacher.page.get_by_label("Title")).to_have_value("7B · Week 3")


def test_forty_pupils_by_thirty_words_fit_on_a_page(device, party):
    pictures = [(id, CATALOGUE.vocabulary.names()[id]) for id in CATALOGUE.decoys()[:145:5]]
    long = ("la machine à laver la vaisselle", "dishwasher", TEXT_STICKER)
    words = pack_of(*((name, "", id) for id, name in pictures), long)
    names = [NAMES[1], *(f"Pupil {n}" for n in range(2, 41))]
    lesson, _ = taught(party, *names, words=words)
    teacher = with_key(device("laptop"), lesson).visit(f"shelf/reports/{lesson.id}")
    expect(teacher.page.locator(f"{GRID} td")).to_have_count(40 * 30)
    teacher.at_rest()
    for paper in ("A4", "Letter"):
        kept = SCREENSHOTS and Path(SCREENSHOTS, f"report-{paper}.pdf")
        first, *rest = PdfReader(io.BytesIO(teacher.page.pdf(format=paper, path=kept))).pages
        text = " ".join(first.extract_text().split())
        assert [name for name in names if f"{name} " not in text] == []
        assert len(re.findall(r"\d+/40", text)) == 30
        assert "Print" not in text
        assert "Bartholomew" in rest[-1].extract_text()
    teacher.audit("report-large", ("phone", "laptop"))

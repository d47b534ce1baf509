"""Homework's screens, in every window."""

from testkit.homework import WORDS, Homework
from testkit.shelves import Shelf
from tests.browser.homework_steps import answers, begins, finishes, keeps_shelf, spot_of
from tests.browser.tour import FOR_SHEETS, LAPTOP, LONG_NAME, Tour

NAME = "Haushaltsgegenstände und Lebensmittel der Klasse 7b, Woche 3"
FOR_PAGES = (LAPTOP, *FOR_SHEETS)


def test_a_pupils_screens(device, site, party):
    shelf, tour = Shelf(party), Tour(device)
    set = shelf.makes("Week 3", words=WORDS[3:], language="fr")
    homework, screen = Homework(shelf, set, name=NAME, due="2100-03-14"), tour.screen
    # Looking a word over in every window may take as long as it takes to be thought away.
    tour.page.add_init_script(
        "const wait = setTimeout;"
        "setTimeout = (go, ms) => ms > 9999 ? window.idles = go : wait(go, ms)"
    )
    tour.page.goto(homework.link)
    tour.look("homework-cover", once="form", windows=FOR_PAGES)
    begins(screen, homework.link, LONG_NAME)
    tour.look("homework-word", once=".Board_spot", windows=FOR_PAGES)
    tour.page.evaluate("idles()")
    tour.look("homework-paused", once=".main-button", windows=FOR_SHEETS)
    tour.press("homework.go_on")
    screen.press(spot_of(screen, site, homework.id, right=False))
    tour.page.locator("[data-mark=wrong]").wait_for()
    screen.press(spot_of(screen, site, homework.id))
    tour.look("homework-answer", once=".main-button", windows=FOR_PAGES)
    tour.touch(".main-button")
    answers(screen, site, homework.id)
    finishes(screen, site, homework.id)
    tour.look("homework-finished", windows=FOR_PAGES)
    tour.press("homework.stop")
    tour.look("homework-again", once=".CoverPage_pupil", windows=FOR_SHEETS)


def test_the_owners_screens(device, party):
    shelf, tour = Shelf(party), Tour(device)
    homework = Homework(shelf, name=NAME, due="2020-03-14")
    homework.join(LONG_NAME).finishes(missing=["le chat"])
    homework.join(LONG_NAME).taps()
    homework.join("Ada")
    keeps_shelf(tour.screen, shelf)
    tour.look("homework-on-shelf", windows=FOR_SHEETS)
    tour.screen.visit(f"shelf/sets/{homework.set}")
    tour.opens("homework-new", "homework.set_as_homework")
    tour.screen.visit(f"shelf/reports/{homework.id}")
    tour.look("homework-report", once=".Owner_controls", windows=FOR_PAGES)
    tour.opens("homework-more", "shelf.options")
    tour.opens("homework-qr", "shelf.options", "homework.qr_code")
    tour.opens("homework-pupils", "shelf.options", "homework.pupils")

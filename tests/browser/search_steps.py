"""Reaching a Pictureka! search, in a browser."""

from testkit.browser.pictureka_table import PicturekaTable, stack_decks

SCALE = "new DOMMatrix(document.querySelector('.Board_board').style.transform).a"


def start(site, *screens, density="light", sharing=()):
    stack_decks(site, density)
    return PicturekaTable.dealt(site, screens, sharing=sharing)


def search(table, target):
    table.rolls(table.screens[0], "green", target)
    table.wait_out("drawing")
    table.wait_out("briefing")
    table.shows("searching")


def race(table):
    table.rolls(table.screens[0], "blue")
    table.wait_out("drawing")
    table.wait_out("countdown")
    table.shows("racing")

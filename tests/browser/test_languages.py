"""Each device in its own language. German has the longest words, so it is looked over in full."""

import json
import os
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from parlour.games.pictureka import board
from testkit.party import Party
from testkit.sitting import Sitting
from tests.browser.clipping import CUT_OFF
from tests.browser.pictureka_table import PicturekaTable, stack_decks
from tests.words.test_words import messages

NAMES = ["Ada", "Bo", "Cy", "Milo"]
LANGUAGE = os.environ.get("TOUR_LANGUAGE", "de")
WORDS = messages(LANGUAGE)


def catalogue(language):
    file = Path(board.__file__).parent / "data" / "languages" / f"{language}.json"
    return json.loads(file.read_text(encoding="utf-8"))


def test_one_table_plays_in_two_languages(site, device):
    stack_decks(site, "light")
    german, french = messages("de"), messages("fr")
    ada, bo = device(locale="de-AT"), device("laptop")
    ada.visit().press(ada.page.get_by_role("button", name="Pictureka!"))
    ada.page.get_by_label(german["shell.your_name"]).fill("Ada")
    ada.press(german["shell.open_room"])
    code = ada.page.locator(".room-code").inner_text()
    bo.joins(code, "Bo").page.get_by_label("Language").select_option(label="Français")
    bo.sees(french["shell.at_the_table"])
    expect(bo.page.locator("html")).to_have_attribute("lang", "fr")
    ada.page.get_by_label(german["pictureka.youngest"]).select_option(label="Ada")
    ada.press(german["shell.start"])

    table = PicturekaTable(site, code, [ada, bo])
    site.chance.rolls.extend([2, 1, 1])
    ada.press(german["pictureka.roll"])
    table.wait_out("drawing")
    table.wait_out("briefing")
    for screen, language in ((ada, "de"), (bo, "fr")):
        mission = catalogue(language)["categories"][table.state.card.subject]
        expect(screen.page.locator(".mission-card .card-text")).to_have_text(mission)
    table.wait_out("searching")
    table.wait_out("verdict")
    bo.press(french["pictureka.roll"])
    table.wait_out("drawing")
    table.wait_out("countdown")
    for screen, language in ((ada, "de"), (bo, "fr")):
        screen.sees(catalogue(language)["pictures"][table.state.card.subject])

    ada.visit("r/AAAA").sees(german["refusals.no_such_room"])


class Tour:
    """A phone that shares the first player's seat, and is looked over as the game moves on."""

    def __init__(self, screen, party):
        self.screen, self.party, self.seen = screen, party, set()

    def look(self, name):
        if name not in self.seen:
            self.seen.add(name)
            self.screen.audit(f"{LANGUAGE}-{name}", ["phone"])
            self.screen.faults += [
                f"{name}: {cut}" for cut in self.screen.page.evaluate(CUT_OFF, NAMES)
            ]

    def opens(self, key, name):
        self.screen.press(self.screen.page.get_by_role("button", name=WORDS[key]).first)
        self.look(name)
        self.screen.press(WORDS["ui.close"])

    def follows(self, name, step, last):
        while True:
            game = self.party.players[0].look()["play"]["view"]
            phase = game["phase"]["type"]
            if phase == "over":
                expect(self.screen.page.locator(".finale")).to_be_visible()
            else:
                expect(self.screen.page.locator("main")).to_have_attribute("data-phase", phase)
            self.look(f"{name}-{phase}")
            if last(game):
                return
            step()


@pytest.fixture
def tour(site, device):
    with closing(Party(site)) as party:
        yield Tour(device(locale=LANGUAGE), party)


def test_nothing_in_pictureka_is_cut_off_in_german(tour):
    screen, party = tour.screen, tour.party
    screen.visit().sees(WORDS["shell.choose_game"])
    tour.look("home")
    screen.press(screen.page.get_by_role("button", name="Pictureka!"))
    tour.look("outings")
    ada, _ = party.join("Ada", phone=True), party.join("Bo")
    screen.visit(f"r/{party.code}").sees(WORDS["shell.take_seat"])
    tour.look("door")
    screen.sits_first(party)
    screen.sees(WORDS["shell.at_the_table"])
    tour.opens("shell.more_options", "more-options")
    screen.press(screen.page.get_by_role("button", name="Bo").first)
    tour.look("handicap")
    screen.press(WORDS["ui.close"])
    screen.press(screen.page.get_by_role("radio", name=WORDS["pictureka.little_ones"]))
    screen.sees(WORDS["pictureka.together"])
    tour.look("lobby")

    ada.does("start", occasion="first")
    tour.follows("first", party.step, lambda game: game["turn"] == 4)
    tour.opens("shell.menu", "menu")
    ada.does("end", seat=-1)
    tour.follows("first", None, bool)


def test_nothing_in_picture_perfect_is_cut_off_in_german(tour):
    screen, party = tour.screen, tour.party
    party.site.workers.seeks_best = True
    sitting = Sitting(party, NAMES[:3], mode="pickpocket", auctions=True)
    ada = party.players[0]
    screen.sits_first(party)
    ada.does("open", envelope=sitting.game["desk"]["readable"][0])
    expect(screen.page.locator(".letter")).to_be_visible()
    tour.follows("heist", sitting.step, lambda game: game["phase"]["type"] == "revealing")
    ada.does("next", seat=-1)
    expect(screen.page.locator(".letter")).to_be_visible()
    tour.look("envelope-scored")
    ada.does("end", seat=-1)
    expect(screen.page.locator(".share[style]")).to_have_count(3)
    tour.look("album")

    ada.does("to_lobby")
    screen.sees(WORDS["shell.at_the_table"])
    screen.page.get_by_text(WORDS["picture-perfect.auctions_note"]).scroll_into_view_if_needed()
    tour.look("studio-lobby")
    screen.visit(f"r/{party.code}/games/1")
    expect(screen.page.locator(".letter")).to_have_count(14)
    tour.look("every-wish")

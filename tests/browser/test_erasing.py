"""A picture that is deleted in mid-game leaves the screens that are showing it."""

from contextlib import closing

import pytest
from PIL import Image
from playwright.sync_api import expect

from parlour.games.lesson.rules import COUNTDOWN
from testkit.access import FRIENDS, deals_own_pictures, uploads
from testkit.party import Party
from testkit.pictures import saved
from tests.browser.tour import FOR_SHEETS, LAPTOP, WORDS, Tour

PICTURES = {**FRIENDS, "secret-ida.jpg": saved(Image.new("RGB", (99, 99), (255, 0, 255)), "JPEG")}
# Drawing an image gives what is on show, even while its next address is loading.
SHOWS_IDA = """(wanted) => {
    const images = [...document.images].filter((each) => each.src.includes("/materials/"));
    if (!images.length || !images.every((each) => each.complete && each.naturalWidth)) return false;
    return wanted === images.some((image) => {
        const pen = new OffscreenCanvas(200, 200).getContext("2d");
        pen.drawImage(image, 0, 0, 200, 200);
        const { data } = pen.getImageData(0, 0, 200, 200);
        let magenta = 0;
        for (let at = 0; at < data.length; at += 4)
            magenta += data[at] > 240 && data[at + 1] < 15 && data[at + 2] > 240;
        return magenta > 40;
    });
}"""


@pytest.mark.parametrize("game", ["pictureka", "lesson"])
def test_a_connected_phone_stops_showing_a_deleted_picture(site, device, game):
    with closing(Party(site)) as party:
        ada = party.join("Ada", game=game)
        bo = device("phone").sits(party.code, party.knock("Bo", key=party.key(ada)).json()["token"])
        uploads(party, ada, PICTURES)
        ada.until(lambda room: any(each["name"] == "Bo" and each["here"] for each in room["seats"]))
        if game == "pictureka":
            deals_own_pictures(party, ada)
        else:
            ada.does("set_options", options={"pack": "uploaded"})
            ada.does("start")
            site.advance(COUNTDOWN)
        bo.page.wait_for_function(SHOWS_IDA, arg=True, polling=200)
        party.ask("DELETE", "/pictures?file=secret-ida.jpg", ada).raise_for_status()
        if game == "pictureka":
            bo.sees("A picture was deleted, so its cards are out of the game.")
        ada.until(lambda room: room["play"]["view"]["erased"])
        site.advance(COUNTDOWN)  # if hers was the word that was up
        bo.page.wait_for_function(SHOWS_IDA, arg=False, polling=200)


def test_a_lesson_says_why_it_counts_down_again(site, device, party):
    teacher = party.join("", game="lesson")
    pupil = party.join("Bo", key=party.key(teacher))
    uploads(party, teacher, FRIENDS)
    teacher.does("set_options", options={"pack": "uploaded"})
    tour = Tour(device)
    tour.screen.sits(party.code, pupil.token)
    teacher.does("start")
    note, why = tour.page.locator(".GetReady_get-ready .prompt"), WORDS["lesson.word_withdrawn"]
    expect(note).not_to_have_text(why)
    site.advance(COUNTDOWN)
    tour.shows("asking")
    state = party.play.match.state
    name = state.words.entries[state.rounds[-1].question.entry].word.replace(" ", "-")
    party.ask("DELETE", f"/pictures?file={name}.jpg", teacher).raise_for_status()
    expect(note).to_have_text(why)
    tour.look("lesson-withdrawn", ".GetReady_count", windows=(LAPTOP, *FOR_SHEETS))

"""A finished photo's address."""

from io import BytesIO

import pytest
from PIL import Image

from parlour.rooms.replays import cache
from testkit.party import http_client
from testkit.sitting import SHOT, Sitting
from tests.server.photo_steps import fetch, revealed


@pytest.fixture
def drawings(site, monkeypatch):
    """What the workshop is to give, in turn."""
    outcomes = []

    async def do(work):
        if isinstance(outcome := outcomes.pop(0), Exception):
            raise outcome
        return outcome

    monkeypatch.setattr(site.workers, "draw", do)
    return outcomes


def test_a_photo_is_secret_until_the_reveal_and_then_a_jpeg(party):
    ada, bo = Sitting(party).until("shooting")
    ada.does("snap", **SHOT)
    name = party.play.match.state.desks[0].photo.picture
    assert fetch(party, name).status_code == 404
    bo.does("snap", **SHOT | {"camera": {"x": 1, "y": 2}})
    reply = fetch(party, name)
    assert (reply.status_code, reply.headers["content-type"]) == (200, "image/jpeg")
    assert reply.headers["cache-control"].startswith("private")
    assert Image.open(BytesIO(reply.content)).width >= 1600
    assert fetch(party, bo.phase["photos"][1]["picture"]).content != reply.content


def test_a_photo_of_a_game_that_was_stopped_early_stays_secret(party):
    ada, _ = Sitting(party).until("shooting")
    ada.does("snap", **SHOT)
    ada.does("end", seat=-1)
    assert fetch(party, party.play.match.state.desks[0].photo.picture).status_code == 404


def test_the_address_outlasts_another_game_and_a_restart(party):
    first, second = revealed(party)  # of the same shot
    ada, _ = party.players
    photo = fetch(party, first).content
    ada.does("end", seat=-1)
    ada.does("start")
    assert fetch(party, second).content == photo
    ada.does("end", seat=-1)
    ada.does("choose_game", game="pictureka")
    party.restart()
    assert fetch(party, first).content == photo
    assert photo.startswith(b"\xff\xd8")


def test_any_other_address_is_not_found(party):
    name, _ = revealed(party)
    ada, _ = party.players
    ada.does("end", seat=-1)
    ada.does("choose_game", game="pictureka")
    ada.does("start")
    for wrong in [("guess.jpg", 1), (name, 0), (name, 2), (name, 3), (name, 10**30), (name, "one")]:
        reply = fetch(party, *wrong)
        assert (reply.status_code, reply.json()["error"]) == (404, "not_found")


def test_a_photo_is_drawn_once_for_the_table_and_few_are_kept(party, drawings, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES_KEPT", 1)
    party.restart()
    first, second = revealed(party)
    drawings += [b"1", b"2", b"3"]
    fetched = [fetch(party, name).content for name in (first, first, second, first)]
    assert fetched == [b"1", b"1", b"2", b"3"]


def test_a_drawing_that_fails_is_tried_again(party, site, drawings, caplog):
    name, _ = revealed(party)
    drawings += [MemoryError(), b"photo"]
    reply = fetch(party, name)
    assert (reply.status_code, reply.json()["error"]) == (500, "server_fault")
    with http_client(site.url) as another:  # a fault closes its connection
        assert another.get(reply.url).content == b"photo"
    assert "MemoryError" in caplog.text
    caplog.clear()

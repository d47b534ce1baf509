"""A room's own pictures: who may send and see them, and what becomes of them."""

import tempfile
import time
from contextlib import closing
from functools import partial

import pytest

from parlour.engine.pack import OwnPicture
from parlour.rooms.services.limits import DAY, Limits, Rate
from parlour.server import protocols
from parlour.server.routes.sets.receiving import STRIDE
from testkit.hosting import eventually, growing_old, outcome
from testkit.party import Party
from testkit.pictures import photo, zipped
from tests.server.pack_host import Host

ROUTES = [
    ("GET", "packs"),
    ("GET", "pictures?pack=uploaded"),
    ("GET", "pictures/image?pack=uploaded&file=rex.jpg"),
    ("POST", "pictures?file=more.jpg"),
    ("PATCH", "pictures"),
    ("DELETE", "pictures"),
    ("GET", "words"),
    ("GET", "words/image?id=owl"),
]


@pytest.fixture
def ada(party):
    return Host(party)


def test_photos_and_then_a_table_make_a_pack(ada):
    assert ada.sends("IMG_0001.jpg", photo(1)) == [{"type": "stored", "added": 1, "notes": []}]
    ada.sends("rex.png", photo(2, "PNG"))
    listed = ada.asks("GET", "pictures?pack=uploaded").json()["pictures"]
    assert [picture["needs_name"] for picture in listed] == [True, False]
    table = "File;Name\nimg_0001.HEIC;<b>Zoë</b>\ncat.png;Cat".encode("cp1252")
    assert ada.notes_on("week 3.csv", table) == [
        'week 3.csv: it does not say how it is encoded, so check names such as "<b>Zoë</b>"; '
        "if a name is wrong, save it as CSV UTF-8.",
        'week 3.csv, row 3: there is no picture called "cat.png".',
    ]
    assert ada.names == {"IMG_0001.jpg": "<b>Zoë</b>", "rex.png": "rex"}


def test_a_zip_tells_its_progress_and_what_was_left_out(ada):
    *steps, last = ada.sends("pack.zip", zipped({"pets/rex.jpg": photo(), "bad.png": b"?"}))
    assert [(step["done"], step["total"]) for step in steps] == [(0, 2), (1, 2)]
    assert last["added"] == 1
    assert [(note["kind"], note["file"]) for note in last["notes"]] == [("left_out", "bad.png")]
    assert ada.names == {"pets/rex.jpg": "rex"}


def test_two_photos_with_one_name_are_both_kept_but_not_one_photo_twice(ada):
    ada.sends("image.jpg", photo(1))
    ada.sends("../../image.jpg", photo(2))
    assert ada.notes_on("again.jpg", photo(1)) == [
        'again.jpg is left out: it is here already, as "image".'
    ]
    assert set(ada.names) == {"image.jpg", "image 2.jpg"}


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("film.mov", b"x", "it is not a PNG"),
        ("a.jpg", b"", "it is empty"),
        ("a.zip", b"x", "it cannot be unzipped"),
        ("a.zip", zipped({}), "it holds no pictures"),
        ("a.csv", b"file,name", "it has no rows"),
    ],
)
def test_a_file_that_is_no_use_is_left_out_with_its_cause(ada, name, content, cause):
    (note,) = ada.notes_on(name, content)
    assert note.startswith(f"{name} is left out: ")
    assert cause in note


def test_pictures_are_renamed_and_removed(ada):
    for number, name in enumerate("abc"):
        ada.sends(f"{name}.jpg", photo(number))
    rename = partial(ada.asks, "PATCH", "pictures")
    assert outcome(rename(json={"file": "a.jpg", "name": " Aunt\n Ida "})) == 200
    assert outcome(rename(json={"file": "a.jpg", "name": " "})) == "bad_name"
    assert outcome(rename(json={"file": "z.jpg", "name": "Zed"})) == "no_such_picture"
    ada.asks("DELETE", "pictures?file=b.jpg")
    assert ada.names == {"a.jpg": "Aunt Ida", "c.jpg": "c"}
    ada.asks("DELETE", "pictures")
    assert ada.names == {}


def test_only_this_rooms_host_gets_at_its_pictures(ada, party, site):
    ada.sends("rex.jpg", photo())
    with closing(Party(site)) as next_door:
        neighbour = Host(next_door)
        for token in (party.join("Bo").token, neighbour.device.token, None):
            headers = {"authorization": f"Bearer {token}"} if token else {}
            for method, route in ROUTES:
                address, body = f"/api/rooms/{party.code}/{route}", {"file": "rex.jpg", "name": "x"}
                reply = party.http.request(method, address, headers=headers, json=body)
                assert outcome(reply) == "not_host", route
        assert outcome(neighbour.asks(*ROUTES[2])) == "no_such_picture"
        assert neighbour.asks("GET", "packs").json()["packs"] == []
        neighbour.asks("DELETE", "pictures")
    assert ada.asks(*ROUTES[2]).headers["content-type"] == "image/webp"


def test_the_words_are_the_chosen_packs_and_the_catalogues(ada, site):
    rex = OwnPicture("pets/rex.png", "Rex", (), b"")
    site.run(site.registry.services.store.packs.share("farm", [rex]))
    assert ada.asks("GET", "packs").json()["packs"] == [{"name": "farm", "pictures": 1}]
    ada.device.does("set_options", options={"pack": "farm"})
    words = ada.asks("GET", "words").json()["words"]
    assert words[0] == {"id": "pack:pets/rex.png", "name": "Rex"}
    assert {"id": "sailboat", "name": "sailing boat"} in words
    assert ada.asks("GET", "words/image?id=sailboat").content.startswith(b"\x89PNG")
    assert outcome(ada.asks("GET", "words/image?id=nothing")) == "no_such_picture"


@pytest.mark.parametrize("pack", ["uploaded", "gone"])
def test_a_game_is_not_dealt_without_its_pack(ada, pack):
    ada.device.does("set_options", options={"pack": pack})
    assert ada.device.tries("start", bots=1) == "no_such_pack"
    assert ada.device.look()["play"] is None


def test_a_game_outlives_its_pack(ada, party):
    ada.sends("pack.zip", zipped({f"friend {n}.jpg": photo(n) for n in range(10)}))
    options = {"pack": "uploaded", "targets": ["pack:friend 3.jpg"], "blue_only": True}
    ada.device.does("set_options", options={**options, "density": "light"})
    party.join("Bo", key=party.key(ada.device))
    ada.device.does("start")
    ada.asks("DELETE", "pictures")
    host, _ = party.restart()
    host.does("resume")
    party.play_until("racing")
    assert not party.play.match.state.card.subject.startswith("pack:")
    face = f"/api/materials/{host.look()['play']['material']}/tile-1a.webp"
    assert party.ask("GET", face, host).status_code == 200


def test_with_keep_days_an_upload_expires_with_its_room_and_the_servers_packs_stay(hosted):
    ada = Host(party := hosted(keep_days=90))
    site = party.site
    ada.sends("rex.jpg", photo())
    site.run(site.registry.services.store.packs.share("farm", [OwnPicture("a", "a", (), b"")]))
    site.stop()
    with party.database() as db:
        db.execute(growing_old(91))
        site.start()
        assert db.execute("SELECT pack FROM pictures").fetchall() == [("farm",)]


def test_the_owner_can_switch_uploads_off(hosted):
    ada = Host(hosted(uploads=False))
    assert outcome(ada.asks("POST", "pictures?file=a.jpg", content=photo())) == "uploads_off"
    assert ada.asks("GET", "packs").json()["uploads"] is False


def test_a_file_may_be_only_so_large_whether_or_not_it_says_its_length(hosted):
    ada = Host(hosted(limits=Limits(upload_bytes=1000)))
    for content in (bytes(1001), iter([bytes(600), bytes(600)])):
        assert outcome(ada.asks("POST", "pictures?file=a.jpg", content=content)) == "too_large"


def test_a_room_holds_only_so_many_pictures(hosted):
    ada = Host(hosted(limits=Limits(set_pictures=1)))
    ada.sends("a.jpg", photo(1))
    for name, content in (("b.jpg", photo(2)), ("b.zip", zipped({"b.jpg": photo(2)}))):
        assert ada.notes_on(name, content) == [
            f"{name} is left out: the set would have 2 pictures, and may have 1."
        ]


def test_a_zip_that_runs_out_of_allowance_leaves_nothing(hosted):
    ada = Host(hosted(limits=Limits(uploaded_files=Rate(3, DAY))))
    last = ada.sends("a.zip", zipped({f"{n}.jpg": photo(n) for n in range(3)}))[-1]
    assert (last["type"], last["error"], ada.names) == ("failed", "too_busy", {})


def test_an_upload_that_is_cut_off_frees_the_room_and_leaves_no_file(ada, tmp_path, monkeypatch):
    with tempfile.TemporaryFile(dir=tmp_path) as file:
        with monkeypatch.context() as patch:
            patch.setattr("parlour.jobs.unnamed.TemporaryFile", lambda **_: file)
            line = ada.begins("a.zip", 1000)
        with line:
            assert not file.closed
            assert outcome(ada.asks("POST", "pictures?file=a.jpg", content=photo())) == "too_busy"
        eventually(lambda: file.closed)
    assert ada.sends("a.jpg", photo())[-1]["added"] == 1


def test_an_upload_that_is_getting_on_is_given_more_time(ada, monkeypatch):
    monkeypatch.setattr(protocols, "EXCHANGE_SECONDS", 1)
    with ada.begins("a.mov", 6 * STRIDE) as line:
        for _ in range(6):
            time.sleep(0.25)  # the limit is the event loop's, whose clock no test can move
            line.sendall(bytes(STRIDE))
        assert line.recv(1000).startswith(b"HTTP/1.1 200")

"""Deleting means gone."""

from contextlib import closing
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from parlour.engine.pack import digest_of
from parlour.games.pictureka.board.board import face_file
from parlour.rooms.failover import LOOK_ALONE_EVERY
from parlour.rooms.play.dealing import deal
from testkit.access import FRIENDS, deals_own_pictures, link_key, uploads
from testkit.command import run
from testkit.drawings import SQUARE, bos_space, is_blue, started
from testkit.hosting import eventually, outcome
from testkit.materials import ReadyMaterials
from testkit.party import Party, http_client
from testkit.pictures import folder_of, saved
from testkit.shelves import Shelf
from testkit.stores import flags_for, rows

TABLES = (
    *("rooms", "games", "lines", "receipts", "pictures", "links"),
    *("materials", "plans", "parts", "material_parts", "files", "cached_files"),
)
MAGENTA = (255, 0, 255)  # which no picture of the catalogue has much of
PICTURES = {**FRIENDS, "secret-ida.jpg": saved(Image.new("RGB", (99, 99), MAGENTA), "JPEG")}
FACES = [face_file(tile, side) for tile in range(9) for side in range(2)]


def shows_ida(party, board, by, faces=FACES):
    def magenta_in(face):
        image = Image.open(BytesIO(party.ask("GET", f"{board}/{face}", by).content))
        return (np.abs(np.asarray(image.convert("RGB"), int) - MAGENTA).sum(axis=2) < 40).sum()

    return max(map(magenta_in, faces)) > 2000


def on_disk(site):
    return b"".join(file.read_bytes() for file in site.folder.iterdir())


@pytest.mark.parametrize("table", ["running", "paused", "not loaded"])
def test_a_deleted_picture_leaves_a_game_under_way_at_once(party, site, table):
    ada, bo = party.join("Ada"), party.join("Bo")
    shelf = Shelf(party).adopts(ada.token)
    uploads(party, ada, PICTURES)
    image = party.ask("GET", "/pictures/image?pack=uploaded&file=secret-ida.jpg", ada).content
    board = deals_own_pictures(party, ada)
    party.play_until("racing")
    card, roller = bo.phase["card"], party.play.match.state.roller
    assert (card["text"], shows_ida(party, board, bo)) == ("secret ida", True)
    site.advance(700)
    if table != "running":
        ada.does("pause")
    before = party.play
    if table == "not loaded":
        site.restart()
        party.http.close()
        party.http = http_client(site.url)
    ((pack,),) = rows(site, "SELECT id FROM sets")
    address = f"/api/shelf/sets/{pack}/pictures?file=secret-ida.jpg"
    party.ask("DELETE", address, shelf.key).raise_for_status()

    assert not shows_ida(party, board, bo)
    assert (digest_of(image),) not in rows(site, "SELECT digest FROM parts")
    assert len(rows(site, "SELECT name FROM material_parts WHERE pack IS NOT NULL")) == 3
    if not isinstance(site.folder, str):
        assert image[200:260] not in on_disk(site)
    if table == "not loaded":
        ada, bo = party.restart()
    view = bo.until(lambda room: room["play"]["view"]["turn"] == 2)["play"]["view"]
    assert (view["phase"]["type"], view["roller"], view["erased"]) == ("rolling", roller, 1)
    assert [side["cards"] for side in view["sides"]] == [[], []]
    assert party.play.clock == before.clock
    if table != "running":
        ada.does("resume")
    party.play_until("racing")
    assert bo.phase["card"]["text"] in ("secret otto", "secret mo", "secret uma")

    ada.does("end", seat=-1)
    replay = party.ask("GET", "/games/1", bo).raise_for_status().text
    for shown in (replay, str(bo.look())):
        assert [each for each in (card["text"], card["image"]) if each in shown] == []
    if table != "not loaded" and not isinstance(site.folder, str):  # or it is still picked
        assert b"secret-ida" not in on_disk(site)


def test_another_cards_race_and_its_stand_ins_go_on_as_they_were(party, site):
    ada, bo = party.join("Ada"), party.join("Bo")
    uploads(party, ada, PICTURES)
    board = deals_own_pictures(party, ada, first="secret-mo.jpg")
    party.play_until("racing")
    bo.does("leave")
    before = party.play
    assert before.match.stand_ins
    party.ask("DELETE", "/pictures?file=secret-ida.jpg", ada).raise_for_status()
    deck = len(before.match.state.decks["blue"])
    eventually(lambda: len(party.play.match.state.decks["blue"]) == deck - 1)
    after = party.play
    assert (after.clock, after.waits) == (before.clock, before.waits)
    assert after.match.stand_ins == before.match.stand_ins
    assert after.match.state.phase == before.match.state.phase
    assert not shows_ida(party, board, ada)


def test_a_game_goes_on_without_a_pack_that_a_command_removes(party, site, capsys, tmp_path):
    run(capsys, "pack", "add", folder_of(tmp_path / "kin", PICTURES), *flags_for(site))
    ada, _ = party.start(
        pack="kin", density="little", targets=["pack:secret-ida.jpg"], blue_only=True
    )
    party.play_until("racing")
    assert run(capsys, "pack", "remove", "kin", *flags_for(site)).err == ""
    again = party.connect(ada.token)
    room = again.until(lambda room: room["play"]["view"]["turn"] == 2)
    assert room["play"]["clock"]["type"] == "running"
    assert "secret ida" not in str(room["play"])


def test_a_picture_that_is_deleted_during_the_deal_is_not_played(party, site, monkeypatch):
    ada, _ = party.join("Ada"), party.join("Bo")
    uploads(party, ada, PICTURES)
    ((pack,),) = rows(site, "SELECT id FROM sets")

    async def deal_and_delete(services, *rest):
        dealt = await deal(services, *rest)
        await services.store.packs.remove(pack, "secret-ida.jpg")
        return dealt

    monkeypatch.setattr("parlour.rooms.actions.deal", deal_and_delete)
    assert not shows_ida(party, deals_own_pictures(party, ada), ada)


def test_faces_with_drawings_on_them_lose_a_deleted_picture_too(party, site):
    ada, bo = party.join("Ada"), party.join("Bo")
    uploads(party, ada, PICTURES)
    ada.does("set_options", options={"draw_it_yourself": True})
    deals_own_pictures(party, ada)
    bo.does("hand_in", strokes=[SQUARE])
    ada.does("hand_in")
    faces = [face.replace(".", "-2.") for face in FACES]
    assert shows_ida(party, "/games/1", bo, faces)
    party.ask("DELETE", "/pictures?file=secret-ida.jpg", ada).raise_for_status()
    assert not shows_ida(party, "/games/1", bo, faces)
    party.play_until("racing")
    assert bo.phase["card"]["credit"]["seat"] == 1


@pytest.mark.parametrize("played_again", [False, True])
def test_the_owner_deletes_a_drawing_from_a_finished_game(site, played_again):
    site.materials = ReadyMaterials(drawn=True)
    site.restart()
    with closing(Party(site)) as party:
        ada, bo = started(party)
        bo.does("hand_in", strokes=[SQUARE])
        ada.does("hand_in")
        (face, ring), drawing = bos_space(party), "/games/1/drawings/1"
        party.play_until("racing")
        ada.does("tap", **party.target)
        party.play_until("verdict")
        assert outcome(party.ask("DELETE", drawing, ada)) == "no_replay"
        ada.does("end", seat=-1)
        image = bo.look()["play"]["view"]["drawings"][0]["image"]
        if played_again:
            ada.does("start")
        history = party.ask("GET", "/history", bo).json()
        assert image in party.ask("GET", "/games/1", bo).text
        assert is_blue(party.ask("GET", f"/games/1/{face}-2.webp", bo), ring)

        assert outcome(party.ask("DELETE", drawing, bo)) == "not_host"
        assert outcome(party.ask("DELETE", "/games/1/drawings/0", ada)) == "no_such_picture"
        assert outcome(party.ask("DELETE", "/games/1/drawings/x", ada)) == "not_found"
        assert outcome(party.ask("DELETE", "/games/3/drawings/1", ada)) == "no_replay"
        assert outcome(party.ask("DELETE", drawing, ada)) == 204
        assert outcome(party.ask("DELETE", drawing, ada)) == "no_such_picture"

        assert image not in party.ask("GET", "/games/1", bo).raise_for_status().text
        assert image not in str(bo.look())
        assert outcome(party.ask("GET", f"/games/1/{face}-2.webp", bo)) == "not_found"
        assert not is_blue(party.ask("GET", f"/games/1/{face}-0.webp", bo), ring)
        assert "[443,47]" not in str(rows(site, "SELECT events FROM lines"))
        if not isinstance(site.folder, str):
            assert b"[443,47]" not in on_disk(site)
        if not played_again:
            ada.does("start")
        _, bo = party.restart()
        assert party.ask("GET", "/history", bo).json() == history


def test_a_servers_pack_leaves_the_replays_too(party, site, capsys, tmp_path):
    run(capsys, "pack", "add", folder_of(tmp_path / "kin", PICTURES), *flags_for(site))
    ada, _ = party.start(
        pack="kin", density="little", targets=["pack:secret-ida.jpg"], blue_only=True
    )
    party.play_until("racing")
    ada.does("end", seat=-1)
    assert "secret ida" in party.ask("GET", "/games/1", ada).text
    assert run(capsys, "pack", "remove", "kin", *flags_for(site)).err == ""
    assert "secret ida" not in party.ask("GET", "/games/1", ada).raise_for_status().text
    assert len(rows(site, "SELECT digest FROM parts")) == 1  # the catalogue


@pytest.mark.parametrize("by", ["its owner", "a command"])
def test_a_deleted_room_leaves_nothing_of_its_own(party, site, capsys, by):
    site.run(site.registry.services.store.compact())
    empty = None if isinstance(site.folder, str) else len(on_disk(site))
    ada, bo = party.join("Adelheid"), party.join("Bo")
    uploads(party, ada)
    link_key(party, bo)
    board = deals_own_pictures(party, ada)
    if by == "its owner":
        assert outcome(party.ask("DELETE", by=ada)) == 204
    else:
        assert run(capsys, "rooms", "remove", party.code, *flags_for(site)).status == 0
        site.advance(LOOK_ALONE_EVERY)
    assert bo.next("error")["error"] in ("no_such_room", "closing")
    assert outcome(party.ask("GET", by=ada)) == "no_such_room"
    assert outcome(party.ask("GET", f"{board}/tile-1a.webp", ada)) == "not_found"
    assert [table for table in TABLES if rows(site, f"SELECT 1 FROM {table}")] == []
    if empty:
        assert b"Adelheid" not in on_disk(site)
        assert len(on_disk(site)) < empty + 20_000 < 500_000


def test_deleting_that_a_crash_cut_short_is_finished_and_spares_other_rooms(party, site):
    party.start()
    with closing(Party(site)) as other:
        other.start()
        site.run(site.registry.services.store.cleanup.delete_room(party.code))
        assert outcome(party.ask("GET")) == "no_such_room"
        ada, _ = other.restart()
        assert rows(site, "SELECT code FROM rooms") == [(other.code,)]
        ada.does("resume")


def test_a_new_room_with_a_deleted_rooms_code_has_none_of_its_replays(party, site, monkeypatch):
    monkeypatch.setattr("parlour.rooms.registry.new_code", lambda chance: "BCDF")
    for name in ("Ada", "Eve"):
        party.code = None
        owner = party.join(name)
        owner.does("start", bots=1)
        owner.does("end", seat=-1)
        assert name in party.ask("GET", "/games/1").text
        party.ask("DELETE", by=owner).raise_for_status()

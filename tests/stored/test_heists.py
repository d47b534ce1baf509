"""Games of Pickpocket that 0.1.0 stored keep its thieves, who have been redrawn since.

Ada's and Bo's mats have each thief straight behind a guest. That hid all three, and now hides none.
"""

from functools import reduce
from hashlib import sha256

import pytest
from msgspec import convert

from parlour.games.picture_perfect.photo.camera import START
from parlour.games.picture_perfect.photo.draw import develop
from parlour.games.picture_perfect.photo.scene import pieces_of
from parlour.games.picture_perfect.pieces.cast import PICKPOCKETS
from parlour.games.picture_perfect.pieces.mat import Mat
from testkit.device import patched
from testkit.materials import material
from testkit.sitting import game_in
from tests.stored.conftest import Resumed

pytestmark = pytest.mark.parametrize("old", ["heists"], indirect=True)


def hidden_thieves(sight):
    hidden = {look["figure"] for look in sight if look["face"] in ("hidden", "screened")}
    return hidden & PICKPOCKETS.keys()


def in_the_viewfinder(player, shot):
    player.send({"type": "preview", "id": "look", "seat": None, "query": shot})
    return player.next("previewed")["answer"]


def test_a_finished_heist_keeps_its_verdicts_and_its_replay(old):
    party = old.visit("robbed")
    replay = party.get("games/1").raise_for_status().json()
    replayed = reduce(patched, replay["steps"], replay["first"])
    for view in (party.players[0].look(), replayed):
        assert view["play"]["material"] == party.facts["material"]
        photos = game_in(view)["phase"]["photos"]
        for photo, stored in zip(photos, party.facts["photos"], strict=True):
            assert {key: photo[key] for key in stored} == stored
            assert hidden_thieves(photo["sight"]) == PICKPOCKETS.keys()


def test_its_photos_are_drawn_from_the_pictures_that_were_stored(old):
    party = old.visit("robbed")
    facts, todays = party.facts, material("picture-perfect", "kit", 1, True).files
    folder = f"/api/materials/{facts['material']}"
    files = {name: party.get(f"{folder}/{name}").content for name in facts["files"]}
    assert {name: sha256(each).hexdigest()[:32] for name, each in files.items()} == facts["files"]
    assert all(files[f"{thief}.webp"] != todays[f"{thief}.webp"] for thief in PICKPOCKETS)

    pieces = pieces_of(party.play.match.state.kit, convert(facts["shot"]["mat"], Mat))
    photo = party.get(f"games/1/{facts['photos'][0]['picture']}")
    assert photo.content == develop(pieces, START, files)


def test_a_heist_under_way_ends_with_the_old_thieves_and_the_next_has_the_new(old):
    party = old.visit("mid-heist")
    (ada, bo), shot = party.players, party.facts["shot"]
    ada.does("resume")
    assert hidden_thieves(in_the_viewfinder(bo, shot)) == PICKPOCKETS.keys()
    bo.does("snap", **shot)
    sitting = Resumed(party)
    sitting.until("over")
    *peoples, bots = sitting.game["phase"]["photos"]
    assert [hidden_thieves(photo["sight"]) for photo in peoples] == [PICKPOCKETS.keys()] * 2
    assert len(bots["haul"]["robberies"]) >= 2

    ada.does("to_lobby")
    ada.does("start")
    sitting.until("shooting")
    assert ada.look()["play"]["material"] != party.facts["material"]
    assert hidden_thieves(in_the_viewfinder(bo, shot)) == set()

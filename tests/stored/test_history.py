"""Games that old releases stored are in their tables' histories."""

import json
import shutil
from contextlib import closing

from parlour.store.sqlite.store import FILE_NAME
from testkit.party import Party
from testkit.site import Site
from tests.history.steps import sides
from tests.stored.conftest import HERE


def test_a_won_game_has_its_result_its_tally_and_a_record(old):
    party = old.visit("won")
    past, play = party.get("history").json(), party.players[0].look()["play"]
    over, names = play["view"]["phase"], [seat["name"] for seat in play["seats"]]
    winners = [names[side] for side in over["winners"]]
    assert [name for (name,), _, won in sides(past["games"][0]) if won] == winners
    assert [row["who"]["name"] for row in past["tally"] if row["wins"]] == winners
    find = next(each for each in past["records"] if each["kind"] == "quickest_find")
    assert find["amount"] == over["quickest_find"]["amount"]
    assert find["card"] == over["quickest_find"]["card"]["image"]


def test_old_photos_are_listed_and_drawn(old):
    party = old.visit("photographed")
    (game,) = party.get("history").json()["games"]
    for side in game["sides"]:
        assert party.get(f"games/1/{side['photo']}").headers["content-type"] == "image/jpeg"


def test_no_stored_game_is_unreadable(old):
    for name, facts in old.rooms.items():
        if facts["tokens"]:
            assert old.visit(name).get("history").json()["unreadable"] == 0, name


def test_the_first_formats_games_are_listed_if_they_had_ended(tmp_path):
    shutil.copyfile(HERE / "format-1.sqlite3", tmp_path / FILE_NAME)
    rooms, totals = json.loads((HERE / "format-1.json").read_text(encoding="utf-8")), set()
    with Site(tmp_path, keep_days=0) as site, closing(Party(site)) as party:
        for room in rooms.values():
            party.code = room["code"]
            past = party.ask("GET", "/history", room["tokens"][0]).json()
            assert (past["total"], past["unreadable"]) == (party.play.finished, 0)
            totals.add(past["total"])
    assert totals == {0, 1}

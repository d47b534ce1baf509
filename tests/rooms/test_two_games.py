"""One room plays either game."""

import pytest

from testkit.sitting import Sitting


def test_a_room_goes_from_one_game_to_the_other_and_back(party):
    ada, bo = party.start(cards_to_win=2)
    assert ada.tries("choose_game", game="picture-perfect") == "game_on"
    ada.does("end", seat=-1)
    ada.does("choose_game", game="picture-perfect")
    lobby = bo.look()
    assert (lobby["play"], lobby["most_seats"], lobby["options"]["mode"]) == (None, 6, "classic")
    assert ada.tries("set_options", options={"cards_to_win": 3}) == "bad_option"
    ada.does("start")
    assert (bo.look()["play"]["number"], bo.phase["type"]) == (2, "arranging")
    assert ada.tries("roll") == "malformed"

    ada, bo = party.restart()
    assert bo.phase["type"] == "arranging"
    ada.does("end", seat=-1)
    ada.does("choose_game", game="pictureka")
    ada.does("start")
    assert (bo.look()["options"]["cards_to_win"], bo.names) == (2, ["Ada", "Bo"])
    assert ada.tries("ready") == "malformed"
    ada.does("roll")


@pytest.mark.parametrize(
    ("bots", "options", "error"),
    [
        (6, {}, "too_many"),
        (1, {"auctions": True}, "too_few_for_auctions"),
        (1, {"mode": "party", "stars": True}, "stars_not_invited"),
    ],
)
def test_a_table_that_cannot_play_is_told_why(party, bots, options, error):
    ada = party.join("Ada")
    for _ in range(bots):
        ada.does("add_bot")
    ada.does("choose_game", game="picture-perfect")
    ada.does("set_options", options=options)
    assert ada.look()["obstacle"]["error"] == ada.tries("start") == error


def test_seats_that_share_a_screen_cannot_keep_their_mats_secret(party):
    ada = party.join("Ada")
    ada.does("add_player", name="Bo")
    ada.does("choose_game", game="picture-perfect")
    assert ada.tries("start") == "shared_screen"


def test_the_kit_is_written_once_however_many_games_use_it(party):
    ada, _ = Sitting(party).players
    material = ada.look()["play"]["material"]
    with party.database() as db:
        for table in ("materials", "files"):
            db.execute(
                f"CREATE TRIGGER no_{table} BEFORE INSERT ON {table} "
                "BEGIN SELECT RAISE(ABORT, 'again'); END"
            )
    ada.does("end", seat=-1)
    ada.does("start")
    assert ada.look()["play"]["material"] == material
    assert "ruby" in party.http.get(f"/api/materials/{material}/stage.json").json()["sprites"]

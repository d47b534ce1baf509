"""Who keeps a tally, and whose name is shown."""

import pytest

from parlour.rooms.registry import IDLE, TIDY_EVERY
from testkit.access import comes, goes_away, link_key
from tests.history.steps import history, names_in_replay, one_store, tally, wins

pytestmark = one_store


@pytest.fixture
def table(party):
    """Bo has beaten Ada once."""
    ada, bo = party.join("Ada"), party.join("Bo")
    wins(party, bo)
    assert tally(party) == [("Bo", 1, 1), ("Ada", 0, 1)]
    return ada, bo


def cleared(party, *guests):
    goes_away(party, *guests)
    party.players = [player for player in party.players if player not in guests]
    party.players[0].does("clear_away")


def test_a_tally_follows_a_rename_and_leaves_the_old_name_free(party, table):
    _, bo = table
    bo.does("rename", chair=bo.chair("Bo"), name="Robert")
    assert tally(party) == [("Robert", 1, 1), ("Ada", 0, 1)]
    wins(party, party.join("Bo"))
    assert tally(party) == [("Bo", 1, 1), ("Robert", 1, 2), ("Ada", 0, 2)]


def test_a_tally_follows_a_seat_to_another_device_and_through_a_claim(party, table):
    ada, bo = table
    party.players[1] = comes(party, "devices", key=link_key(party, bo))
    wins(party, party.players[1])
    party.players[1] = comes(party, "claims", name="bo")
    ada.does("hand_over", chair=ada.chair("Bo"), allow=True)
    wins(party, party.players[1])
    assert tally(party) == [("Bo", 3, 3), ("Ada", 0, 3)]


def test_someone_who_was_cleared_away_has_their_tally_as_soon_as_they_join_again(party, table):
    ada, bo = table
    cleared(party, bo)
    assert history(party)["tally"][0]["who"]["chair"] is None
    wins(party, party.join("Cy"))
    bo = party.join("BO")
    assert history(party)["tally"][0]["who"]["chair"] == ada.chair("BO")
    wins(party, bo)
    assert tally(party) == [("BO", 2, 2), ("Cy", 1, 2), ("Ada", 0, 3)]


def test_namesakes_who_sit_together_stay_apart_when_one_goes(party, table):
    _, bo = table
    other = party.join("Bo")
    wins(party, other)
    cleared(party, bo)
    other.does("rename", chair=other.chair("Bo 2"), name="Bo")
    assert tally(party) == [("Bo", 1, 1), ("Bo 2", 1, 2), ("Ada", 0, 2)]


def test_two_who_come_under_one_players_two_names_are_two(party, table):
    _, bo = table
    bo.does("rename", chair=bo.chair("Bo"), name="Robert")
    wins(party, bo)
    cleared(party, bo)
    party.join("Robert")
    wins(party, party.join("Bo"))
    assert tally(party) == [("Robert", 2, 3), ("Bo", 1, 1), ("Ada", 0, 3)]


def test_a_person_does_not_inherit_from_a_bot(party):
    ada = party.join("Ada")
    ada.does("add_bot")
    wins(party, ada, after=0)
    ada.does("remove_seat", chair=ada.chair("Milo"))
    wins(party, party.join("Milo"))
    assert tally(party) == [("Milo", 1, 1), ("Ada", 1, 2), ("Milo 2", 0, 1)]


def test_a_removed_player_is_a_number_on_every_evening_and_in_its_replays(party, table):
    ada, bo = table
    cleared(party, bo)
    wins(party, party.join("Bo"))
    assert names_in_replay(party, 1) == ["Ada", "Bo"]
    ada.does("remove_seat", chair=ada.chair("Bo"))
    assert tally(party) == [("#1", 2, 2), ("Ada", 0, 2)]
    assert "Bo" not in str(history(party))
    assert [names_in_replay(party, number) for number in (1, 2)] == [["Ada", "#1"]] * 2
    ada.does("reopen")
    party.join("Bo", key=party.key(ada))
    assert tally(party) == [("#1", 2, 2), ("Ada", 0, 2)]


def test_with_typed_names_off_earlier_games_show_numbers_too(party, table):
    ada, bo = table
    wins(party, party.join("Cy"))
    cleared(party, bo)
    ada.does("allow_names", typed=False)
    assert ada.names == ["Ada", "#1"]
    assert tally(party) == [("#1", 1, 1), ("#2", 1, 2), ("Ada", 0, 2)]
    assert names_in_replay(party, 2) == ["Ada", "#2", "#1"]


def test_next_weeks_number_one_is_somebody_else(party):
    party.join("Ada").does("allow_names", typed=False)
    wins(party, pupil := party.join("Bo"))
    cleared(party, pupil)
    party.join("Cy")
    wins(party, party.players[0])
    assert tally(party) == [("Ada", 1, 2), ("#2", 1, 1), ("#1", 0, 1)]


@pytest.mark.parametrize("away", ["restart", "out of memory"])
def test_a_table_is_as_it_was_left(party, site, table, away):
    ada, bo = table
    ada.does("set_handicap", chair=ada.chair("Bo"), handicap={"more_time": True, "head_start": 3})
    ada.does("add_bot", level="hard")
    ada.does("choose_game", game="picture-perfect")
    ada.does("set_options", options={"notebook": True, "sand": 120})
    before, past, room = ada.look(), history(party), site.room(party.code)
    if away == "restart":
        party.restart()
    else:
        goes_away(party, ada, bo)
        site.advance(IDLE + TIDY_EVERY)
        party.players = [party.connect(player.token) for player in table]
    assert site.room(party.code) is not room
    ada, _ = party.players
    assert (ada.look(), history(party)) == (before, past)
    ada.does("choose_game", game="pictureka")
    assert (ada.look()["options"]["blue_only"], ada.view["options"]["cards_to_win"]) == (True, 1)
    assert ada.view["seats"] == before["seats"]

from copy import deepcopy

import pytest

from testkit.device import patched


def replay(party, number=1):
    return party.http.get(f"/api/rooms/{party.code}/games/{number}")


def frames(answer):
    found = [answer["first"]]
    for step in answer["steps"]:
        found.append(patched(deepcopy(found[-1]), step))
    return found


def won_race(party):
    ada, _ = party.start(blue_only=True, cards_to_win=1)
    party.play_until("racing")
    ada.does("tap", **party.target)
    party.play_until("over")
    return ada


def test_a_game_that_is_still_running_has_no_replay_even_when_paused(party):
    ada, _ = party.race()
    assert (replay(party).status_code, replay(party).json()["error"]) == (404, "no_replay")
    ada.does("pause")
    party.restart()
    assert replay(party).status_code == 404


def test_a_finished_game_steps_to_what_a_spectator_saw_last_with_its_answers_on_the_way(party):
    won_race(party)
    steps = frames(replay(party).json())
    assert steps[-1]["play"]["view"] == party.connect().look()["play"]["view"]
    assert [frame["play"]["finished"] for frame in steps] == [False] * (len(steps) - 1) + [True]
    race = next(frame for frame in steps if frame["play"]["view"]["phase"]["type"] == "racing")
    assert race["secrets"]["answers"] == [steps[-2]["play"]["view"]["phase"]["claim"]["ring"]]


def test_a_replay_outlasts_the_next_game_and_a_restart_and_says_nothing_of_the_next(party):
    ada = won_race(party)
    before = replay(party).json()
    ada.does("start")
    party.restart()
    assert replay(party).json() == before
    assert replay(party, 2).status_code == 404


def test_a_replay_holds_no_token(party):
    won_race(party)
    assert "token" not in replay(party).text


@pytest.mark.parametrize("number", ["0", "2", "-1", "one", "9" * 30])
def test_there_is_no_replay_of_a_game_that_never_was(party, number):
    won_race(party)
    assert replay(party, number).status_code == 404


def test_a_replays_link_is_the_page_with_its_base_at_the_root(party):
    assert '<base href="../../../"' in party.http.get("/r/ABCD/games/1").text
